//! Ways to drive the real programs, shared by the chores and the tests in `xtask/tests`.

mod browser;
mod server;
mod terminal;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

pub use browser::Browser;
pub use server::{Reply, Server, Socket};
pub use terminal::Terminal;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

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

/// The first of `names` that is on `PATH`. If none is, it says loudly that `what` is skipped, or
/// fails when `CI=true`.
pub fn tool(names: &[&str], what: &str) -> Result<Option<PathBuf>> {
    let folders: Vec<PathBuf> =
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    let places = names.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
    let found = places
        .map(|path| path.with_extension(std::env::consts::EXE_EXTENSION))
        .find(|path| path.is_file());
    if found.is_none() {
        ensure!(
            std::env::var("CI").as_deref() != Ok("true"),
            "{what} needs {}, which is not on PATH",
            names[0]
        );
        // Straight to the stream, since the test harness hides `eprintln!`.
        writeln!(
            std::io::stderr(),
            "\nSKIPPED: {what} needs {}, which is not on PATH\n",
            names[0]
        )?;
    }
    Ok(found)
}

/// The name and text of each solution that the judge is tested on. A name starts with its verdict.
pub fn solutions() -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = [
        include_str!("../fixtures/python.txt"),
        include_str!("../fixtures/cpp.txt"),
        include_str!("../fixtures/java.txt"),
        include_str!("../fixtures/javascript.txt"),
        include_str!("../fixtures/rust.txt"),
    ];
    files
        .into_iter()
        .flat_map(|file| file["=== ".len()..].split("\n=== "))
        .filter_map(|section| section.split_once('\n'))
}
