//! `snake grade`.

mod arguments;
mod files;
mod folder;
mod marking;
mod review;
mod table;

use std::io::Write;
use std::ops::ControlFlow::Continue;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use snake_core::printable;
use snake_grade::{Assessment, Assessor, Assignment, Class, Row, export};
use snake_judge::{Diagnosis, Report};
use snake_store::write_file;

pub(crate) use self::arguments::Arguments;
use self::files::Files;
use self::folder::Lock;
use self::marking::{Marking, read_rubric};
use crate::input::progress_bar;
use crate::interrupt::interruption;
use crate::jobs::{cores, run_in_order};
use crate::judge::report::{self, View};
use crate::judge::{Findings, require_sandbox};
use crate::output;

/// Gradescope's default limit is ten minutes, and it then shows no results at all.
const GRADESCOPE_TIME: Duration = Duration::from_secs(9 * 60);

pub(crate) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let assignment = arguments.assignment()?;
    if !arguments.no_sandbox {
        require_sandbox()?;
    }
    // All that the teacher wrote is checked before the long wait.
    let class = read_class(arguments)?;
    read_rubric(arguments, &class)?;
    let _lock = arguments.out.as_deref().map(Lock::take).transpose()?;
    let mut files = Files::open(arguments, class.site)?;
    if let Some(file) = &arguments.gradescope {
        let unmarked = export::gradescope_unmarked("The judge was stopped before it finished.");
        write_file(file, &unmarked)?;
    }

    let stop = interruption()?;
    let mut marking =
        Marking::new(arguments, &class, assess(&class, arguments, &assignment, &stop)?)?;
    if arguments.review {
        files.write(&marking.rows(), &marking.marker())?;
        review::serve(&mut marking, &mut files, &stop)?;
    }
    let rows = marking.rows();
    let notes = files.write(&rows, &marking.marker())?.0;
    if let Some(file) = &arguments.gradescope {
        write_file(file, &export::gradescope_results(&rows[0], assignment.requires_growth))?;
    }
    print(&rows, arguments, out)?;
    for note in notes {
        output::note(printable(&note));
    }
    if let Some(out) = &arguments.out {
        output::note(printable(&format!(
            "Open {} to see the class.",
            out.join("class.html").display()
        )));
    }
    if arguments.gradescope.is_none() && rows.iter().any(|row| row.columns.mark.is_none()) {
        let flags = if arguments.out.is_some() { "--review" } else { "--out marked/ --review" };
        output::note(format_args!(
            "To confirm the marks that wait, add {flags}. Until then they go in no gradebook."
        ));
    }
    Ok(())
}

fn print(rows: &[Row], arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let columns: Vec<_> = rows.iter().map(|row| &row.columns).collect();
    if arguments.csv {
        out.write_all(&export::marks_csv(rows)?)?;
    } else if arguments.json {
        for row in &columns {
            output::json(out, row)?;
        }
    } else {
        table::print(&columns, out)?;
    }
    out.flush()?;
    if arguments.csv || arguments.json {
        let _ = table::print(&columns, &mut anstream::stderr());
    }
    Ok(())
}

fn read_class(arguments: &Arguments) -> Result<Class> {
    let Arguments { path, out, feedback, gradebook, rubric, cases, starter, .. } = arguments;
    if arguments.gradescope.is_some() {
        return Class::of_one(path);
    }
    let named = [out, feedback, gradebook, rubric, cases, starter].into_iter().flatten();
    // The last is the file that a shell sends the rows to.
    let own_files: Vec<&Path> =
        named.map(AsRef::as_ref).chain([Path::new("/dev/stdout")]).collect();
    let class = Class::read(path, &own_files, arguments.one_student_each)?;
    output::note(match class.site {
        Some(site) => format!("This is a download from {site}."),
        None => "This has a folder, an archive or a file for each student.".into(),
    });
    Ok(class)
}

fn assess(
    class: &Class,
    arguments: &Arguments,
    assignment: &Assignment,
    stop: &Arc<AtomicBool>,
) -> Result<Vec<Assessment>> {
    if arguments.gradescope.is_some() {
        let stop = stop.clone();
        thread::spawn(move || {
            thread::sleep(GRADESCOPE_TIME);
            stop.store(true, Ordering::Relaxed);
        });
    }
    let assessor = Assessor {
        assignment,
        runner: arguments.runner(stop),
        site: class.site,
        is_short_of_memory: arguments.gradescope.is_some() && arguments.memory_limit.is_none(),
        saved_in: arguments.out.as_ref().map(|out| out.join(".judged")),
        describe,
    };
    let bar = progress_bar(class.students.len() as u64, "{wide_bar} {pos} of {len} students");
    bar.tick();
    let mut assessments = Vec::new();
    let assess =
        |(): &mut (), index| assessor.assess(&class.students[index]).inspect(|_| bar.inc(1));
    // Work that is timed has the machine to itself.
    let threads = if assignment.requires_growth { 1 } else { cores() };
    run_in_order(class.students.len(), threads, stop, assess, |assessment| {
        assessments.push(assessment);
        Ok(Continue(()))
    })?;
    Ok(assessments)
}

fn describe(report: &Report, diagnosis: Option<&Diagnosis>) -> Result<String> {
    let findings =
        Findings { report: report.clone(), diagnosis: diagnosis.cloned(), ..Findings::default() };
    let mut text = Vec::new();
    report::print(&findings, &View { is_for_a_student: true, ..View::default() }, &mut text)?;
    Ok(anstream::adapter::strip_str(&String::from_utf8(text)?).to_string())
}
