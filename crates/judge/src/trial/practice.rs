//! Runs the user's own cases.

use std::time::Instant;

use snake_core::Problem;

use super::Trial;
use super::found::{Found, run_out_of_time};
use crate::case::Case;
use crate::error::JudgeError;
use crate::find::Solution;
use crate::problems;
use crate::report::OwnCase;
use crate::runner::Runner;
use crate::verdict::Verdict;

pub struct Practice<'a> {
    /// Its report is of the first case that failed.
    pub trial: Trial<'a>,
    pub runs: Vec<OwnCase>,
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

impl Runner<'_> {
    /// Runs each of `cases`, whatever becomes of the others.
    pub fn practise(
        &self,
        solution: &Solution,
        cases: &[Case],
    ) -> Result<Practice<'_>, JudgeError> {
        let cases = prepare_cases(solution.problem(), cases)?;
        let mut trial = Trial::start(self, solution, 0)?;
        let runs = trial.run_each(cases)?;
        trial.finish_report();
        Ok(Practice { trial, runs })
    }
}

impl Trial<'_> {
    fn run_each(&mut self, cases: Vec<Case>) -> Result<Vec<OwnCase>, JudgeError> {
        let mut runs = Vec::new();
        let Ok(executor) = &mut self.executor else { return Ok(runs) };
        let (report, limits) = (&mut self.report, executor.limits());
        let started = Instant::now();
        for (case, number) in cases.into_iter().zip(1..) {
            if started.elapsed() > limits.total_time() {
                run_out_of_time(executor, report);
                break;
            }
            if !problems::is_fair(&case) {
                report.notes.push(format!(
                    "Case {number} is outside what LeetCode promises, so a right solution may \
                     differ on it."
                ));
            }
            let (output, failure) = match executor.ask(&case, limits.time_for(&case))? {
                Ok(answer) => {
                    (executor.program.shown(&answer.raw_output), executor.fault_in(answer, &case))
                }
                Err(failure) => (failure.output.clone(), Some(failure)),
            };
            let output = self.source.cells.locate_in(&output);
            let mut run =
                OwnCase { got: case.expected(), case, verdict: Verdict::Accepted, output };
            if let Some(failure) = failure {
                (run.verdict, run.got) = (failure.verdict, failure.got.clone());
                if self.found.is_none() {
                    self.found.insert(Found::new(run.case.clone(), failure)).record_in(report);
                }
            }
            report.cases += 1;
            runs.push(run);
        }
        report.time = started.elapsed();
        Ok(runs)
    }
}
