//! Builds a solution to either problem, runs it on cases from a seed, and shrinks the first failure.
//!
//! It runs the solution with the caller's rights, unless [`Options::sandbox`] is set.
//!
//! Its modules run in this order, and each imports only from those before it:
//!
//! 1. `find` reads the file, and picks the solution in it.
//! 2. `build` makes a program of that, and repairs the text only if that fails.
//! 3. `run` puts cases to the program. They come from `problems`.
//! 4. `shrink` makes a failing case small.
//! 5. `diagnose` says why it fails.
//! 6. `report` holds what was found.
//!
//! `trial` takes one file through all six.

mod build;
mod case;
mod diagnose;
mod error;
mod find;
mod language;
mod options;
mod problems;
mod report;
mod run;
mod shrink;
mod trace;
mod trial;
mod verdict;

use std::path::Path;
use std::sync::atomic::AtomicBool;

pub use build::{DebugBuild, Invocation, enter_sandbox_if_asked, has_sandbox};
pub use case::{Case, Group};
pub use diagnose::{Diagnosis, Kind, Mistake, mistakes};
pub use error::JudgeError;
use error::refuse;
pub use find::Summary;
pub use language::Language;
pub use language::outline::regex;
pub use options::Options;
pub use report::{Evidence, OwnCase, Report};
pub use run::growth::{Growth, Order, Timing};
pub use snake_core::Problem;
pub use trace::{Trace, TraceStep, Variable};
pub use trial::prepare_cases;
pub use verdict::Verdict;

/// Judges the solution in `file`. It tells `progress` the cases done and their total, and gives up
/// soon after `stop` is set. Without a cache, no process or file that it made outlasts the call.
pub fn judge(
    file: &Path,
    options: &Options,
    stop: &AtomicBool,
    progress: &dyn Fn(usize, usize),
) -> Result<Report, JudgeError> {
    let source = find::load(file, options)?;
    if !cfg!(unix) {
        refuse!("the judge needs Linux or macOS; on Windows, use WSL");
    }
    trial::run(&source, options, stop, progress)
}

/// Builds the solution in `file` for a debugger, with a command that runs it on `case` alone.
pub fn build_to_debug(
    file: &Path,
    options: &Options,
    case: &Case,
    stop: &AtomicBool,
) -> Result<DebugBuild, JudgeError> {
    let source = find::load(file, options)?;
    match build::build(&source, options, build::Purpose::Debugging, stop)?.started {
        Ok(started) => started.program.into_debug_build(case),
        Err(failure) => Err(JudgeError::Setup(format!("it does not start: {}", failure.output))),
    }
}

/// What `file` holds, when it is read as `options` say. Nothing is run.
pub fn summary_of(file: &Path, options: &Options) -> Result<Summary, JudgeError> {
    Summary::of(&find::load(file, options)?)
}
