//! `snake grade`.

mod arguments;
mod table;

use std::io::Write;
use std::ops::ControlFlow::Continue;
use std::path::Path;
use std::sync::atomic::Ordering;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use snake_core::printable;
use snake_grade::export::{self, Folder, Gradebook};
use snake_grade::{Assessment, Assessor, Class, Row, Rubric};
use snake_judge::{Options, Report};
use snake_store::write_file;

pub(crate) use self::arguments::Arguments;
use crate::input::progress_bar;
use crate::interrupt::interruption;
use crate::jobs::{cores, run_in_order};
use crate::judge::report::{self, View};
use crate::judge::require_sandbox;
use crate::output;

const RUBRIC: &str = "rubric.toml";
/// Gradescope's default limit is ten minutes, and it then shows no results at all.
const GRADESCOPE_TIME: Duration = Duration::from_secs(9 * 60);

pub(crate) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let options = arguments.options()?;
    if !arguments.no_sandbox {
        require_sandbox()?;
    }
    // All that the teacher wrote is checked before the long wait.
    let class = read_class(arguments)?;
    let own_rubric =
        arguments.out.as_ref().map(|out| out.join(RUBRIC)).filter(|path| path.exists());
    let rubric = match arguments.rubric.as_ref().or(own_rubric.as_ref()) {
        Some(path) => Rubric::read(path, &class.students)?,
        None => Rubric::default(),
    };
    snake_grade::rows(&[], &[], &rubric, &options)?;
    let sheet = arguments.gradebook.as_ref().zip(arguments.column.as_ref());
    let gradebook = sheet.map(|(path, column)| Gradebook::read(path, column)).transpose()?;
    let folder = arguments.out.as_deref().map(Folder::open).transpose()?;
    let feedback = arguments.feedback.as_deref().map(Folder::open).transpose()?;
    if let Some(file) = &arguments.gradescope {
        let unmarked = export::gradescope_unmarked("The judge was stopped before it finished.");
        write_file(file, &unmarked)?;
    }

    let assessments = assess(&class, arguments, &options)?;
    let rows = snake_grade::rows(&class.students, &assessments, &rubric, &options)?;
    let columns: Vec<_> = rows.iter().map(|row| &row.columns).collect();
    let mut notes = Vec::new();
    write_files(&class, &rows, folder.as_ref(), feedback.as_ref(), gradebook.as_ref(), &mut notes)?;
    if let Some(out) = arguments.out.as_ref() {
        if arguments.rubric.is_none() && own_rubric.is_none() {
            write_file(&out.join(RUBRIC), &export::first_rubric(&rows))?;
        }
        notes.push(format!("Open {} to see the class.", out.join("class.html").display()));
    }
    if let Some(file) = &arguments.gradescope {
        write_file(file, &export::gradescope_results(&rows[0], options.growth))?;
    }
    if arguments.csv {
        out.write_all(&export::marks_csv(&rows)?)?;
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
    for note in notes {
        output::note(printable(&note));
    }
    Ok(())
}

fn read_class(arguments: &Arguments) -> Result<Class> {
    let Arguments { path, out, feedback, gradebook, rubric, cases, .. } = arguments;
    if arguments.gradescope.is_some() {
        return Class::of_one(path);
    }
    let named = [out, feedback, gradebook, rubric, cases].into_iter().flatten();
    // The last is the file that a shell sends the rows to.
    let own_files: Vec<&Path> =
        named.map(AsRef::as_ref).chain([Path::new("/dev/stdout")]).collect();
    let class = Class::read(path, &own_files)?;
    output::note(match class.site {
        Some(site) => format!("This is a download from {site}."),
        None => "This has a folder, an archive or a file for each student.".into(),
    });
    Ok(class)
}

fn assess(class: &Class, arguments: &Arguments, options: &Options) -> Result<Vec<Assessment>> {
    let stop = interruption()?;
    if arguments.gradescope.is_some() {
        let stop = stop.clone();
        thread::spawn(move || {
            thread::sleep(GRADESCOPE_TIME);
            stop.store(true, Ordering::Relaxed);
        });
    }
    let assessor = Assessor {
        options: options.clone(),
        site: class.site,
        is_short_of_memory: arguments.gradescope.is_some() && arguments.memory_limit.is_none(),
        saved_in: arguments.out.as_ref().map(|out| out.join(".judged")),
        describe,
        stop: &stop,
    };
    let bar = progress_bar(class.students.len() as u64, "{wide_bar} {pos} of {len} students");
    bar.tick();
    let mut assessments = Vec::new();
    let assess =
        |(): &mut (), index| assessor.assess(&class.students[index]).inspect(|_| bar.inc(1));
    // Work that is timed has the machine to itself.
    let threads = if options.growth { 1 } else { cores() };
    run_in_order(class.students.len(), threads, &stop, assess, |assessment| {
        assessments.push(assessment);
        Ok(Continue(()))
    })?;
    Ok(assessments)
}

fn describe(report: &Report) -> Result<String> {
    let mut text = Vec::new();
    report::print(report, &View { command: None, explains: false, traces: false }, &mut text)?;
    Ok(anstream::adapter::strip_str(&String::from_utf8(text)?).to_string())
}

/// It adds to `notes` what the teacher should know of them.
fn write_files(
    class: &Class,
    rows: &[Row],
    folder: Option<&Folder>,
    feedback: Option<&Folder>,
    gradebook: Option<&Gradebook>,
    notes: &mut Vec<String>,
) -> Result<()> {
    let mut note = |opening: &str, names: Vec<String>| {
        if !names.is_empty() {
            notes.push(format!("{opening}: {}", names.join("; ")));
        }
    };
    let mut reports = export::reports(rows);
    if let Some(feedback) = feedback {
        let mut kept = Vec::new();
        for report in &mut reports {
            match feedback.edited(&report.file_name) {
                Some(edited) => {
                    report.text = edited;
                    kept.push(report.file_name.clone());
                }
                None => _ = feedback.write(&report.file_name, &report.text)?,
            }
        }
        note("You have edited these reports, so they were left as they are", kept);
    }
    let Some(folder) = folder else { return Ok(()) };
    let (zip, by_hand) = export::feedback_zip(&reports, class.site)?;
    note("The site can't take these students' feedback in bulk, so it is in by-hand/", by_hand);
    let mut files = vec![
        ("class.html", export::class_page(rows).into()),
        ("marks.csv", export::marks_csv(rows)?),
        ("feedback.zip", zip),
    ];
    if let Some(gradebook) = gradebook {
        let filled = gradebook.filled(rows, class.site)?;
        let unlisted = "Only in the download, so their marks are not in the gradebook";
        note(unlisted, filled.only_in_download);
        note("Only in the gradebook", filled.only_in_gradebook);
        files.push(("gradebook.csv", filled.csv));
    }
    for (name, bytes) in files {
        let moved = folder.write(name, &bytes)?.map(|path| path.display().to_string());
        note(&format!("You had edited {name}, so your copy is now"), Vec::from_iter(moved));
    }
    Ok(())
}
