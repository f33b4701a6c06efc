//! What was found in a student's work, before any rubric is applied.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};
use snake_core::{Problem, named_choices};
use snake_judge::{Evidence, Mistake, Verdict};

#[derive(Default, Serialize, Deserialize)]
pub struct Assessment {
    pub(crate) files: Vec<ShownFile>,
    /// It changes when the student hands in other work.
    pub(crate) work: String,
    /// One for each solution that was judged, or else one that says why none was.
    pub(crate) findings: Vec<Finding>,
    /// What the teacher should look at, whatever the mark is.
    pub(crate) doubts: Vec<String>,
    /// The files that may hold a better solution, but were not judged.
    pub(crate) unjudged_files: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ShownFile {
    pub(crate) name: String,
    pub(crate) content: Shown,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Shown {
    /// For a notebook, its code cells.
    Text(String),
    AsHandedOut,
    NotText,
    TooLong,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Finding {
    pub(crate) verdict: RowVerdict,
    pub(crate) outcome: Outcome,
    pub(crate) solution: Option<JudgedCode>,
    pub(crate) hint: Option<String>,
    /// What the compiler or the crash printed.
    pub(crate) error: Option<String>,
    /// For the student, as plain text.
    pub(crate) report: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RowVerdict {
    Judged(Verdict),
    NoSolution,
    /// For a limit.
    Refused,
    /// For a fault of the machine.
    Error,
}

impl fmt::Display for RowVerdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Judged(verdict) => verdict.name(),
            Self::NoSolution => "no_solution",
            Self::Refused => "refused",
            Self::Error => "error",
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct JudgedCode {
    pub(crate) file: String,
    /// As in `Solution.jump on line 3`, if the file has several solutions.
    pub(crate) place: Option<String>,
    /// `None` for the starter file, which is no one's copy.
    pub(crate) fingerprint: Option<u64>,
}

/// A mark under 100 is suggested only for the variants that hold evidence.
#[derive(Serialize, Deserialize)]
pub(crate) enum Outcome {
    Accepted,
    NothingHandedIn,
    /// It is right, but its time grows faster than was required.
    SlowGrowth(Evidence),
    Failed {
        evidence: Evidence,
        mistakes: Vec<KnownMistake>,
        /// Whether those account for every failure that was seen.
        is_explained: bool,
        /// Whether it passes each case of the fixed sample, if its mark may depend on that.
        sample: Vec<bool>,
    },
    ForReview(Reason),
}

/// It is written as its id.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct KnownMistake(pub(crate) &'static Mistake);

impl KnownMistake {
    pub fn id(self) -> &'static str {
        self.0.id
    }
}

impl TryFrom<String> for KnownMistake {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        let mut all = Problem::ALL.iter().flat_map(|&problem| snake_judge::mistakes(problem));
        all.find(|mistake| mistake.id == id).map(Self).ok_or("there is no such mistake")
    }
}

impl Serialize for KnownMistake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.id().serialize(serializer)
    }
}

named_choices! {
    /// Why the judge suggests no mark.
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
            Self::OverALimit => "The work passes a limit.",
            Self::Unconfirmed => "It failed, but not on a case that fails again.",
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
            Reason::Machine => RowVerdict::Error,
            Reason::OverALimit => RowVerdict::Refused,
            _ => RowVerdict::NoSolution,
        };
        let (outcome, report) = (Outcome::ForReview(reason), format!("{why}\n"));
        Self { verdict, outcome, solution: None, hint: Some(why), error: None, report }
    }

    pub(crate) fn nothing_handed_in(why: &str) -> Self {
        Self { outcome: Outcome::NothingHandedIn, ..Self::unjudged(Reason::Unreadable, why.into()) }
    }

    pub(crate) fn is_for_review(&self, reason: Reason) -> bool {
        matches!(self.outcome, Outcome::ForReview(own) if own == reason)
    }

    /// Whether its code builds, but has no function for the judge to call.
    pub(crate) fn lacks_solution(&self) -> bool {
        self.is_for_review(Reason::CompileError) && self.error.is_none()
    }

    /// The line of its error that names the cause, without the place.
    pub(crate) fn cause(&self) -> Option<&str> {
        self.error.as_deref().and_then(cause_in)
    }
}

/// A traceback ends with its cause, and a compiler or a sanitizer puts a place before it.
pub(crate) fn cause_in(error: &str) -> Option<&str> {
    let exception = crate::regex(r"(?m)^[\w.]*(Error|Exception)\b.*").find_iter(error).last();
    let after_place =
        crate::regex(r"(?m)^error.*|[:(]\d+[\d:,)]*: *(.*error.*|[a-z].*)").captures(error);
    let after_place = after_place.and_then(|found| found.get(1).or(found.get(0)));
    let line = exception.or(after_place).map(|found| found.as_str());
    line.or_else(|| error.lines().rfind(|line| !line.trim().is_empty())).map(str::trim)
}
