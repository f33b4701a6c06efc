use std::time::SystemTime;

use axum::Json;
use axum::extract::{Query, State};
use serde::{Deserialize, Serialize};
use snake_core::Day;
use snake_core::snake::Level;
use utoipa::{IntoParams, ToSchema};

use crate::problem::Problem;
use crate::server::Shared;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
pub(super) struct DailyQuery {
    /// Such as `2026-01-31`. Today, in UTC, if left out.
    date: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Daily {
    date: String,
    /// The date that a streak goes on from.
    previous: String,
    /// For both the game and the river.
    seed: u32,
    width: u16,
    height: u16,
    wrap: bool,
    level: Option<&'static str>,
    speed: &'static str,
    difficulty: &'static str,
}

/// Get the game and the river of the day
#[utoipa::path(
    get,
    path = "/v1/daily",
    tag = "server",
    params(DailyQuery),
    responses((status = OK, description = "What to ask the other routes for", body = Daily))
)]
pub(super) async fn daily(
    State(server): Shared,
    Query(query): Query<DailyQuery>,
) -> Result<Json<Daily>, Problem> {
    let day = match query.date {
        Some(date) => date.parse().map_err(|error| Problem::invalid(format!("date: {error}")))?,
        None => server.today.unwrap_or_else(today),
    };
    let board = day.board();
    Ok(Json(Daily {
        date: day.to_string(),
        previous: day.previous().to_string(),
        seed: day.seed(),
        width: board.width(),
        height: board.height(),
        wrap: board.wraps(),
        level: Level::of(&board).map(Level::name),
        speed: Day::SPEED.name(),
        difficulty: Day::DIFFICULTY.name(),
    }))
}

fn today() -> Day {
    Day::at(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs())
}
