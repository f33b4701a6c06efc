use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use xtask::{cargo, execute, root};

pub(crate) fn run(update: bool) -> Result<()> {
    // insta appends the path of every snapshot that a test looks at.
    let references = tempfile::NamedTempFile::new()?;
    execute(
        cargo("test --workspace --locked --no-fail-fast")
            .env("INSTA_UPDATE", if update { "always" } else { "no" })
            .env("INSTA_FORCE_PASS", "0")
            .env("INSTA_SNAPSHOT_REFERENCES_FILE", references.path()),
    )?;
    let used: HashSet<PathBuf> =
        fs::read_to_string(references.path())?.lines().flat_map(fs::canonicalize).collect();
    let mut orphans = Vec::new();
    for folder in ["crates", "xtask"] {
        find_snapshots(&root().join(folder).canonicalize()?, &mut orphans)?;
    }
    orphans.retain(|snapshot| !used.contains(snapshot));
    for orphan in &orphans {
        eprintln!("no test uses {}", orphan.display());
        if update {
            fs::remove_file(orphan)?;
        }
    }
    ensure!(update || orphans.is_empty(), "`cargo xtask test --update` deletes orphaned snapshots");
    Ok(())
}

fn find_snapshots(folder: &Path, found: &mut Vec<PathBuf>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() && !path.ends_with("target") && !path.ends_with("node_modules") {
            find_snapshots(&path, found)?;
        } else if path.extension().is_some_and(|extension| extension == "snap") {
            found.push(path);
        }
    }
    Ok(())
}
