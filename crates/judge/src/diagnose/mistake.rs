//! A mistake that the judge can name.

use snake_core::named_choices;

use super::model::Model;
use crate::language::Language;

/// How far a mistake is from a right solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It is wrong only where the input is unusual.
    EdgeCase,
    /// The idea is right, but one detail is off, such as what it returns.
    Slip,
    /// Its answers are right, but they take too long.
    TooSlow,
    /// One of the problem's rules is not there.
    MissingRule,
    /// The method can't give right answers.
    WrongIdea,
    /// It fails in a way that hides whether the rest is right.
    Unfinished,
    /// The answer does not depend on the input.
    NoAttempt,
}
named_choices!(Kind {
    EdgeCase => "an edge case",
    Slip => "a slip",
    TooSlow => "too slow",
    MissingRule => "a missing rule",
    WrongIdea => "a wrong idea",
    Unfinished => "unfinished",
    NoAttempt => "no attempt",
});

/// A usual way to go wrong.
#[derive(Debug)]
pub struct Mistake {
    /// Such as `counts_cells`.
    pub id: &'static str,
    /// How far it is from a right solution.
    pub kind: Kind,
    /// It follows "a solution that".
    pub behaviour: &'static str,
    /// Where to look, without the fix.
    pub(super) nudge: &'static str,
    pub(super) usual_causes: &'static [(&'static [Language], &'static str)],
    /// The ways that people make it. There are none for one that a single failure shows.
    pub(super) models: Vec<Model>,
}

impl Mistake {
    pub(super) fn new(id: &'static str, kind: Kind, behaviour: &'static str) -> Self {
        Self { id, kind, behaviour, nudge: "", usual_causes: &[], models: Vec::new() }
    }

    /// The nudge, and what usually causes it in this language.
    pub(super) fn advice(&self, language: Language) -> String {
        match self.usual_causes.iter().find(|(languages, _)| languages.contains(&language)) {
            Some((_, cause)) => format!("{} {cause}", self.nudge),
            None => self.nudge.into(),
        }
    }
}
