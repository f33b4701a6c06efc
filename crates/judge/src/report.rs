//! What running the cases showed.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use snake_core::Problem;

use crate::case::{Case, Group};
use crate::diagnose::{Diagnosis, Observation};
use crate::language::Language;
use crate::run::growth::{Growth, Order};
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
    /// Whether the compile error is only that the code has no function to call.
    pub lacks_solution: bool,
    /// The language that code which does not compile seems to be in, if that is another.
    pub looks_like: Option<Language>,
    /// The cases that must come before the counterexample for it to fail, if state leaks between
    /// calls. The first note then says so.
    pub earlier_cases: Vec<Case>,
    /// There is none if no case failed again in a fresh process, as when it did not compile.
    pub evidence: Option<Evidence>,
    /// The time that the cases took, without compiling or shrinking.
    pub time: Duration,
    pub peak_mib: u32,
}

/// What shows that a solution falls short. Only the judge can build what the variants hold.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Evidence {
    FailedCase(FailedCase),
    SlowGrowth(SlowGrowth),
}

/// A case on which the solution's own running code failed, and failed again in a fresh process.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FailedCase {
    /// As LeetCode writes it.
    pub input: String,
    pub expected: String,
    /// The solution's answer, or what happened in its place.
    pub got: String,
}

/// Times that grow faster than they need to, and did so again in a fresh process.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SlowGrowth {
    pub order: Order,
    pub optimal: Order,
}

impl Growth {
    /// `None` if it is the best there is, or could not be told.
    pub fn evidence(&self) -> Option<Evidence> {
        let Self { order, optimal, .. } = *self;
        let is_slow = order != optimal && order != Order::Unclear;
        is_slow.then_some(Evidence::SlowGrowth(SlowGrowth { order, optimal }))
    }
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

impl Diagnosis {
    /// For the benchmark. `None` if the hint says nothing about cases that were not run.
    pub fn holds_for(&self, runs: &[OwnCase]) -> Option<bool> {
        let observe =
            |run: &OwnCase| Observation::new(&run.case, Some(Group::Shaped), run.verdict, &run.got);
        self.is_true_of(&runs.iter().map(observe).collect::<Vec<_>>())
    }
}
