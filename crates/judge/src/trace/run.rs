//! The stops that a tracer reports on one case.
//!
//! Each language's tracer is in `harness/tracers`. It writes `stop`, and a [`Stop`] in JSON, among
//! the harness's answers, and goes on until the judge has read enough.

use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use snake_process::Event;

use super::steps::Variable;
use super::value::{Kind, Value};
use crate::build::Started;
use crate::case::Case;
use crate::error::JudgeError;
use crate::language::outline::regex;

/// A line that takes this long has a loop of its own.
const LONGEST_LINE: Duration = Duration::from_secs(2);
/// A recursion that is deeper is not worth following.
const MOST_DEPTH: usize = 300;

/// The solution just before it runs a line, or as it returns from a function.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stop {
    pub(super) function: String,
    pub(super) line: usize,
    /// The solution's functions that are running, counting this one.
    pub(super) depth: usize,
    pub(super) variables: Vec<Variable<Value>>,
    pub(super) returned: Option<Value>,
    /// Whether it is a generator that gives `returned`, and will go on.
    #[serde(default)]
    pub(super) is_yield: bool,
    /// The moves that the game has answered. The judge counts them.
    #[serde(default)]
    pub(super) moves: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Run {
    pub(super) case: Case,
    pub(super) stops: Vec<Stop>,
    pub(super) end: End,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum End {
    /// With what the last call returned. The program is ready for another case.
    Answered(String),
    /// The judge stopped reading.
    Cut,
    TimedOut,
    /// The solution or the tracer failed.
    Failed,
}

#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) stops_a_call: usize,
    pub(super) stops: usize,
}

/// A line that gave a variable a new value.
pub(super) struct Change {
    /// The first stop at which the new value is seen.
    pub(super) stop: usize,
    pub(super) line: usize,
}

impl Stop {
    /// What the solution gives the judge here. A constructor returns no number.
    pub(super) fn answer(&self) -> Option<&str> {
        let text = self.returned.as_ref().filter(|_| self.depth == 1)?.plain()?;
        text.parse::<f64>().is_ok().then_some(text)
    }

    /// Its variables and their objects' fields, as in `game.body`.
    pub(super) fn paths(&self) -> Vec<Variable<&Value>> {
        let mut paths = Vec::new();
        for Variable { name, value } in &self.variables {
            paths.push(Variable { name: name.clone(), value });
        }
        let mut next = 0;
        while let Some(Variable { name, value }) = paths.get(next).cloned() {
            let object = value.container().filter(|it| it.kind == Kind::Object);
            for (field, value) in object.iter().flat_map(|object| object.entries()) {
                paths.push(Variable { name: format!("{name}.{}", field.text()), value });
            }
            next += 1;
        }
        paths
    }

    pub(super) fn value_at(&self, path: &str) -> Option<&Value> {
        value_in(&self.paths(), path)
    }
}

/// `paths` are those of one stop.
pub(super) fn value_in<'a>(paths: &[Variable<&'a Value>], path: &str) -> Option<&'a Value> {
    paths.iter().find(|found| found.name == path).map(|found| found.value)
}

impl Run {
    /// `text` is the solution's code.
    pub(super) fn record(
        started: &mut Started,
        case: Case,
        text: &str,
        budget: Budget,
    ) -> Result<Self, JudgeError> {
        started.process.send(case.line().as_bytes());
        let code: Vec<&str> = text.lines().collect();
        let calls = case.values_in(&case.expected()).count();
        // A long game's scores may be written in pieces, on the same lines as its stops.
        let stop_line = regex(r"^(= )?[-\d,]*stop (\{.*)");
        let answer_line = regex(r"^= (.*)|^[-\d,]*$");
        let mut run = Self { case, stops: Vec::new(), end: End::Cut };
        let (mut moves, mut stops_in_call) = (0, 0);
        let mut last_answer = None;
        while stops_in_call < budget.stops_a_call && run.stops.len() < budget.stops {
            let line = match started.program.receive(&mut started.process, LONGEST_LINE)? {
                Event::Line(line) => line,
                Event::TimedOut => return Ok(Self { end: End::TimedOut, ..run }),
                _ => return Ok(Self { end: End::Failed, ..run }),
            };
            let stop = stop_line
                .captures(&line)
                .and_then(|found| serde_json::from_str::<Stop>(&found[2]).ok());
            let Some(stop) = stop else {
                let Some(reply) = answer_line.captures(&line) else {
                    return Ok(Self { end: End::Failed, ..run });
                };
                let answer = run.case.as_answer(reply.get(1).map_or("", |reply| reply.as_str()));
                let got = last_answer.or(run.case.values_in(&answer).nth(moves).map(String::from));
                return Ok(Self { end: End::Answered(got.unwrap_or_default()), ..run });
            };
            if stop.depth > MOST_DEPTH {
                break;
            }
            // What runs after the last answer only frees the game.
            if last_answer.is_some() {
                continue;
            }
            let answer = stop.answer().map(String::from);
            run.add(Stop { moves, ..stop }, &code);
            stops_in_call += 1;
            if let Some(answer) = answer {
                (moves, stops_in_call) = (moves + 1, 0);
                last_answer = Some(answer).filter(|answer| moves == calls || answer == "-1");
            }
        }
        Ok(run)
    }

    /// A debugger stops at a function's closing brace, but it is the line before that returned.
    fn add(&mut self, mut stop: Stop, code: &[&str]) {
        let text = code.get(stop.line.wrapping_sub(1)).map_or("}", |line| line.trim());
        if ["}", "};"].contains(&text) {
            let before = self.stops.iter().rfind(|before| before.depth == stop.depth);
            let Some(before) = before.filter(|_| stop.returned.is_some()) else { return };
            stop.line = before.line;
        }
        if self.stops.last() != Some(&stop) {
            self.stops.push(stop);
        }
    }

    /// The index of the stop at which each call returns.
    pub(super) fn returns(&self) -> Vec<usize> {
        (0..self.stops.len()).filter(|&index| self.stops[index].answer().is_some()).collect()
    }

    /// Each time that `read` gives something new, among `stops`. It gives `None` where the variable
    /// is out of sight.
    pub(super) fn changes<T: PartialEq>(
        &self,
        stops: Range<usize>,
        read: impl Fn(&Stop) -> Option<T>,
    ) -> Vec<Change> {
        let mut changes = Vec::new();
        let mut known = None;
        for index in stops {
            let stop = &self.stops[index];
            let Some(value) = read(stop).filter(|value| known.as_ref() != Some(value)) else {
                continue;
            };
            known = Some(value);
            // A change that a function made out of sight is put down to the line that called it.
            let is_running = |earlier: &&Stop| {
                earlier.returned.is_none()
                    && (earlier.depth <= stop.depth || read(earlier).is_some())
            };
            let just_before = self.stops[..index].last().filter(is_running);
            let caller = || self.stops[..index].iter().rfind(|earlier| earlier.depth <= stop.depth);
            changes.extend(
                just_before.or_else(caller).map(|ran| Change { stop: index, line: ran.line }),
            );
        }
        changes
    }
}
