//! Finished games, best first.

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension, Row, ToSql};
use snake_core::snake::{Board, Speed};

use crate::boards::{self, parse_speed};
use crate::{Cause, Store, StoreError, Table};

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// What [`Store::game`] finds it by.
    pub id: String,
    /// The food eaten.
    pub score: u32,
    /// The moves made.
    pub turns: u32,
    /// `crashed` or `won`.
    pub status: String,
    /// The name that the player gave.
    pub player: Option<String>,
    /// When it ended, as in `2026-01-31T09:30:00Z`.
    pub ended: String,
    /// Its settings.
    pub table: Table,
}

/// Some rows of a ranking.
#[derive(Clone, Copy, Debug)]
pub struct Page<'a> {
    /// Start below the game with this id. Unlike an offset, it holds while other games finish.
    pub after: Option<&'a str>,
    /// The rows to skip from there.
    pub offset: u32,
    /// The most rows.
    pub limit: u32,
    /// Only the games of the player with this name, whatever the case of its ASCII letters.
    pub player: Option<&'a str>,
}

/// Where a game stands in any ranking.
struct Rank {
    score: i64,
    turns: i64,
    number: i64,
}

impl Store {
    /// Up to `limit` games after the first `offset`: the highest score first, then the fewest
    /// moves. A `table` holds only games whose food was drawn; without one, every game counts.
    pub fn scores(
        &self,
        table: Option<&Table>,
        offset: u32,
        limit: u32,
    ) -> Result<Vec<Score>, StoreError> {
        Ok(self.page(table, Page { after: None, offset, limit, player: None })?.unwrap_or_default())
    }

    /// Like [`scores`](Self::scores). It is `None` if `after` names no finished game.
    pub fn page(
        &self,
        table: Option<&Table>,
        page: Page,
    ) -> Result<Option<Vec<Score>>, StoreError> {
        self.with(|database| match rank(database, page.after)? {
            Some(above) => Ok(Some(select(database, table, &above, page)?)),
            None => Ok(None),
        })
    }
}

/// That of the game with this id; with none, a rank above every game's.
fn rank(database: &Connection, id: Option<&str>) -> Result<Option<Rank>, Cause> {
    let Some(id) = id else { return Ok(Some(Rank { score: i64::MAX, turns: 0, number: 0 })) };
    let sql = "SELECT score, turns, number FROM games WHERE id = ? AND status != 'playing'";
    let rank = |row: &Row| Ok(Rank { score: row.get(0)?, turns: row.get(1)?, number: row.get(2)? });
    Ok(database.prepare_cached(sql)?.query_one([id], rank).optional()?)
}

fn select(
    database: &Connection,
    table: Option<&Table>,
    above: &Rank,
    page: Page,
) -> Result<Vec<Score>, Cause> {
    let mut known_boards = HashMap::new();
    let mut values: Vec<(&str, &dyn ToSql)> = vec![
        (":score", &above.score),
        (":turns", &above.turns),
        (":number", &above.number),
        (":offset", &page.offset),
        (":limit", &page.limit),
    ];
    let index = match (table, page.player) {
        (None, None) => "ranking",
        (None, Some(_)) => "by_player",
        (Some(_), None) => "leaderboard",
        (Some(_), Some(_)) => "leaderboard_by_player",
    };
    let mut games = format!("games INDEXED BY {index} WHERE status != 'playing'");
    let player = page.player.map(str::trim);
    if player.is_some() {
        values.push((":player", &player));
        games += " AND player NOTNULL AND player = :player COLLATE NOCASE";
    }
    let (board, speed);
    if let Some(table) = table {
        let Some(id) = boards::find(database, &table.board)? else { return Ok(Vec::new()) };
        known_boards.insert(id, table.board.clone());
        board = id;
        speed = table.speed.map(Speed::name);
        values.push((":board", &board));
        values.push((":speed", &speed));
        games += " AND seed NOTNULL AND board = :board AND speed IS :speed";
    }
    // As one condition this could not seek in the index, whose columns run opposite ways.
    let below = format!("SELECT score, turns, number FROM {games} AND");
    let sql = format!(
        "SELECT id, games.score, games.turns, status, player, board, speed,
             strftime('%FT%TZ', updated, 'unixepoch') AS ended
         FROM (
             {below} score = :score AND turns = :turns AND number > :number
             UNION ALL {below} score = :score AND turns > :turns
             UNION ALL {below} score < :score
             ORDER BY score DESC, turns, number LIMIT :limit OFFSET :offset
         ) CROSS JOIN games USING (number)
         ORDER BY games.score DESC, games.turns, number"
    );
    let mut statement = database.prepare_cached(&sql)?;
    let mut rows = statement.query(values.as_slice())?;
    let mut scores = Vec::new();
    while let Some(row) = rows.next()? {
        scores.push(score(database, row, &mut known_boards)?);
    }
    Ok(scores)
}

fn score(
    database: &Connection,
    row: &Row,
    known_boards: &mut HashMap<i64, Board>,
) -> Result<Score, Cause> {
    let board_id = row.get("board")?;
    let board = match known_boards.get(&board_id) {
        Some(board) => board.clone(),
        None => boards::load(database, board_id)?,
    };
    known_boards.insert(board_id, board.clone());
    Ok(Score {
        id: row.get("id")?,
        score: row.get("score")?,
        turns: row.get("turns")?,
        status: row.get("status")?,
        player: row.get("player")?,
        ended: row.get("ended")?,
        table: Table { board, speed: parse_speed(row.get("speed")?)? },
    })
}
