//! The user's own compilers and interpreters.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

use super::invocation::Invocation;
use crate::error::{JudgeError, refuse};
use crate::find::File;

/// The first of `names` that is on `PATH`.
pub(crate) fn find(names: &[&str], language: &str) -> Result<PathBuf, JudgeError> {
    for name in names {
        if let Ok(path) = which::which(name) {
            return Ok(std::path::absolute(path)?);
        }
    }
    let names = names.join(" or ");
    refuse!("judging {language} needs {names}, which is not on PATH")
}

/// Whether `tool` only starts another, as a version manager's does. In the judge's folder it might
/// pick another version, and in a sandbox it can't run at all.
pub(super) fn is_shim(tool: &Path) -> bool {
    let mut opening = [0; 2];
    let is_script = fs::File::open(tool).and_then(|mut file| file.read_exact(&mut opening)).is_ok()
        && opening == *b"#!";
    is_script || fs::canonicalize(tool).is_ok_and(|target| target.file_name() != tool.file_name())
}

/// Whether `invocation` succeeds in a folder that holds `files`.
pub(super) fn succeeds(invocation: &Invocation, files: &[File]) -> Result<bool, JudgeError> {
    let folder = tempfile::tempdir()?;
    File::write_all(files, folder.path())?;
    let mut command = Command::new(&invocation.program);
    command.args(&invocation.arguments).current_dir(&folder).stdin(Stdio::null());
    Ok(command.output().is_ok_and(|output| output.status.success()))
}

/// What a tool prints about itself. It runs in the user's current folder, since that is where a
/// version manager picks the version.
pub(super) fn answer(program: &Path, arguments: &[&str]) -> Result<String, JudgeError> {
    // A class asks the same questions for every student.
    static ANSWERS: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());
    let answers = || ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
    let question = format!("{program:?} {arguments:?}");
    if let Some(answer) = answers().get(&question) {
        return Ok(answer.clone());
    }
    let output = Command::new(program).args(arguments).stdin(Stdio::null()).output()?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        refuse!("{} does not run: {}", program.display(), said.trim());
    }
    let answer = String::from_utf8_lossy(&output.stdout).trim().to_owned();
    answers().insert(question, answer.clone());
    Ok(answer)
}
