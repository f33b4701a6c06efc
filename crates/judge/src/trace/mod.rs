//! The lines that a solution runs on one case, and where its own variables first go wrong.
//!
//! `run` records the stops. `snake_state` and `jump_state` look in them for a variable that follows a
//! known truth, and `state` says where it parts from that. `steps` and `page` show the whole.

#[cfg(test)]
mod agreement;
mod body;
mod jump_state;
mod page;
mod repetition;
mod run;
mod snake_state;
mod state;
mod steps;
mod value;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use snake_core::grouped;

use self::jump_state::{Table, fixed_arrays};
pub use self::page::PageHeading;
use self::repetition::repetition;
use self::run::{Budget, End, Run};
use self::snake_state::{Body, find_body, fixed_game};
pub use self::state::{Fault, State};
pub use self::steps::{TraceStep, Variable};
use crate::build::{Purpose, Started, build};
use crate::case::Case;
use crate::error::{JudgeError, refuse};
use crate::find::{Cells, Solution};
use crate::language::Language;
use crate::runner::Runner;
use crate::verdict::Verdict;

/// Enough to see the round of a solution that never ends.
const STUCK: Budget = Budget { stops_a_call: 600, stops: 5000 };
/// For a brief trace, and for the fixed cases.
const SHORT: Budget = Budget { stops_a_call: 400, stops: 800 };

/// A case that a solution has been run on.
#[derive(Clone, Debug)]
pub struct Subject {
    pub case: Case,
    /// Those that must run first, in the same process.
    pub earlier_cases: Vec<Case>,
    /// What it got without a tracer. A traced run that ends in another way is the tracer's fault.
    pub verdict: Verdict,
}

/// It runs with the caller's rights, since a debugger can't work in the sandbox. It has no limits
/// to set, since a debugger's own time and memory are not the solution's.
pub struct Tracer<'a> {
    pub cache_folder: Option<PathBuf>,
    pub stop: &'a AtomicBool,
}

#[derive(Clone, Debug)]
pub struct Trace {
    /// The user's code.
    text: String,
    cells: Cells,
    run: Run,
    earlier_cases: Vec<Case>,
    verdict: Verdict,
    body: Option<Body>,
    pub state: Option<State>,
    /// How the run ended, as a sentence.
    pub ending: String,
    /// The stop that shows the failure.
    failing_stop: Option<usize>,
}

impl Language {
    pub fn has_tracer(self) -> bool {
        [Self::Python, Self::C, Self::Cpp, Self::Java, Self::JavaScript].contains(&self)
    }
}

impl Tracer<'_> {
    pub fn trace(&self, solution: &Solution, subject: Subject) -> Result<Trace, JudgeError> {
        // A debugger in another process takes ten times as long for a stop.
        let stops = if solution.language().is_script() { 20_000 } else { 5000 };
        let is_stuck = [Verdict::TimeLimit, Verdict::MemoryLimit].contains(&subject.verdict);
        self.trace_within(
            solution,
            subject,
            if is_stuck { STUCK } else { Budget { stops_a_call: stops, stops } },
        )
    }

    /// For a report that asked for none. It gives `None` unless the case is short, and has a wrong
    /// answer or an error.
    pub fn brief(
        &self,
        solution: &Solution,
        subject: Subject,
    ) -> Result<Option<Trace>, JudgeError> {
        const LONGEST_CASE: usize = 12;
        let is_worth_it = subject.case.length() <= LONGEST_CASE && subject.may_have_a_state();
        if !solution.language().has_tracer() || !is_worth_it {
            return Ok(None);
        }
        Ok(Some(self.trace_within(solution, subject, SHORT)?))
    }

    fn trace_within(
        &self,
        solution: &Solution,
        subject: Subject,
        budget: Budget,
    ) -> Result<Trace, JudgeError> {
        let source = &solution.source;
        let runner = Runner { cache_folder: self.cache_folder.clone(), ..Runner::new(self.stop) };
        let mut started = build(source, &runner, Purpose::Tracing)?.started.map_err(|failure| {
            JudgeError::Setup(format!("the debugger could not start it: {}", failure.output.trim()))
        })?;
        let may_have_a_state = subject.may_have_a_state();
        let Subject { case, earlier_cases, verdict } = subject;
        let whole = Budget { stops_a_call: usize::MAX, stops: usize::MAX };
        for case in &earlier_cases {
            Run::record(&mut started, case.clone(), &source.typed, whole)?;
        }
        let run = Run::record(&mut started, case, &source.typed, budget)?;
        if run.stops.is_empty() {
            refuse!(
                "the debugger saw no line of it run: {}",
                started.process.take_errors()?.trim()
            );
        }
        let mut trace = Trace {
            text: source.typed.clone(),
            cells: source.cells.clone(),
            run,
            earlier_cases,
            verdict,
            body: None,
            state: None,
            ending: String::new(),
            failing_stop: None,
        };
        trace.describe_ending();
        if may_have_a_state || matches!(trace.run.case, Case::Snake(_)) {
            trace.look_for_state(&mut started, may_have_a_state)?;
        }
        Ok(trace)
    }
}

impl Subject {
    fn may_have_a_state(&self) -> bool {
        /// A tracer shows no more of a list.
        const MOST_CELLS: usize = 20;
        let is_telling = match &self.case {
            Case::Jump(nums) => self.verdict == Verdict::WrongAnswer && nums.len() <= MOST_CELLS,
            Case::Snake(_) => [Verdict::WrongAnswer, Verdict::RuntimeError].contains(&self.verdict),
        };
        is_telling && self.earlier_cases.is_empty()
    }
}

impl Trace {
    fn describe_ending(&mut self) {
        let Run { case, stops, end } = &self.run;
        let last = stops.len() - 1;
        let answer = case.expected();
        let expected = case.values_in(&answer).nth(stops[last].moves).unwrap_or_default();
        let has_no_answer = ![Verdict::Accepted, Verdict::WrongAnswer].contains(&self.verdict);
        let round = if has_no_answer && *end == End::Cut { repetition(stops) } else { None };
        (self.ending, self.failing_stop) = match (end, round) {
            (End::Answered(got), _) if got == expected => {
                (format!("It returns {got}, which is right."), None)
            }
            (End::Answered(got), _) => {
                (format!("It returns {got}, and the right answer is {expected}."), Some(last))
            }
            (_, Some(round)) => (self.cells.locate_in(&round.sentence), Some(round.start)),
            (End::Cut, None) => {
                let steps = grouped(stops.len() as u64);
                (format!("The trace stops after {steps} steps. The code was still running."), None)
            }
            (End::Failed, _) if self.verdict == Verdict::RuntimeError => {
                ("It fails on this line.".into(), Some(last))
            }
            _ if has_no_answer && self.verdict != Verdict::RuntimeError => {
                ("It does not get past this line.".into(), Some(last))
            }
            _ => (
                "The tracer could not follow it past this line. That is no fault of your code."
                    .into(),
                None,
            ),
        };
    }

    /// Runs the fixed cases, to learn what its variables stand for.
    fn look_for_state(&mut self, started: &mut Started, is_wrong: bool) -> Result<(), JudgeError> {
        let cases = match self.run.case {
            Case::Jump(_) => fixed_arrays(),
            Case::Snake(_) => Vec::from_iter(fixed_game()),
        };
        let mut fixed: Vec<Run> = Vec::new();
        for case in cases {
            if !matches!(fixed.last().unwrap_or(&self.run).end, End::Answered(_)) {
                let Ok(process) = started.program.start()? else { return Ok(()) };
                started.process = process;
            }
            fixed.push(Run::record(started, case, &self.text, SHORT)?);
        }
        match &self.run.case {
            Case::Jump(_) => {
                self.state = Table::find(&self.run, &fixed)
                    .and_then(|table| self.state_of_table(&table, &fixed));
            }
            Case::Snake(record) => {
                self.body = fixed.first().and_then(|fixed| find_body(&self.run, fixed));
                self.state = self
                    .body
                    .as_ref()
                    .filter(|_| is_wrong)
                    .and_then(|body| self.state_of_body(body, record));
            }
        }
        Ok(())
    }

    fn code_at(&self, line: usize) -> &str {
        self.text.lines().nth(line.saturating_sub(1)).unwrap_or_default()
    }
}
