//! `cargo xtask`: the workspace's chores.

mod bench;
mod cross;
mod lint;
mod pictures;
mod python;
mod test;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Run every test of the workspace, and fail on a changed or orphaned snapshot
    Test {
        /// Accept changed snapshots and delete orphaned ones
        #[arg(long)]
        update: bool,
    },
    /// Build, install and test the Python module
    Python,
    /// Check formatting, lints and documentation
    Lint,
    /// Type-check the three programs for macOS and Windows
    Cross,
    /// Take the pictures in docs/pictures again
    Pictures,
    /// Measure each target beside its baseline
    Bench {
        /// The parts to measure [default: all]
        #[arg(value_parser = bench::PARTS.map(|(name, _)| name))]
        parts: Vec<String>,
    },
}

fn main() -> ExitCode {
    let result = match Chore::parse() {
        Chore::Test { update } => test::run(update),
        Chore::Pictures => pictures::run(),
        Chore::Python => python::test(),
        Chore::Lint => lint::run(),
        Chore::Cross => cross::run(),
        Chore::Bench { parts } => bench::run(&parts),
    };
    if let Err(error) = result {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
