//! How a failing solution does on many more cases. Which cases are run is decided by counts, so that
//! a busy machine finds the same.

use std::time::Duration;

use super::catalogue::mistakes;
use super::causes::{is_endless_recursion, printed_answer};
use super::model::{Model, Prediction};
use super::observation::Observation;
use crate::build::Failure;
use crate::case::{Case, Group};
use crate::error::JudgeError;
use crate::problems;
use crate::run::Executor;
use crate::verdict::Verdict;

/// Each crash costs a new process. After this many, cases that would cause more are skipped.
const AFFORDABLE_CRASHES: usize = 10;
/// The survey ends at any of these.
const MOST_CRASHES: usize = 20;
const MOST_HANGS: usize = 3;
const MOST_EXCEPTIONS: usize = 300;
/// The small cases are many and alike, so only one in this many is run.
const SMALL_STRIDE: usize = 4;
/// A solution whose quickest answer takes this long is run only on the sample.
const SLOW_ANSWER: Duration = Duration::from_millis(20);

pub(crate) struct Survey {
    pub(super) observations: Vec<Observation>,
    /// Whether it prints its answers in place of returning them. What it prints is then observed.
    pub(super) reads_prints: bool,
    crashes: usize,
    hangs: usize,
    exceptions: usize,
    /// Whether it ran out of time on a case that is not tiny. It is then run only on tiny ones.
    is_slow: bool,
    /// The known wrong solutions that also go wrong on every case that cost a process, and pass
    /// the examples that it passes.
    suspects: Vec<&'static Model>,
}

impl Survey {
    /// It starts from one failing case.
    pub(crate) fn new(case: &Case, failure: &Failure) -> Self {
        let mut survey = Self {
            observations: Vec::new(),
            reads_prints: printed_answer(case, failure).is_some(),
            crashes: 0,
            hangs: 0,
            exceptions: 0,
            is_slow: false,
            suspects: mistakes(case.problem()).flat_map(|mistake| &mistake.models).collect(),
        };
        survey.add(case, None, Some(failure));
        survey
    }

    pub(crate) fn add(&mut self, case: &Case, group: Option<Group>, failure: Option<&Failure>) {
        let Some(failure) = failure else {
            let seen = Observation::new(case, group, Verdict::Accepted, "");
            // Otherwise a model that is always wrong would have every case skipped that could clear it.
            if group == Some(Group::Examples) {
                self.suspects.retain(|model| model.predict(case).is(&seen.expected));
            }
            return self.observations.push(seen);
        };
        if failure.is_costly() {
            self.hangs += 1;
            self.keep_suspects_that_fail(case);
        }
        // A slow solution is not a wrong one.
        if failure.is_costly() && !case.is_tiny() {
            self.is_slow = true;
            return;
        }
        let printed = printed_answer(case, failure).filter(|_| self.reads_prints);
        let got = printed.as_ref().unwrap_or(&failure.got);
        self.observations.push(Observation::new(case, group, failure.verdict, got));
    }

    /// Whether it has hung before, where a known wrong solution that is stuck on `case` fails too.
    pub(crate) fn expects_a_hang(&self, case: &Case) -> bool {
        self.hangs > 0 && self.suspects.iter().any(|model| model.predict(case) == Prediction::Stuck)
    }

    /// The first `passed` of `cases` are known to pass.
    pub(crate) fn run(
        &mut self,
        executor: &mut Executor,
        cases: &[(Group, Case)],
        passed: usize,
    ) -> Result<(), JudgeError> {
        for (group, case) in &cases[..passed] {
            self.add(case, Some(*group), None);
        }
        executor.program.skip_crash_details();
        let sample = problems::sample(cases[0].1.problem());
        let mut waiting: Vec<_> = sample.iter().map(|case| (Group::Shaped, case)).collect();
        // The examples can clear suspects, so they are not sent ahead. They also tell how quick it is.
        let (examples, others): (Vec<_>, Vec<_>) = in_telling_order(&cases[passed..])
            .into_iter()
            .partition(|one| one.0 == Group::Examples);
        self.run_each(executor, &examples, false)?;
        self.run_each(executor, &waiting.split_off(waiting.len() - 3), false)?;
        if executor.quickest < SLOW_ANSWER || executor.quickest == Duration::MAX {
            waiting = others;
        }
        self.run_each(executor, &waiting, !self.reads_prints)
    }

    fn run_each(
        &mut self,
        executor: &mut Executor,
        cases: &[(Group, &Case)],
        sends_ahead: bool,
    ) -> Result<(), JudgeError> {
        for (index, &(group, case)) in cases.iter().enumerate() {
            if self.hangs >= MOST_HANGS
                || self.crashes >= MOST_CRASHES
                || self.exceptions >= MOST_EXCEPTIONS
            {
                break;
            }
            if self.skips(case) {
                continue;
            }
            // What is skipped changes only with a new process, which forgets what was sent.
            if sends_ahead {
                let coming = cases[index..].iter().map(|(_, case)| *case);
                executor.send_ahead(coming.filter(|case| !self.skips(case)));
            }
            let failure = executor.test_within(case, executor.patience(case))?;
            if let Some(failure) =
                failure.as_ref().filter(|one| one.verdict != Verdict::WrongAnswer)
            {
                self.exceptions += 1;
                if !executor.is_running() || failure.is_costly() || is_endless_recursion(failure) {
                    executor.restart();
                    self.crashes += 1;
                    self.keep_suspects_that_fail(case);
                }
            }
            self.add(case, Some(group), failure.as_ref());
        }
        executor.forget_what_was_sent();
        Ok(())
    }

    fn keep_suspects_that_fail(&mut self, case: &Case) {
        let expected = case.expected();
        self.suspects.retain(|model| !model.predict(case).is(&expected));
    }

    fn skips(&self, case: &Case) -> bool {
        let would_fail = |model: &&Model| !model.predict(case).is(&case.expected());
        self.is_slow && !case.is_tiny()
            || self.expects_a_hang(case)
            || self.crashes >= AFFORDABLE_CRASHES && self.suspects.iter().any(would_fail)
    }
}

/// They are mixed, so that a survey that ends early has a fair sample. Large cases are slow, and are
/// run only if nothing else is left.
fn in_telling_order(cases: &[(Group, Case)]) -> Vec<(Group, &Case)> {
    let mut numbered: Vec<_> = cases.iter().enumerate().collect();
    numbered.retain(|&(index, (group, case))| match group {
        Group::Small => index % SMALL_STRIDE == 0 || case.length() <= 2,
        Group::Large => cases[0].0 == Group::Large,
        _ => true,
    });
    numbered.sort_by_key(|&(index, (_, case))| (case.length() > 1, index.reverse_bits()));
    numbered.into_iter().map(|(_, (group, case))| (*group, case)).collect()
}
