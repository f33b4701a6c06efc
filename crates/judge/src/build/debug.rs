//! A build that is handed over, to be run on one case with nothing in between.

use std::fs;

use tempfile::TempDir;

use super::invocation::Invocation;
use super::program::Program;
use crate::case::Case;
use crate::error::JudgeError;

#[derive(Debug)]
pub struct DebugBuild {
    /// Where to run the command. It is deleted when this is dropped, unless it is kept.
    pub folder: TempDir,
    /// What the user's code is called in that folder.
    pub source_name: String,
    pub run: Invocation,
}

impl Program<'_> {
    pub(crate) fn into_debug_build(self, case: &Case) -> Result<DebugBuild, JudgeError> {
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
