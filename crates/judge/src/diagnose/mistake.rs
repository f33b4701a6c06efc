//! A mistake that the judge can name.

use snake_core::named_choices;

use super::model::Model;
use crate::language::Language;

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
    /// Where to look, without the fix.
    pub(super) nudge: &'static str,
    pub(super) usual_causes: Vec<(&'static [Language], &'static str)>,
    /// The ways that people make it. There are none for one that a single failure shows.
    pub(super) models: Vec<Model>,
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

    pub(super) fn usual_cause(
        mut self,
        languages: &'static [Language],
        cause: &'static str,
    ) -> Self {
        self.usual_causes.push((languages, cause));
        self
    }

    pub(super) fn models(self, models: Vec<Model>) -> Self {
        Self { models, ..self }
    }

    /// The nudge, and what usually causes it in this language.
    pub(super) fn advice(&self, language: Language) -> String {
        match self.usual_causes.iter().find(|(languages, _)| languages.contains(&language)) {
            Some((_, cause)) => format!("{} {cause}", self.nudge),
            None => self.nudge.into(),
        }
    }
}
