//! Many solutions at once, each with a row of its own.

use std::io::Write;
use std::ops::ControlFlow::Continue;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use snake_core::count;
use snake_judge::{Input, JudgeError, Runner, Solution, find};

use super::arguments::Arguments;
use super::files;
use super::findings::{Findings, Questions};
use super::rows::Rows;
use crate::input::progress_bar;
use crate::interrupt::interruption;
use crate::jobs::{cores, run_in_order};
use crate::output;

pub(crate) fn require_sandbox() -> Result<()> {
    ensure!(
        snake_judge::has_sandbox(),
        "this system has no sandbox, which takes Linux 6.2 or later with Landlock turned on; \
         --no-sandbox runs the code with all your own rights"
    );
    Ok(())
}

pub(super) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    ensure!(!arguments.watch, "--watch takes one file");
    ensure!(!arguments.all, "--all takes one file");
    ensure!(arguments.save.is_none(), "--save takes one file, and no --csv");
    ensure!(!arguments.inspects_a_case(), "--trace, --html, --debug and --explain take one file");
    let files = files::find(&arguments.files)?;
    if !arguments.no_sandbox {
        require_sandbox()?;
    }
    let first_problem =
        || files.iter().find_map(|file| usual_solution(file)).map(|it| it.problem());
    let own_cases = match arguments.problem.or_else(first_problem) {
        Some(problem) => arguments.own_cases(problem)?,
        None => Vec::new(),
    };
    let questions = Questions {
        seed: arguments.seed,
        own_cases: &own_cases,
        wants_diagnosis: arguments.json,
        wants_groups: own_cases.is_empty(),
    };
    let stop = interruption()?;
    let runner = Runner {
        sandbox: (!arguments.no_sandbox).then(|| helpers(&files)),
        ..arguments.runner(&stop)
    };
    let rows = Rows::new(arguments, &files);
    // A closed pipe must not turn a rejection into a success.
    let mut write = |bytes: &[u8]| {
        let written = out.write_all(bytes).and_then(|()| out.flush());
        output::allow_closed_pipe(written.map_err(Into::into))
    };
    write(&rows.header()?)?;
    let bar = progress_bar(files.len() as u64, "{wide_bar} {pos} of {len} files");
    bar.tick();
    let judge = |(): &mut (), index: usize| {
        let (file, mut runner) = (&files[index], runner.clone());
        if let Some(readable) = &mut runner.sandbox {
            readable.push(std::path::absolute(own_part(file, &arguments.files))?);
        }
        let judged = judge_file(file, &runner, &questions, arguments);
        bar.inc(1);
        match judged {
            Err(JudgeError::Interrupted) => Err(JudgeError::Interrupted.into()),
            judged => Ok((file, judged)),
        }
    };
    let mut accepted = 0;
    let threads = if arguments.growth { 1 } else { cores() };
    run_in_order(files.len(), threads, &stop, judge, |(file, judged)| {
        accepted += usize::from(judged.as_ref().is_ok_and(Findings::is_accepted));
        let row = rows.row(file, &judged)?;
        bar.suspend(|| write(&row)).map(Continue)
    })?;
    drop(bar);
    if !arguments.json && !arguments.csv {
        let advice =
            if accepted < files.len() { " Judge a file alone to see why it fails." } else { "" };
        write(
            format!("\n{accepted} of {} accepted.{advice}\n", count(files.len(), "file"))
                .as_bytes(),
        )?;
    }
    Ok(if accepted == files.len() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The file's own folder if that is inside one that was `named`, and otherwise the file alone.
fn own_part<'a>(file: &'a Path, named: &[PathBuf]) -> &'a Path {
    let is_inside =
        |folder: &&Path| named.iter().any(|top| folder.starts_with(top) && folder != top);
    file.parent().filter(is_inside).unwrap_or(file)
}

fn judge_file(
    file: &Path,
    runner: &Runner,
    questions: &Questions,
    arguments: &Arguments,
) -> Result<Findings, JudgeError> {
    let solution = arguments.chosen(&find(&arguments.input(file))?)?;
    let mut findings = Findings::of(&solution, runner, questions, &|_, _| {})?;
    if arguments.growth {
        findings.add_growth(&solution, runner)?;
    }
    Ok(findings)
}

fn usual_solution(file: &Path) -> Option<Solution> {
    Some(find(&Input::file(file)).ok()?.usual())
}

/// A solution may import these, but not a classmate's.
fn helpers(files: &[PathBuf]) -> Vec<PathBuf> {
    let is_helper = |file: &&PathBuf| usual_solution(file).is_none_or(|it| it.name.is_none());
    files.iter().filter(is_helper).flat_map(std::path::absolute).collect()
}
