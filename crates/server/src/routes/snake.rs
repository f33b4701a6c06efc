use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use snake_core::snake::{Record, Replay};
use snake_core::text::{self, Case};
use utoipa::ToSchema;

use super::trace::{SnakeStep, steps};
use crate::limits;
use crate::problem::Problem;
use crate::request::Body;
use crate::server::Shared;
use crate::wire::{RecordSchema, Standing, WireBoard};
use crate::workers::Cost;

/// What a request has beside the fields of a record, which `core` reads.
#[derive(Deserialize)]
struct RunOptions {
    text: Option<String>,
    #[serde(default)]
    trace: bool,
}

/// Give `text`, or the fields of a record in its place.
// Only its description is used.
#[derive(ToSchema)]
#[serde(untagged)]
#[expect(dead_code)]
enum RunRequest {
    Text {
        /// A case as a person would paste it.
        text: String,
        /// Also return the game after each move.
        trace: Option<bool>,
    },
    Record(RecordRequest),
}

#[derive(ToSchema)]
#[expect(dead_code)]
struct RecordRequest {
    #[serde(flatten)]
    record: RecordSchema,
    /// Also return the game after each move.
    trace: Option<bool>,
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
    /// The case as a record.
    #[schema(value_type = RecordSchema)]
    record: Record,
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
    let task = server.workers.run(body.cost(), move || Task::read(body)).await?;
    let replies = server.replies.clone();
    server.workers.run(task.cost(), move || replies.json(&task.play()?)).await
}

/// A request that has been read and checked.
struct Task {
    case: Case,
    wants_trace: bool,
    /// Kept for its share of memory, which stands for the case's while that waits its turn.
    _body: Body,
}

impl Task {
    fn read(body: Body) -> Result<Self, Problem> {
        let options: RunOptions = body.json()?;
        let case = match &options.text {
            Some(text) => text::read_case(text)?,
            None => text::read_case(&String::from_utf8_lossy(&body.bytes))?,
        };
        limits::MOVES_A_GAME.check(case.record.moves.len())?;
        Ok(Self { case, wants_trace: options.trace, _body: body })
    }

    fn cost(&self) -> Cost {
        let record = &self.case.record;
        let a_move = if self.wants_trace { Cost::TRACE_STEP } else { 2 };
        Cost(record.moves.len() * a_move + record.board.walls().len())
    }

    fn play(self) -> Result<RunResult, Problem> {
        let Case { record, warnings, .. } = self.case;
        let mut game = record.start();
        let scores = game.scores(&record.moves).collect();
        let trace =
            if self.wants_trace { Some(trace(record, game.turn() as usize)?) } else { None };
        Ok(RunResult { scores, standing: Standing::new(&game), warnings, trace })
    }
}

fn trace(record: Record, turns: usize) -> Result<SnakeTrace, Problem> {
    limits::TRACE_STEPS.check(turns)?;
    let board = WireBoard::new(&record.board);
    let steps = steps(&mut Replay::new(record.clone()), 0..=turns);
    Ok(SnakeTrace { board, steps, record })
}
