use std::ops::Range;

use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use snake_core::jump::{Algorithm, Answer, Step, Trace};
use snake_core::text;
use utoipa::ToSchema;

use crate::limits;
use crate::problem::Problem;
use crate::request::{Body, choice};
use crate::server::Shared;
use crate::workers::Cost;

/// Give `nums` or `text`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"nums": [2, 3, 1, 1, 4]}))]
pub(super) struct SolveRequest {
    /// The longest jump from each cell.
    nums: Option<Vec<u32>>,
    /// An array as a person would paste it.
    text: Option<String>,
    /// `greedy` (the default), `bfs` or `dfs`.
    algorithm: Option<String>,
    /// Also return every step.
    #[serde(default)]
    trace: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Solution {
    #[serde(flatten)]
    #[schema(value_type = AnswerSchema, inline)]
    answer: Answer,
    /// What was left out of `text`, or might have been meant another way.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<JumpTrace>,
}

// Only its description is used: `core` writes the real thing, and a test holds the two together.
#[derive(ToSchema)]
#[expect(dead_code)]
struct AnswerSchema {
    /// The fewest jumps, or -1 if there is no way through.
    jumps: i64,
    path: Option<Vec<usize>>,
    /// The farthest index reached, when there is no way through.
    farthest: Option<usize>,
}

#[derive(Serialize, ToSchema)]
struct JumpTrace {
    nums: Vec<u32>,
    /// What this algorithm calls a step's window, its notes and its work.
    window_name: &'static str,
    note_name: &'static str,
    work_unit: &'static str,
    /// `work_unit` in the singular.
    one_work_unit: &'static str,
    /// The cell whose note is 0 before the first step.
    origin: usize,
    steps: Vec<JumpStep>,
}

#[derive(Serialize, ToSchema)]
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
}

impl From<Step> for JumpStep {
    fn from(step: Step) -> Self {
        let pair = |range: Range<usize>| [range.start, range.end];
        let caption = step.to_string();
        let (noted, note) = match step.noted {
            Some((cells, note)) => (pair(cells), note.to_string()),
            None => ([0, 0], String::new()),
        };
        let Step { cell, window, farthest, jumps, work, .. } = step;
        Self { caption, cell, window: pair(window), farthest, jumps, work, noted, note }
    }
}

/// Find the fewest jumps
#[utoipa::path(
    post,
    path = "/v1/jump/solve",
    tag = "jump",
    request_body = SolveRequest,
    responses((status = OK, description = "The answer", body = Solution))
)]
pub(super) async fn solve(State(server): Shared, body: Body) -> Result<Response, Problem> {
    let task = server.workers.run(body.cost(), move || Task::read(body)).await?;
    let replies = server.replies.clone();
    server.workers.run(task.cost(), move || replies.json(&task.solve()?)).await
}

/// A request that has been read and checked.
struct Task {
    nums: Vec<u32>,
    warnings: Vec<String>,
    algorithm: Algorithm,
    work: usize,
    wants_trace: bool,
    /// Kept for its share of memory, which stands for the array's while that waits its turn.
    _body: Body,
}

impl Task {
    fn read(body: Body) -> Result<Self, Problem> {
        let request: SolveRequest = body.json()?;
        let (nums, warnings) = match (request.nums, request.text) {
            (Some(nums), None) => (nums, Vec::new()),
            (None, Some(text)) => {
                let case = text::read_jump_case(&text)?;
                (case.nums, case.warnings)
            }
            _ => return Err(Problem::invalid("give either `nums` or `text`")),
        };
        let algorithm: Algorithm =
            choice("algorithm", request.algorithm.as_deref())?.unwrap_or_default();
        let work = algorithm.work_bound(&nums).try_into().unwrap_or(usize::MAX);
        limits::WORK.check(work)?;
        Ok(Self { nums, warnings, algorithm, work, wants_trace: request.trace, _body: body })
    }

    fn cost(&self) -> Cost {
        const JUMPS_TRIED_A_BYTE: usize = 4;
        let a_cell = if self.wants_trace { 2 * Cost::TRACE_STEP } else { 2 };
        Cost(self.nums.len() * a_cell + self.work / JUMPS_TRIED_A_BYTE)
    }

    fn solve(self) -> Result<Solution, Problem> {
        let mut steps = Trace::new(&self.nums, self.algorithm).map_err(Problem::invalid)?;
        let trace = if self.wants_trace { Some(JumpTrace::new(&mut steps)?) } else { None };
        Ok(Solution { answer: steps.into_solution().into(), warnings: self.warnings, trace })
    }
}

impl JumpTrace {
    fn new(trace: &mut Trace) -> Result<Self, Problem> {
        let algorithm = trace.algorithm();
        let nums = trace.nums().to_vec();
        let origin = (0..nums.len()).find(|&cell| trace.note(cell).is_some()).unwrap_or_default();
        let steps: Vec<JumpStep> =
            trace.take(limits::TRACE_STEPS.most + 1).map(JumpStep::from).collect();
        limits::TRACE_STEPS.check(steps.len())?;
        Ok(Self {
            nums,
            window_name: algorithm.window_name(),
            note_name: algorithm.note_name(),
            work_unit: algorithm.work_unit(),
            one_work_unit: algorithm.unit_after(1),
            origin,
            steps,
        })
    }
}
