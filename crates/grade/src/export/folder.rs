//! A folder of results, in which nothing that the teacher has edited is lost.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Each line has the checksum and the name of a file as this program wrote it.
const RECORD: &str = ".written";

pub struct Folder {
    path: PathBuf,
    written: BTreeMap<String, String>,
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:08x}", rawzip::crc32(bytes))
}

impl Folder {
    /// Makes it if need be.
    pub fn open(path: &Path) -> Result<Self> {
        fs::create_dir_all(path).with_context(|| format!("cannot make {}", path.display()))?;
        let record = fs::read_to_string(path.join(RECORD)).unwrap_or_default();
        let entries = record.lines().filter_map(|line| line.split_once(' '));
        let written = entries.map(|(sum, name)| (name.into(), sum.into())).collect();
        Ok(Self { path: path.into(), written })
    }

    /// What the file holds, if that is not what this program wrote there.
    pub fn edited(&self, name: &str) -> Option<Vec<u8>> {
        let bytes = fs::read(self.path.join(name)).ok()?;
        (self.written.get(name) != Some(&checksum(&bytes))).then_some(bytes)
    }

    /// An edited file of this name is first given another, which is returned.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<Option<PathBuf>> {
        let path = self.path.join(name);
        let write = || -> Result<Option<PathBuf>> {
            let mut moved = None;
            if self.edited(name).is_some_and(|edited| edited != bytes) {
                let mut names =
                    (1..).map(|number| self.path.join(format!("edited-{number}-{name}")));
                moved = names.find(|free| !free.exists());
                fs::rename(&path, moved.as_ref().unwrap_or(&path))?;
            }
            fs::write(&path, bytes)?;
            let mut record =
                fs::File::options().append(true).create(true).open(self.path.join(RECORD))?;
            writeln!(record, "{} {name}", checksum(bytes))?;
            Ok(moved)
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }
}
