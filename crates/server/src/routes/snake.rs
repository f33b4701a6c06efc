use std::ops::RangeInclusive;

use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use snake_core::lesson::snake_sheet;
use snake_core::snake::{Record, Standing};
use snake_core::text::{Reading, read_cases, source};
use utoipa::ToSchema;

use super::cases::{Choice, Picked, pick};
use super::trace::TracePart;
use crate::error::ApiError;
use crate::limits;
use crate::request::Body;
use crate::server::Shared;
use crate::wire::RecordSchema;
use crate::workers::Cost;

// The fields of a record may stand beside these, and `core` reads those.
#[derive(Deserialize, ToSchema)]
struct RunOptions {
    /// A case as a person would paste it.
    #[schema(required, value_type = String)]
    text: Option<String>,
    /// Which case of `text` to play, counted from 1. Without it, `text` must hold only one.
    case: Option<usize>,
    /// Read only what is on this line of `text`, such as a game that was passed over.
    line: Option<u64>,
    /// Also return the game after each move.
    #[serde(default)]
    trace: bool,
    /// The number of moves made at the trace's first step: 0 if left out.
    from: Option<usize>,
    /// The most steps in the trace.
    limit: Option<usize>,
    /// Also return the moves as a captioned sheet.
    #[serde(default)]
    svg: bool,
}

/// Give `text`, or the fields of a record in its place.
// Only its description is used.
#[derive(ToSchema)]
#[serde(untagged)]
#[expect(dead_code)]
enum RunRequest {
    Text(#[schema(inline)] RunOptions),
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
    /// The cases in `text`, if `case` was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    cases: Option<usize>,
    #[serde(flatten)]
    #[schema(inline)]
    choice: Choice,
    #[serde(skip_serializing_if = "Option::is_none")]
    svg: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct SnakeTrace {
    /// The start, then each move up to the end of the game; or the part that was asked for.
    #[serde(flatten)]
    part: TracePart,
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
pub(super) async fn run(State(server): Shared, body: Body) -> Result<Response, ApiError> {
    let task = server.workers.run(body.cost(), move || Task::read(body)).await?;
    let replies = server.replies.clone();
    server.workers.run(task.cost(), move || replies.json(&task.play()?)).await
}

/// A request that has been read and checked.
struct Task {
    game: Picked<Record>,
    /// The positions to trace, which may run past the end.
    traced: Option<RangeInclusive<usize>>,
    wants_sheet: bool,
    /// Kept for its share of memory, which stands for the case's while that waits its turn.
    _body: Body,
}

impl Task {
    fn read(body: Body) -> Result<Self, ApiError> {
        let options: RunOptions = body.json()?;
        let game = match &options.text {
            Some(text) => {
                let Reading { cases, passed_over } = read_cases(source(text), options.line)?;
                pick(Choice::new(&passed_over), cases.into_iter().map(Ok), options.case)?
            }
            None => {
                let cases = read_cases(source(&body.bytes), None)?.cases;
                let record = pick(Choice::default(), cases.into_iter().map(Ok), None)?;
                Picked { choice: Choice::default(), ..record }
            }
        };
        limits::MOVES_A_GAME.check(game.case.moves.len())?;
        let first = options.from.unwrap_or(0);
        let last = first.saturating_add(options.limit.unwrap_or(usize::MAX).max(1) - 1);
        let traced = options.trace.then_some(first..=last);
        Ok(Self { game, traced, wants_sheet: options.svg, _body: body })
    }

    fn cost(&self) -> Cost {
        let record = &self.game.case;
        let moves = record.moves.len();
        let steps =
            self.traced.as_ref().map_or(0, |traced| moves.min(traced.end() - traced.start()));
        Cost(2 * moves + steps * Cost::TRACE_STEP + record.board.walls().len())
    }

    fn play(self) -> Result<RunResult, ApiError> {
        let Picked { case: record, warnings, cases, choice } = self.game;
        let mut game = record.start();
        let scores = game.scores(&record.moves).collect();
        let svg = self.wants_sheet.then(|| snake_sheet(&record));
        let mut trace = None;
        if let Some(part) = self.traced {
            let [first, last] = [*part.start(), *part.end()].map(|at| at.min(game.turn() as usize));
            limits::TRACE_STEPS.check(last - first)?;
            trace = Some(SnakeTrace {
                part: TracePart::new(record.clone(), &game, first..=last),
                record,
            });
        }
        Ok(RunResult { scores, standing: Standing::of(&game), warnings, trace, cases, choice, svg })
    }
}
