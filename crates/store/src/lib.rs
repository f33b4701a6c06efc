//! What the three programs keep on disk: one SQLite file of games, scores and settings, and the
//! record files that people ask for.

mod files;
mod games;
mod open;
mod scores;

use std::path::PathBuf;

pub use files::{read_case_file, read_level, record_line, write_file};
pub use games::{Batch, Progress, StoredGame};
pub use scores::{Score, Table};

/// An open database. Several programs may have the same one open.
#[derive(Debug)]
pub struct Store {
    connection: rusqlite::Connection,
    path: PathBuf,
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
        use rusqlite::ErrorCode::{DatabaseCorrupt, NotADatabase, ReadOnly};
        match error.sqlite_error_code() {
            Some(DatabaseCorrupt | NotADatabase) => Self::damaged(error),
            Some(ReadOnly) => Self::ReadOnly,
            _ => Self::Sqlite(error),
        }
    }
}

impl StoreError {
    /// The cause without the file's name, for people who should not learn that.
    pub fn cause(&self) -> String {
        self.cause.to_string()
    }
}

impl Store {
    fn with<T>(
        &self,
        work: impl FnOnce(&rusqlite::Connection) -> Result<T, Cause>,
    ) -> Result<T, StoreError> {
        work(&self.connection).map_err(|cause| StoreError { path: self.path.clone(), cause })
    }

    /// A remembered setting.
    pub fn setting(&self, name: &str) -> Result<Option<String>, StoreError> {
        use rusqlite::OptionalExtension;
        let sql = "SELECT value FROM settings WHERE name = ?";
        self.with(|database| Ok(database.query_one(sql, [name], |row| row.get(0)).optional()?))
    }

    /// Remembers a setting.
    pub fn set_setting(&self, name: &str, value: &str) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO settings VALUES (?, ?)";
        self.with(|database| Ok(database.execute(sql, [name, value]).map(drop)?))
    }
}
