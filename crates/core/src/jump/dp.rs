//! The bottom-up table. The notes are its entries.

use alloc::vec;
use alloc::vec::Vec;

use super::progress::{Progress, path_to};
use super::step::Event;
use super::{Note, Step, reach};

#[derive(Clone, Debug)]
pub(super) struct Dp {
    next: usize,
    came_from: Vec<u32>,
}

impl Dp {
    pub(super) fn new(cells: usize) -> Self {
        Self { next: 0, came_from: vec![0; cells] }
    }

    #[inline]
    pub(super) fn step(&mut self, nums: &[u32], progress: &mut Progress) -> Step {
        let from = self.next;
        let Some(Note::Jumps(jumps)) = progress.notes[from] else { return progress.give_up() };
        if from == nums.len() - 1 {
            return progress.arrive(path_to(from, &self.came_from));
        }
        let offer = jumps + 1;
        let first_improved = progress.farthest + 1;
        let targets = from + 1..reach(nums, from) + 1;
        for to in targets.clone() {
            if !matches!(progress.notes[to], Some(Note::Jumps(entry)) if entry <= offer) {
                progress.notes[to] = Some(Note::Jumps(offer));
                progress.farthest = to;
                self.came_from[to] = from as u32;
            }
        }
        progress.work += targets.len() as u64;
        self.next += 1;

        // Entries never fall from left to right, so only empty ones are ever improved.
        let improved = first_improved..progress.farthest + 1;
        let step = progress.step(from, targets, jumps as usize, Event::Offer);
        step.noting(improved, Note::Jumps(offer))
    }
}
