use alloc::vec::Vec;

use serde::Serialize;

use super::{Solution, Stuck};

/// An answer in the shape that JSON gives it, with LeetCode's -1 for no way through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Answer {
    /// The fewest jumps, or -1 if there is no way through.
    pub jumps: i64,
    /// A shortest path, if one was looked for and found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Vec<usize>>,
    /// The farthest index reached, when there is no way through.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub farthest: Option<usize>,
}

impl From<Result<usize, Stuck>> for Answer {
    fn from(jumps: Result<usize, Stuck>) -> Self {
        match jumps {
            Ok(jumps) => Self { jumps: jumps as i64, path: None, farthest: None },
            Err(stuck) => Self { jumps: -1, path: None, farthest: Some(stuck.farthest) },
        }
    }
}

impl From<Solution> for Answer {
    fn from(solution: Solution) -> Self {
        let mut answer = Self::from(solution.jumps());
        answer.path = solution.path.ok();
        answer
    }
}
