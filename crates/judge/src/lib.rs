//! Builds a solution to either problem, runs it on cases from a seed, and shrinks the first failure.
//!
//! It runs the solution with the caller's rights: it is no sandbox.
//!
//! `source` reads the file and `find` picks the solution in it. `build` makes a program of that, as
//! its file in `languages` says, and turns to `repair` only if that fails. `trial` then puts the
//! cases of its file in `problems` to the program, through `runner`.
#![cfg_attr(not(unix), allow(dead_code))]

#[cfg(unix)]
mod build;
mod case;
mod error;
mod find;
#[cfg(unix)]
mod growth;
mod languages;
mod options;
mod outline;
mod problems;
mod repair;
mod report;
#[cfg(unix)]
mod runner;
mod shrink;
mod source;
mod tools;
#[cfg(unix)]
mod trial;

use std::path::Path;
use std::sync::atomic::AtomicBool;

pub use case::Case;
pub use error::JudgeError;
pub use languages::Language;
pub use options::Options;
pub use report::{Curve, Group, GroupResult, Growth, OwnCase, Point, Report, Verdict};
#[cfg(unix)]
#[doc(hidden)]
pub use runner::enclosure::Enclosure;
pub use snake_core::text::Problem;

use crate::source::Source;

/// Judges the solution in `file`. It tells `progress` the cases done and their total, and gives up
/// soon after `stop` is set. No process or file that it made outlasts the call.
pub fn judge(
    file: &Path,
    options: &Options,
    stop: &AtomicBool,
    progress: &dyn Fn(usize, usize),
) -> Result<Report, JudgeError> {
    let source = Source::load(file, options.problem)?;
    #[cfg(unix)]
    return trial::run(&source, options, stop, progress);
    #[cfg(not(unix))]
    {
        let _ = (source, stop, progress);
        Err(JudgeError::Setup("the judge needs Linux or macOS; on Windows, use WSL".into()))
    }
}

/// The problem that the solution in `file` is for.
pub fn problem_of(file: &Path) -> Result<Problem, JudgeError> {
    Ok(Source::load(file, None)?.problem)
}
