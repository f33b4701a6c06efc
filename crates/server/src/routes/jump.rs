use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use snake_core::jump::{self, Algorithm, Answer, Trace};
use snake_core::lesson::{self, JumpLesson};
use snake_core::text::{ArrayReader, source};
use utoipa::ToSchema;

use super::cases::{Choice, Picked, pick};
use crate::error::ApiError;
use crate::limits;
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
    /// Which array of `text` to solve, counted from 1. Without it, `text` must hold only one.
    case: Option<usize>,
    /// Read only what is on this line of `text`, such as a list that was passed over.
    line: Option<u64>,
    /// `greedy` (the default), `bfs`, `dfs` or `dp`.
    algorithm: Option<String>,
    /// Also return every step.
    #[serde(default)]
    trace: bool,
    /// Also return the steps as a captioned sheet.
    #[serde(default)]
    svg: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Solution {
    #[serde(flatten)]
    #[schema(inline)]
    answer: Answer,
    /// What in `text` is probably a slip, or might have been meant another way.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    warnings: Vec<String>,
    /// The arrays in `text`, if `case` was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    cases: Option<usize>,
    #[serde(flatten)]
    #[schema(inline)]
    choice: Choice,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<JumpLesson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    svg: Option<String>,
}

/// Find the fewest jumps
#[utoipa::path(
    post,
    path = "/v1/jump/solve",
    tag = "jump",
    request_body = SolveRequest,
    responses((status = OK, description = "The answer", body = Solution))
)]
pub(super) async fn solve(State(server): Shared, body: Body) -> Result<Response, ApiError> {
    let task = server.workers.run(body.cost(), move || Task::read(body)).await?;
    let replies = server.replies.clone();
    server.workers.run(task.cost(), move || replies.json(&task.solve()?)).await
}

/// A request that has been read and checked.
struct Task {
    array: Picked<Vec<u32>>,
    algorithm: Algorithm,
    wants_trace: bool,
    wants_sheet: bool,
    /// Kept for its share of memory, which stands for the array's while that waits its turn.
    _body: Body,
}

impl Task {
    fn read(body: Body) -> Result<Self, ApiError> {
        let request: SolveRequest = body.json()?;
        let picks = request.case.is_some() || request.line.is_some();
        let array = match (request.nums, request.text) {
            (Some(_), None) if picks => {
                return Err(ApiError::invalid("`case` and `line` need `text`"));
            }
            (Some(nums), None) => Picked::given(nums),
            (None, Some(text)) => {
                let reader = ArrayReader::new(source(&text), request.line)?;
                pick(Choice::new(reader.passed_over()), reader, request.case)?
            }
            _ => return Err(ApiError::invalid("give either `nums` or `text`")),
        };
        let algorithm: Algorithm =
            choice("algorithm", request.algorithm.as_deref())?.unwrap_or_default();
        limits::WORK.check(work(algorithm, &array.case))?;
        let (wants_trace, wants_sheet) = (request.trace, request.svg);
        Ok(Self { array, algorithm, wants_trace, wants_sheet, _body: body })
    }

    fn cost(&self) -> Cost {
        const JUMPS_TRIED_A_BYTE: usize = 4;
        let nums = &self.array.case;
        if !self.wants_trace && !self.wants_sheet {
            return Cost(nums.len() * 2 + work(self.algorithm, nums) / JUMPS_TRIED_A_BYTE);
        }
        // A lesson runs every algorithm, and its own more than once.
        let most_work = work(Algorithm::Dp, nums).min(limits::WORK.most);
        Cost(nums.len() * 2 * Cost::TRACE_STEP + most_work)
    }

    fn solve(self) -> Result<Solution, ApiError> {
        let Picked { case: nums, warnings, cases, choice } = self.array;
        let answer = jump::solve(&nums, self.algorithm).map_err(ApiError::invalid)?.into();
        let mut solution = Solution { answer, warnings, cases, choice, trace: None, svg: None };
        if self.wants_sheet {
            let trace = Trace::new(&nums, self.algorithm).map_err(ApiError::invalid)?;
            solution.svg = Some(lesson::jump_sheet(trace));
        }
        if self.wants_trace {
            let trace = Trace::new(nums, self.algorithm).map_err(ApiError::invalid)?;
            limits::TRACE_STEPS.check(trace.length())?;
            let race = lesson::race(trace.nums(), limits::WORK.most as u64);
            solution.trace = Some(JumpLesson::new(trace, &race));
        }
        Ok(solution)
    }
}

fn work(algorithm: Algorithm, nums: &[u32]) -> usize {
    algorithm.work_bound(nums).try_into().unwrap_or(usize::MAX)
}
