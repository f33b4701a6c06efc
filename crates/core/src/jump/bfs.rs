//! Breadth-first search. The notes are its seen set.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use super::progress::{Progress, path_to};
use super::step::Event;
use super::{Note, Step, reach};

#[derive(Clone, Debug)]
pub(super) struct Bfs {
    queue: VecDeque<Reached>,
    came_from: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Reached {
    cell: u32,
    jumps: u32,
}

impl Bfs {
    pub(super) fn new(cells: usize) -> Self {
        Self { queue: VecDeque::from([Reached { cell: 0, jumps: 0 }]), came_from: vec![0; cells] }
    }

    #[inline]
    pub(super) fn step(&mut self, nums: &[u32], progress: &mut Progress) -> Step {
        if progress.farthest == nums.len() - 1 {
            return progress.arrive(path_to(progress.farthest, &self.came_from));
        }
        let Some(Reached { cell, jumps }) = self.queue.pop_front() else {
            return progress.give_up();
        };
        let from = cell as usize;
        let note = Note::Jumps(jumps + 1);
        let first_new = progress.farthest + 1;
        let targets = from + 1..reach(nums, from) + 1;
        let tried = targets.len();
        for to in targets {
            if progress.notes[to].is_none() {
                progress.notes[to] = Some(note);
                progress.farthest = to;
                self.came_from[to] = cell;
                self.queue.push_back(Reached { cell: to as u32, jumps: jumps + 1 });
            }
        }
        progress.work += tried as u64;

        // Cells join the queue in index order, so it is always one unbroken run.
        let queued = from + 1..progress.farthest + 1;
        let new = first_new..progress.farthest + 1;
        let event = Event::Expand { tried, added: new.len() };
        progress.step(from, queued, jumps as usize, event).noting(new, note)
    }
}
