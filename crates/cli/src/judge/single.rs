//! Judges one file, and shows the whole report.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, ensure};
use snake_judge::{Case, Options, Report, Verdict};
use snake_store::{write_file, write_record};

use super::answer::Answer;
use super::arguments::Arguments;
use super::{debug, report};
use crate::input::progress_bar;
use crate::output;

pub(super) fn refuse_to_save_over(solution: &Path, arguments: &Arguments) -> Result<()> {
    for (flag, path) in [("--save", &arguments.save), ("--html", &arguments.html)] {
        let Some(Ok(saved)) = path.as_deref().map(Path::canonicalize) else { continue };
        let is_saved = |path: &Path| path.canonicalize().is_ok_and(|path| path == saved);
        ensure!(!is_saved(solution), "{flag} would overwrite the solution");
        let cases = arguments.cases.as_deref();
        ensure!(!cases.is_some_and(is_saved), "{flag} would overwrite the cases");
    }
    Ok(())
}

pub(super) fn judge_one(
    file: &Path,
    options: &Options,
    arguments: &Arguments,
    stop: &AtomicBool,
    out: &mut dyn Write,
) -> Result<ExitCode> {
    let report = judge_with_progress(file, options, stop)?;
    if let (Some(path), Some((case, _))) = (&arguments.save, &report.counterexample) {
        match case {
            Case::Jump(_) => write_file(path, &(case.text() + "\n"))?,
            Case::Snake(record) => write_record(path, record)?,
        }
    }
    if let (Some(path), Some(trace)) = (&arguments.html, &report.trace) {
        write_file(path, &trace.page(&file.file_name().unwrap_or_default().to_string_lossy()))?;
    }
    let printed = if arguments.json {
        output::json(out, &Answer::new(file, &report)).map_err(Into::into)
    } else {
        report::print(&report, &arguments.view(file), out)
    };
    // A closed pipe must not turn a rejection into a success.
    output::allow_closed_pipe(printed)?;
    if arguments.inspects_a_case()
        && report.verdict == Verdict::Accepted
        && report.own_cases.is_empty()
    {
        output::warning("no case fails, so there is none to show; give one with --case");
    } else if arguments.html.is_some() && report.trace.is_none() {
        output::warning("no case was run, so no page was written");
    }
    if let Some(case) = report.case_to_inspect().filter(|_| arguments.debug) {
        debug::run(snake_judge::build_to_debug(file, options, &case, stop)?, report.language, out)?;
    }
    Ok(if report.verdict == Verdict::Accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn judge_with_progress(file: &Path, options: &Options, stop: &AtomicBool) -> Result<Report> {
    let bar = progress_bar(1, "{spinner} {wide_bar} {pos} cases");
    bar.enable_steady_tick(Duration::from_millis(100));
    let progress = |done: usize, total: usize| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    Ok(snake_judge::judge(file, options, stop, &progress)?)
}
