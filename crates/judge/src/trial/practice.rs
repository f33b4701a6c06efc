//! Runs the user's own cases.

use std::time::Instant;

use super::found::{Found, run_out_of_time};
use crate::case::Case;
use crate::error::JudgeError;
use crate::problems;
use crate::report::{OwnCase, Report};
use crate::run::Executor;
use crate::verdict::Verdict;

/// Runs each, whatever becomes of the others. Returns the first failure.
pub(super) fn practise(
    executor: &mut Executor,
    cases: Vec<Case>,
    report: &mut Report,
) -> Result<Option<Found>, JudgeError> {
    let options = executor.program.options;
    let mut first_failure = None;
    let started = Instant::now();
    for (case, number) in cases.into_iter().zip(1..) {
        if started.elapsed() > options.total_time() {
            run_out_of_time(executor, report);
            break;
        }
        if !problems::is_fair(&case) {
            report.notes.push(format!(
                    "Case {number} is outside what LeetCode promises, so a right solution may differ on it."
                ));
        }
        let (output, failure) = match executor.ask(&case, options.time_for(&case))? {
            Ok(answer) => {
                (executor.program.shown(&answer.raw_output), executor.fault_in(answer, &case))
            }
            Err(failure) => (failure.output.clone(), Some(failure)),
        };
        let mut run = OwnCase { got: case.expected(), case, verdict: Verdict::Accepted, output };
        if let Some(failure) = failure {
            (run.verdict, run.got) = (failure.verdict, failure.got.clone());
            if first_failure.is_none() {
                first_failure.insert(Found::new(run.case.clone(), failure)).record_in(report);
            }
        }
        report.cases += 1;
        report.own_cases.push(run);
    }
    report.time = started.elapsed();
    Ok(first_failure)
}
