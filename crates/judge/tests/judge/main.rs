//! The judge, on real toolchains.
#![cfg(unix)]

mod hints;
mod languages;
mod layers;
mod limits;
mod lists;
mod mistakes;
mod notebooks;
mod practice;
mod projects;
mod states;
mod traces;

use std::fs;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use snake_judge::{Diagnosis, Input, JudgeError, Limits, Report, Runner, Solution, find};

/// Its folders are named for the verdict that their files must get.
fn solutions() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions")
}

fn has(program: &str) -> Result<bool> {
    Ok(snake_testkit::tool(&[program], "a test of the judge")?.is_some())
}

fn runner(limits: Limits) -> Runner<'static> {
    static NEVER: AtomicBool = AtomicBool::new(false);
    Runner { limits, ..Runner::new(&NEVER) }
}

/// It is read as if it were alone in a folder.
fn solution_in(name: &str, text: &str) -> Result<Solution, JudgeError> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join(name);
    fs::write(&file, text)?;
    Ok(find(&Input::file(&file))?.usual())
}

#[derive(Debug)]
struct Diagnosed {
    report: Report,
    diagnosis: Option<Diagnosis>,
}

impl Deref for Diagnosed {
    type Target = Report;

    fn deref(&self) -> &Report {
        &self.report
    }
}

impl Diagnosed {
    fn of(solution: &Solution, limits: Limits) -> Result<Self, JudgeError> {
        let runner = runner(limits);
        let mut trial = runner.check(solution, 0, &[], &|_, _| {})?;
        Ok(Self { diagnosis: trial.diagnose()?, report: trial.report })
    }

    fn hint(&self) -> Option<&str> {
        self.diagnosis.as_ref().map(|diagnosis| &*diagnosis.hint)
    }

    fn mistakes(&self) -> Vec<&'static str> {
        self.diagnosis.as_ref().map(Diagnosis::ids).unwrap_or_default()
    }
}

fn judge_file(file: &Path) -> Result<Diagnosed, JudgeError> {
    Diagnosed::of(&find(&Input::file(file))?.usual(), Limits::default())
}

fn judge_text(name: &str, text: &str) -> Result<Diagnosed, JudgeError> {
    Diagnosed::of(&solution_in(name, text)?, Limits::default())
}

/// With no diagnosis, which takes longer.
fn report_on(solution: &Solution, limits: Limits) -> Result<Report, JudgeError> {
    Ok(runner(limits).check(solution, 0, &[], &|_, _| {})?.report)
}
