//! A failure that has been found, and making it small.

use std::time::Instant;

use crate::build::Failure;
use crate::case::Case;
use crate::diagnose::Survey;
use crate::error::JudgeError;
use crate::problems::TINY;
use crate::report::Report;
use crate::run::Executor;
use crate::shrink::shrink;
use crate::verdict::Verdict;

/// Shrinking has this part of the time for all the cases. The smallest failure so far then does.
const SHRINKING_SHARE: u32 = 9;

pub(super) struct Found {
    pub(super) case: Case,
    pub(super) failure: Failure,
    /// What has been seen since.
    pub(super) survey: Survey,
}

impl Found {
    pub(super) fn new(case: Case, failure: Failure) -> Self {
        Self { survey: Survey::new(&case, &failure), case, failure }
    }

    pub(super) fn record_in(&self, report: &mut Report) {
        report.verdict = self.failure.verdict;
        report.output = self.failure.output.clone();
        // A missing module shows only when it is used, but no case is to blame for it.
        if report.verdict != Verdict::CompileError {
            report.counterexample = Some((self.case.clone(), self.failure.got.clone()));
        }
    }

    /// It must fail alone, and so does the result.
    pub(super) fn shrunk(
        self,
        executor: &mut Executor,
        notes: &mut Vec<String>,
    ) -> Result<Self, JudgeError> {
        let time = executor.limits().total_time() / SHRINKING_SHARE;
        let deadline = Instant::now() + time;
        let Self { case, mut failure, mut survey } = self;
        let verdict = failure.verdict;
        // Each try that runs into a limit is slow, so such a failure gets one step down at most.
        let is_quick = !failure.is_costly();
        let is_alike = |other: &Failure| other.verdict == verdict || is_quick && !other.is_costly();
        let fails = |smaller: &Case| -> Result<bool, JudgeError> {
            if is_quick && survey.expects_a_hang(smaller) {
                return Ok(false);
            }
            let result = executor.test_within(smaller, executor.patience(smaller))?;
            survey.add(smaller, None, result.as_ref());
            // Only what also fails alone counts, in case state leaks as well.
            if result.is_some_and(|result| is_alike(&result))
                && let Some(confirmed) = executor.test_alone(smaller)?.filter(is_alike)
            {
                failure = confirmed;
                return Ok(true);
            }
            Ok(false)
        };
        let case = shrink(case, is_quick, deadline, fails)?;
        if Instant::now() >= deadline && case.length() > TINY {
            let seconds = time.as_secs();
            notes.push(format!(
                "Shrinking stopped after {seconds} s, so a smaller case may fail too."
            ));
        }
        Ok(Self { case, failure, survey })
    }
}

pub(super) fn run_out_of_time(executor: &Executor, report: &mut Report) {
    report.verdict = Verdict::TimeLimit;
    let note = format!(
        "The limit for all the cases together is {} s, and it ran only {} in that time.",
        executor.limits().total_time().as_secs_f64(),
        snake_core::count(report.cases, "case")
    );
    report.notes.insert(0, note);
}
