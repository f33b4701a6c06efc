//! Runs the judge's cases, and confirms the first failure in a fresh process.

use std::time::{Duration, Instant};

use super::found::{Found, run_out_of_time};
use crate::build::Failure;
use crate::case::{Case, Group};
use crate::diagnose::LEAK;
use crate::error::JudgeError;
use crate::report::{Evidence, Report};
use crate::run::Executor;
use crate::verdict::Verdict;

const UNREPEATABLE: &str = "It failed on this case once, but not when the same cases were run again. \
    Does it depend on chance, on the time, or on memory that has no value?";

enum Outcome {
    Passed,
    OutOfTime,
    /// The case of this index failed, and again in a fresh process.
    FailsAlone(usize, Failure),
    FailedAfterOthers(usize, Failure),
}

/// Returns the first failure, if it can be repeated.
pub(super) fn examine(
    executor: &mut Executor,
    cases: &[(Group, Case)],
    report: &mut Report,
    progress: &dyn Fn(usize, usize),
) -> Result<Option<Found>, JudgeError> {
    let every_group = executor.program.options.every_group;
    let mut first_failure = None;
    let mut spent = Duration::ZERO;
    for group in cases.chunk_by(|one, other| one.0 == other.0) {
        let before = report.cases;
        let is_accepted = report.verdict == Verdict::Accepted;
        let mut count = |index: usize| {
            if is_accepted {
                progress(before + index, cases.len());
                report.cases += 1;
            }
        };
        let outcome = run_group(executor, group, &mut spent, &mut count)?;
        if every_group {
            report.groups.insert(group[0].0.name(), matches!(outcome, Outcome::Passed));
        }
        if is_accepted {
            report.time = spent;
            first_failure = match outcome {
                Outcome::Passed => None,
                Outcome::OutOfTime => {
                    run_out_of_time(executor, report);
                    None
                }
                Outcome::FailsAlone(index, failure) => {
                    let found = Found::new(group[index].1.clone(), failure);
                    if found.failure.verdict == Verdict::CompileError {
                        found.record_in(report);
                        None
                    } else {
                        Some(found.shrunk(executor, &mut report.notes)?)
                    }
                }
                Outcome::FailedAfterOthers(index, failure) => {
                    let found = Found::new(group[index].1.clone(), failure);
                    found.record_in(report);
                    repeat_after(&cases[..before + index], found.case, executor, report)?
                }
            };
        }
        if let Some(found) = first_failure.as_ref().filter(|_| is_accepted) {
            found.record_in(report);
            let (case, got) = (&found.case, found.failure.got.clone());
            report.evidence = Some(Evidence { input: case.text(), expected: case.expected(), got });
        }
        if report.verdict != Verdict::Accepted && !every_group {
            break;
        }
    }
    Ok(first_failure)
}

fn run_group(
    executor: &mut Executor,
    cases: &[(Group, Case)],
    spent: &mut Duration,
    count: &mut dyn FnMut(usize),
) -> Result<Outcome, JudgeError> {
    for (index, (group, case)) in cases.iter().enumerate() {
        if *spent > executor.program.options.total_time() {
            executor.restart();
            return Ok(Outcome::OutOfTime);
        }
        count(index);
        let started = Instant::now();
        // State that leaks mostly shows in the examples, and then each one's own output is wanted.
        if *group != Group::Examples {
            executor.send_ahead(cases[index..].iter().map(|(_, case)| case));
        }
        let failure = executor.test(case)?;
        *spent += started.elapsed();
        let Some(failure) = failure else { continue };
        match executor.test_alone(case)? {
            Some(failure) => return Ok(Outcome::FailsAlone(index, failure)),
            // A busy machine, or memory that earlier cases never gave back, is not a wrong solution.
            None if failure.is_costly() => {}
            None => return Ok(Outcome::FailedAfterOthers(index, failure)),
        }
    }
    Ok(Outcome::Passed)
}

/// Looks for as few of the `earlier` cases as make `case` fail again, in a fresh process.
fn repeat_after(
    earlier: &[(Group, Case)],
    case: Case,
    executor: &mut Executor,
    report: &mut Report,
) -> Result<Option<Found>, JudgeError> {
    for count in [1, 10, earlier.len()] {
        let before = &earlier[earlier.len().saturating_sub(count)..];
        let before: Vec<Case> = before.iter().map(|(_, case)| case.clone()).collect();
        executor.restart_with(&before)?;
        if let Some(failure) = executor.test(&case)? {
            if !executor.program.warnings.iter().any(|warning| warning.is_about_no_value()) {
                report.earlier_cases = before;
                report.notes.insert(0, LEAK.into());
            }
            return Ok(Some(Found::new(case, failure)));
        }
    }
    report.notes.insert(0, UNREPEATABLE.into());
    Ok(None)
}
