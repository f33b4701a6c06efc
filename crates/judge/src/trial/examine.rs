//! Runs the judge's cases, and confirms the first failure in a fresh process.

use std::time::{Duration, Instant};

use super::found::{Found, run_out_of_time};
use crate::build::Failure;
use crate::case::{Case, Group};
use crate::diagnose::LEAK;
use crate::error::JudgeError;
use crate::problems;
use crate::report::{Evidence, FailedCase, Report};
use crate::run::Executor;
use crate::verdict::Verdict;

const UNREPEATABLE: &str = "It failed on this case once, but not when the same cases were run again. \
    Does it depend on chance, on the time, or on memory that has no value?";

pub(super) struct Examiner<'e, 'a> {
    executor: &'e mut Executor<'a>,
    spent: Duration,
    /// Whether it has answered a case after it seemed to be stuck.
    is_slow: bool,
}

pub(super) struct Examination {
    /// The cases before the first that failed.
    pub(super) passed: usize,
    spent: Duration,
    outcome: Outcome,
}

enum Outcome {
    Passed,
    OutOfTime,
    /// It failed again in a fresh process.
    FailsAlone(Case, Failure),
    FailedAfterOthers(Case, Failure),
}

impl<'e, 'a> Examiner<'e, 'a> {
    pub(super) fn new(executor: &'e mut Executor<'a>) -> Self {
        Self { executor, spent: Duration::ZERO, is_slow: false }
    }

    /// With this much of the time for all the cases gone.
    pub(super) fn after(self, spent: Duration) -> Self {
        Self { spent, ..self }
    }

    pub(super) fn examine(
        &mut self,
        cases: &[(Group, Case)],
        progress: &dyn Fn(usize, usize),
    ) -> Result<Examination, JudgeError> {
        let mut passed = 0;
        for group in cases.chunk_by(|one, next| one.0 == next.0) {
            for index in 0..group.len() {
                progress(passed, cases.len());
                let outcome = self.run(&group[index..], index == 0)?;
                if !matches!(outcome, Outcome::Passed) {
                    return Ok(Examination { passed, spent: self.spent, outcome });
                }
                passed += 1;
            }
        }
        Ok(Examination { passed, spent: self.spent, outcome: Outcome::Passed })
    }

    /// Runs the first of `coming`, which are the rest of a group.
    fn run(&mut self, coming: &[(Group, Case)], opens_group: bool) -> Result<Outcome, JudgeError> {
        let (group, case) = &coming[0];
        if self.spent > self.executor.limits().total_time() {
            self.executor.restart();
            return Ok(Outcome::OutOfTime);
        }
        // A search of every route would take a little longer on each shaped case, for a long time.
        if let Some(hard) = problems::hard_to_search(case.problem())
            && *group == Group::Shaped
            && opens_group
            && let Outcome::FailsAlone(hard, failure) = self.try_case(&hard)?
            && failure.is_costly()
        {
            return Ok(Outcome::FailsAlone(hard, failure));
        }
        // State that leaks mostly shows in the examples, and then each one's own output is wanted.
        if *group != Group::Examples {
            self.executor.send_ahead(coming.iter().map(|(_, case)| case));
        }
        self.try_case(case)
    }

    /// A case that seems to be stuck is given up early, and has its whole time in a fresh process.
    fn try_case(&mut self, case: &Case) -> Result<Outcome, JudgeError> {
        let executor = &mut *self.executor;
        let wait =
            if self.is_slow { executor.limits().time_for(case) } else { executor.patience(case) };
        let started = Instant::now();
        let failure = executor.test_within(case, wait)?;
        self.spent += started.elapsed();
        let Some(failure) = failure else { return Ok(Outcome::Passed) };
        Ok(match executor.test_alone(case)? {
            Some(failure) => Outcome::FailsAlone(case.clone(), failure),
            // Being slow, or holding memory that earlier cases never gave back, is not being wrong.
            None if failure.is_costly() => {
                self.is_slow = true;
                Outcome::Passed
            }
            None => Outcome::FailedAfterOthers(case.clone(), failure),
        })
    }
}

impl Examination {
    /// Returns the failure, made small, if it can be repeated.
    pub(super) fn record_in(
        self,
        report: &mut Report,
        executor: &mut Executor,
        cases: &[(Group, Case)],
    ) -> Result<Option<Found>, JudgeError> {
        (report.cases, report.time) = (self.passed, self.spent);
        let found = match self.outcome {
            Outcome::Passed => None,
            Outcome::OutOfTime => {
                run_out_of_time(executor, report);
                None
            }
            Outcome::FailsAlone(case, failure) | Outcome::FailedAfterOthers(case, failure)
                if failure.verdict == Verdict::CompileError =>
            {
                report.cases += 1;
                Found::new(case, failure).record_in(report);
                None
            }
            Outcome::FailsAlone(case, failure) => {
                report.cases += 1;
                Some(Found::new(case, failure).shrunk(executor, &mut report.notes)?)
            }
            Outcome::FailedAfterOthers(case, failure) => {
                report.cases += 1;
                Found::new(case.clone(), failure).record_in(report);
                repeat_after(&cases[..self.passed], case, executor, report)?
            }
        };
        if let Some(found) = &found {
            found.record_in(report);
            let (case, got) = (&found.case, found.failure.got.clone());
            let failed = FailedCase { input: case.text(), expected: case.expected(), got };
            report.evidence = Some(Evidence::FailedCase(failed));
        }
        Ok(found)
    }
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
