//! Finding, checking and migrating the database.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

use etcetera::BaseStrategy;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use crate::{Cause, Store, StoreError};

/// Step `n` takes the schema from version `n` to `n + 1`. Released steps never change.
const MIGRATIONS: [&str; 1] = [include_str!("schema-1.sql")];
const APPLICATION_ID: u32 = u32::from_be_bytes(*b"Snak");
const FILE_NAME: &str = "snake.db";
/// How long to wait for another program that is writing.
const PATIENCE: Duration = Duration::from_secs(5);

impl Store {
    /// Opens the database in `folder`, or in the platform's data folder, creating it if need be.
    /// A file that is damaged, newer or not ours is refused and left as it is. A read-only one
    /// opens, and refuses every write.
    pub fn open(folder: Option<&Path>) -> Result<Self, StoreError> {
        let path = locate(folder)?;
        match connect(&path) {
            Ok(connection) => Ok(Self { connection, path }),
            Err(cause) => Err(StoreError { path, cause }),
        }
    }

    /// Like [`open`](Self::open), but creates nothing.
    pub fn open_existing(folder: Option<&Path>) -> Result<Option<Self>, StoreError> {
        let is_missing = matches!(locate(folder)?.try_exists(), Ok(false));
        if is_missing { Ok(None) } else { Self::open(folder).map(Some) }
    }

    /// Moves the log into the main file, as closing the last connection would.
    pub fn checkpoint(&self) -> Result<(), StoreError> {
        self.with(|database| Ok(database.pragma_update(None, "wal_checkpoint", "TRUNCATE")?))
    }

    /// Fails if nothing can be saved.
    pub fn check_writable(&self) -> Result<(), StoreError> {
        self.with(
            |database| if database.is_readonly("main")? { Err(Cause::ReadOnly) } else { Ok(()) },
        )
    }
}

fn locate(folder: Option<&Path>) -> Result<PathBuf, StoreError> {
    let usual =
        || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("snake"));
    let folder = folder.map(Path::to_path_buf).or_else(usual);
    folder
        .map(|folder| folder.join(FILE_NAME))
        .ok_or(StoreError { path: FILE_NAME.into(), cause: Cause::NoHome })
}

fn connect(path: &Path) -> Result<Connection, Cause> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let file = fs::metadata(path).ok();
    // SQLite would take a one-byte file for an empty one, and write over it.
    if file.as_ref().is_some_and(|file| file.len() == 1) {
        return Err(Cause::damaged("file is not a database"));
    }
    let access = match file.is_some_and(|file| file.permissions().readonly()) {
        true => OpenFlags::SQLITE_OPEN_READ_ONLY,
        false => OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE,
    };
    let mut database = Connection::open_with_flags(
        std::path::absolute(path)?,
        access | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    database.busy_timeout(PATIENCE)?;
    let is_current = version(&database)? == MIGRATIONS.len();
    let health: String = database.query_one("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if health != "ok" {
        return Err(Cause::damaged(health.lines().last().unwrap_or_default()));
    }
    if !is_current {
        migrate(&mut database)?;
    }
    database.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL")?;
    Ok(database)
}

fn version(database: &Connection) -> Result<usize, Cause> {
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    match database.query_one(sql, [], |row| <(u32, u32, u32)>::try_from(row))? {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, newer, _) if newer as usize > MIGRATIONS.len() => Err(Cause::Newer(newer)),
        (APPLICATION_ID, version, _) => Ok(version as usize),
        _ => Err(Cause::Foreign),
    }
}

fn migrate(database: &mut Connection) -> Result<(), Cause> {
    // The log lets readers work beside a writer. Turning it on ignores the busy timeout.
    let started = Instant::now();
    while let Err(error) = database.pragma_update(None, "journal_mode", "WAL") {
        if error.sqlite_error_code() != Some(ErrorCode::DatabaseBusy)
            || started.elapsed() > PATIENCE
        {
            return Err(error.into());
        }
        thread::sleep(Duration::from_millis(10));
    }
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another program may have got here first.
    for step in &MIGRATIONS[version(&transaction)?..] {
        transaction.execute_batch(step)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(transaction.commit()?)
}
