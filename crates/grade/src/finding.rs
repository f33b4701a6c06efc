//! What was found in a student's work, before any rubric is applied.

use serde::{Deserialize, Serialize};
use snake_core::named_choices;
use snake_judge::Evidence;

#[derive(Default, Serialize, Deserialize)]
pub struct Assessment {
    pub(crate) files: Vec<String>,
    /// One for each solution that was judged, or else one that says why none was.
    pub(crate) findings: Vec<Finding>,
    /// What the teacher should look at, whatever the mark is.
    pub(crate) doubts: Vec<String>,
    /// The files that may hold a better solution, but could not be judged.
    pub(crate) unjudged_files: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Finding {
    /// The judge's, or one of those for work that was not run.
    pub(crate) verdict: String,
    pub(crate) outcome: Outcome,
    pub(crate) solution: Option<Solution>,
    pub(crate) hint: Option<String>,
    /// For the student, as plain text.
    pub(crate) report: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Solution {
    pub(crate) file: String,
    pub(crate) code: String,
    /// `None` for the starter file, which is no one's copy.
    pub(crate) fingerprint: Option<u64>,
}

/// Marks can be lost only by the variants that hold evidence, or by handing nothing in.
#[derive(Serialize, Deserialize)]
pub(crate) enum Outcome {
    Accepted,
    NothingHandedIn,
    /// It is right, but its time grows faster than was required.
    SlowGrowth(Evidence),
    Failed {
        evidence: Evidence,
        mistakes: Vec<String>,
        /// Whether those account for every failure that was seen.
        is_explained: bool,
        /// Whether it passes each case of the fixed sample, if its mark may depend on that.
        sample: Vec<bool>,
    },
    ForReview(Reason),
}

named_choices! {
    /// Why the judge gives no mark.
    #[derive(Serialize, Deserialize)]
    pub(crate) enum Reason {
        CompileError = "compile_error",
        Unreadable = "unreadable",
        OtherProblem = "other_problem",
        OverALimit = "over_a_limit",
        Unconfirmed = "unconfirmed",
        Sandbox = "sandbox",
        UnclearGrowth = "unclear_growth",
        Machine = "machine",
    }
}

impl Reason {
    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::CompileError => "The code does not compile.",
            Self::Unreadable => "No file holds code that the judge can run.",
            Self::OtherProblem => "It solves another problem than the one that was set.",
            Self::OverALimit => "The work is too large to be judged.",
            Self::Unconfirmed => "It failed, but not on any one case twice.",
            Self::Sandbox => "It failed at something that the sandbox does not allow.",
            Self::UnclearGrowth => "It is right, but its growth could not be told.",
            Self::Machine => "This machine could not judge it.",
        }
    }
}

impl Finding {
    /// For work that was not run.
    pub(crate) fn unjudged(reason: Reason, why: String) -> Self {
        let verdict = match reason {
            Reason::Machine => "error",
            Reason::OverALimit | Reason::Sandbox => "refused",
            _ => "no_solution",
        };
        let (outcome, report) = (Outcome::ForReview(reason), format!("{why}\n"));
        Self { verdict: verdict.into(), outcome, solution: None, hint: Some(why), report }
    }

    pub(crate) fn is_for_review(&self, reason: Reason) -> bool {
        matches!(self.outcome, Outcome::ForReview(own) if own == reason)
    }
}
