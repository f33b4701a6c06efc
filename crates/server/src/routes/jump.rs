use std::ops::Range;

use axum::Json;
use axum::extract::{Query, State};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use snake_core::jump::{Algorithm, Crossing, Difficulty, Step, Trace};
use snake_core::text;
use utoipa::{IntoParams, ToSchema};

use crate::problem::Problem;
use crate::request::{Body, choice, seed_or_random};
use crate::{Shared, limits};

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
    /// The fewest jumps, or -1 if there is no way through.
    jumps: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Vec<usize>>,
    /// The farthest index reached, when there is no way through.
    #[serde(skip_serializing_if = "Option::is_none")]
    farthest: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<JumpTrace>,
}

#[derive(Serialize, ToSchema)]
struct JumpTrace {
    nums: Vec<u32>,
    /// What this algorithm calls a step's window, its notes and its work.
    window_name: &'static str,
    note_name: &'static str,
    work_unit: &'static str,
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
        let (noted, note) =
            step.noted.map(|(cells, note)| (pair(cells), note.to_string())).unwrap_or_default();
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
    server.compute(body.0.len(), move || Ok(Json(solution(body.json()?)?).into_response())).await
}

fn solution(request: SolveRequest) -> Result<Solution, Problem> {
    let nums = match (request.nums, request.text) {
        (Some(nums), None) => nums,
        (None, Some(text)) => text::read_array(&text)?,
        _ => return Err(Problem::invalid("give either `nums` or `text`")),
    };
    let algorithm: Algorithm =
        choice("algorithm", request.algorithm.as_deref())?.unwrap_or_default();
    limits::WORK.check(algorithm.work_bound(&nums).try_into().unwrap_or(usize::MAX))?;
    let mut search = Trace::new(&nums, algorithm).map_err(Problem::invalid)?;
    let trace = request.trace.then(|| JumpTrace {
        nums: nums.clone(),
        window_name: algorithm.window_name(),
        note_name: algorithm.note_name(),
        work_unit: algorithm.work_unit(),
        origin: (0..nums.len()).find(|&cell| search.note(cell).is_some()).unwrap_or_default(),
        steps: search.by_ref().take(limits::TRACE_STEPS.0 + 1).map(JumpStep::from).collect(),
    });
    limits::TRACE_STEPS.check(trace.as_ref().map_or(0, |trace| trace.steps.len()))?;
    let found = search.into_solution();
    let (jumps, farthest) = (
        found.jumps().map_or(-1, |jumps| jumps as i64),
        found.jumps().err().map(|stuck| stuck.farthest),
    );
    Ok(Solution { jumps, path: found.path.ok(), farthest, trace })
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
pub(super) struct PuzzleQuery {
    /// The same seed gives the same river. Random if left out.
    seed: Option<u32>,
    /// `easy` (the default), `medium` or `hard`.
    difficulty: Option<String>,
    /// The stones that the frog has jumped to, such as `2,5`. With it, the reply has `frog`.
    route: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Puzzle {
    nums: Vec<u32>,
    par: usize,
    seed: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    frog: Option<Frog>,
}

#[derive(Serialize, ToSchema)]
struct Frog {
    position: usize,
    in_reach: Vec<usize>,
    /// The next stone of a shortest way on, if there is one.
    hint: Option<usize>,
    caption: String,
    /// A route that makes par, once the frog is across.
    best_route: Option<Vec<usize>>,
}

/// Get a frog puzzle, or see how a route through it stands
#[utoipa::path(
    get,
    path = "/v1/jump/puzzle",
    tag = "jump",
    params(PuzzleQuery),
    responses((status = OK, description = "A puzzle that can be solved", body = Puzzle))
)]
pub(super) async fn puzzle(Query(query): Query<PuzzleQuery>) -> Result<Json<Puzzle>, Problem> {
    let difficulty: Option<Difficulty> =
        choice("difficulty", query.difficulty.as_deref().filter(|name| !name.is_empty()))?;
    let seed = seed_or_random(query.seed)?;
    let mut crossing = Crossing::new(seed, difficulty.unwrap_or_default());
    for stone in query.route.iter().flat_map(|route| route.split_terminator(',')) {
        let stone = stone
            .trim()
            .parse()
            .map_err(|_| Problem::invalid("route: expected stones such as 2,5"))?;
        crossing.jump(stone).map_err(Problem::invalid)?;
    }
    let frog = query.route.map(|_| Frog {
        position: crossing.position(),
        in_reach: crossing.in_reach().collect(),
        hint: crossing.hint(),
        caption: crossing.caption(),
        best_route: crossing.is_across().then(|| crossing.best_route().into()),
    });
    Ok(Json(Puzzle { nums: crossing.nums().into(), par: crossing.par(), seed, frog }))
}
