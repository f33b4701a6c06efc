//! Puts cases to one running copy of a solution.

pub(crate) mod growth;

use std::time::{Duration, Instant};

use snake_process::{Event, Process};

use crate::build::{Failure, Program, Started};
use crate::case::Case;
use crate::error::JudgeError;
use crate::runner::Limits;
use crate::verdict::Verdict;

/// The least that a search for failures waits for a case that is not large.
const LEAST_PATIENCE: Duration = Duration::from_millis(250);
const MOST_SENT_AHEAD: usize = 256;

/// What came back for a case, right or wrong.
pub(crate) struct Answer {
    pub(crate) got: String,
    pub(crate) raw_output: String,
}

pub(crate) struct Executor<'a> {
    // Before the program, so that it ends before its folder goes.
    process: Option<Process>,
    /// The cases that the running copy has been sent, and that have not yet been asked for.
    sent_ahead: usize,
    /// The least time that an answer has taken.
    pub(crate) quickest: Duration,
    pub(crate) program: Program<'a>,
}

impl<'a> Executor<'a> {
    pub(crate) fn new(Started { process, program }: Started<'a>) -> Self {
        Self { process: Some(process), sent_ahead: 0, quickest: Duration::MAX, program }
    }

    pub(crate) fn limits(&self) -> Limits {
        self.program.runner.limits
    }

    /// Makes the next case the first of a fresh copy.
    pub(crate) fn restart(&mut self) {
        self.process = None;
    }

    /// Starts a fresh copy, and gives it `cases`.
    pub(crate) fn restart_with(&mut self, cases: &[Case]) -> Result<(), JudgeError> {
        self.restart();
        for case in cases {
            self.test(case)?;
        }
        Ok(())
    }

    /// Sends the running copy the next few of `coming`, since a small case takes far less time than
    /// a round trip. Until a restart, they must be asked for in that order.
    pub(crate) fn send_ahead<'c>(&mut self, coming: impl Iterator<Item = &'c Case>) {
        let Some(process) = self.process.as_mut().filter(|_| self.sent_ahead == 0) else { return };
        for case in coming.take(MOST_SENT_AHEAD).take_while(|case| !case.is_large()) {
            process.send(case.line().as_bytes());
            self.sent_ahead += 1;
        }
    }

    /// Any case may be asked for next.
    pub(crate) fn forget_what_was_sent(&mut self) {
        if self.sent_ahead > 0 {
            self.restart();
        }
    }

    /// How long to wait for `case` in a search for more failures, where a hang is of little use.
    pub(crate) fn patience(&self, case: &Case) -> Duration {
        let limit = self.limits().time_for(case);
        let usual = self.quickest.checked_mul(10).unwrap_or_default().max(LEAST_PATIENCE);
        if case.is_large() { limit } else { usual.min(limit) }
    }

    /// What a right answer costs. Other work on the machine does not add to that, where the system
    /// tells a process's own time.
    pub(crate) fn processor_time_on(
        &mut self,
        case: &Case,
        limit: Duration,
    ) -> Result<Option<Duration>, JudgeError> {
        if self.process.is_none() {
            self.process = self.program.start()?.ok();
        }
        let used = |executor: &Self| executor.process.as_ref()?.processor_time();
        let (expected, before, started) = (case.expected(), used(self), Instant::now());
        if !self.ask(case, limit)?.is_ok_and(|answer| answer.got == expected) {
            return Ok(None);
        }
        let elapsed = started.elapsed();
        let own = used(self).zip(before).and_then(|(after, before)| after.checked_sub(before));
        Ok(Some(own.unwrap_or(elapsed)))
    }

    pub(crate) fn is_running(&self) -> bool {
        self.process.is_some()
    }

    /// Runs one case. `None` means that the answer was right.
    pub(crate) fn test(&mut self, case: &Case) -> Result<Option<Failure>, JudgeError> {
        self.test_within(case, self.limits().time_for(case))
    }

    /// The same, with another limit on its time.
    pub(crate) fn test_within(
        &mut self,
        case: &Case,
        limit: Duration,
    ) -> Result<Option<Failure>, JudgeError> {
        Ok(match self.ask(case, limit)? {
            Ok(answer) => self.fault_in(answer, case),
            Err(failure) => Some(failure),
        })
    }

    pub(crate) fn fault_in(&self, answer: Answer, case: &Case) -> Option<Failure> {
        let Answer { got, raw_output } = answer;
        (got != case.expected())
            .then(|| self.program.failure_with(Verdict::WrongAnswer, got, raw_output))
    }

    /// The same, in a copy that has seen no other case.
    pub(crate) fn test_alone(&mut self, case: &Case) -> Result<Option<Failure>, JudgeError> {
        self.restart();
        self.test(case)
    }

    /// Runs one case, in a fresh copy if the last one has ended.
    pub(crate) fn ask(
        &mut self,
        case: &Case,
        limit: Duration,
    ) -> Result<Result<Answer, Failure>, JudgeError> {
        if self.process.is_none() {
            self.sent_ahead = 0;
        }
        let mut process = match self.process.take() {
            Some(process) => process,
            None => match self.program.start()? {
                Ok(process) => process,
                Err(failure) => return Ok(Err(failure)),
            },
        };
        let was_sent = self.sent_ahead > 0;
        match self.sent_ahead {
            0 => process.send(case.line().as_bytes()),
            _ => self.sent_ahead -= 1,
        }
        let started = Instant::now();
        let event = self.program.receive(&mut process, limit)?;
        if !was_sent && matches!(event, Event::Line(_)) {
            self.quickest = self.quickest.min(started.elapsed());
        }
        // While it works ahead, what it prints belongs to no one case.
        let is_ahead =
            self.sent_ahead > 0 && matches!(&event, Event::Line(line) if line.starts_with("= "));
        let raw_output = if is_ahead { String::new() } else { process.take_errors()? };
        match &event {
            Event::Line(line) if line.starts_with("= ") => {
                self.process = Some(process);
                let got = case.as_answer(&line["= ".len()..]);
                return Ok(Ok(Answer { got, raw_output }));
            }
            Event::Line(line) if line == "runtime_error" => self.process = Some(process),
            _ => {}
        }
        Ok(Err(self.program.failure(&event, limit, raw_output)))
    }
}
