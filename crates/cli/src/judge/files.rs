//! The solutions in the folders that were named.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use snake_core::count;
use snake_grade::is_clutter;
use snake_judge::Language;
use walkdir::{DirEntry, WalkDir};

use crate::output;

const MOST_FILES: usize = 10_000;
const MOST_NAMED: usize = 5;

#[derive(Default)]
struct Search {
    solutions: Vec<PathBuf>,
    others: Vec<PathBuf>,
}

/// Each named file, and each solution in the named folders by name.
pub(super) fn find(named: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut search = Search::default();
    for path in named {
        if path.is_dir() {
            search.walk(path)?;
        } else {
            search.solutions.push(path.clone());
        }
    }
    if !search.others.is_empty() {
        let names: Vec<_> =
            search.others.iter().take(MOST_NAMED).map(|path| path.to_string_lossy()).collect();
        output::warning(&format!(
            "left out {} in no language that the judge knows: {}{}",
            count(search.others.len(), "file"),
            names.join(", "),
            if search.others.len() > MOST_NAMED { ", …" } else { "" }
        ));
    }
    ensure!(!search.solutions.is_empty(), "there is no solution in {}", named[0].display());
    Ok(search.solutions)
}

impl Search {
    fn walk(&mut self, folder: &Path) -> Result<()> {
        let is_wanted = |entry: &DirEntry| {
            entry.depth() == 0 || !is_clutter(&entry.file_name().to_string_lossy())
        };
        for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted) {
            match entry {
                // Judging it gives a row that says why it can't be read.
                Err(error) => self.solutions.push(error.path().unwrap_or(folder).into()),
                Ok(entry) if entry.depth() == 0 || entry.file_type().is_dir() => {}
                Ok(entry) if Language::of_file(entry.path()).is_some() => {
                    self.solutions.push(entry.into_path());
                }
                Ok(entry) => self.others.push(entry.into_path()),
            }
            ensure!(
                self.solutions.len() + self.others.len() <= MOST_FILES,
                "the judge takes at most 10,000 files at once"
            );
        }
        Ok(())
    }
}
