//! The solutions in the folders that were named.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use snake_core::count;
use snake_judge::Language;

use crate::output;

const MOST_FILES: usize = 10_000;
const MOST_NAMED: usize = 5;
/// Tools make these, and they hold no one's solution.
const TOOL_FOLDERS: [&str; 5] = ["__MACOSX", "__pycache__", "node_modules", "obj", "target"];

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
        let Ok(entries) = fs::read_dir(folder) else {
            // Judging it gives a row that says why it can't be read.
            self.solutions.push(folder.into());
            return Ok(());
        };
        let mut paths = Vec::new();
        for entry in entries {
            paths.push(entry?.path());
        }
        paths.sort();
        for path in paths {
            let name = path.file_name().map(OsStr::to_string_lossy).unwrap_or_default();
            if name.starts_with('.') || TOOL_FOLDERS.contains(&&*name) {
                continue;
            }
            if path.is_dir() && !path.is_symlink() {
                self.walk(&path)?;
            } else if Language::of_file(&path).is_some() {
                self.solutions.push(path);
            } else {
                self.others.push(path);
            }
            ensure!(
                self.solutions.len() + self.others.len() <= MOST_FILES,
                "the judge takes at most 10,000 files at once"
            );
        }
        Ok(())
    }
}
