//! A build that is handed over, to be run on one case with nothing in between.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use tempfile::TempDir;

use super::invocation::Invocation;
use super::program::Program;
use super::{Purpose, build};
use crate::case::Case;
use crate::error::{JudgeError, refuse};
use crate::find::Solution;
use crate::runner::Runner;

#[derive(Debug)]
pub struct DebugBuild {
    /// Where to run the command. It is deleted when this is dropped, unless it is kept.
    pub folder: TempDir,
    /// What the user's code is called in that folder.
    pub source_name: String,
    pub run: Invocation,
}

/// Builds a solution for a debugger, with a command that runs it on `case` alone. It runs with the
/// caller's rights.
pub fn build_to_debug(
    solution: &Solution,
    case: &Case,
    cache_folder: Option<PathBuf>,
    stop: &AtomicBool,
) -> Result<DebugBuild, JudgeError> {
    let runner = Runner { cache_folder, ..Runner::new(stop) };
    match build(&solution.source, &runner, Purpose::Debugging)?.started {
        Ok(started) => started.program.into_debug_build(case),
        Err(failure) => refuse!("it does not start: {}", failure.output),
    }
}

impl Program<'_> {
    fn into_debug_build(self, case: &Case) -> Result<DebugBuild, JudgeError> {
        let Self { folder, mut recipe, .. } = self;
        fs::write(folder.path().join("case.txt"), case.line())?;
        // To open `/dev/stdout` again would empty a file that the output is sent to.
        fs::write(folder.path().join("answer.txt"), "")?;
        let run =
            recipe.run.variable("JUDGE_CASES", "case.txt").variable("JUDGE_RESULTS", "answer.txt");
        let run = run.variable("JUDGE_DEBUG", "1");
        Ok(DebugBuild { folder, source_name: recipe.files.swap_remove(0).name, run })
    }
}
