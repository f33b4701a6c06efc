//! A trace as a list of lines, each with what it changed.

use serde::{Deserialize, Serialize};

use super::Trace;
use super::run::Stop;
use super::state::Fault;
use super::value::Value;

const FIRST_STEPS: usize = 40;
const LAST_STEPS: usize = 20;

/// A line of the solution that has just run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TraceStep {
    /// Counted from 1.
    pub line: usize,
    /// In a notebook, the cell that the line is counted in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<usize>,
    pub code: String,
    /// Those that it changed.
    pub variables: Vec<Variable>,
    /// The steps before it that are left out.
    pub skipped: usize,
}

/// In a step, a long value has `...` for the part that is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variable<Shown = String> {
    /// Such as `i` or `self.score`. What a function returns is called `return`, or `yield`.
    pub name: String,
    pub value: Shown,
}

impl Trace {
    /// For Snake, the move that [`Self::steps`] shows, counted from 1. It is the one that makes the
    /// state wrong, or else the last that runs.
    pub fn shown_move(&self) -> usize {
        match self.state.as_ref().map(|state| &state.fault) {
            Some(&Fault::Body { move_number, .. }) => move_number,
            _ => self.last_move(),
        }
    }

    /// Whether it reaches the failure in few enough steps to be read at a glance.
    pub fn is_short(&self) -> bool {
        self.failing_stop.is_some() && self.steps().len() <= FIRST_STEPS
    }

    pub fn last_move(&self) -> usize {
        self.run.stops.last().map_or(0, |stop| stop.moves + 1)
    }

    /// The middle of a long list is left out.
    pub fn steps(&self) -> Vec<TraceStep> {
        let shown_move = self.shown_move();
        let mut steps = Vec::new();
        // For each running function, its latest stop and the variables that have been shown.
        let mut calls: Vec<(&Stop, &[Variable<Value>])> = Vec::new();
        for stop in self.run.stops.iter().filter(|stop| stop.moves + 1 == shown_move) {
            calls.retain(|(running, _)| running.depth <= stop.depth);
            let running = calls.pop_if(|(running, _)| running.depth == stop.depth);
            let (before, shown) = running.unwrap_or((stop, &[]));
            if running.is_some() && (stop.returned.is_none() || before.line != stop.line) {
                steps.push(self.step(before.line, changes(shown, &stop.variables)));
            }
            match &stop.returned {
                None => calls.push((stop, if running.is_some() { &stop.variables } else { &[] })),
                Some(value) => {
                    let mut variables = changes(shown, &stop.variables);
                    variables.retain(|_| before.line == stop.line);
                    let name = if stop.is_yield { "yield" } else { "return" };
                    variables.push(Variable { name: name.into(), value: value.text() });
                    variables.retain(|variable| !variable.value.is_empty());
                    steps.push(self.step(stop.line, variables));
                    if stop.is_yield {
                        calls.push((stop, &stop.variables));
                    }
                }
            }
        }
        // A debugger may stop several times on one line.
        steps.dedup_by(|next, step| {
            let is_same = next.line == step.line
                && step
                    .variables
                    .iter()
                    .all(|old| next.variables.iter().all(|new| new.name != old.name));
            if is_same {
                step.variables.append(&mut next.variables);
            }
            is_same
        });
        steps.extend(calls.last().map(|(unfinished, _)| self.step(unfinished.line, Vec::new())));
        let skipped = steps.len().saturating_sub(FIRST_STEPS + LAST_STEPS);
        if skipped > 0 {
            steps.drain(FIRST_STEPS..FIRST_STEPS + skipped);
            steps[FIRST_STEPS].skipped = skipped;
        }
        steps
    }

    fn step(&self, line: usize, variables: Vec<Variable>) -> TraceStep {
        let place = self.cells.place_of(line);
        TraceStep {
            line: place.as_ref().map_or(line, |place| place.line),
            cell: place.map(|place| place.cell),
            code: self.code_at(line).trim_end().replace('\t', "    "),
            variables,
            skipped: 0,
        }
    }
}

fn changes(before: &[Variable<Value>], after: &[Variable<Value>]) -> Vec<Variable> {
    let shown =
        |one: &Variable<Value>| Variable { name: one.name.clone(), value: one.value.text() };
    let before: Vec<Variable> = before.iter().map(shown).collect();
    after.iter().map(shown).filter(|variable| !before.contains(variable)).collect()
}
