//! Files that are either written whole or left as they were.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use snake_core::snake::Record;

pub(crate) fn records(path: &Path, records: &[Record]) -> Result<()> {
    let mut lines = Vec::new();
    records.iter().try_for_each(|record| crate::output::json(&mut lines, record))?;
    text(path, &lines)
}

pub(crate) fn text(path: &Path, text: &[u8]) -> Result<()> {
    replace(path, text).with_context(|| format!("cannot write {}", path.display()))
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
