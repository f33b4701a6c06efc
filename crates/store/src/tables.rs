//! The leaderboard's tables.

use std::fmt;

use rusqlite::{Connection, Row, named_params};
use snake_core::snake::{Board, Level, Speed};

use crate::boards::{self, cells_json, parse_speed};
use crate::{Cause, Store, StoreError};

/// The settings under which scores can be compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub board: Board,
    /// The speed of live play; `None` for bots.
    pub speed: Option<Speed>,
}

impl Table {
    /// From a row's `board` and `speed`.
    pub(crate) fn of_row(database: &Connection, row: &Row) -> Result<Self, Cause> {
        let board = boards::load(database, row.get("board")?)?;
        Ok(Self { board, speed: parse_speed(row.get("speed")?)? })
    }
}

impl fmt::Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&format!("{}, {}", self.board, self.speed.map_or("bot", Speed::name)))
    }
}

/// A table that has scores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedTable {
    /// It never changes.
    pub id: i64,
    /// Its place in the list, for [`TableFilter::after`].
    pub place: i64,
    pub table: Table,
}

/// Which tables to list. Each field that is set narrows them.
#[derive(Clone, Debug, Default)]
pub struct TableFilter {
    pub id: Option<i64>,
    pub width: Option<u16>,
    pub height: Option<u16>,
    pub wrap: Option<bool>,
    pub level: Option<Level>,
    pub speed: Option<Speed>,
    /// Whether it is for live play, rather than for bots.
    pub is_live: Option<bool>,
    /// Only those listed after this place.
    pub after: Option<i64>,
}

impl Store {
    /// The table of the game that was last finished in the terminal.
    pub fn last_table_in_terminal(&self) -> Result<Option<Table>, StoreError> {
        let sql = "SELECT board, speed FROM games NOT INDEXED
                   WHERE status != 'playing' AND token_hash ISNULL ORDER BY number DESC LIMIT 1";
        self.with(|database| {
            let table = |row: &Row| Table::of_row(database, row);
            database.prepare_cached(sql)?.query_and_then([], table)?.next().transpose()
        })
    }

    /// Up to `limit` tables, the one with the newest game first.
    pub fn tables(&self, filter: &TableFilter, limit: u32) -> Result<Vec<ListedTable>, StoreError> {
        let sql = "
            SELECT score_tables.id, latest, board, nullif(speed, '') AS speed
            FROM score_tables CROSS JOIN boards ON boards.id = board
            WHERE latest < :after
                AND (:id ISNULL OR score_tables.id = :id)
                AND (:speed ISNULL OR score_tables.speed = :speed)
                AND (:is_live ISNULL OR (score_tables.speed != '') = :is_live)
                AND (:width ISNULL OR width = :width)
                AND (:height ISNULL OR height = :height)
                AND (:wrap ISNULL OR wrap = :wrap)
                AND (:walls ISNULL OR width = :level_width AND height = :level_height AND walls = :walls)
            ORDER BY latest DESC LIMIT :limit";
        let level = filter.level.map(Level::board);
        self.with(|database| {
            let values = named_params! {
                ":after": filter.after.unwrap_or(i64::MAX),
                ":id": filter.id,
                ":speed": filter.speed.map(Speed::name),
                ":is_live": filter.is_live,
                ":width": filter.width,
                ":height": filter.height,
                ":wrap": filter.wrap,
                ":level_width": level.as_ref().map(Board::width),
                ":level_height": level.as_ref().map(Board::height),
                ":walls": level.as_ref().map(|board| cells_json(board.walls())).transpose()?,
                ":limit": limit,
            };
            let listed = |row: &Row| {
                let table = Table::of_row(database, row)?;
                Ok(ListedTable { id: row.get(0)?, place: row.get(1)?, table })
            };
            database.prepare_cached(sql)?.query_and_then(values, listed)?.collect()
        })
    }
}
