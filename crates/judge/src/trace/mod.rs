//! The lines that a solution runs on one case.
//!
//! Each language's tracer is in `harness/tracers`. It writes `stop`, and a [`Stop`] in JSON, among
//! the harness's answers, and goes on until the judge has read enough.

mod page;
mod steps;
mod value;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use snake_core::grouped;
use snake_process::Event;

pub use self::steps::{TraceStep, Variable};
use self::value::Value;
use crate::build::{Purpose, Started, build};
use crate::case::Case;
use crate::error::{JudgeError, refuse};
use crate::find::{Cells, Solution};
use crate::language::Language;
use crate::runner::Runner;

const MOST_STOPS_A_CALL: usize = 300;
const MOST_STOPS: usize = 20_000;
/// A line that takes this long has a loop of its own.
const LONGEST_LINE: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub struct Trace {
    /// The user's code.
    text: String,
    cells: Cells,
    case: Case,
    /// Those that ran first, in the same process.
    earlier_cases: Vec<Case>,
    stops: Vec<Stop>,
    /// How the run ended, as a sentence.
    pub ending: String,
    /// Whether the last stop is known to be wrong.
    ends_wrong: bool,
}

/// The solution just before it runs a line, or as it returns from a function.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Stop {
    line: usize,
    /// The solution's functions that are running, counting this one.
    depth: usize,
    variables: Vec<Variable<Value>>,
    returned: Option<Value>,
    /// The moves that the game has answered. The judge counts them.
    #[serde(default)]
    moves: usize,
}

impl Language {
    pub fn has_tracer(self) -> bool {
        [Self::Python, Self::C, Self::Cpp, Self::Java, Self::JavaScript].contains(&self)
    }
}

/// Records the lines that a solution runs on `case`, after it has been given `earlier_cases`.
///
/// It runs with the caller's rights, since a debugger can't work in the sandbox. It has no limits
/// to set, since a debugger's own time and memory are not the solution's.
pub fn trace(
    solution: &Solution,
    case: Case,
    earlier_cases: &[Case],
    cache_folder: Option<PathBuf>,
    stop: &AtomicBool,
) -> Result<Trace, JudgeError> {
    let (source, runner) = (&solution.source, Runner { cache_folder, ..Runner::new(stop) });
    let built = build(source, &runner, Purpose::Tracing)?;
    let mut started = built.started.map_err(|failure| {
        JudgeError::Setup(format!("the debugger could not start it: {}", failure.output.trim()))
    })?;
    let mut trace = Trace {
        text: source.typed.clone(),
        cells: source.cells.clone(),
        case,
        earlier_cases: earlier_cases.to_vec(),
        stops: Vec::new(),
        ending: String::new(),
        ends_wrong: false,
    };
    for case in earlier_cases {
        started.process.send(case.line().as_bytes());
        while let Event::Line(line) = next_event(&mut started)?
            && line.contains("stop {")
        {}
    }
    started.process.send(trace.case.line().as_bytes());
    trace.record(&mut started)?;
    if trace.stops.is_empty() {
        let said = started.process.take_errors()?;
        refuse!("the debugger saw no line of it run: {}", said.trim());
    }
    Ok(trace)
}

fn next_event(started: &mut Started) -> Result<Event, JudgeError> {
    started.program.receive(&mut started.process, LONGEST_LINE)
}

impl Trace {
    fn record(&mut self, started: &mut Started) -> Result<(), JudgeError> {
        let answer = self.case.expected();
        let expected: Vec<&str> = self.case.values_in(&answer).collect();
        let (mut moves, mut stops_in_call) = (0, 0);
        while stops_in_call < MOST_STOPS_A_CALL && self.stops.len() < MOST_STOPS {
            let event = next_event(started)?;
            let line = if let Event::Line(line) = &event { line.as_str() } else { "" };
            // A long game's scores may have been written on the same line.
            let Some((_, json)) = line.split_once("stop ") else {
                self.end_with(&event, moves, expected[moves]);
                return Ok(());
            };
            let stop: Stop = serde_json::from_str(json).map_err(std::io::Error::from)?;
            let stop = Stop { moves, ..stop };
            let result = stop.returned.as_ref().filter(|_| stop.depth == 1).map(Value::text);
            stops_in_call += 1;
            self.add(stop);
            // A constructor returns no number.
            let Some(got) = result.filter(|text| text.parse::<f64>().is_ok()) else { continue };
            let got = got.trim_end_matches(".0");
            if got != expected[moves] || moves + 1 == expected.len() {
                self.end_with_answer(got, expected[moves]);
                return Ok(());
            }
            (moves, stops_in_call) = (moves + 1, 0);
        }
        let steps = grouped(self.stops.len() as u64);
        self.ending = format!("The trace stops after {steps} steps. The code was still running.");
        Ok(())
    }

    /// A debugger stops at a function's closing brace, but it is the line before that returned.
    fn add(&mut self, mut stop: Stop) {
        if ["}", "};"].contains(&self.code_at(stop.line).trim()) {
            let before = self.stops.iter().rfind(|before| before.depth == stop.depth);
            let Some(before) = before.filter(|_| stop.returned.is_some()) else { return };
            stop.line = before.line;
        }
        if self.stops.last() != Some(&stop) {
            self.stops.push(stop);
        }
    }

    fn code_at(&self, line: usize) -> &str {
        self.text.lines().nth(line.saturating_sub(1)).unwrap_or_default()
    }

    fn end_with_answer(&mut self, got: &str, expected: &str) {
        self.ends_wrong = got != expected;
        self.ending = if self.ends_wrong {
            format!("It returns {got}, and the right answer is {expected}.")
        } else {
            format!("It returns {got}, which is right.")
        };
    }

    /// For a run that ends without a number.
    fn end_with(&mut self, event: &Event, moves: usize, expected: &str) {
        self.ends_wrong = true;
        match event {
            Event::Line(line) if line.starts_with("= ") => {
                let answer = self.case.as_answer(&line["= ".len()..]);
                let got = self.case.values_in(&answer).nth(moves).unwrap_or("nothing");
                self.end_with_answer(got, expected);
            }
            Event::TimedOut => self.ending = "It does not get past this line.".into(),
            _ => self.ending = "It fails on this line.".into(),
        }
    }
}
