//! What the judge found.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use snake_core::Problem;

use crate::case::{Case, Group};
use crate::diagnose::{Diagnosis, Observation};
use crate::find::Cells;
use crate::language::Language;
use crate::run::growth::Growth;
use crate::trace::Trace;
use crate::verdict::Verdict;

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub verdict: Verdict,
    pub problem: Problem,
    pub language: Language,
    /// The cases run, up to and including the first that failed; or the user's own, all of which are.
    pub cases: usize,
    /// The smallest failing case that was found, and what the solution returned for it.
    pub counterexample: Option<(Case, String)>,
    /// What the compiler printed, or the solution on the failing case.
    pub output: String,
    /// Anything else that its author should know, the most important first.
    pub notes: Vec<String>,
    /// The cases that must come before the counterexample for it to fail, if state leaks between
    /// calls. The first note then says so.
    pub earlier_cases: Vec<Case>,
    /// There is none if no case failed twice, as when it did not compile.
    pub evidence: Option<Evidence>,
    pub diagnosis: Option<Diagnosis>,
    /// With [`sample`](crate::Options::sample), whether it passes each of a hundred fixed cases.
    pub sample: Vec<bool>,
    pub trace: Option<Trace>,
    /// The time that the cases took, without compiling or shrinking.
    pub time: Duration,
    /// The time that finding the hint took.
    pub diagnosis_time: Duration,
    pub peak_mib: u32,
    /// With [`every_group`](crate::Options::every_group), whether it passes each, by name.
    pub groups: BTreeMap<&'static str, bool>,
    /// With [`own_cases`](crate::Options::own_cases), how each did.
    pub own_cases: Vec<OwnCase>,
    pub growth: Vec<Growth>,
}

impl Report {
    /// The failing case, or else the first of the user's own. A game stops at its first wrong move.
    pub fn case_to_inspect(&self) -> Option<Case> {
        match &self.counterexample {
            Some((case, got)) => Some(case.up_to_first_difference(got)),
            None => self.own_cases.first().map(|run| run.case.clone()),
        }
    }

    /// In a notebook, turns each line number into a place in a cell.
    pub(crate) fn locate_in(&mut self, cells: &Cells) {
        let outputs = self.own_cases.iter_mut().map(|run| &mut run.output);
        let hint = self.diagnosis.as_mut().map(|diagnosis| &mut diagnosis.hint);
        for text in self.notes.iter_mut().chain(hint).chain([&mut self.output]).chain(outputs) {
            *text = cells.locate_in(text);
        }
    }

    /// What the failure suggests, without giving the fix away.
    pub fn hint(&self) -> Option<&str> {
        self.diagnosis.as_ref().map(|diagnosis| &*diagnosis.hint)
    }

    /// The ids of the usual mistakes that it behaves like, such as `counts_cells`.
    pub fn mistakes(&self) -> Vec<&'static str> {
        self.diagnosis.iter().flat_map(|one| &one.mistakes).map(|mistake| mistake.id).collect()
    }

    /// For the benchmark. `None` if the hint says nothing about cases that were not run.
    pub fn hint_holds_for(&self, runs: &[OwnCase]) -> Option<bool> {
        let observe =
            |run: &OwnCase| Observation::new(&run.case, Some(Group::Shaped), run.verdict, &run.got);
        self.diagnosis.as_ref()?.holds_for(&runs.iter().map(observe).collect::<Vec<_>>())
    }
}

/// A case on which the solution's own running code failed, and failed again in a fresh process.
/// Only the judge can make one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Evidence {
    /// As LeetCode writes it.
    pub input: String,
    pub expected: String,
    /// The solution's answer, or what happened in its place.
    pub got: String,
}

/// How a solution did on a case that its author gave.
#[derive(Clone, Debug)]
pub struct OwnCase {
    pub case: Case,
    pub verdict: Verdict,
    /// The answer, or what happened in its place.
    pub got: String,
    pub output: String,
}
