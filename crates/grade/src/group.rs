//! Students with the same mistake, or the same error, are a group, which the teacher marks once.

use snake_core::{Problem, shortened};
use snake_judge::{Evidence, Kind, Mistake};

use crate::finding::{Finding, KnownMistake, Outcome, Reason};
use crate::points::Points;
use crate::{checksum, regex};

pub(crate) const GROWTH_MARKS: u32 = 20;
const SLOW_GROWTH: &str = "slow_growth";
const UNNAMED: &str = "unnamed_";
/// What a solution gets that passes the whole sample, and fails some other case.
const MOST_FOR_A_SAMPLE: u32 = 80;
const LONGEST_CAUSE: usize = 200;

fn usual_mark(kind: Kind) -> u32 {
    match kind {
        Kind::EdgeCase => 85,
        Kind::Slip => 75,
        Kind::TooSlow => 65,
        Kind::MissingRule => 55,
        Kind::WrongIdea => 40,
        Kind::Unfinished => 10,
        Kind::NoAttempt => 0,
    }
}

/// Ids are written in rubrics, so they never change.
#[derive(Clone)]
pub(crate) struct Group {
    /// Those of its faults, joined by `+`. If its students share an error too, a `-` and that
    /// error's checksum follow.
    pub(crate) id: String,
    /// For the teacher.
    pub(crate) description: String,
    pub(crate) faults: Vec<Fault>,
}

/// A mistake, a set of failed cases, or a reason why there is no suggestion.
#[derive(Clone)]
pub(crate) struct Fault {
    pub(crate) id: String,
    description: String,
    /// For the student, who has the report to say what the fault is.
    pub(crate) kind: Option<Kind>,
    pub(crate) suggestion: Option<Points>,
}

/// Whether a rubric for `problem` may give a mark to this id.
pub(crate) fn is_an_id(id: &str, problem: Problem) -> bool {
    let is_fault = |id: &str| {
        snake_judge::mistakes(problem).any(|mistake| mistake.id == id)
            || id == SLOW_GROWTH
            || Reason::NAMES.contains(&id)
            || regex(&format!("^{UNNAMED}[0-9a-f]{{6}}$")).is_match(id)
    };
    regex("-[0-9a-f]{4}$").replace(id, "").split('+').all(is_fault)
}

impl Group {
    /// `None` for work that needs no teacher. With `requires_growth`, a solution that fails can't
    /// earn the marks for that.
    pub(crate) fn of(finding: &Finding, requires_growth: bool) -> Option<Self> {
        let share = if requires_growth { 100 - GROWTH_MARKS } else { 100 };
        let faults = match &finding.outcome {
            Outcome::Accepted | Outcome::NothingHandedIn => return None,
            Outcome::SlowGrowth(_) => vec![Fault::slow_growth()],
            Outcome::ForReview(reason) => vec![Fault::for_review(*reason, finding)],
            Outcome::Failed { evidence, mistakes, is_explained, sample } => {
                let mut faults = Vec::new();
                for KnownMistake(mistake) in mistakes {
                    if *is_explained || mistake.kind == Kind::Unfinished {
                        faults.push(Fault::of_mistake(mistake, sample, share));
                    }
                }
                if faults.is_empty() {
                    faults.push(Fault::unnamed(evidence, sample, share));
                }
                faults
            }
        };
        let ids: Vec<&str> = faults.iter().map(|fault| &*fault.id).collect();
        let descriptions: Vec<&str> = faults.iter().map(|fault| &*fault.description).collect();
        let (mut id, mut description) = (ids.join("+"), descriptions.join(" "));
        // A mistake of these kinds says little of the code, so the error tells more.
        let is_vague = |fault: &Fault| fault.kind.is_none_or(|kind| kind == Kind::Unfinished);
        if let Some(symptom) = symptom(finding).filter(|_| faults.iter().all(is_vague)) {
            id += &format!("-{:.4}", checksum(symptom.as_bytes()));
            description += &format!(" {}", shortened(&symptom, LONGEST_CAUSE));
        }
        Some(Self { id, description, faults })
    }
}

/// What sets a failure apart, where the cases that it passes can't.
fn symptom(finding: &Finding) -> Option<String> {
    if let Some(cause) = finding.cause() {
        return Some(format!("The error is: {}", regex(r"\b\d+\b").replace_all(cause, "N")));
    }
    match &finding.outcome {
        Outcome::Failed { evidence: Evidence::FailedCase(failed), sample, .. }
            if !sample.is_empty() && !sample.contains(&true) =>
        {
            Some(format!("Its first answer is {}.", failed.got))
        }
        _ if finding.lacks_solution() => Some(String::new()),
        _ => None,
    }
}

impl Fault {
    fn slow_growth() -> Self {
        Self {
            id: SLOW_GROWTH.into(),
            description: "It is right, but its time grows faster than was required.".into(),
            kind: Some(Kind::TooSlow),
            suggestion: Some(Points::whole(100 - GROWTH_MARKS)),
        }
    }

    fn for_review(reason: Reason, finding: &Finding) -> Self {
        let description = if finding.lacks_solution() {
            "The code has no function with the name and arguments that were set."
        } else {
            reason.description()
        };
        Self {
            id: reason.to_string(),
            description: description.into(),
            kind: None,
            suggestion: None,
        }
    }

    fn of_mistake(mistake: &Mistake, sample: &[bool], share: u32) -> Self {
        let Mistake { id, kind, behaviour, .. } = *mistake;
        let mut description =
            format!("It behaves like a solution that {behaviour}, which counts as {kind}.");
        let mut points = usual_mark(kind);
        // Such a failure says nothing of the rest of the code, but the cases that it passes do.
        if kind == Kind::Unfinished && sample_mark(sample) > points {
            points = sample_mark(sample);
        }
        if points != usual_mark(kind) {
            description += &format!(" {}", sample_words(sample));
        }
        let suggestion = Some(Points::whole(points * share / 100));
        Self { id: id.into(), description, kind: Some(kind), suggestion }
    }

    /// Students who fail the same cases share it.
    fn unnamed(evidence: &Evidence, sample: &[bool], share: u32) -> Self {
        let mut failed: Vec<u8> = sample.iter().map(|&passes| passes.into()).collect();
        if let Evidence::FailedCase(case) = evidence
            && !sample.contains(&false)
        {
            failed.extend(case.input.bytes());
        }
        Self {
            id: format!("{UNNAMED}{:.6}", checksum(&failed)),
            description: format!("No known mistake accounts for it. {}", sample_words(sample)),
            kind: None,
            suggestion: Some(Points::whole(sample_mark(sample) * share / 100)),
        }
    }
}

fn passed(sample: &[bool]) -> u32 {
    sample.iter().filter(|&&passes| passes).count() as u32
}

fn sample_mark(sample: &[bool]) -> u32 {
    (MOST_FOR_A_SAMPLE * passed(sample)).checked_div(sample.len() as u32).unwrap_or(0)
}

fn sample_words(sample: &[bool]) -> String {
    match sample.len() {
        0 => "It is stuck on many short cases.".into(),
        all => format!("It passes {} of {all} fixed cases.", passed(sample)),
    }
}
