use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use snake_core::snake::{Record, Replay};
use snake_core::text::{self, Case};
use utoipa::ToSchema;

use crate::problem::Problem;
use crate::request::Body;
use crate::wire::{RecordSchema, Standing, Tick, WireBoard};
use crate::{Shared, limits};

/// Give `text`, or the fields of a record in its place.
#[derive(Deserialize, ToSchema)]
pub(super) struct RunOptions {
    /// A case as a person would paste it.
    text: Option<String>,
    /// Also return the game after each move.
    #[serde(default)]
    trace: bool,
}

#[derive(ToSchema)]
#[expect(dead_code)]
struct RunRequest {
    #[serde(flatten)]
    record: Option<RecordSchema>,
    #[serde(flatten)]
    options: RunOptions,
}

#[derive(Serialize, ToSchema)]
pub(super) struct RunResult {
    /// The score after each move, or -1 from the crash on.
    scores: Vec<i64>,
    #[serde(flatten)]
    standing: Standing,
    /// What was allowed but is probably a slip.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<SnakeTrace>,
}

#[derive(Serialize, ToSchema)]
struct SnakeTrace {
    #[serde(flatten)]
    board: WireBoard,
    /// The start, then each move up to the end of the game.
    steps: Vec<SnakeStep>,
}

#[derive(Serialize, ToSchema)]
struct SnakeStep {
    #[serde(flatten)]
    tick: Tick,
    caption: String,
}

/// Play a whole case, and store nothing
#[utoipa::path(
    post,
    path = "/v1/snake/run",
    tag = "snake",
    request_body(content = RunRequest, example = json!({"width": 3, "height": 2, "food": [[1, 2], [0, 1]], "moves": "RDRULU"})),
    responses((status = OK, description = "The scores", body = RunResult))
)]
pub(super) async fn run(State(server): Shared, body: Body) -> Result<Response, Problem> {
    server.compute(body.0.len(), move || Ok(Json(result(&body)?).into_response())).await
}

fn result(body: &Body) -> Result<RunResult, Problem> {
    let options: RunOptions = body.json()?;
    let Case { record, warnings, .. } =
        text::read_case(options.text.as_deref().unwrap_or(&String::from_utf8_lossy(&body.0)))?;
    limits::MOVES_A_GAME.check(record.moves.len())?;
    let mut game = record.start();
    let scores = game.scores(&record.moves).collect();
    let trace = options.trace.then(|| trace(record, game.turn() as usize)).transpose()?;
    Ok(RunResult { scores, standing: Standing::new(&game), warnings, trace })
}

fn trace(record: Record, turns: usize) -> Result<SnakeTrace, Problem> {
    limits::TRACE_STEPS.check(turns)?;
    let (board, mut replay) = (WireBoard::new(&record.board), Replay::new(record));
    let step = |position| {
        replay.seek(position);
        SnakeStep { tick: Tick::new(replay.game()), caption: replay.caption() }
    };
    Ok(SnakeTrace { board, steps: (0..=turns).map(step).collect() })
}
