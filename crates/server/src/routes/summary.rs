use axum::Json;
use axum::extract::{Path, State};
use serde::Serialize;
use snake_core::{Day, Summary};
use utoipa::ToSchema;

use crate::error::ApiError;
use crate::server::Shared;

#[derive(Serialize, ToSchema)]
pub(super) struct GameSummary {
    /// The medal earned, and the next one to reach.
    medals: String,
    /// The moves beside the autopilot's for the same score; null if the game is too large for that.
    comparison: Option<String>,
    /// For a daily game, its result on one line.
    daily_line: Option<String>,
}

/// Sum up a game that has ended, in sentences
#[utoipa::path(
    get,
    path = "/v1/games/{id}/summary",
    tag = "games",
    responses((status = OK, description = "What an end card says", body = GameSummary))
)]
pub(super) async fn summary(
    State(server): Shared,
    Path(id): Path<String>,
) -> Result<Json<GameSummary>, ApiError> {
    let slot = server.games.find(&id).await?;
    // The game stays locked, so that at most one copy of its moves waits for a worker.
    let running = server.games.lock_latest(&slot).await?;
    if !running.session.game().is_over() {
        return Err(ApiError::conflict("the game has not ended"));
    }
    let (record, speed) = (running.public_record(), running.stored.speed);
    let work = move || {
        let summary = Summary::new(&record);
        let day_of = |(seed, speed)| Day::of_game(&record.board, seed, speed);
        let day = record.seed.zip(speed).and_then(day_of);
        Ok(Json(GameSummary {
            medals: summary.medals(),
            comparison: summary.comparison(),
            daily_line: day.map(|day| summary.daily_line(day)),
        }))
    };
    server.workers.autopilots.run(work).await
}
