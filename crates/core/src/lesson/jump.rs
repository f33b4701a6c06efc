//! Where each step of a trace is in its algorithm's Python.

use alloc::format;
use alloc::string::{String, ToString};
use core::ops::Range;

use super::code::{Focus, ends, listed};
use crate::jump::{Algorithm, Event, Note, Step, Trace, reach};

/// A solution in Python that takes the same steps as `algorithm`.
pub fn jump_code(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Greedy => include_str!("python/greedy.py"),
        Algorithm::Bfs => include_str!("python/bfs.py"),
        Algorithm::Dfs => include_str!("python/dfs.py"),
        Algorithm::Dp => include_str!("python/dp.py"),
    }
}

impl Focus {
    /// Where the last step of `trace` is in [its code](jump_code); `None` before the first.
    pub fn of_trace(trace: &Trace) -> Option<Self> {
        let step = trace.current()?;
        let at = |start| Self::at(jump_code(trace.algorithm()), start);
        let Step { cell, farthest, jumps, ref window, .. } = *step;
        let in_window = |focus: Self| {
            focus
                .with("farthest", farthest)
                .with("start", window.start)
                .with("end", window.end - 1)
                .with("jumps", jumps)
        };
        let from_cell = |start| at(start).with("i", cell).with("reach", reach(trace.nums(), cell));
        Some(match step.event {
            Event::Read { .. } => in_window(from_cell("farthest = max")),
            Event::Jump { .. } => in_window(at("jumps += 1")),
            Event::Expand { tried, added } => {
                let line = match (tried, added) {
                    (0, _) => "for to in",
                    (_, 0) => "if to not in",
                    _ => "queue.append",
                };
                let queue = format!("[{}]", listed(&ends(window.clone())));
                from_cell(line).with("jumps[i]", jumps).with("queue", queue)
            }
            Event::Descend { from, best } => at("best = min")
                .with("i", from)
                .with("to", cell)
                .with("best", entry(best.map(Note::Jumps))),
            Event::Settle { .. } => from_cell("memo[i] =").with("best", entry(trace.note(cell))),
            Event::Offer if window.is_empty() => from_cell("for to in").with("dp[i]", jumps),
            Event::Offer => from_cell("dp[to] =").with("dp[i]", jumps),
            Event::Arrive | Event::Stuck => Self::at_answer(trace, step),
        })
    }

    fn at_answer(trace: &Trace, step: &Step) -> Self {
        let at = |start| Self::at(jump_code(trace.algorithm()), start);
        let last = trace.nums().len() - 1;
        let focus = match (trace.algorithm(), step.event == Event::Arrive) {
            (Algorithm::Greedy, true) => at("return jumps").with("jumps", step.jumps),
            (Algorithm::Greedy, false) => at("return -1").with("end", step.farthest),
            (Algorithm::Bfs, true) => at("return").with("jumps[last]", step.jumps),
            (Algorithm::Bfs, false) => at("return").with("queue", "[]"),
            (Algorithm::Dfs, _) => at("return -1 if").with("memo[0]", entry(trace.note(0))),
            (Algorithm::Dp, true) => at("return dp").with("dp[last]", step.jumps),
            (Algorithm::Dp, false) => at("return -1").with("i", step.farthest + 1),
        };
        focus.with("last", last)
    }
}

fn entry(note: Option<Note>) -> String {
    match note {
        Some(Note::Jumps(jumps)) => jumps.to_string(),
        Some(Note::DeadEnd) | None => "never".into(),
    }
}

/// The jumps that a step looks at: from one cell to each of a run of others.
pub(super) struct Leaps {
    pub(super) from: usize,
    pub(super) to: Range<usize>,
}

impl Leaps {
    pub(super) fn of(step: &Step) -> Self {
        let one = |from, to| Self { from, to: to..to + 1 };
        let cell = step.cell;
        match step.event {
            Event::Read { reach, .. } if reach > cell => one(cell, reach),
            Event::Jump { from } => Self { from, to: step.window.clone() },
            Event::Expand { tried, .. } => Self { from: cell, to: cell + 1..cell + 1 + tried },
            Event::Descend { from, .. } => one(from, cell),
            Event::Settle { via: Some(via) } => one(cell, via),
            Event::Offer => Self { from: cell, to: step.window.clone() },
            _ => Self { from: cell, to: 0..0 },
        }
    }
}
