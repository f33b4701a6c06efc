//! The judge, on real toolchains.
#![cfg(unix)]

mod hints;
mod languages;
mod layers;
mod limits;
mod mistakes;
mod practice;
mod projects;
mod traces;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use snake_judge::{JudgeError, Options, Report};

/// Its folders are named for the verdict that their files must get.
fn solutions() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions")
}

fn has(program: &str) -> Result<bool> {
    Ok(snake_testkit::tool(&[program], "a test of the judge")?.is_some())
}

fn judge_file(file: &Path, options: &Options) -> Result<Report, JudgeError> {
    snake_judge::judge(file, options, &AtomicBool::new(false), &|_, _| {})
}

fn judge_text(name: &str, text: &str, options: &Options) -> Result<Report, JudgeError> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join(name);
    fs::write(&file, text)?;
    judge_file(&file, options)
}
