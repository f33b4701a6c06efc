//! Memoised depth-first search, on an explicit stack. The notes are its memo.

use alloc::vec;
use alloc::vec::Vec;

use super::progress::Progress;
use super::step::Event;
use super::{Note, Step, reach};

#[derive(Clone, Debug)]
pub(super) struct Dfs {
    stack: Vec<Call>,
    /// For each solved cell, where its best jump lands.
    best_jump: Vec<u32>,
}

/// What a recursive call would keep in its local variables.
#[derive(Clone, Debug)]
struct Call {
    cell: u32,
    next_target: u32,
    fewest: u32,
    /// Whether it has called `next_target`.
    is_waiting: bool,
}

impl Call {
    const NO_WAY: u32 = u32::MAX;

    fn new(cell: usize) -> Self {
        let cell = cell as u32;
        Self { cell, next_target: cell + 1, fewest: Self::NO_WAY, is_waiting: false }
    }
}

impl Dfs {
    pub(super) fn new(cells: usize) -> Self {
        let stack = if cells > 1 { vec![Call::new(0)] } else { Vec::new() };
        Self { stack, best_jump: vec![0; cells] }
    }

    #[inline]
    pub(super) fn step(&mut self, nums: &[u32], progress: &mut Progress) -> Step {
        let depth = self.stack.len();
        let Some(call) = self.stack.last_mut() else {
            if progress.notes[0] == Some(Note::DeadEnd) {
                return progress.give_up();
            }
            return progress.arrive(self.path());
        };
        let cell = call.cell as usize;
        let choices = cell + 1..reach(nums, cell) + 1;
        progress.farthest = progress.farthest.max(choices.end - 1);
        let first = call.next_target as usize;
        // A jump counts when it is tried, and not again when the call that it made returns.
        let work_before = progress.work - u64::from(call.is_waiting);
        for target in first..choices.end {
            match progress.notes[target] {
                None => {
                    call.next_target = target as u32;
                    call.is_waiting = true;
                    let best = Some(call.fewest).filter(|&fewest| fewest != Call::NO_WAY);
                    progress.work = work_before + (target + 1 - first) as u64;
                    self.stack.push(Call::new(target));
                    let event = Event::Descend { from: cell, best };
                    return progress.step(target, choices, depth, event);
                }
                Some(Note::Jumps(left)) if left + 1 < call.fewest => {
                    call.fewest = left + 1;
                    self.best_jump[cell] = target as u32;
                }
                Some(_) => {}
            }
        }
        progress.work = work_before + (choices.end - first) as u64;
        let (note, via) = match call.fewest {
            Call::NO_WAY => (Note::DeadEnd, None),
            fewest => (Note::Jumps(fewest), Some(self.best_jump[cell] as usize)),
        };
        progress.notes[cell] = Some(note);
        self.stack.pop();
        let step = progress.step(cell, choices, depth - 1, Event::Settle { via });
        step.noting(cell..cell + 1, note)
    }

    fn path(&self) -> Vec<usize> {
        let last = self.best_jump.len() - 1;
        let mut cell = 0;
        let mut path = vec![cell];
        while cell < last {
            cell = self.best_jump[cell] as usize;
            path.push(cell);
        }
        path
    }
}
