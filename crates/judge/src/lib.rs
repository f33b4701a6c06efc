//! Builds a solution to either problem, runs it on cases from a seed, and shrinks the first failure.
//!
//! It runs the solution with the caller's rights: it is no sandbox.
#![cfg_attr(not(unix), allow(dead_code))]

mod cases;
mod languages;
mod outline;
#[cfg(unix)]
mod process;
#[cfg(unix)]
mod runner;
mod source;
#[cfg(unix)]
mod trial;

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use cases::Case;
pub use languages::Language;
use snake_core::named_choices;

/// What a solution solves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// LeetCode 353.
    Snake,
    /// LeetCode 45.
    Jump,
}
named_choices!(Problem { Snake => "snake", Jump => "jump" });

/// The judge's finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every answer was right.
    Accepted,
    /// An answer was wrong.
    WrongAnswer,
    /// It threw, crashed or exited.
    RuntimeError,
    /// One case took too long.
    TimeLimit,
    /// It used too much memory.
    MemoryLimit,
    /// It could not be built, or holds no solution.
    CompileError,
}
named_choices!(Verdict {
    Accepted => "accepted",
    WrongAnswer => "wrong_answer",
    RuntimeError => "runtime_error",
    TimeLimit => "time_limit",
    MemoryLimit => "memory_limit",
    CompileError => "compile_error",
});

/// How to judge.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// `None` tells it from the file.
    pub problem: Option<Problem>,
    /// The same seed gives the same cases.
    pub seed: u32,
    /// For each case. `None` allows 2 seconds for a small case and 20 for a large one.
    pub time_limit: Option<Duration>,
    /// For the whole process.
    pub memory_limit_mib: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self { problem: None, seed: 0, time_limit: None, memory_limit_mib: 2048 }
    }
}

/// What the judge found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The finding.
    pub verdict: Verdict,
    /// The problem judged.
    pub problem: Problem,
    /// The solution's language.
    pub language: Language,
    /// The cases run, up to and including the first that failed.
    pub cases: usize,
    /// The smallest failing case that was found, and what the solution returned for it.
    pub counterexample: Option<(Case, String)>,
    /// What the compiler printed, or the solution on the failing case.
    pub output: String,
    /// Anything else that its author should know.
    pub notes: Vec<String>,
    /// The time that the cases took, without compiling or shrinking.
    pub time: Duration,
    /// The solution's peak memory.
    pub peak_mib: u32,
}

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JudgeError {
    /// The file or the machine is not ready.
    #[error("{0}")]
    Setup(String),
    /// `stop` was set.
    #[error("interrupted")]
    Interrupted,
    /// The judge's own files or processes failed.
    #[error("cannot run the solution: {0}")]
    Io(#[from] std::io::Error),
}

/// Judges the solution in `file`. It tells `progress` the cases done and their total, and gives up
/// soon after `stop` is set. No process or file that it made outlasts the call.
pub fn judge(
    file: &Path,
    options: &Options,
    stop: &AtomicBool,
    progress: &dyn Fn(usize, usize),
) -> Result<Report, JudgeError> {
    let source = source::Source::load(file, options.problem)?;
    #[cfg(unix)]
    return trial::run(&source, options, stop, progress);
    #[cfg(not(unix))]
    {
        let _ = (source, stop, progress);
        Err(JudgeError::Setup("the judge needs Linux or macOS; on Windows, use WSL".into()))
    }
}
