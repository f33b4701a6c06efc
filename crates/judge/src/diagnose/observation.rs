//! What a solution did on one case.

use crate::case::{Case, Group};
use crate::verdict::Verdict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Right,
    Wrong(String),
    /// It threw, crashed or hung.
    NoAnswer,
}

#[derive(Clone, Debug)]
pub(crate) struct Observation {
    pub(super) case: Case,
    pub(super) expected: String,
    /// `None` for a case that shrinking made. Those are no fair sample.
    pub(super) group: Option<Group>,
    pub(super) outcome: Outcome,
}

impl Observation {
    /// `got` matters only for a wrong answer.
    pub(crate) fn new(case: &Case, group: Option<Group>, verdict: Verdict, got: &str) -> Self {
        let expected = case.expected();
        let outcome = match verdict {
            Verdict::WrongAnswer if got != expected => Outcome::Wrong(got.into()),
            Verdict::Accepted | Verdict::WrongAnswer => Outcome::Right,
            _ => Outcome::NoAnswer,
        };
        Self { case: case.clone(), expected, group, outcome }
    }

    pub(super) fn is_right(&self) -> bool {
        self.outcome == Outcome::Right
    }

    pub(super) fn answer(&self) -> Option<&str> {
        match &self.outcome {
            Outcome::Right => Some(&self.expected),
            Outcome::Wrong(got) => Some(got),
            Outcome::NoAnswer => None,
        }
    }
}
