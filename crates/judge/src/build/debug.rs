//! A build that is handed over, to be run on one case with nothing in between.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::program::Program;
use crate::case::Case;
use crate::error::JudgeError;

#[derive(Debug)]
pub struct DebugBuild {
    /// Where to run the command. It is deleted when this is dropped, unless it is kept.
    pub folder: TempDir,
    /// What the user's code is called in that folder.
    pub source_name: String,
    pub variables: Vec<(&'static str, OsString)>,
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
}

impl Program<'_> {
    pub(crate) fn into_debug_build(self, case: &Case) -> Result<DebugBuild, JudgeError> {
        let Self { folder, mut variables, mut recipe, .. } = self;
        fs::write(folder.path().join("case.txt"), case.line())?;
        // To open `/dev/stdout` again would empty a file that the output is sent to.
        fs::write(folder.path().join("answer.txt"), "")?;
        variables
            .extend(recipe.run.variables.into_iter().map(|(name, value)| (name, value.into())));
        let streams =
            [("JUDGE_CASES", "case.txt"), ("JUDGE_RESULTS", "answer.txt"), ("JUDGE_DEBUG", "1")];
        variables.extend(streams.map(|(name, value)| (name, value.into())));
        Ok(DebugBuild {
            folder,
            source_name: recipe.files.swap_remove(0).name,
            variables,
            program: recipe.run.program,
            arguments: recipe.run.arguments,
        })
    }
}
