//! The solutions in the folders that were named.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use snake_core::{count, first_few};
use snake_grade::is_clutter;
use snake_judge::Language;
use walkdir::{DirEntry, WalkDir};

use crate::output;

const MOST_FILES: usize = 10_000;
const MOST_NAMED: usize = 5;

/// Each named file, and each solution in the named folders by name.
pub(super) fn find(named: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut solutions = Vec::new();
    let mut others = Vec::new();
    for path in named {
        if !path.is_dir() {
            solutions.push(path.clone());
            continue;
        }
        let is_wanted = |entry: &DirEntry| !is_clutter(&entry.file_name().to_string_lossy());
        let entries = WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(is_wanted) {
            match entry {
                // Judging it gives a row that says why it can't be read.
                Err(error) => solutions.push(error.path().unwrap_or(path).into()),
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) if Language::of_file(entry.path()).is_some() => {
                    solutions.push(entry.into_path());
                }
                Ok(entry) => others.push(entry.path().display().to_string()),
            }
            let fits = solutions.len() + others.len() <= MOST_FILES;
            ensure!(fits, "the judge takes at most 10,000 files at once");
        }
    }
    if !others.is_empty() {
        let (files, names) = (count(others.len(), "file"), first_few(&others, MOST_NAMED));
        output::warning(&format!("left out {files} in no language that the judge knows: {names}"));
    }
    ensure!(!solutions.is_empty(), "there is no solution in {}", named[0].display());
    Ok(solutions)
}
