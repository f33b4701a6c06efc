//! The files that people name: records and levels.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use snake_core::snake::{Board, Level, Record};
use snake_core::text::{self, Case, ErrorKind, Source, TextError};

use crate::open::data_folder;

const MOST_LEVEL_FILES: usize = 100;

/// The first hundred `.txt` files in the data folder and in its `levels` folder, by name.
pub fn level_files(folder: Option<&Path>) -> Vec<PathBuf> {
    let Ok(folder) = data_folder(folder) else { return Vec::new() };
    let mut files = Vec::new();
    for entries in [folder.join("levels"), folder].iter().flat_map(fs::read_dir) {
        for path in entries.flatten().map(|entry| entry.path()) {
            let is_text = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"));
            if is_text && path.is_file() {
                files.push(path);
            }
        }
    }
    files.sort_by(|one, other| one.file_name().cmp(&other.file_name()));
    files.truncate(MOST_LEVEL_FILES);
    files
}

/// The built-in level of this name, or else the one drawn in this file.
pub fn read_level(name_or_path: &Path, wrap: bool) -> io::Result<Board> {
    match name_or_path.to_string_lossy().parse::<Level>() {
        Ok(level) => Ok(level.board().with_wrap(wrap)),
        Err(unknown) if !name_or_path.exists() => {
            Err(io::Error::other(format!("{unknown}, nor a file")))
        }
        Err(_) => read(name_or_path, |source| text::read_level(source, wrap)),
    }
}

/// What [`read_level`] takes, for a flag's help.
pub fn level_help() -> String {
    format!("{}, or a file drawn with # for a wall and . for a free cell", Level::NAMES.join(", "))
}

/// The whole of a file that may hold cases of either problem.
pub fn read_text(path: &Path) -> io::Result<String> {
    read(path, text::read_text)
}

/// The first case in a file.
pub fn read_case_file(path: &Path) -> io::Result<Case<Record>> {
    let mut cases = read(path, |source| text::read_cases(source, None))?.cases;
    let total = cases.len();
    if total > 1 {
        cases[0].warnings.push(format!("this is the first of {total} cases in the file"));
    }
    Ok(cases.swap_remove(0))
}

/// The game in a file up to move `at`, or else up to its last chance. With it come the warnings, and
/// a sentence if that is before the snake was sealed in.
pub fn read_position(path: &Path, at: Option<usize>) -> io::Result<Case<Record>> {
    let Case { value: record, mut warnings, .. } = read_case_file(path)?;
    let name = path.display();
    let last = record.last_playable().ok_or_else(|| {
        io::Error::other(format!("{name} has no food, so there is nothing to play for"))
    })?;
    let start = at.unwrap_or_else(|| record.last_chance());
    if start > last {
        let why = format!("{name} can be played on from move 0 to {last}, not {start}");
        return Err(io::Error::other(why));
    }
    if at.is_none() && start < last {
        warnings
            .push(format!("the game went wrong before its end, so play starts after move {start}"));
    }
    Ok(Case { value: record.cut(start), warnings, mention: None })
}

fn read<T>(path: &Path, reader: impl FnOnce(Source) -> Result<T, TextError>) -> io::Result<T> {
    let name = path.display();
    let cannot_read = |cause: String| io::Error::other(format!("cannot read {name}: {cause}"));
    let mut file = fs::File::open(path).map_err(|error| cannot_read(error.to_string()))?;
    let source = Box::new(|buffer: &mut [u8]| file.read(buffer).map_err(|error| error.to_string()));
    reader(source).map_err(|error| {
        if error.kind == ErrorKind::ReadFailure {
            cannot_read(error.cause)
        } else {
            io::Error::other(format!("{name}: {error}"))
        }
    })
}

/// The line of a record file for this game, with any drawn food listed.
pub fn record_line(record: &Record) -> io::Result<String> {
    Ok(serde_json::to_string(&record.played())? + "\n")
}

pub fn write_record(path: &Path, record: &Record) -> io::Result<()> {
    write_file(path, &record_line(record)?)
}

/// Writes a file so that a failure or a crash leaves the old one as it was.
pub fn write_file(path: &Path, text: &(impl AsRef<[u8]> + ?Sized)) -> io::Result<()> {
    let named =
        |error: io::Error| io::Error::other(format!("cannot write {}: {error}", path.display()));
    replace(path, text.as_ref()).map_err(named)
}

fn replace(path: &Path, text: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device can't be swapped for another file.
        return fs::write(path, text);
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    // Made here, since the crate's own temporary files can be read by their owner alone.
    let create = |path: &Path| fs::File::create_new(path);
    let mut draft = tempfile::Builder::new().make_in(target.parent().unwrap_or(&target), create)?;
    draft.write_all(text)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}
