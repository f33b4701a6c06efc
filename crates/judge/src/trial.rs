//! From a source file to a report.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use crate::cases::{self, Case};
use crate::runner::{Failure, Runner};
use crate::source::Source;
use crate::{JudgeError, Options, Report, Verdict, languages};

/// After this long, the smallest failure so far will do.
const SHRINK_TIME: Duration = Duration::from_secs(10);

type Found = (Case, Failure);

pub(crate) fn run(
    source: &Source,
    options: &Options,
    stop: &AtomicBool,
    progress: &dyn Fn(usize, usize),
) -> Result<Report, JudgeError> {
    let mut report = Report {
        verdict: Verdict::CompileError,
        problem: source.problem,
        language: source.language,
        cases: 0,
        counterexample: None,
        output: String::new(),
        notes: Vec::new(),
        time: Duration::ZERO,
        peak_mib: 0,
    };
    if let Some(recipe) = languages::recipe(source, options.memory_limit_mib, &mut report.notes) {
        let mut runner = Runner::new(source, recipe, options, stop)?;
        let mut failure = runner.build()?;
        report.notes.append(&mut runner.notes);
        if let Some(Failure { verdict, got, .. }) = &failure {
            report.notes.extend(
                (*verdict != Verdict::CompileError)
                    .then(|| format!("It failed before the first case, with {got}.")),
            );
        } else if let Some((case, found)) =
            examine(&mut runner, &cases::all(source.problem, options.seed), &mut report, progress)?
        {
            report.counterexample = Some((case, found.got.clone()));
            failure = Some(found);
        }
        (report.verdict, report.output) = failure
            .map_or((Verdict::Accepted, String::new()), |failure| {
                (failure.verdict, failure.output)
            });
        report.peak_mib = runner.peak_mib;
    }
    if report.verdict == Verdict::CompileError && report.output.is_empty() {
        report.notes.push(languages::wanted(source.problem).into());
    }
    report.notes.extend(
        languages::advice(source).filter(|_| report.verdict != Verdict::Accepted).map(String::from),
    );
    Ok(report)
}

fn examine(
    runner: &mut Runner,
    cases: &[Case],
    report: &mut Report,
    progress: &dyn Fn(usize, usize),
) -> Result<Option<Found>, JudgeError> {
    let started = Instant::now();
    for case in cases {
        progress(report.cases, cases.len());
        let failure = runner.test(case)?;
        (report.cases, report.time) = (report.cases + 1, started.elapsed());
        let Some(failure) = failure else { continue };
        match alone(runner, case)? {
            Some(confirmed) => return shrink(runner, (case.clone(), confirmed)).map(Some),
            // A busy machine, or memory that earlier cases never gave back, is not a wrong solution.
            None if is_costly(&failure) => {}
            None => {
                let leak = "This case passes alone and fails after others, so state leaks between calls: \
                            look for a global, static or class-level variable.";
                report.notes.push(leak.into());
                return Ok(Some((case.clone(), failure)));
            }
        }
    }
    Ok(None)
}

fn alone(runner: &mut Runner, case: &Case) -> Result<Option<Failure>, JudgeError> {
    runner.restart()?.map_or_else(|| runner.test(case), |failure| Ok(Some(failure)))
}

fn is_costly(failure: &Failure) -> bool {
    matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
}

fn shrink(runner: &mut Runner, (case, failure): Found) -> Result<Found, JudgeError> {
    let deadline = Instant::now() + SHRINK_TIME;
    let mut smallest = failure.clone();
    // Each try that runs into a limit is slow, so such a failure gets one step down at most.
    let is_quick = !is_costly(&failure);
    let fails = |smaller: &Case| -> Result<Option<bool>, JudgeError> {
        if Instant::now() > deadline {
            return Ok(None);
        }
        let is_alike =
            |other: &Failure| other.verdict == failure.verdict || is_quick && !is_costly(other);
        let suspect = runner.test(smaller)?.filter(is_alike);
        // Only what also fails alone counts, in case state leaks as well.
        let confirmed = if suspect.is_some() && is_quick {
            alone(runner, smaller)?.filter(is_alike)
        } else {
            suspect
        };
        Ok(Some(confirmed.map(|found| smallest = found).is_some()))
    };
    let case = cases::shrink(case, is_quick, fails)?;
    Ok((case, smallest))
}
