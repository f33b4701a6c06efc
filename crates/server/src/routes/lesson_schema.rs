//! Descriptions of a lesson's JSON. `core` writes the real thing, and a test holds the two together.
#![expect(dead_code)]

use utoipa::ToSchema;

use crate::wire::Tick;

#[derive(ToSchema)]
pub(super) struct JumpTrace {
    nums: Vec<u32>,
    /// What this algorithm calls a step's window, its notes, its `jumps` and its work.
    window_name: String,
    note_name: String,
    jumps_name: String,
    work_unit: String,
    /// `work_unit` in the singular.
    one_work_unit: String,
    /// The cell whose note is 0 before the first step.
    origin: usize,
    /// The algorithm in Python.
    code: String,
    race: Vec<Runner>,
    steps: Vec<JumpStep>,
}

/// All the work that one algorithm does on this array.
#[derive(ToSchema)]
struct Runner {
    algorithm: String,
    /// Null if it could be past the limit.
    work: Option<u64>,
    unit: String,
}

#[derive(ToSchema)]
struct JumpStep {
    caption: String,
    cell: usize,
    /// The first index, and the one after the last.
    window: [usize; 2],
    farthest: usize,
    jumps: usize,
    work: u64,
    /// The cells that get `note` in this step, written like `window`.
    noted: [usize; 2],
    note: String,
    /// The step looks at the jumps from this cell to each of `to`, which is written like `window`.
    from: usize,
    to: [usize; 2],
    /// The line of `code` that has just run, counted from 1.
    line: usize,
    variables: Vec<Variable>,
}

#[derive(ToSchema)]
struct Variable {
    name: String,
    value: String,
}

#[derive(ToSchema)]
pub(super) struct SnakeSteps {
    /// A solution to LeetCode 353 in Python.
    code: String,
    /// In a lost game, the move after which the snake was certainly sealed in, if there is one.
    sealed_after: Option<usize>,
    /// Never empty. Only the first 10,001 have `line`, `variables` and `stages`.
    steps: Vec<SnakeStep>,
}

#[derive(ToSchema)]
struct SnakeStep {
    #[serde(flatten)]
    tick: Tick,
    caption: String,
    /// The line of `code` where the move ends, counted from 1.
    line: Option<usize>,
    variables: Option<Vec<Variable>>,
    /// A sentence for each thing that `code` does in the move.
    stages: Option<Vec<String>>,
}
