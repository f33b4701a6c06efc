//! What is said of a failure.

use super::catalogue::named;
use super::conditions::Condition;
use super::mistake::Mistake;
use super::model::Model;
use super::observation::Observation;
use super::wrong_move::WrongMove;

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
    FirstGoesWrongOn(WrongMove),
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

    pub(super) fn claiming(self, claim: Claim) -> Self {
        Self { claim: Some(claim), ..self }
    }

    pub(super) fn complete(self) -> Self {
        Self { is_complete: true, ..self }
    }

    /// `None` if the hint says nothing about cases that were not run.
    pub(crate) fn is_true_of(&self, observations: &[Observation]) -> Option<bool> {
        let claim = self.claim.as_ref()?;
        Some(observations.iter().all(|seen| claim.is_true_of(seen)))
    }
}

impl Claim {
    fn is_true_of(&self, seen: &Observation) -> bool {
        match self {
            Self::AnswersLike(model) => model.agrees_with(seen),
            Self::FailsOnlyWhen(condition) => seen.is_right() || condition.is_met_by(&seen.case),
            Self::FirstGoesWrongOn(kind) => kind.is_true_of(seen),
            Self::AlwaysReturns(value) => seen
                .answer()
                .is_none_or(|answer| seen.case.values_in(answer).all(|got| got == value)),
        }
    }
}
