//! Removing unfinished games, in steps that are short enough to hold up no other write.

use std::time::Duration;

use rusqlite::{OptionalExtension, params};

use crate::{Batch, Store, StoreError};

/// The rows of moves to delete in one step, which takes a few milliseconds.
const ROWS_A_STEP: usize = 1000;
/// One row can hold a whole request's moves, so their size ends a step too.
const LETTERS_A_STEP: i64 = 1 << 20;

const IS_ABANDONED: &str =
    "status = 'playing' AND token_hash NOTNULL AND updated <= unixepoch() - ?";

fn seconds(time: Duration) -> i64 {
    time.as_secs().try_into().unwrap_or(i64::MAX)
}

impl Store {
    /// The ids of up to `limit` of the server's unfinished games that have had no move for `idle`.
    pub fn abandoned(&self, idle: Duration, limit: u32) -> Result<Vec<String>, StoreError> {
        let sql =
            format!("SELECT id FROM games INDEXED BY unfinished WHERE {IS_ABANDONED} LIMIT ?");
        self.with(|database| {
            let mut statement = database.prepare_cached(&sql)?;
            let ids = statement.query_map(params![seconds(idle), limit], |row| row.get(0))?;
            Ok(ids.collect::<Result<_, _>>()?)
        })
    }
}

impl Batch<'_> {
    pub fn remove_unfinished(&self, id: &str) -> Result<(), StoreError> {
        let sql = "DELETE FROM games WHERE id = ? AND status = 'playing'";
        self.store.with(|database| Ok(database.execute(sql, [id])?))?;
        self.clear_some_moves()?;
        Ok(())
    }

    /// Removes those of the [abandoned](Store::abandoned) games that still are, and returns whether
    /// any was. Their moves are left for [`clear_some_moves`](Self::clear_some_moves).
    pub fn remove_abandoned(&self, ids: &[String], idle: Duration) -> Result<bool, StoreError> {
        let sql = format!("DELETE FROM games WHERE id = ? AND {IS_ABANDONED}");
        self.store.with(|database| {
            let mut removed = 0;
            for id in ids {
                removed += database.prepare_cached(&sql)?.execute(params![id, seconds(idle)])?;
            }
            Ok(removed > 0)
        })
    }

    /// Deletes some of the moves of removed games, and returns whether there may be more.
    pub fn clear_some_moves(&self) -> Result<bool, StoreError> {
        self.store.with(|database| {
            let mut take_chain = database.prepare_cached(
                "DELETE FROM dropped_moves
                 WHERE newest = (SELECT min(newest) FROM dropped_moves) RETURNING newest",
            )?;
            let mut delete = database.prepare_cached(
                "DELETE FROM moves WHERE id = ? RETURNING earlier, octet_length(letters)",
            )?;
            let mut next: Option<i64> = None;
            let mut letters = 0;
            for _ in 0..ROWS_A_STEP {
                if next.is_none() {
                    next = take_chain.query_one([], |row| row.get(0)).optional()?;
                }
                let Some(id) = next else { return Ok(false) };
                let deleted: Option<(Option<i64>, i64)> =
                    delete.query_one([id], |row| row.try_into()).optional()?;
                let (earlier, length) = deleted.unwrap_or_default();
                next = earlier;
                letters += length;
                if letters > LETTERS_A_STEP {
                    break;
                }
            }
            if let Some(rest) = next {
                database.execute("INSERT INTO dropped_moves (newest) VALUES (?)", [rest])?;
            }
            Ok(true)
        })
    }
}
