//! `cargo xtask`: the workspace's chores.

mod bench;
mod lint;
mod pictures;
mod test;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Run every test, and fail on a changed or orphaned snapshot
    Test {
        /// Accept changed snapshots and delete orphaned ones
        #[arg(long)]
        update: bool,
    },
    /// Check formatting, lints and documentation
    Lint,
    /// Take the pictures in docs/pictures again
    Pictures,
    /// Measure each target beside its baseline
    Bench {
        /// The parts to measure [default: all]
        parts: Vec<bench::Part>,
    },
}

fn main() -> ExitCode {
    let result = match Chore::parse() {
        Chore::Test { update } => test::run(update),
        Chore::Pictures => pictures::run(),
        Chore::Lint => lint::run(),
        Chore::Bench { parts } => bench::run(&parts),
    };
    result
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| OsString::from("cargo")));
    command.current_dir(root()).args(arguments.split(' '));
    // `cargo run` set these for xtask, and build scripts that watch them would all run again.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            command.env_remove(name);
        }
    }
    command
}

fn execute(command: &mut Command) -> Result<()> {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let shown = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    let status = command.status().with_context(|| format!("cannot start `{shown}`"))?;
    ensure!(status.success(), "`{shown}` failed");
    Ok(())
}
