use axum::Json;
use axum::extract::{Query, State};
use serde::{Deserialize, Serialize};
use snake_core::snake::{Level, Speed};
use snake_store::{Score, Store, StoreError, Table};
use utoipa::{IntoParams, ToSchema};

use crate::problem::Problem;
use crate::request::choice;
use crate::{Shared, limits};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Kind {
    Live,
    Bot,
}

impl Kind {
    fn of(table: &Table) -> Self {
        table.speed.map_or(Self::Bot, |_| Self::Live)
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
pub(super) struct ScoresQuery {
    width: Option<u16>,
    height: Option<u16>,
    wrap: Option<bool>,
    level: Option<String>,
    speed: Option<String>,
    #[param(inline)]
    kind: Option<Kind>,
    /// The scores to skip in each table.
    offset: Option<u32>,
    /// The most scores from each table: 10 if left out, and at most 100.
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Leaderboard {
    /// Up to a hundred, the one last played on first.
    tables: Vec<ScoreTable>,
}

/// The scores that can be compared: one board, and one speed or else bots.
#[derive(Serialize, ToSchema)]
struct ScoreTable {
    name: String,
    width: u16,
    height: u16,
    wrap: bool,
    level: Option<&'static str>,
    wall_count: usize,
    kind: Kind,
    speed: Option<&'static str>,
    /// The highest score first, then the fewest moves.
    scores: Vec<Entry>,
    /// The `offset` of the next page, if there is one.
    next_offset: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct Entry {
    id: String,
    player: Option<String>,
    score: u32,
    turn: u32,
    status: String,
    #[schema(format = DateTime)]
    ended: String,
}

/// See the leaderboard
///
/// Only finished games whose food was drawn from a seed count. Each parameter that is given
/// narrows the tables.
#[utoipa::path(
    get,
    path = "/v1/scores",
    tag = "games",
    params(ScoresQuery),
    responses((status = OK, description = "A table for each set of settings", body = Leaderboard))
)]
pub(super) async fn scores(
    State(server): Shared,
    Query(query): Query<ScoresQuery>,
) -> Result<Json<Leaderboard>, Problem> {
    let (level, speed) =
        (choice("level", query.level.as_deref())?, choice("speed", query.speed.as_deref())?);
    let (offset, limit) = (query.offset.unwrap_or(0), query.limit.unwrap_or(10));
    limits::PAGE.check(limit as usize)?;
    let is_wanted = move |table: &Table| {
        query.wrap.is_none_or(|wrap| wrap == table.board.wraps())
            && level.is_none_or(|level| Level::of(&table.board) == Some(level))
            && speed.is_none_or(|speed| table.speed == Some(speed))
            && query.kind.is_none_or(|kind| kind == Kind::of(table))
    };
    let read = move |store: &Store| {
        let tables = store.tables(query.width, query.height)?.into_iter().filter(is_wanted);
        tables.map(|table| page(store, &table, offset, limit)).collect()
    };
    Ok(Json(Leaderboard { tables: server.database.read(read).await? }))
}

fn page(store: &Store, table: &Table, offset: u32, limit: u32) -> Result<ScoreTable, StoreError> {
    let found = store.scores(Some(table), offset, limit + 1)?;
    let entry = |Score { id, player, score, turns, status, ended, .. }| Entry {
        id,
        player,
        score,
        turn: turns,
        status,
        ended,
    };
    Ok(ScoreTable {
        name: table.to_string(),
        width: table.board.width(),
        height: table.board.height(),
        wrap: table.board.wraps(),
        level: Level::of(&table.board).map(Level::name),
        wall_count: table.board.walls().len(),
        kind: Kind::of(table),
        speed: table.speed.map(Speed::name),
        next_offset: (found.len() > limit as usize).then(|| offset.saturating_add(limit)),
        scores: found.into_iter().take(limit as usize).map(entry).collect(),
    })
}
