//! What the three programs keep on disk: one SQLite file of games, scores and settings, and the
//! record files that people ask for.

mod boards;
mod expiry;
mod files;
mod games;
mod open;
mod schema;
mod scores;
mod tables;
mod writes;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::OptionalExtension;
use rusqlite::config::DbConfig;

pub use files::{
    level_files, level_help, read_case_file, read_level, read_position, read_text, record_line,
    write_file, write_record,
};
pub use games::{Revision, StoredGame};
pub use scores::{Page, Score};
pub use tables::{ListedTable, Table, TableFilter};
pub use writes::{Batch, Progress};

/// An open database. Several programs may have the same one open.
#[derive(Debug)]
pub struct Store {
    connection: rusqlite::Connection,
    path: PathBuf,
    is_read_only: bool,
    /// Holds the migrated copy that stands in for a read-only file from an earlier release.
    _copy: Option<tempfile::TempDir>,
}

/// Why the database could not be used. It names the file.
#[derive(Debug, thiserror::Error)]
#[error("cannot use {}: {cause}", path.display())]
pub struct StoreError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("it was written by a newer release (schema {0})")]
    Newer(u32),
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it belongs to another program")]
    Foreign,
    #[error("it is read-only")]
    ReadOnly,
    #[error("there is no home folder; name one with --data-dir")]
    NoHome,
    #[error("another program has it locked")]
    Busy,
    #[error("{0}")]
    Sqlite(rusqlite::Error),
    #[error("{0}")]
    Io(#[from] std::io::Error),
}

impl Cause {
    fn damaged(detail: impl ToString) -> Self {
        Self::Damaged(detail.to_string())
    }
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ErrorCode::{DatabaseBusy, DatabaseCorrupt, NotADatabase, ReadOnly};
        if is_about_a_stored_value(&error) {
            return Self::damaged(error);
        }
        match error.sqlite_error_code() {
            Some(DatabaseCorrupt | NotADatabase) => Self::damaged(error),
            Some(ReadOnly) => Self::ReadOnly,
            Some(DatabaseBusy) => Self::Busy,
            _ => Self::Sqlite(error),
        }
    }
}

/// One that can't be read as its column's type, or a row that must be there once and is not.
fn is_about_a_stored_value(error: &rusqlite::Error) -> bool {
    use rusqlite::Error;
    matches!(
        error,
        Error::FromSqlConversionFailure(..)
            | Error::IntegralValueOutOfRange(..)
            | Error::InvalidColumnType(..)
            | Error::Utf8Error(..)
            | Error::QueryReturnedNoRows
            | Error::QueryReturnedMoreThanOneRow
    )
}

impl StoreError {
    /// The cause without the file's name, for people who should not learn that.
    pub fn cause(&self) -> String {
        self.cause.to_string()
    }

    /// Whether another program held the file for too long, so that a later try may succeed.
    pub fn is_busy(&self) -> bool {
        matches!(self.cause, Cause::Busy)
    }
}

/// What was wrong with each. Once one connection has met damage, none in this program writes to that
/// file again.
fn damaged_files() -> MutexGuard<'static, BTreeMap<PathBuf, String>> {
    static DAMAGED: Mutex<BTreeMap<PathBuf, String>> = Mutex::new(BTreeMap::new());
    DAMAGED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Drop for Store {
    fn drop(&mut self) {
        // Otherwise closing would move the log into the file.
        if self.known_damage().is_some() {
            let _ = self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
        }
    }
}

impl Store {
    fn with<T>(
        &self,
        work: impl FnOnce(&rusqlite::Connection) -> Result<T, Cause>,
    ) -> Result<T, StoreError> {
        let work = || match self.known_damage() {
            None => work(&self.connection),
            Some(damage) => {
                self.connection.pragma_update(None, "query_only", true)?;

                match work(&self.connection) {
                    Err(Cause::ReadOnly) => Err(Cause::Damaged(damage)),
                    result => result,
                }
            }
        };
        work().map_err(|cause| {
            if let Cause::Damaged(damage) = &cause {
                damaged_files().entry(self.path.clone()).or_insert_with(|| damage.clone());
            }
            StoreError { path: self.path.clone(), cause }
        })
    }

    fn known_damage(&self) -> Option<String> {
        damaged_files().get(&self.path).cloned()
    }

    /// The bytes that what is stored takes up. Room that deleted games have left does not count.
    pub fn bytes_used(&self) -> Result<u64, StoreError> {
        self.with(|database| {
            let read =
                |sql| database.prepare_cached(sql)?.query_one([], |row| row.get::<_, u32>(0));
            let pages = read("PRAGMA page_count")?.saturating_sub(read("PRAGMA freelist_count")?);
            Ok(u64::from(pages) * u64::from(read("PRAGMA page_size")?))
        })
    }

    /// A number that changes whenever something other than this `Store` has written.
    pub fn outside_writes(&self) -> Result<i64, StoreError> {
        let sql = "PRAGMA data_version";
        self.with(|database| Ok(database.prepare_cached(sql)?.query_one([], |row| row.get(0))?))
    }

    pub fn setting(&self, name: &str) -> Result<Option<String>, StoreError> {
        let sql = "SELECT value FROM settings WHERE name = ?";
        self.with(|database| Ok(database.query_one(sql, [name], |row| row.get(0)).optional()?))
    }

    pub fn set_setting(&self, name: &str, value: &str) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO settings VALUES (?, ?)";
        self.with(|database| Ok(database.execute(sql, [name, value]).map(drop)?))
    }
}
