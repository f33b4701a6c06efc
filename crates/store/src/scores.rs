//! Finished games, best first.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt;

use rusqlite::{Connection, Params, params};
use snake_core::snake::{Board, Speed};

use crate::games::{board, board_number, speed};
use crate::{Cause, Store, StoreError};

/// The settings under which scores can be compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The size, walls and wrap.
    pub board: Board,
    /// The speed of live play; `None` for bots.
    pub speed: Option<Speed>,
}

impl fmt::Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&format!("{}, {}", self.board, self.speed.map_or("bot", Speed::name)))
    }
}

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

impl Store {
    /// Up to `limit` games after the first `offset`: the highest score first, then the fewest
    /// moves. A `table` holds only games whose food was drawn; without one, every game counts.
    pub fn scores(
        &self,
        table: Option<&Table>,
        offset: u32,
        limit: u32,
    ) -> Result<Vec<Score>, StoreError> {
        self.with(|database| match table {
            None => select(database, "", [limit, offset]),
            Some(Table { board, speed }) => {
                let values =
                    params![board_number(database, board)?, speed.map(Speed::name), limit, offset];
                select(database, "AND board = ? AND speed IS ? AND seed NOTNULL", values)
            }
        })
    }

    /// The hundred tables that were last added to, the latest first, of any size not given.
    pub fn tables(
        &self,
        width: Option<u16>,
        height: Option<u16>,
    ) -> Result<Vec<Table>, StoreError> {
        let sql = "SELECT board, speed FROM games WHERE status != 'playing' AND seed NOTNULL
                   AND board IN (SELECT id FROM boards
                       WHERE (width, height) = (ifnull(?, width), ifnull(?, height)))
                   GROUP BY board, speed ORDER BY max(number) DESC LIMIT 100";
        self.with(|database| {
            let table = |row: &rusqlite::Row| {
                Ok(Table { board: board(database, row.get(0)?)?, speed: speed(row.get(1)?)? })
            };
            database.prepare(sql)?.query_and_then([width, height], table)?.collect()
        })
    }
}

fn select(database: &Connection, filter: &str, values: impl Params) -> Result<Vec<Score>, Cause> {
    let sql = format!(
        "SELECT id, score, turns, status, player, strftime('%FT%TZ', updated, 'unixepoch'), board, speed
         FROM games WHERE status != 'playing' {filter} ORDER BY score DESC, turns, number LIMIT ? OFFSET ?"
    );
    let mut boards: HashMap<i64, Board> = HashMap::new();
    let score = |row: &rusqlite::Row| {
        let board = match boards.entry(row.get(6)?) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(board(database, row.get(6)?)?),
        };
        let table = Table { board: board.clone(), speed: speed(row.get(7)?)? };
        let (id, score, turns, status, player, ended) = row.try_into()?;
        Ok(Score { id, score, turns, status, player, ended, table })
    };
    database.prepare_cached(&sql)?.query_and_then(values, score)?.collect()
}
