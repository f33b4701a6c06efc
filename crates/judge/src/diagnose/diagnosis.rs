//! What is said of a failure.

use super::catalogue::named;
use super::conditions::Condition;
use super::fit::Tally;
use super::mistake::Mistake;
use super::model::Model;
use super::observation::Observation;

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub mistakes: Vec<&'static Mistake>,
    /// Whether those account for every failure that was seen.
    pub is_complete: bool,
    /// What the failure suggests, without giving the fix away.
    pub hint: String,
    pub(super) claim: Option<Claim>,
}

/// What a hint says of cases that were not run.
#[derive(Clone, Debug)]
pub(super) enum Claim {
    AnswersLike(Model),
    FailsOnlyWhen(Condition),
    AlwaysReturns(String),
}

impl Diagnosis {
    pub(super) fn new(mistake: Option<&str>, hint: impl Into<String>) -> Self {
        let mistakes = Vec::from_iter(mistake.map(named));
        Self { mistakes, is_complete: false, hint: hint.into(), claim: None }
    }

    /// The ids of the usual mistakes that it behaves like, such as `counts_cells`.
    pub fn ids(&self) -> Vec<&'static str> {
        self.mistakes.iter().map(|mistake| mistake.id).collect()
    }

    pub(super) fn complete(self) -> Self {
        Self { is_complete: true, ..self }
    }

    /// `None` if the hint says nothing about cases that were not run.
    pub(crate) fn is_true_of(&self, observations: &[Observation]) -> Option<bool> {
        Some(match self.claim.as_ref()? {
            Claim::AnswersLike(model) => Tally::of(model, observations).is_some(),
            Claim::FailsOnlyWhen(condition) => {
                observations.iter().all(|seen| seen.is_right() || condition.is_met_by(&seen.case))
            }
            Claim::AlwaysReturns(value) => observations.iter().all(|seen| {
                seen.answer()
                    .is_none_or(|answer| seen.case.values_in(answer).all(|got| got == value))
            }),
        })
    }
}
