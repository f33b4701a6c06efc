//! A mistake that the judge can name.

use snake_core::named_choices;

use super::model::Model;
use crate::find::SourceFile;
use crate::language::Language;
use crate::language::outline::regex;

named_choices! {
    /// How far a mistake is from a right solution.
    pub enum Kind {
        /// It is wrong only where the input is unusual.
        EdgeCase = "an edge case",
        /// The idea is right, but one detail is off, such as what it returns.
        Slip = "a slip",
        /// Its answers are right, but they take too long.
        TooSlow = "too slow",
        MissingRule = "a missing rule",
        WrongIdea = "a wrong idea",
        /// It fails in a way that hides whether the rest is right.
        Unfinished = "unfinished",
        NoAttempt = "no attempt",
    }
}

#[derive(Debug)]
pub struct Mistake {
    /// Such as `counts_cells`.
    pub id: &'static str,
    pub kind: Kind,
    /// It follows "a solution that".
    pub behaviour: &'static str,
    /// Where to look, without the fix. It speaks of the problem, since the code may be of any design.
    pub(super) nudge: &'static str,
    usual_causes: Vec<UsualCause>,
    /// The ways that people make it. There are none for one that a single failure shows.
    pub(super) models: Vec<Model>,
}

/// A fact about a language, which is told only to code that has the `pattern`.
#[derive(Debug)]
pub(super) struct UsualCause {
    pub(super) languages: &'static [Language],
    pub(super) pattern: &'static str,
    pub(super) words: &'static str,
}

impl Mistake {
    pub(super) fn new(id: &'static str, kind: Kind) -> Self {
        Self { id, kind, behaviour: "", nudge: "", usual_causes: Vec::new(), models: Vec::new() }
    }

    pub(super) fn behaviour(self, behaviour: &'static str) -> Self {
        Self { behaviour, ..self }
    }

    pub(super) fn nudge(self, nudge: &'static str) -> Self {
        Self { nudge, ..self }
    }

    pub(super) fn usual_cause(mut self, cause: UsualCause) -> Self {
        self.usual_causes.push(cause);
        self
    }

    pub(super) fn models(self, models: Vec<Model>) -> Self {
        Self { models, ..self }
    }

    /// The nudge, and a usual cause that this code has.
    pub(super) fn advice(&self, source: &SourceFile) -> String {
        let is_seen = |cause: &&UsualCause| {
            cause.languages.contains(&source.language)
                && regex(cause.pattern).is_match(&source.text)
        };
        match self.usual_causes.iter().find(is_seen) {
            Some(cause) => format!("{} {}", self.nudge, cause.words),
            None => self.nudge.into(),
        }
    }
}
