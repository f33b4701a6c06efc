//! Ways for tests to drive the real programs: over HTTP, in a terminal and in a browser.

mod browser;
mod client;
mod relay;
mod server;
mod socket;
mod terminal;

use std::io::Write;
use std::net::TcpListener;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

pub use browser::{Browser, Engine};
pub use client::{Client, Reply};
pub use relay::{Line, Relay};
pub use server::Server;
pub use socket::Socket;
pub use terminal::Terminal;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// The first of `names` that is on `PATH`. If none is, it says loudly that `what` is skipped, or
/// fails when `CI=true`.
pub fn tool(names: &[&str], what: &str) -> Result<Option<PathBuf>> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    if found.is_none() {
        skip(&format!("{what} needs {}, which is not on PATH", names[0]))?;
    }
    Ok(found)
}

/// Says loudly that something is skipped, or fails when `CI=true`.
pub fn skip(why: &str) -> Result<()> {
    ensure!(std::env::var("CI").as_deref() != Ok("true"), "{why}");
    // Straight to the stream, since the test harness hides `eprintln!`.
    Ok(writeln!(std::io::stderr(), "\nSKIPPED: {why}\n")?)
}

/// A port of loopback that nothing is using, for a program that can't pick its own.
pub fn free_port() -> Result<u16> {
    Ok(TcpListener::bind("127.0.0.1:0")?.local_addr()?.port())
}

/// Waits until `is_done`, and fails with `what` if it never is.
pub fn wait_until(what: &str, mut is_done: impl FnMut() -> Result<bool>) -> Result<()> {
    let started = Instant::now();
    while !is_done()? {
        ensure!(started.elapsed() < PATIENCE, "waited in vain until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok(())
}
