//! The river that a seed names. A released seed's river never changes.

use alloc::vec::Vec;

use super::{min_jumps, reach};
use crate::{Random, named_choices};

named_choices! {
    /// How hard a river is.
    #[derive(Default)]
    pub enum Difficulty {
        /// Short, with few traps.
        #[default]
        Easy = "easy",
        /// Always jumping as far as possible misses par.
        Medium = "medium",
        /// Longer, and always landing on the largest number misses par too.
        Hard = "hard",
        /// Like hard, and twice as long.
        Marathon = "marathon",
    }
}

struct Recipe {
    /// The far bank included.
    cells: usize,
    longest_jump: u32,
    trap_one_in: u32,
    least_par: usize,
    /// None of these may make par.
    defeats: &'static [Habit],
}

/// A way to play without thinking ahead.
#[derive(Clone, Copy)]
enum Habit {
    Farthest,
    FarthestButNoTrap,
    LargestNumber,
}

impl Difficulty {
    fn recipe(self) -> Recipe {
        use Habit::{Farthest, FarthestButNoTrap, LargestNumber};
        match self {
            Self::Easy => {
                Recipe { cells: 10, longest_jump: 3, trap_one_in: 8, least_par: 3, defeats: &[] }
            }
            Self::Medium => Recipe {
                cells: 14,
                longest_jump: 4,
                trap_one_in: 6,
                least_par: 4,
                defeats: &[Farthest, FarthestButNoTrap],
            },
            Self::Hard => Recipe {
                cells: 19,
                longest_jump: 5,
                trap_one_in: 5,
                least_par: 5,
                defeats: &[Farthest, FarthestButNoTrap, LargestNumber],
            },
            Self::Marathon => Recipe { cells: 38, least_par: 10, ..Self::Hard.recipe() },
        }
    }
}

/// The longest jump from each stone of a river that can be crossed.
pub(super) fn river(seed: u32, difficulty: Difficulty) -> Vec<u32> {
    let recipe = difficulty.recipe();
    let mut random = Random::new(seed);
    loop {
        let nums = recipe.draw(&mut random);
        if recipe.is_hard_enough(&nums) {
            return nums;
        }
    }
}

impl Recipe {
    fn draw(&self, random: &mut Random) -> Vec<u32> {
        let mut nums = Vec::new();
        for _ in 1..self.cells {
            let is_trap = random.below(self.trap_one_in) == 0;
            nums.push(if is_trap { 0 } else { 1 + random.below(self.longest_jump) });
        }
        nums.push(0);
        nums
    }

    fn is_hard_enough(&self, nums: &[u32]) -> bool {
        let Some(par) = min_jumps(nums) else { return false };
        par >= self.least_par && self.defeats.iter().all(|habit| habit.jumps(nums) != Some(par))
    }
}

impl Habit {
    /// The jumps that it takes to cross; `None` if it ends in a trap.
    fn jumps(self, nums: &[u32]) -> Option<usize> {
        let bank = nums.len() - 1;
        let mut stone = 0;
        let mut jumps = 0;
        while reach(nums, stone) < bank {
            // Of equals, `max_by_key` takes the last, which is the farthest.
            stone = (stone + 1..=reach(nums, stone)).max_by_key(|&to| self.appeal(nums[to]))?;
            jumps += 1;
        }
        Some(jumps + 1)
    }

    fn appeal(self, number: u32) -> u32 {
        match self {
            Self::Farthest => 0,
            Self::FarthestButNoTrap => number.min(1),
            Self::LargestNumber => number,
        }
    }
}
