use axum::extract::{Query, State};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use snake_core::snake::{Level, Speed};
use snake_store::{ListedTable, Page, Score, Store, StoreError, TableFilter};
use utoipa::{IntoParams, ToSchema};

use crate::error::ApiError;
use crate::limits::{self, TABLES_A_PAGE};
use crate::request::choice;
use crate::server::Shared;

const USUAL_LIMIT: u32 = 10;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Kind {
    Live,
    Bot,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
pub(super) struct ScoresQuery {
    /// A table's `id`.
    table: Option<i64>,
    width: Option<u16>,
    height: Option<u16>,
    wrap: Option<bool>,
    level: Option<String>,
    speed: Option<String>,
    #[param(inline)]
    kind: Option<Kind>,
    /// Only this player's games, and the tables that have some.
    player: Option<String>,
    /// An earlier reply's `next_tables_after`.
    tables_after: Option<i64>,
    /// A table's `next_after`. Unlike `offset`, it repeats no row while other games finish.
    after: Option<String>,
    /// The scores to skip in each table.
    offset: Option<u32>,
    /// The most scores from each table: 10 if left out, and at most 100.
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Leaderboard {
    /// Up to a hundred, the one last played on first.
    tables: Vec<ScoreTable>,
    /// The `tables_after` of the next hundred, if there are more.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_tables_after: Option<i64>,
}

/// The scores that can be compared: one board, and one speed or else bots.
#[derive(Serialize, ToSchema)]
struct ScoreTable {
    /// Unlike the name, no other table has it.
    id: i64,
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
    /// The `after` of the next page, if there is one.
    next_after: Option<String>,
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
) -> Result<Response, ApiError> {
    let filter = TableFilter {
        id: query.table,
        width: query.width,
        height: query.height,
        wrap: query.wrap,
        level: choice("level", query.level.as_deref())?,
        speed: choice("speed", query.speed.as_deref())?,
        is_live: query.kind.map(|kind| kind == Kind::Live),
        after: query.tables_after,
    };
    let limit = query.limit.unwrap_or(USUAL_LIMIT);
    limits::PAGE.check(limit as usize)?;
    let read = move |store: &Store| {
        let page = Page {
            after: query.after.as_deref(),
            offset: query.offset.unwrap_or(0),
            limit,
            player: query.player.as_deref(),
        };
        leaderboard(store, &filter, page)
    };
    match server.database.list(read).await? {
        Some(leaderboard) => server.replies.json(&leaderboard),
        None => Err(ApiError::invalid("after: there is no finished game with this id")),
    }
}

/// `None` if the page starts after a game that is not there.
fn leaderboard(
    store: &Store,
    filter: &TableFilter,
    page: Page,
) -> Result<Option<Leaderboard>, StoreError> {
    // One more of each is fetched, to tell whether there is a next page.
    let mut listed = store.tables(filter, TABLES_A_PAGE as u32 + 1)?;
    let mut next_tables_after = None;
    if listed.len() > TABLES_A_PAGE {
        listed.pop();
        next_tables_after = listed.last().map(|last| last.place);
    }
    let mut tables = Vec::new();
    for table in listed {
        let longer = Page { limit: page.limit + 1, ..page };
        let Some(scores) = store.scores(Some(&table.table), longer)? else { return Ok(None) };
        if page.player.is_none() || !scores.is_empty() {
            tables.push(ScoreTable::new(&table, scores, page));
        }
    }
    Ok(Some(Leaderboard { tables, next_tables_after }))
}

impl ScoreTable {
    fn new(listed: &ListedTable, mut scores: Vec<Score>, page: Page) -> Self {
        let has_more = scores.len() > page.limit as usize;
        scores.truncate(page.limit as usize);
        // An empty page has no last row, and so leads nowhere.
        let next_after = scores.last().filter(|_| has_more).map(|last| last.id.clone());
        let table = &listed.table;
        Self {
            id: listed.id,
            name: table.to_string(),
            width: table.board.width(),
            height: table.board.height(),
            wrap: table.board.wraps(),
            level: Level::of(&table.board).map(Level::name),
            wall_count: table.board.walls().len(),
            kind: if table.speed.is_some() { Kind::Live } else { Kind::Bot },
            speed: table.speed.map(Speed::name),
            scores: scores.into_iter().map(Entry::from).collect(),
            next_offset: next_after.is_some().then(|| page.offset.saturating_add(page.limit)),
            next_after,
        }
    }
}

impl From<Score> for Entry {
    fn from(Score { id, player, score, turns, status, ended, .. }: Score) -> Self {
        Self { id, player, score, turn: turns, status, ended }
    }
}
