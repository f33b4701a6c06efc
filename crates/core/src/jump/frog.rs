//! Jump Game II as a puzzle: a frog crosses a river on numbered stones.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::Range;

use super::{Algorithm, min_jumps, reach, solve};
use crate::named_choices;
use crate::{Random, count};

/// How hard a river is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difficulty {
    /// Short, with few traps.
    #[default]
    Easy,
    /// Always jumping as far as possible misses par.
    Medium,
    /// Longer, and always landing on the largest number misses par too.
    Hard,
}
named_choices!(Difficulty { Easy => "easy", Medium => "medium", Hard => "hard" });

/// A puzzle and the frog's way through it so far. The last cell is the far bank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crossing {
    nums: Vec<u32>,
    best_route: Vec<usize>,
    route: Vec<usize>,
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
        let (cells, longest, trap_one_in, least_par) = match difficulty {
            Difficulty::Easy => (10, 3, 8, 3),
            Difficulty::Medium => (14, 4, 6, 4),
            Difficulty::Hard => (19, 5, 5, 5),
        };
        let mut random = Random::new(seed);
        loop {
            let mut stone =
                || if random.below(trap_one_in) == 0 { 0 } else { 1 + random.below(longest) };
            let nums: Vec<u32> = (1..cells).map(|_| stone()).chain([0]).collect();
            let Some(par) = min_jumps(&nums).filter(|&par| par >= least_par) else { continue };
            let misses_par = |appeal: &dyn Fn(usize) -> u32| jumps_by(&nums, appeal) != Some(par);
            let farthest_misses = misses_par(&|_| 0) && misses_par(&|stone| nums[stone].min(1));
            let is_hard_enough = match difficulty {
                Difficulty::Easy => true,
                Difficulty::Medium => farthest_misses,
                Difficulty::Hard => farthest_misses && misses_par(&|stone| nums[stone]),
            };
            if let Some(best_route) = shortest(&nums).filter(|_| is_hard_enough) {
                return Self { nums, best_route, route: vec![0] };
            }
        }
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
        let refusal = OutOfReach { from: self.position(), to };
        self.in_reach().contains(&to).then(|| self.route.push(to)).ok_or(refusal)
    }

    /// Takes back the last jump, if there is one.
    pub fn undo(&mut self) {
        self.route.truncate(self.jumps().max(1));
    }

    /// The next stone of a shortest way on from here; `None` if there is no way on.
    pub fn hint(&self) -> Option<usize> {
        shortest(&self.nums[self.position()..])?.get(1).map(|ahead| self.position() + ahead)
    }

    /// A sentence on how the crossing stands.
    pub fn caption(&self) -> String {
        let (jumps, par) = (count(self.jumps(), "jump"), self.par());
        match self.nums[self.position()] {
            _ if self.is_across() && self.jumps() == par => {
                format!("Across in {jumps}: that's par!")
            }
            _ if self.is_across() => format!("Across in {jumps}. It can be done in {par}."),
            0 => "A trap! Undo, and try another stone.".into(),
            longest => {
                format!("From here the frog can jump up to {}.", count(longest as usize, "stone"))
            }
        }
    }
}

fn shortest(nums: &[u32]) -> Option<Vec<usize>> {
    solve(nums, Algorithm::Greedy).ok()?.path.ok()
}

/// The jumps made by a frog that always picks the most appealing stone, and of those the farthest.
fn jumps_by(nums: &[u32], appeal: &dyn Fn(usize) -> u32) -> Option<usize> {
    let (mut stone, mut jumps, last) = (0, 0, nums.len() - 1);
    while stone < last {
        stone = (stone + 1..=reach(nums, stone)).max_by_key(|&to| (to == last, appeal(to)))?;
        jumps += 1;
    }
    Some(jumps)
}
