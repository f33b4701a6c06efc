//! Files that are either written whole or left as they were.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use snake_core::snake::Record;

/// The line of a record file for this game, with any drawn food listed.
pub fn record_line(record: &Record) -> io::Result<String> {
    Ok(serde_json::to_string(&record.played())? + "\n")
}

/// Writes a file so that a failure or a crash leaves the old one as it was.
pub fn write_file(path: &Path, text: &str) -> io::Result<()> {
    let named =
        |error: io::Error| io::Error::other(format!("cannot write {}: {error}", path.display()));
    replace(path, text.as_bytes()).map_err(named)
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
    old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}
