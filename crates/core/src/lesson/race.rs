//! The algorithms side by side, each given the same amount of work.

use alloc::vec::Vec;

use crate::jump::{Algorithm, solve};

/// What one algorithm needs for an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Runner {
    /// Which it is.
    pub algorithm: Algorithm,
    /// All of its work; `None` if it could need too much to be run.
    pub total: Option<u64>,
}

/// Runs each algorithm that can need no more than `most_work`.
pub fn race(nums: &[u32], most_work: u64) -> Vec<Runner> {
    let runner = |&algorithm: &Algorithm| {
        let mut total = None;
        if algorithm.work_bound(nums) <= most_work {
            total = solve(nums, algorithm).ok().map(|solution| solution.work);
        }
        Runner { algorithm, total }
    };
    Algorithm::ALL.iter().map(runner).collect()
}
