//! The algorithms side by side, each given the same amount of work.

use alloc::vec::Vec;

use serde::Serialize;

use crate::jump::{Algorithm, solve};

/// What one algorithm needs for an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Runner {
    /// The one that was run.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub algorithm: Algorithm,
    /// All of its work, unless it could need too much to be run.
    pub work: Option<u64>,
    unit: &'static str,
}

/// Runs each algorithm that can need no more than `most_work`.
pub fn race(nums: &[u32], most_work: u64) -> Vec<Runner> {
    let runner = |&algorithm: &Algorithm| {
        let mut work = None;
        if algorithm.work_bound(nums) <= most_work {
            work = solve(nums, algorithm).ok().map(|solution| solution.work);
        }
        Runner { algorithm, work, unit: algorithm.unit_after(work.unwrap_or(0)) }
    };
    Algorithm::ALL.iter().map(runner).collect()
}
