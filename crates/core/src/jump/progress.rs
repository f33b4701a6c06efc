//! What every algorithm keeps as it goes.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::step::Event;
use super::{Note, Step, Stuck};

#[derive(Clone, Debug)]
pub(super) struct Progress {
    pub(super) notes: Vec<Option<Note>>,
    pub(super) farthest: usize,
    pub(super) work: u64,
    /// Set by the last step.
    pub(super) path: Option<Result<Vec<usize>, Stuck>>,
}

impl Progress {
    /// Before the first step, all that is known is that `origin` is no jumps from itself.
    pub(super) fn new(cells: usize, origin: usize) -> Self {
        let mut notes = vec![None; cells];
        notes[origin] = Some(Note::Jumps(0));
        Self { notes, farthest: 0, work: 0, path: None }
    }

    pub(super) fn step(
        &self,
        cell: usize,
        window: Range<usize>,
        jumps: usize,
        event: Event,
    ) -> Step {
        Step { cell, window, farthest: self.farthest, jumps, work: self.work, noted: None, event }
    }

    /// The last step, when there is a way through.
    pub(super) fn arrive(&mut self, path: Vec<usize>) -> Step {
        let jumps = path.len() - 1;
        self.path = Some(Ok(path));
        self.step(self.farthest, 0..0, jumps, Event::Arrive)
    }

    /// The last step, when there is none.
    pub(super) fn give_up(&mut self) -> Step {
        self.path = Some(Err(Stuck { farthest: self.farthest }));
        self.step(self.farthest, 0..0, 0, Event::Stuck)
    }
}

/// The way from the first cell to `cell`, given the cell that each was reached from.
pub(super) fn path_to(mut cell: usize, came_from: &[u32]) -> Vec<usize> {
    let mut path = vec![cell];
    while cell > 0 {
        cell = came_from[cell] as usize;
        path.push(cell);
    }
    path.reverse();
    path
}
