//! Ways to drive the real programs, shared by the chores and the tests in `xtask/tests`.

mod terminal;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

pub use terminal::Terminal;

/// The debug build of one of the three programs.
pub fn program(name: &str) -> Result<PathBuf> {
    let this = std::env::current_exe()?;
    let folder = this
        .ancestors()
        .skip(1)
        .find(|folder| !folder.ends_with("deps"))
        .context("no target folder")?;
    let path = folder.join(name).with_extension(std::env::consts::EXE_EXTENSION);
    ensure!(path.exists(), "{name} is not built; `cargo xtask test` builds it");
    Ok(path)
}
