//! Assessments that are kept from one run to the next. Losing one only means judging again.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use snake_judge::Case;

use crate::assess::{Assessor, Assignment};
use crate::finding::{Assessment, Reason};
use crate::unpack::Work;

/// The file for one student's work.
pub(crate) struct Saved(PathBuf);

impl Saved {
    /// It is named for all that decides the assessment, this program among it.
    pub(crate) fn new(folder: &Path, work: &Work, assessor: &Assessor) -> Self {
        let program = env::current_exe().and_then(|path| path.metadata()?.modified()).ok();
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        let Assessor { assignment, runner, is_short_of_memory, .. } = assessor;
        let Assignment { problem, requires_growth, extra_cases, seed, starter } = assignment;
        let cases: Vec<String> = extra_cases.iter().map(Case::text).collect();
        let task = (problem.name(), requires_growth, cases, seed, starter);
        let machine = (runner.limits, runner.sandbox.is_some(), is_short_of_memory);
        let key = hasher.hash_one((program, work, task, machine));
        Self(folder.join(format!("{key:016x}.json")))
    }

    pub(crate) fn read(&self) -> Option<Assessment> {
        serde_json::from_slice(&fs::read(&self.0).ok()?).ok()
    }

    pub(crate) fn write(&self, assessment: &Assessment) -> Result<()> {
        // The machine may be mended by the next run, or be less busy.
        let may_change = [Reason::Machine, Reason::UnclearGrowth];
        let is_for = |reason| assessment.findings.iter().any(|one| one.is_for_review(reason));
        if !may_change.into_iter().any(is_for) {
            // A file that is cut short is not JSON, so it is never taken for a whole one.
            let json = serde_json::to_vec(assessment)?;
            let written = fs::create_dir_all(self.0.parent().unwrap_or(&self.0))
                .and_then(|()| fs::write(&self.0, json));
            written.with_context(|| format!("cannot write {}", self.0.display()))?;
        }
        Ok(())
    }
}
