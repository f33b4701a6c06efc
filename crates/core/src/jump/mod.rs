//! Jump Game II: the fewest jumps from the first cell to the last, where each cell gives the
//! longest jump that can be made from it.

mod answer;
mod bfs;
mod dfs;
mod dp;
mod frog;
mod greedy;
mod progress;
mod record;
mod river;
mod scan;
mod step;
mod trace;
mod vector;
mod windows;

use alloc::vec::Vec;

pub use answer::Answer;
pub use frog::{Crossing, Help, OutOfReach};
pub use greedy::{Greedy, min_jumps};
pub use record::{BadRoute, CrossingRecord, FrogAction};
pub use river::Difficulty;
pub(crate) use step::Event;
pub use step::{Note, Step};
pub use trace::Trace;

use crate::{grouped, named_choices};

/// The most cells for a path or a trace. Counting jumps with [`Greedy`] has no such limit.
pub const MAX_CELLS: usize = 10_000_000;
/// The most jumps that BFS, DFS or DP may have to try: twenty times LeetCode's worst case.
pub const MAX_WORK: u64 = 200_000_000;

named_choices! {
    /// A way to find the fewest jumps. All give the same count.
    #[derive(Default, serde::Serialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Algorithm {
        /// One pass over the cells.
        #[default]
        Greedy = "greedy",
        /// Breadth-first search, which tries every jump from every cell.
        Bfs = "bfs",
        /// Depth-first search that remembers the best answer from each cell.
        Dfs = "dfs",
        /// A table of the fewest jumps to each cell, filled from the left.
        Dp = "dp",
    }
}

impl Algorithm {
    /// The most work that this algorithm can do on `nums`: cells read, or jumps tried.
    pub fn work_bound(self, nums: &[u32]) -> u64 {
        match self {
            Self::Greedy => nums.len() as u64,
            _ => (0..nums.len()).map(|cell| (reach(nums, cell) - cell) as u64).sum(),
        }
    }

    /// What this algorithm calls a step's [window](Step::window).
    pub fn window_name(self) -> &'static str {
        match self {
            Self::Greedy => "window",
            Self::Bfs => "queue",
            Self::Dfs => "choices",
            Self::Dp => "targets",
        }
    }

    /// What this algorithm's [notes](Note) count.
    pub fn note_name(self) -> &'static str {
        match self {
            Self::Greedy | Self::Bfs => "jumps",
            Self::Dfs => "memo",
            Self::Dp => "dp",
        }
    }

    /// What a step's [`jumps`](Step::jumps) are to this algorithm.
    pub fn jumps_name(self) -> &'static str {
        match self {
            Self::Greedy | Self::Bfs | Self::Dp => "jumps made",
            Self::Dfs => "depth",
        }
    }

    /// What this algorithm's work is counted in, as it is written after the number `work`.
    pub fn unit_after(self, work: u64) -> &'static str {
        match (self, work) {
            (Self::Greedy, 1) => "cell read",
            (Self::Greedy, _) => "cells read",
            (_, 1) => "jump tried",
            (_, _) => "jumps tried",
        }
    }
}

/// There is no way to the last cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the last cell can't be reached; the farthest is index {farthest}")]
pub struct Stuck {
    /// The farthest index that can be reached.
    pub farthest: usize,
}

/// What an algorithm found, and what it cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The indices of a shortest path, from 0 to the last.
    pub path: Result<Vec<usize>, Stuck>,
    /// The work done, in the algorithm's [unit](Algorithm::unit_after).
    pub work: u64,
}

impl Solution {
    /// The fewest jumps.
    pub fn jumps(&self) -> Result<usize, Stuck> {
        self.path.as_ref().map(|path| path.len() - 1).map_err(|stuck| *stuck)
    }
}

/// Why an array cannot be solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// It has no cells.
    #[error("the array is empty: it needs at least one cell")]
    Empty,
    /// It has more than [`MAX_CELLS`].
    #[error("too many cells for a path or a trace: the limit is {}", grouped(MAX_CELLS as u64))]
    TooManyCells,
    /// It could take more than [`MAX_WORK`].
    #[error(
        "{0} could try {tries} jumps on this array, and the limit is {limit}; greedy has no such limit",
        tries = grouped(*.1),
        limit = grouped(MAX_WORK)
    )]
    TooMuchWork(Algorithm, u64),
}

/// Finds a shortest path. For the count alone, [`min_jumps`] is much faster.
///
/// ```
/// use snake_core::jump::{Algorithm, solve};
///
/// assert_eq!(solve(&[2, 3, 1, 1, 4], Algorithm::Bfs)?.path, Ok(vec![0, 1, 4]));
/// # Ok::<(), snake_core::jump::SolveError>(())
/// ```
pub fn solve(nums: &[u32], algorithm: Algorithm) -> Result<Solution, SolveError> {
    Trace::new(nums, algorithm).map(Trace::into_solution)
}

/// The farthest index one jump from `cell`, stopping at the last.
pub(crate) fn reach(nums: &[u32], cell: usize) -> usize {
    cell.saturating_add(nums[cell] as usize).min(nums.len() - 1)
}
