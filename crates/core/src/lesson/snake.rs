//! A move as the usual solution makes it, with a queue and a set.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::code::{Focus, ends, listed};
use crate::snake::{Cause, Cell, Replay};

/// A solution to LeetCode 353 in Python. It knows neither walls nor wrapping.
pub const SNAKE_CODE: &str = include_str!("python/snake.py");

/// A cell as Python writes it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Tuple(Cell);

impl fmt::Display for Tuple {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({},{})", self.0.row, self.0.column)
    }
}

impl Focus {
    /// Where the last move of `replay` ends in [`SNAKE_CODE`].
    pub fn of_replay(replay: &Replay) -> Self {
        let game = replay.game();
        let at = |start| Self::at(SNAKE_CODE, start);
        let crash = game.status().crash();
        let mut focus = match replay.last_move() {
            None if replay.position() == 0 => at("self.cells ="),
            _ if crash.is_some() => at("return -1"),
            Some(last) if last.ate => at("cells.add(tail)"),
            _ => at("cells.add(head)"),
        };
        if let Some(last) = replay.last_move() {
            focus = match crash {
                None => focus.with("head", Tuple(game.head())),
                Some(crash) if crash.cause == Cause::Body => focus.with("head", Tuple(crash.cell)),
                Some(_) => focus.with("head", "None"),
            };
            focus = focus.with("tail", Tuple(last.tail_before));
        }

        // The code has popped the tail by the time that it sees a crash.
        let mut body = game.body();
        if crash.is_some() {
            body.next_back();
        }
        let queue = ends(body.rev().map(Tuple));
        // A set has no order, so any will do that shows it is not the queue's.
        let mut set = queue.clone();
        set.sort_by_key(|cell| (cell.is_none(), *cell));
        let set = if set.is_empty() { "set()".into() } else { format!("{{{}}}", listed(&set)) };
        focus.with("queue", format!("[{}]", listed(&queue))).with("cells", set)
    }
}

/// A sentence for each thing that [`SNAKE_CODE`] does in the last move of `replay`.
pub fn stages(replay: &Replay) -> Vec<String> {
    let game = replay.game();
    let Some(last) = replay.last_move() else {
        if replay.position() > 0 {
            return Vec::new();
        }
        return [
            "The queue keeps the body in order, tail first.",
            "The set says at once whether a cell is in it.",
            "The tail is popped before the head is checked, so the head may take the tail's cell.",
        ]
        .map(String::from)
        .into();
    };
    let (head, tail) = (game.head(), last.tail_before);
    let mut stages = alloc::vec![format!("Pop the tail {tail} first: its cell is now free.")];
    if let Some(crash) = game.status().crash() {
        stages.push(match crash.cause {
            Cause::Edge => "Check: there is no cell that way.".into(),
            Cause::Wall => format!("Check: {} is a wall.", crash.cell),
            Cause::Body => format!("Check: {} is still in the set.", crash.cell),
        });
        return stages;
    }
    stages.push(if head == tail {
        format!("Check: {head} is free, only because the tail went first.")
    } else {
        format!("Check: {head} is not in the set.")
    });
    stages.push(format!("Push the head {head} onto the queue and the set."));
    if last.ate {
        stages.push(format!("It ate, so put the tail {tail} back."));
    }
    stages
}
