//! Judges one solution, and shows the whole report.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, ensure};
use snake_judge::{Case, JudgeError, PageHeading, Runner, Solution, Trace, Tracer, build_to_debug};
use snake_store::{write_file, write_record};

use super::answer::Answer;
use super::arguments::{Arguments, Job};
use super::findings::{Findings, Questions};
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

pub(super) fn run(
    job: &Job,
    arguments: &Arguments,
    stop: &AtomicBool,
    out: &mut dyn Write,
) -> Result<ExitCode> {
    let (file, solution) = (&job.file, &job.solutions[0]);
    let runner = arguments.runner(stop);
    let mut findings = judge(solution, &job.own_cases, &runner, arguments)?;
    // The verdict is still shown if the tracer fails.
    let traced = add_trace(&mut findings, solution, &runner, arguments);
    if matches!(traced, Err(JudgeError::Interrupted)) {
        return Err(JudgeError::Interrupted.into());
    }
    let report = &findings.report;
    if let (Some(path), Some((case, _))) = (&arguments.save, &report.counterexample) {
        match case {
            Case::Jump(_) => write_file(path, &(case.text() + "\n"))?,
            Case::Snake(record) => write_record(path, record)?,
        }
    }
    if let (Some(path), Some(trace)) = (&arguments.html, &findings.trace) {
        write_file(path, &page(trace, file, &findings))?;
    }
    let printed = if arguments.json {
        output::json(out, &Answer::new(file, &findings)).map_err(Into::into)
    } else {
        report::print(&findings, &arguments.view(file), out)
    };
    // A closed pipe must not turn a rejection into a success.
    output::allow_closed_pipe(printed)?;
    if arguments.traces() {
        out.flush()?;
        traced?;
    }
    if arguments.inspects_a_case() && findings.is_accepted() && findings.own_cases.is_empty() {
        output::warning("no case fails, so there is none to show; give one with --case");
    } else if arguments.html.is_some() && findings.trace.is_none() {
        output::warning("no case was run, so no page was written");
    }
    if let Some(case) = findings.case_to_inspect().filter(|_| arguments.debug) {
        debug::run(
            build_to_debug(solution, &case, runner.cache_folder, stop)?,
            report.language,
            out,
        )?;
    }
    Ok(if findings.is_accepted() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn judge(
    solution: &Solution,
    own_cases: &[Case],
    runner: &Runner,
    arguments: &Arguments,
) -> Result<Findings> {
    ensure!(
        !arguments.traces() || solution.language().has_tracer(),
        "--trace and --html are for Python, C, C++, Java and JavaScript; use --debug"
    );
    let bar = progress_bar(1, "{spinner} {wide_bar} {pos} cases");
    bar.enable_steady_tick(Duration::from_millis(100));
    let progress = |done: usize, total: usize| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    let questions =
        Questions { seed: arguments.seed, own_cases, wants_diagnosis: true, wants_groups: false };
    let mut findings = Findings::of(solution, runner, &questions, &progress)?;
    if arguments.growth {
        findings.add_growth(solution, runner)?;
    }
    Ok(findings)
}

/// With no flag, there is a brief one if no mistake is named.
fn add_trace(
    findings: &mut Findings,
    solution: &Solution,
    runner: &Runner,
    arguments: &Arguments,
) -> Result<(), JudgeError> {
    let Some(subject) = findings.subject() else { return Ok(()) };
    let tracer = Tracer { cache_folder: runner.cache_folder.clone(), stop: runner.stop };
    if arguments.traces() {
        findings.trace = Some(tracer.trace(solution, subject)?);
    } else if findings.diagnosis.as_ref().is_none_or(|diagnosis| diagnosis.mistakes.is_empty()) {
        findings.brief_trace = tracer.brief(solution, subject)?;
    }
    Ok(())
}

fn page(trace: &Trace, file: &Path, findings: &Findings) -> String {
    let report = &findings.report;
    let own_case = findings.own_cases.get(findings.inspected_own_case());
    let failing_answer = report.counterexample.as_ref().map_or("", |(_, got)| got);
    trace.page(&PageHeading {
        title: &file.file_name().unwrap_or_default().to_string_lossy(),
        verdict: &report::title(report),
        hint: findings.hint(),
        got: own_case.map_or(failing_answer, |run| &run.got),
        output: own_case.map_or(&report.output, |run| &run.output),
    })
}
