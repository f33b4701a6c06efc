use alloc::string::String;
use core::fmt;
use core::ops::Range;

use crate::count;

/// One step of an algorithm, with what is needed to draw it. It prints as a plain sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The cell being looked at.
    pub cell: usize,
    /// Greedy's window, BFS's queue, or the cells that DFS chooses among or DP makes an offer to.
    pub window: Range<usize>,
    /// The farthest index known to be reachable.
    pub farthest: usize,
    /// The jumps made to get to `cell`, which for DFS is its depth and need not be the fewest. On
    /// the last step, it is the answer if there is one.
    pub jumps: usize,
    /// The work done so far.
    pub work: u64,
    /// The cells that this step learned something about, and what it learned.
    pub noted: Option<(Range<usize>, Note)>,
    pub(crate) event: Event,
}

/// What an algorithm knows about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// The fewest jumps from the start to it (greedy, BFS, DP), or from it to the end (DFS).
    Jumps(u32),
    /// DFS found no way on from it.
    DeadEnd,
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Jumps(jumps) => jumps.fmt(formatter),
            Self::DeadEnd => formatter.pad("x"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Read { reach: usize, improves: bool },
    Jump { from: usize },
    Expand { tried: usize, added: usize },
    Descend { from: usize, best: Option<u32> },
    Settle { via: Option<usize> },
    Offer,
    Arrive,
    Stuck,
}

impl Step {
    pub(super) fn noting(self, cells: Range<usize>, note: Note) -> Self {
        Self { noted: (!cells.is_empty()).then_some((cells, note)), ..self }
    }

    /// Whether this step gives the answer.
    pub fn is_last(&self) -> bool {
        matches!(self.event, Event::Arrive | Event::Stuck)
    }
}

fn indices(range: &Range<usize>) -> String {
    match range.len() {
        1 => alloc::format!("index {}", range.start),
        _ => alloc::format!("indices {} to {}", range.start, range.end - 1),
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cell, farthest, jumps, ref window, .. } = *self;
        match self.event {
            Event::Read { reach, .. } if reach == cell => {
                write!(out, "Index {cell} is a trap, so the farthest reach stays {farthest}.")
            }
            Event::Read { reach, improves: true } => {
                write!(out, "Index {cell} reaches index {reach}, the farthest yet.")
            }
            Event::Read { reach, improves: false } => {
                write!(out, "Index {cell} reaches index {reach}, no farther than {farthest}.")
            }
            Event::Jump { from } => write!(
                out,
                "The window is used up, so make jump {jumps} from index {from}: the new window is {}.",
                indices(window)
            ),
            Event::Expand { tried: 0, .. } => {
                write!(out, "Take index {cell} from the queue: it is a trap.")
            }
            Event::Expand { tried, added } => {
                write!(out, "Take index {cell} from the queue and try {}: ", count(tried, "jump"))?;
                match added {
                    0 => write!(out, "nothing new is reached."),
                    _ => write!(out, "queue {}.", indices(&(window.end - added..window.end))),
                }
            }
            Event::Descend { from, .. } => {
                write!(out, "Index {from} can jump to index {cell}, which is unsolved: go there.")
            }
            Event::Settle { via } => match (via, &self.noted) {
                (Some(via), Some((_, Note::Jumps(left)))) => write!(
                    out,
                    "The best from index {cell} is {} to the end, by index {via}: remember it.",
                    count(*left as usize, "jump")
                ),
                _ => write!(out, "There is no way on from index {cell}: remember it."),
            },
            Event::Offer if window.is_empty() => {
                write!(out, "Index {cell} is a trap, so the table stays as it is.")
            }
            Event::Offer => {
                let offer = count(jumps + 1, "jump");
                write!(out, "Index {cell} offers {offer} to {}: ", indices(window))?;
                match &self.noted {
                    Some((improved, _)) => write!(out, "that improves {}.", indices(improved)),
                    None => write!(out, "that improves nothing."),
                }
            }
            Event::Arrive if jumps == 0 => write!(out, "The first cell is the last: 0 jumps."),
            Event::Arrive => write!(out, "The last cell is reached in {}.", count(jumps, "jump")),
            Event::Stuck => write!(
                out,
                "Nothing gets past index {farthest}, so the last cell can't be reached."
            ),
        }
    }
}
