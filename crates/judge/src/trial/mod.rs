//! From a source file to a report.

mod examine;
mod found;
mod practice;

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use snake_core::Problem;

use self::found::Found;
use crate::build::{Failure, Purpose, build};
use crate::case::{Case, Group};
use crate::diagnose::{Kind, cause_of, diagnose, diagnose_leak};
use crate::error::{JudgeError, refuse};
use crate::find::SourceFile;
use crate::language::Language;
use crate::options::Options;
use crate::problems;
use crate::report::{Evidence, Report};
use crate::run::Executor;
use crate::run::growth::{self, Order};
use crate::trace::trace;
use crate::verdict::Verdict;

const MOST_WARNINGS: usize = 3;

pub(crate) fn run(
    source: &SourceFile,
    options: &Options,
    stop: &AtomicBool,
    progress: &dyn Fn(usize, usize),
) -> Result<Report, JudgeError> {
    if options.trace && !source.language.has_tracer() {
        refuse!("--trace and --html are for Python, C, C++, Java and JavaScript; use --debug");
    }
    let own_cases = prepare_cases(source.problem, &options.own_cases)?;
    let built = build(source, options, Purpose::Checking, stop)?;
    let SourceFile { problem, language, .. } = *source;
    let mut report = Report { problem, language, notes: built.notes, ..Report::default() };
    match built.started {
        Ok(started) => test(&mut Executor::new(started), own_cases, &mut report, progress)?,
        Err(failure) => never_started(failure, options, &mut report),
    }
    if let Some(other) = Language::of_text(&source.text)
        && report.verdict == Verdict::CompileError
        && !source.language.is_like(other)
    {
        report.notes.insert(0, format!("It looks like another language. Try --lang {other}."));
    }
    if let Some(case) = report.case_to_inspect().filter(|_| options.trace) {
        report.trace = Some(trace(source, case, &report.earlier_cases, options, stop)?);
    }
    if options.growth && report.verdict == Verdict::Accepted {
        report.growth = growth::measure(source, options, stop)?;
        let first = &report.growth[0];
        if ![first.optimal, Order::Unclear].contains(&first.order) {
            let input = first.timings.last().map_or("", |timing| timing.shape).into();
            let [expected, got] = [first.optimal, first.order].map(|order| format!("{order} time"));
            report.evidence = Some(Evidence { input, expected, got });
        }
    } else if options.growth {
        report.growth = growth::unmeasured(source.problem);
        report.notes.push("Growth is measured only for a solution that is accepted.".into());
    }
    report.locate_in(&source.cells);
    Ok(report)
}

/// A user's cases as a solution to `problem` can be given them.
pub fn prepare_cases(problem: Problem, cases: &[Case]) -> Result<Vec<Case>, JudgeError> {
    let mut prepared = Vec::new();
    for (case, number) in cases.iter().zip(1..) {
        let refuse = |why| JudgeError::Setup(format!("case {number} can't be run: {why}"));
        if case.problem() != problem {
            return Err(refuse("it is for the other problem"));
        }
        prepared.push(problems::prepare(case).map_err(refuse)?);
    }
    Ok(prepared)
}

fn never_started(failure: Failure, options: &Options, report: &mut Report) {
    if failure.verdict != Verdict::CompileError {
        report.notes.push(format!("It failed before the first case, with {}.", failure.got));
    }
    report.diagnosis = cause_of(None, &failure, &[]);
    report.verdict = failure.verdict;
    report.output = failure.output;
    if options.every_group {
        report.groups.extend(Group::ALL.iter().map(|group| (group.name(), false)));
    }
}

fn test(
    executor: &mut Executor,
    own_cases: Vec<Case>,
    report: &mut Report,
    progress: &dyn Fn(usize, usize),
) -> Result<(), JudgeError> {
    let options = executor.program.options;
    let found = if own_cases.is_empty() {
        let mut cases = problems::all_cases(report.problem, options.seed);
        for case in &options.extra_cases {
            cases.to_mut().push((Group::Large, case.clone()));
        }
        examine::examine(executor, &cases, report, progress)?
    } else {
        practice::practise(executor, own_cases, report)?
    };
    report.peak_mib = executor.program.peak_mib;
    if let Some(found) =
        found.filter(|_| !options.skips_diagnosis && report.counterexample.is_some())
    {
        explain(executor, found, report)?;
    }
    if report.verdict != Verdict::Accepted {
        for warning in executor.program.warnings.iter().take(MOST_WARNINGS) {
            let note = format!("The compiler warns of line {}: {}", warning.line, warning.text);
            report.notes.push(note);
        }
    }
    Ok(())
}

fn explain(executor: &mut Executor, found: Found, report: &mut Report) -> Result<(), JudgeError> {
    let started = Instant::now();
    let options = executor.program.options;
    let Found { case, failure, mut survey } = found;
    let diagnosis = if report.earlier_cases.is_empty() {
        let cases = problems::all_cases(report.problem, options.seed);
        let passed = if report.own_cases.is_empty() { report.cases - 1 } else { 0 };
        survey.run(executor, &cases, passed.min(cases.len()))?;
        diagnose(executor, &case, &failure, &survey, report.language)?
    } else {
        diagnose_leak(executor, &case)?
    };
    report.diagnosis_time = started.elapsed();
    let is_unfinished = diagnosis.mistakes.iter().any(|mistake| mistake.kind == Kind::Unfinished);
    if options.sample && (!diagnosis.is_complete || is_unfinished) {
        report.sample = run_sample(executor, report.problem)?;
    }
    report.diagnosis = Some(diagnosis);
    Ok(())
}

/// Whether it passes each case.
fn run_sample(executor: &mut Executor, problem: Problem) -> Result<Vec<bool>, JudgeError> {
    executor.restart();
    let mut passes = Vec::new();
    for case in problems::sample(problem) {
        passes.push(executor.test_within(&case, executor.patience(&case))?.is_none());
    }
    Ok(passes)
}
