//! Greedy a step at a time, keeping the path. The tuned solver is in `greedy`.

use alloc::vec::Vec;

use super::progress::Progress;
use super::step::Event;
use super::{Note, Step, reach};

#[derive(Clone, Debug, Default)]
pub(super) struct Windows {
    next: usize,
    start: usize,
    end: usize,
    /// The cell with the farthest reach so far.
    best: usize,
    takeoffs: Vec<usize>,
}

impl Windows {
    #[inline]
    pub(super) fn step(&mut self, nums: &[u32], progress: &mut Progress) -> Step {
        if self.end == nums.len() - 1 {
            self.takeoffs.push(self.end);
            progress.arrive(core::mem::take(&mut self.takeoffs))
        } else if self.next <= self.end {
            self.read(nums, progress)
        } else if progress.farthest > self.end {
            self.jump(progress)
        } else {
            progress.give_up()
        }
    }

    fn read(&mut self, nums: &[u32], progress: &mut Progress) -> Step {
        let cell = self.next;
        let reach = reach(nums, cell);
        let improves = reach > progress.farthest;
        if improves {
            self.best = cell;
            progress.farthest = reach;
        }
        self.next += 1;
        progress.work += 1;
        let event = Event::Read { reach, improves };
        progress.step(cell, self.start..self.end + 1, self.takeoffs.len(), event)
    }

    fn jump(&mut self, progress: &mut Progress) -> Step {
        self.takeoffs.push(self.best);
        self.start = self.next;
        self.end = progress.farthest;
        let window = self.start..self.end + 1;
        let jumps = self.takeoffs.len();
        let note = Note::Jumps(jumps as u32);
        progress.notes[window.clone()].fill(Some(note));
        let step = progress.step(self.best, window.clone(), jumps, Event::Jump { from: self.best });
        step.noting(window, note)
    }
}
