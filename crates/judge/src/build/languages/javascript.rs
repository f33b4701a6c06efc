use std::path::PathBuf;

use crate::build::recipe::{File, Invocation, Job, Recipe};
use crate::build::tools;
use crate::error::JudgeError;

/// Runs the user's text, which is put in a file of this name.
pub(super) fn recipe(job: &Job, file_name: &'static str) -> Result<Recipe, JudgeError> {
    let mut files = vec![job.copy(file_name), harness_file!("harness.cjs")];
    files.extend([harness_file!("libraries.cjs"), harness_file!("tracers/", "tracer.cjs")]);
    // A heap smaller than the limit makes the collector run before the judge would stop it.
    let heap = job.runner.limits.memory_mib() * 3 / 4;
    let flags = format!(
        "--no-warnings --stack-size=50000 --max-old-space-size={heap} harness.cjs {file_name}"
    );
    Ok(Recipe::new(files, Vec::new(), Invocation::new(node()?, &flags)))
}

/// The program itself, rather than a shim that would pick another in the judge's folder.
fn node() -> Result<PathBuf, JudgeError> {
    let command = tools::find(&["node", "nodejs"], "javascript or typescript")?;
    Ok(tools::answer(&command, &["--print", "process.execPath"]).map_or(command, PathBuf::from))
}
