//! Breadth-first search. The notes are its seen set.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use super::step::Event;
use super::trace::Progress;
use super::{Note, Step, reach};

#[derive(Clone, Debug)]
pub(super) struct Bfs {
    /// Cells, each with the jumps that reach it.
    queue: VecDeque<(u32, u32)>,
    came_from: Vec<u32>,
}

impl Bfs {
    pub(super) fn new(cells: usize) -> Self {
        Self { queue: VecDeque::from([(0, 0)]), came_from: vec![0; cells] }
    }

    #[inline]
    pub(super) fn step(&mut self, nums: &[u32], progress: &mut Progress) -> Step {
        if progress.farthest == nums.len() - 1 {
            return progress.finish(Some(self.path_to(progress.farthest)));
        }
        let Some((cell, jumps)) = self.queue.pop_front() else { return progress.finish(None) };
        let (from, note, first_new) =
            (cell as usize, Note::Jumps(jumps + 1), progress.farthest + 1);
        let targets = from + 1..reach(nums, from) + 1;
        let tried = targets.len();
        for to in targets {
            if progress.notes[to].is_none() {
                progress.notes[to] = Some(note);
                progress.farthest = to;
                self.came_from[to] = cell;
                self.queue.push_back((to as u32, jumps + 1));
            }
        }
        progress.work += tried as u64;
        // Cells join the queue in index order, so it is always one unbroken run.
        let (queued, new) = (from + 1..progress.farthest + 1, first_new..progress.farthest + 1);
        let event = Event::Expand { tried, added: new.len() };
        let step = progress.step(from, queued, jumps as usize, event);
        Step { noted: (!new.is_empty()).then_some((new, note)), ..step }
    }

    fn path_to(&self, last: usize) -> Vec<usize> {
        let back = |&cell: &usize| (cell > 0).then(|| self.came_from[cell] as usize);
        let mut path: Vec<usize> = core::iter::successors(Some(last), back).collect();
        path.reverse();
        path
    }
}
