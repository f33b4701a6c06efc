//! Reads one student's files, within limits.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use snake_core::text::{decode, without_markup};
use snake_judge::Language;

use crate::archive::{Content, Entry, archive_stem, list_archive};
use crate::canvas::original_name;
use crate::checksum;

const MOST_FILES: usize = 500;
const MOST_MIB: u64 = 100;
const MOST_NESTED_ARCHIVES: usize = 3;
const DEEPEST_FOLDER: usize = 20;

#[derive(Hash)]
pub(crate) struct File {
    pub(crate) path: PathBuf,
    pub(crate) bytes: Vec<u8>,
}

#[derive(Default, Hash)]
pub(crate) struct Work {
    /// An archive is listed as what it holds.
    pub(crate) files: Vec<File>,
    /// Each file that could not be read, with the reason.
    pub(crate) unread: Vec<String>,
    /// Whether anything was left out for being hidden, or in a tool's folder.
    pub(crate) has_clutter: bool,
    read_files: usize,
    read_bytes: u64,
}

impl Work {
    /// It fails only past a limit.
    pub(crate) fn unpack(entries: &[Entry], is_from_canvas: bool) -> Result<Self> {
        let mut work = Self::default();
        work.add_all(Path::new(""), entries, 0)?;
        for index in (0..work.files.len()).rev().filter(|_| is_from_canvas) {
            let is_mentioned = |stem: &str| {
                work.files.iter().any(|file| String::from_utf8_lossy(&file.bytes).contains(stem))
            };
            let original = original_name(&work.files[index].path.to_string_lossy(), is_mentioned);
            if let Some(path) = original.filter(|path| !work.is_taken(path)) {
                work.files[index].path = path;
            }
        }
        Ok(work)
    }

    /// It depends on what the files hold, and not on their names, which a site may change.
    pub(crate) fn checksum(&self) -> String {
        let mut sums: Vec<String> = self.files.iter().map(|file| checksum(&file.bytes)).collect();
        sums.sort();
        checksum(sums.concat().as_bytes())
    }

    pub(crate) fn write_in(&self, folder: &Path) -> Result<()> {
        for file in &self.files {
            let path = folder.join(&file.path);
            let written = fs::create_dir_all(path.parent().unwrap_or(folder))
                .and_then(|()| fs::write(&path, &file.bytes));
            written.with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    fn add_all(&mut self, place: &Path, entries: &[Entry], nesting: usize) -> Result<()> {
        for entry in entries {
            match entry.content {
                Content::Folder => {}
                Content::Clutter => self.has_clutter = true,
                _ => self.add(place.join(entry.names.join("/")), entry, nesting)?,
            }
        }
        Ok(())
    }

    fn add(&mut self, path: PathBuf, entry: &Entry, nesting: usize) -> Result<()> {
        self.read_files += 1;
        ensure!(self.read_files <= MOST_FILES, "the limit is {MOST_FILES} files for each student");
        let is_shallow = path.iter().count() <= DEEPEST_FOLDER;
        ensure!(is_shallow, "the limit is {DEEPEST_FOLDER} folders inside one another");
        let name = path.to_string_lossy().into_owned();
        let mut bytes = match entry.read((MOST_MIB << 20) - self.read_bytes + 1) {
            Ok(bytes) => bytes,
            Err(error) => {
                self.unread.push(format!("{name} ({error})"));
                return Ok(());
            }
        };
        let length = bytes.len() as u64;
        self.read_bytes += length;
        let is_small = self.read_bytes <= MOST_MIB << 20;
        ensure!(is_small, "the limit is {MOST_MIB} MiB for each student, once unpacked");
        if archive_stem(&name).is_some() {
            let is_shallow = nesting < MOST_NESTED_ARCHIVES;
            ensure!(is_shallow, "the limit is {MOST_NESTED_ARCHIVES} archives inside one another");
            match list_archive(&name, Box::new(bytes), length) {
                Ok(entries) => self.add_all(&self.free_name(&path), &entries, nesting + 1)?,
                Err(error) => self.unread.push(format!("{name} ({error})")),
            }
            return Ok(());
        }
        let lower = name.to_lowercase();
        let mut path = path;
        if lower.ends_with(".txt") && Language::of_file(&path.with_extension("")).is_some() {
            path.set_extension("");
        } else if lower.ends_with(".html") {
            // What was typed into the site's text box.
            bytes = without_markup(&decode(&bytes), '\n').into();
            path.set_extension("txt");
        }
        self.files.push(File { path: self.free_name(&path), bytes });
        Ok(())
    }

    fn is_taken(&self, path: &Path) -> bool {
        self.files.iter().any(|file| file.path.starts_with(path))
    }

    /// A name that is taken gets a number, so that neither file is lost.
    fn free_name(&self, wanted: &Path) -> PathBuf {
        let name = wanted.file_name().unwrap_or_default().display();
        let mut free = wanted.to_owned();
        let mut number = 1;
        while self.is_taken(&free) {
            number += 1;
            free = wanted.with_file_name(format!("{number}-{name}"));
        }
        free
    }
}
