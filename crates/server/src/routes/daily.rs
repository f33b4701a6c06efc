use std::time::SystemTime;

use axum::Json;
use axum::extract::{Query, State};
use serde::{Deserialize, Serialize};
use snake_core::snake::Level;
use snake_core::{Attempt, Day, Streak};
use utoipa::{IntoParams, ToSchema};

use crate::error::ApiError;
use crate::request::Body;
use crate::server::{Server, Shared};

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
) -> Result<Json<Daily>, ApiError> {
    let day = match query.date {
        Some(date) => parse_day(&date)?,
        None => today(&server),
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

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"date": "2026-01-31", "score": 12}))]
struct StreakRequest {
    date: String,
    /// The last reply's `stored`. The server keeps no streaks.
    stored: Option<Streak>,
    /// That of a daily game that has just ended.
    score: Option<u32>,
    /// In place of `score`, the `attempt` of a daily river that has just been crossed.
    crossing: Option<Attempt>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct StreakReply {
    /// What to keep for the next request.
    stored: Option<Streak>,
    /// The days in a row as of `date`, which is 0 once a day has been missed.
    days: usize,
    /// The same as of today.
    days_today: usize,
    /// The best result of `date`, if it has been finished.
    best: Option<String>,
}

/// Add a result to a streak that the client keeps, or see how it stands
#[utoipa::path(
    post,
    path = "/v1/daily/streak",
    tag = "server",
    request_body = StreakRequest,
    responses((status = OK, description = "The streak as of the date", body = StreakReply))
)]
pub(super) async fn streak(
    State(server): Shared,
    body: Body,
) -> Result<Json<StreakReply>, ApiError> {
    let StreakRequest { date, mut stored, score, crossing } = body.json()?;
    let day = parse_day(&date)?;
    if let Some(attempt) = score.map(Attempt::of_score).or(crossing) {
        stored = Some(Streak::after(stored, day, attempt));
    }
    let [days, days_today] =
        [day, today(&server)].map(|day| stored.as_ref().map_or(0, |streak| streak.days(day)));
    let best = stored.as_ref().and_then(|streak| streak.best(day)).map(String::from);
    Ok(Json(StreakReply { stored, days, days_today, best }))
}

pub(super) fn parse_day(date: &str) -> Result<Day, ApiError> {
    date.parse().map_err(|error| ApiError::invalid(format!("date: {error}")))
}

pub(super) fn today(server: &Server) -> Day {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    server.today.unwrap_or(Day::at(now.as_secs()))
}
