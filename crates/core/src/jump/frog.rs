//! Jump Game II as a puzzle: a frog crosses a river on numbered stones.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::Range;

use super::river::river;
use super::{Algorithm, Difficulty, reach, solve};
use crate::count;

/// A puzzle and the frog's way through it so far. The last cell is the far bank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crossing {
    nums: Vec<u32>,
    best_route: Vec<usize>,
    route: Vec<usize>,
    /// The stones from which a hint has been given.
    pub(super) hinted: Vec<usize>,
    /// What the player has had of this river, in this crossing and before it.
    pub help: Help,
}

/// What makes a river easier. Nothing takes any of it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    /// The hints shown.
    pub hints: u32,
    /// The jumps taken back.
    pub undos: u32,
    /// The times that the player went back to the first stone.
    pub restarts: u32,
}

impl Help {
    /// As in `1 hint` and `2 undos`, for each kind that there was.
    pub fn in_words(self) -> Vec<String> {
        let kinds = [(self.hints, "hint"), (self.undos, "undo"), (self.restarts, "restart")];
        let used = kinds.into_iter().filter(|&(times, _)| times > 0);
        used.map(|(times, kind)| count(times as usize, kind)).collect()
    }
}

/// The frog can't jump to that stone from where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stone {to} is out of reach from stone {from}")]
pub struct OutOfReach {
    from: usize,
    to: usize,
}

impl Crossing {
    /// The puzzle that `seed` names. It can always be solved.
    pub fn new(seed: u32, difficulty: Difficulty) -> Self {
        let nums = river(seed, difficulty);
        let best_route = shortest(&nums).expect("every river can be crossed");
        Self { nums, best_route, route: vec![0], hinted: Vec::new(), help: Help::default() }
    }

    /// The longest jump from each stone; 0 is a trap.
    pub fn nums(&self) -> &[u32] {
        &self.nums
    }

    /// The fewest jumps that cross the river.
    pub fn par(&self) -> usize {
        self.best_route.len() - 1
    }

    /// A route that makes par.
    pub fn best_route(&self) -> &[usize] {
        &self.best_route
    }

    /// The stones that the frog has stood on, from the first to the one it is on.
    pub fn route(&self) -> &[usize] {
        &self.route
    }

    /// The jumps made.
    pub fn jumps(&self) -> usize {
        self.route.len() - 1
    }

    /// The stone that the frog is on.
    pub fn position(&self) -> usize {
        self.route[self.jumps()]
    }

    /// The stones that it can jump to: none from a trap or the far bank.
    pub fn in_reach(&self) -> Range<usize> {
        self.position() + 1..reach(&self.nums, self.position()) + 1
    }

    /// Whether it has got to the far bank.
    pub fn is_across(&self) -> bool {
        self.position() == self.nums.len() - 1
    }

    /// Jumps to stone `to`.
    pub fn jump(&mut self, to: usize) -> Result<(), OutOfReach> {
        if !self.in_reach().contains(&to) {
            return Err(OutOfReach { from: self.position(), to });
        }
        self.route.push(to);
        Ok(())
    }

    /// Takes back the last jump, if there is one.
    pub fn undo(&mut self) {
        if self.jumps() > 0 {
            self.route.pop();
            self.help.undos = self.help.undos.saturating_add(1);
        }
    }

    /// Goes back to the first stone.
    pub fn restart(&mut self) {
        self.help.restarts = self.help.restarts.saturating_add(u32::from(self.jumps() > 0));
        self.route.truncate(1);
    }

    /// Counts a hint. To ask again on the same stone is free.
    pub fn take_hint(&mut self) {
        if !self.is_across() && !self.hinted.contains(&self.position()) {
            self.hinted.push(self.position());
            self.help.hints += 1;
        }
    }

    /// The next stone of a shortest way on from here; `None` if there is no way on.
    pub fn hint(&self) -> Option<usize> {
        let onward = shortest(&self.nums[self.position()..])?;
        Some(self.position() + onward.get(1)?)
    }

    /// A sentence on how the crossing stands.
    pub fn caption(&self) -> String {
        let jumps = count(self.jumps(), "jump");
        let longest = self.nums[self.position()] as usize;
        let help = self.help.in_words().join(" and ");
        if self.is_across() && !help.is_empty() {
            format!("Across in {jumps}, with {help}. Par is {}.", self.par())
        } else if self.is_across() && self.jumps() == self.par() {
            format!("Across in {jumps}: that's par!")
        } else if self.is_across() {
            format!("Across in {jumps}. It can be done in {}.", self.par())
        } else if longest == 0 {
            "A trap! Undo, and try another stone.".into()
        } else {
            format!("From here the frog can jump up to {}.", count(longest, "stone"))
        }
    }
}

fn shortest(nums: &[u32]) -> Option<Vec<usize>> {
    solve(nums, Algorithm::Greedy).ok()?.path.ok()
}
