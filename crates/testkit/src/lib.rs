//! Ways for tests to drive the real programs: over HTTP, in a terminal and in a browser.

mod browser;
mod client;
mod relay;
mod server;
mod socket;
mod terminal;
mod turns;

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Result, ensure};

pub use browser::{Browser, Engine};
pub use client::{Client, Reply};
pub use relay::{Line, Relay};
pub use server::Server;
pub use socket::Socket;
pub use terminal::Terminal;
pub use turns::Turns;

/// Only a failing test waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(30);

/// Names a file to which each skipped test adds a line: its name, a tab, and what it needs.
pub const SKIPPED_FILE: &str = "SNAKE_SKIPPED_FILE";

/// The first of `names` that is on `PATH` and runs. If there is none, it [skips](skip) `what`.
pub fn tool(names: &[&str], what: &str) -> Result<Option<PathBuf>> {
    let version = match names[0] {
        "go" => "version",
        "nginx" => "-v",
        _ => "--version",
    };
    let runs = |path: &PathBuf| {
        Command::new(path).arg(version).output().is_ok_and(|output| output.status.success())
    };
    let found = names.iter().flat_map(which::which).find(runs);
    if found.is_none() {
        skip(what, names[0])?;
    }
    Ok(found)
}

/// Says loudly that `what` is skipped for lack of `missing`, or fails when `CI=true`.
pub fn skip(what: &str, missing: &str) -> Result<()> {
    let why = format!("{what} needs {missing}, which is missing or does not run");
    ensure!(env::var("CI").as_deref() != Ok("true"), "{why}");
    if let Some(path) = env::var_os(SKIPPED_FILE) {
        let line = format!("{}\t{missing}\n", thread::current().name().unwrap_or(what));
        File::options().append(true).open(path)?.write_all(line.as_bytes())?;
    }
    // Straight to the stream, since the test harness hides `eprintln!`.
    Ok(writeln!(std::io::stderr(), "\nSKIPPED: {why}\n")?)
}

/// Waits until `is_done`, and fails with `what` if it never is.
pub fn wait_until(what: &str, mut is_done: impl FnMut() -> Result<bool>) -> Result<()> {
    let started = Instant::now();
    while !is_done()? {
        ensure!(started.elapsed() < TIMEOUT, "waited in vain until {what}");
        thread::sleep(Duration::from_millis(10));
    }
    Ok(())
}
