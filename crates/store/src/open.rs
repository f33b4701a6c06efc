//! Finding the database, and opening it as far as its permissions allow.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::{Cause, Store, StoreError, schema};

const FILE_NAME: &str = "snake.db";
/// How long to wait for another program that is writing.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
/// Without `fullfsync`, macOS reports a write as done while it is still in the drive's cache.
const SETTINGS: &str = "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON";

impl Store {
    /// Opens the database in `folder`, or in the platform's data folder, creating it if need be.
    /// A file that is newer or not ours is refused and left as it is, and damage is named when it
    /// is met. A read-only one opens, and refuses every write.
    pub fn open(folder: Option<&Path>) -> Result<Self, StoreError> {
        let path = data_folder(folder)?.join(FILE_NAME);
        Self::open_file(&path).map_err(|cause| StoreError { path, cause })
    }

    /// Like [`open`](Self::open), but creates nothing.
    pub fn open_existing(folder: Option<&Path>) -> Result<Option<Self>, StoreError> {
        let is_missing = matches!(data_folder(folder)?.join(FILE_NAME).try_exists(), Ok(false));
        if is_missing { Ok(None) } else { Self::open(folder).map(Some) }
    }

    /// Sets how long a write waits for another program's. It starts at five seconds.
    pub fn set_busy_timeout(&self, timeout: Duration) -> Result<(), StoreError> {
        self.with(|database| Ok(database.busy_timeout(timeout)?))
    }

    /// Moves the log into the main file, as closing the last connection would.
    pub fn checkpoint(&self) -> Result<(), StoreError> {
        self.check_writable()?;
        self.with(|database| Ok(database.pragma_update(None, "wal_checkpoint", "TRUNCATE")?))
    }

    pub fn check_writable(&self) -> Result<(), StoreError> {
        self.with(|_| match self.known_damage() {
            Some(damage) => Err(Cause::Damaged(damage)),
            None if self.is_read_only => Err(Cause::ReadOnly),
            None => Ok(()),
        })
    }

    fn open_file(path: &Path) -> Result<Self, Cause> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        // SQLite would take a one-byte file for an empty one, and write over it.
        if fs::metadata(path).is_ok_and(|file| file.len() == 1) {
            return Err(Cause::damaged("file is not a database"));
        }
        match Self::open_to_write(path) {
            Err(cause) if path.is_file() && is_refusal_to_write(&cause) => Self::open_to_read(path),
            opened => opened,
        }
    }

    fn open_to_write(path: &Path) -> Result<Self, Cause> {
        if let Ok(file) = fs::metadata(path) {
            if file.permissions().readonly() {
                return Err(Cause::ReadOnly);
            }
            // SQLite gave these the file's permissions, if it was once opened while read-only.
            for companion in [companion(path, "-wal"), companion(path, "-shm")] {
                if fs::metadata(&companion).is_ok_and(|found| found.permissions().readonly()) {
                    let _ = fs::set_permissions(companion, file.permissions());
                }
            }
        }
        let access = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
        let mut connection = connect(&std::path::absolute(path)?, access)?;
        if connection.is_readonly("main")? {
            return Err(Cause::ReadOnly);
        }
        connection.execute_batch(SETTINGS)?;
        check_length(&connection, path)?;
        if !schema::is_current(&connection)? {
            schema::migrate(&mut connection)?;
            connection.busy_timeout(LOCK_TIMEOUT)?;
        }
        Ok(Self { connection, path: path.into(), is_read_only: false, _copy: None })
    }

    fn open_to_read(path: &Path) -> Result<Self, Cause> {
        // With no log there is no writer, and `immutable` keeps SQLite from making files beside it.
        let address = address(&std::path::absolute(path)?, !has_log(path));
        let access = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let mut connection = connect(Path::new(&address), access)?;
        check_length(&connection, path)?;
        let mut copy = None;
        if !schema::is_current(&connection)? {
            let file = copy.insert(tempfile::tempdir()?).path().join(FILE_NAME);
            connection.execute("VACUUM INTO ?", [file.to_string_lossy()])?;
            connection = connect(&file, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            schema::migrate(&mut connection)?;
            connection.pragma_update(None, "query_only", true)?;
        }
        Ok(Self { connection, path: path.into(), is_read_only: true, _copy: copy })
    }
}

pub(crate) fn data_folder(named: Option<&Path>) -> Result<PathBuf, StoreError> {
    if let Some(folder) = named {
        return Ok(folder.into());
    }
    match etcetera::base_strategy::choose_native_strategy() {
        Ok(folders) => Ok(folders.data_dir().join("snake")),
        Err(_) => Err(StoreError { path: FILE_NAME.into(), cause: Cause::NoHome }),
    }
}

fn connect(path: &Path, access: OpenFlags) -> Result<Connection, Cause> {
    let connection = Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(LOCK_TIMEOUT)?;
    Ok(connection)
}

/// SQLite notices when whole pages are missing, but reads a page that was cut short as if it ended
/// in zeros.
fn check_length(connection: &Connection, path: &Path) -> Result<(), Cause> {
    let page: u32 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
    if fs::metadata(path)?.len().is_multiple_of(page.into()) {
        return Ok(());
    }
    // A full disk can stop a checkpoint in mid-page, and the log then still has that page.
    let verdict = || connection.query_one("PRAGMA integrity_check(1)", [], |row| row.get(0));
    if has_log(path) && verdict() == Ok(String::from("ok")) {
        return Ok(());
    }
    // Otherwise closing would move the log into the file.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log(path))?;
    Err(Cause::damaged("its last page is cut short"))
}

fn has_log(path: &Path) -> bool {
    fs::metadata(companion(path, "-wal")).is_ok_and(|log| log.len() > 0)
}

/// In a read-only folder, SQLite can open the file but not make its log.
fn is_refusal_to_write(cause: &Cause) -> bool {
    match cause {
        Cause::ReadOnly => true,
        Cause::Sqlite(error) => error.sqlite_error_code() == Some(ErrorCode::CannotOpen),
        _ => false,
    }
}

fn companion(path: &Path, suffix: &str) -> PathBuf {
    path.with_file_name(format!("{FILE_NAME}{suffix}"))
}

/// The URI for `path`, every byte of which is escaped.
fn address(path: &Path, is_immutable: bool) -> String {
    let mut address = String::from("file:");
    for byte in path.as_os_str().as_encoded_bytes() {
        let _ = write!(address, "%{byte:02X}");
    }
    if is_immutable {
        address += "?immutable=1";
    }
    address
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_waits_for_the_drive() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(Some(folder.path())).unwrap();
        let setting = |name| store.connection.pragma_query_value(None, name, |row| row.get(0));
        assert_eq!([setting("fullfsync"), setting("synchronous")], [Ok(1), Ok(2)]);
    }
}
