//! Finished games, best first.

use rusqlite::{Connection, OptionalExtension, Row, ToSql};
use snake_core::snake::{Speed, Status};

use crate::boards;
use crate::{Cause, Store, StoreError, Table};

const COLUMNS: &str = "id, games.score, games.turns, status, player,
    strftime('%FT%TZ', updated, 'unixepoch'), board, speed";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub id: String,
    pub score: u32,
    pub turns: u32,
    /// `playing`, `crashed` or `won`.
    pub status: String,
    pub player: Option<String>,
    /// When it ended or was left, as in `2026-01-31T09:30:00Z`.
    pub ended: String,
    pub table: Table,
}

impl Score {
    fn of_row(row: &Row, table: Table) -> Result<Self, Cause> {
        let (id, score, turns, status, player, ended): (_, _, _, String, _, _) = row.try_into()?;
        if !Status::NAMES.contains(&&*status) {
            return Err(Cause::damaged("a game has an unknown status"));
        }
        Ok(Self { id, score, turns, status, player, ended, table })
    }
}

/// Some rows of a ranking.
#[derive(Clone, Copy, Debug, Default)]
pub struct Page<'a> {
    /// Start below the game with this id. Unlike an offset, it holds while other games finish.
    pub after: Option<&'a str>,
    pub offset: u32,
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
    /// The highest score first, then the fewest moves. A `table` holds only games whose food was
    /// drawn; without one, every game counts. It is `None` if `after` names no finished game.
    pub fn scores(
        &self,
        table: Option<&Table>,
        page: Page,
    ) -> Result<Option<Vec<Score>>, StoreError> {
        self.with(|database| match rank(database, page.after)? {
            Some(above) => Ok(Some(select(database, table, &above, page)?)),
            None => Ok(None),
        })
    }

    /// Up to `limit` of the games left unfinished in the terminal, the latest first.
    pub fn left_games(&self, limit: u32) -> Result<Vec<Score>, StoreError> {
        let sql = format!(
            "SELECT {COLUMNS} FROM games INDEXED BY left_in_terminal
             WHERE status = 'playing' AND token_hash ISNULL ORDER BY number DESC LIMIT ?"
        );
        self.with(|database| {
            let game = |row: &Row| Score::of_row(row, Table::of_row(database, row)?);
            database.prepare_cached(&sql)?.query_and_then([limit], game)?.collect()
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

        board = id;
        speed = table.speed.map(Speed::name);
        values.push((":board", &board));
        values.push((":speed", &speed));
        games += " AND seed NOTNULL AND board = :board AND speed IS :speed";
    }
    // As one condition this could not seek in the index, whose columns run opposite ways.
    let below = format!("SELECT score, turns, number FROM {games} AND");
    let sql = format!(
        "SELECT {COLUMNS}
         FROM (
             {below} score = :score AND turns = :turns AND number > :number
             UNION ALL {below} score = :score AND turns > :turns
             UNION ALL {below} score < :score
             ORDER BY score DESC, turns, number LIMIT :limit OFFSET :offset
         ) CROSS JOIN games USING (number)
         ORDER BY games.score DESC, games.turns, number"
    );
    let score = |row: &Row| {
        Score::of_row(row, table.cloned().map_or_else(|| Table::of_row(database, row), Ok)?)
    };
    database.prepare_cached(&sql)?.query_and_then(values.as_slice(), score)?.collect()
}
