//! A Snake game, move by move.

use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use snake_core::lesson::SnakeLesson;
use snake_core::snake::{Cell, Record};
use utoipa::{IntoParams, ToSchema};

use crate::error::ApiError;
use crate::limits;

use crate::server::Shared;
use crate::wire::WireBoard;
use crate::workers::Cost;

const USUAL_LIMIT: usize = 1000;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
pub(super) struct PartQuery {
    /// The number of moves made at the first step: 0 if left out.
    from: Option<usize>,
    /// The most steps: 1,000 if left out, and at most 100,000.
    limit: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct TracePart {
    #[serde(flatten)]
    board: WireBoard,
    /// The moves in the whole game, and its score.
    turn: usize,
    score: u32,
    /// At the first step, head first.
    body: Vec<Cell>,
    /// Past the end, it has the last step.
    #[serde(flatten)]
    #[schema(inline)]
    lesson: SnakeLesson,
}

/// Get part of a game, move by move
#[utoipa::path(
    get,
    path = "/v1/games/{id}/trace",
    tag = "games",
    params(PartQuery),
    responses((status = OK, description = "The steps asked for", body = TracePart))
)]
pub(super) async fn part(
    State(server): Shared,
    Path(id): Path<String>,
    Query(query): Query<PartQuery>,
) -> Result<Response, ApiError> {
    let limit = query.limit.unwrap_or(USUAL_LIMIT).max(1);
    limits::TRACE_STEPS.check(limit)?;
    let slot = server.games.find(&id).await?;
    let running = server.games.lock_latest(&slot).await?;
    let turns = running.session.moves().len();
    let first = query.from.unwrap_or(0).min(turns);
    let last = turns.min(first + limit - 1);
    let cost = Cost(2 * first + (last - first) * Cost::TRACE_STEP);
    let score = running.session.game().score();
    // The game stays locked, so that at most one copy of its moves waits for a worker.
    let record = running.public_record();
    let replies = server.replies.clone();
    let work = move || {
        let (board, body) = (WireBoard::new(&record.board), body_after(&record, first));
        let lesson = SnakeLesson::new(record, first..=last);
        replies.json(&TracePart { board, turn: turns, score, body, lesson })
    };
    server.workers.run(cost, work).await
}

pub(super) fn body_after(record: &Record, moves: usize) -> Vec<Cell> {
    let mut game = record.start();
    game.play(&record.moves[..moves]);
    game.body().collect()
}
