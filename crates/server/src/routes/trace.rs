//! A Snake game, move by move.

use std::ops::RangeInclusive;

use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use snake_core::lesson::SnakeLesson;
use snake_core::snake::{Cell, Game, Record};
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
    turn: u64,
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
    let end = running.session.game().clone();
    // The game stays locked, so that at most one copy of its moves waits for a worker.
    let record = running.public_record();
    let replies = server.replies.clone();
    server
        .workers
        .run(cost, move || replies.json(&TracePart::new(record, &end, first..=last)))
        .await
}

impl TracePart {
    /// `end` is the game after all of `record`.
    pub(super) fn new(record: Record, end: &Game, positions: RangeInclusive<usize>) -> Self {
        let mut game = record.start();
        game.play(&record.moves[..*positions.start()]);
        let (board, body) = (WireBoard::new(&record.board), game.body().collect());
        let lesson = SnakeLesson::new(record, positions);
        Self { board, turn: end.turn(), score: end.score(), body, lesson }
    }
}
