//! A folder of results, in which nothing that the teacher has edited is lost.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use snake_grade::checksum;
use snake_store::write_file;

/// Each line has the checksum and the name of a file as this program wrote it.
const RECORD: &str = ".written";
const LOCK: &str = ".lock";

pub(super) struct Folder {
    path: PathBuf,
    record: Vec<String>,
}

/// It keeps other runs out of a folder until it is dropped, or the program ends.
pub(super) struct Lock {
    _file: File,
}

impl Lock {
    /// Makes the folder if need be.
    pub(super) fn take(folder: &Path) -> Result<Self> {
        make(folder)?;
        let path = folder.join(LOCK);
        let file =
            File::create(&path).with_context(|| format!("cannot write {}", path.display()))?;
        // Some network drives have no locks, and marking must still work on them.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            bail!("another snake grade is using {}; end that one first", folder.display());
        }
        Ok(Self { _file: file })
    }
}

fn make(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))
}

/// A file that is not there reads as an empty one.
pub(super) fn read_if_there(path: &Path) -> Result<Vec<u8>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        read => read.with_context(|| format!("cannot read {}", path.display())),
    }
}

fn entry(name: &str, bytes: &[u8]) -> String {
    format!("{} {name}", checksum(bytes))
}

impl Folder {
    /// Makes it if need be.
    pub(super) fn open(path: &Path) -> Result<Self> {
        make(path)?;
        let record = read_if_there(&path.join(RECORD))?;
        let record = String::from_utf8_lossy(&record).lines().map(String::from).collect();
        Ok(Self { path: path.into(), record })
    }

    /// What the file holds, if that is the teacher's work. An empty file never is.
    pub(super) fn edited(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let bytes = read_if_there(&self.path.join(name))?;
        let is_edited = !bytes.is_empty() && !self.record.contains(&entry(name, &bytes));
        Ok(is_edited.then_some(bytes))
    }

    /// An edited file of this name is first given another, which is returned.
    pub(super) fn write(&mut self, name: &str, bytes: &[u8]) -> Result<Option<PathBuf>> {
        let path = self.path.join(name);
        let is_edited = self.edited(name)?.is_some();
        // The record comes first, so that whichever version a failure leaves is known as ours.
        let entry = entry(name, bytes);
        if !self.record.contains(&entry) {
            self.record.push(entry);
            write_file(&self.path.join(RECORD), &(self.record.join("\n") + "\n"))?;
        }
        if read_if_there(&path)? == bytes {
            return Ok(None);
        }
        let names = (1..).map(|number| self.path.join(format!("edited-{number}-{name}")));
        let moved = names.take_while(|_| is_edited).find(|free| !free.exists());
        if let Some(moved) = &moved {
            fs::rename(&path, moved).with_context(|| format!("cannot move {}", path.display()))?;
        }
        write_file(&path, bytes)?;
        Ok(moved)
    }
}
