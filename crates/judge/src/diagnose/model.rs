//! A wrong solution that the judge can run by itself.

use super::observation::Observation;
use super::{jump_model, snake_model};
use crate::case::Case;

#[derive(Clone, Copy, Debug)]
pub(super) enum Model {
    Jump(jump_model::Rules),
    Snake(snake_model::Rules),
}

#[derive(PartialEq, Eq)]
pub(super) enum Prediction {
    Answer(String),
    Throws,
    /// It has no way on. Real solutions then hang, throw or return anything.
    Stuck,
}

impl Prediction {
    pub(super) fn is(&self, expected: &str) -> bool {
        matches!(self, Self::Answer(answer) if answer == expected)
    }
}

impl Model {
    pub(super) fn agrees_with(&self, seen: &Observation) -> bool {
        self.allows(&self.predict(&seen.case), seen)
    }

    /// A solution may throw in place of giving a wrong answer. One with a grid does so when it has
    /// stepped off the board, unless it lands on another row's body and crashes rightly by luck.
    pub(super) fn allows(&self, prediction: &Prediction, seen: &Observation) -> bool {
        let may_be_lucky = matches!(self, Self::Snake(rules) if rules.only_misses_edges());
        match (prediction, seen.answer()) {
            (Prediction::Stuck, _) => true,
            (prediction, Some(answer)) => prediction.is(answer) || may_be_lucky && seen.is_right(),
            (prediction, None) => !prediction.is(&seen.expected),
        }
    }

    pub(super) fn predict(&self, case: &Case) -> Prediction {
        let answer = |reply: String| Prediction::Answer(case.as_answer(&reply));
        match (self, case) {
            (Self::Jump(rules), Case::Jump(nums)) => {
                rules.solve(nums).map_or(Prediction::Stuck, |jumps| answer(jumps.to_string()))
            }
            (Self::Snake(rules), Case::Snake(record)) => {
                rules.play(record).map_or(Prediction::Throws, answer)
            }
            _ => Prediction::Stuck,
        }
    }

    /// One that makes both mistakes. `None` if they change the same rule.
    pub(super) fn and(self, other: Self) -> Option<Self> {
        /// Takes each rule from the side that changes it.
        macro_rules! merged {
            ($rules:ident, $other:ident: $($rule:ident)+) => {{
                let mut both = $rules;
                $(both.$rule = either($rules.$rule, $other.$rule)?;)+
                both
            }};
        }
        Some(match (self, other) {
            (Self::Jump(one), Self::Jump(other)) => Self::Jump(
                merged!(one, other: method forgets_index visits_last end lengths count one_cell),
            ),
            (Self::Snake(one), Self::Snake(other)) => Self::Snake(
                merged!(one, other: body food score sides steering eats_first start margins),
            ),
            _ => return None,
        })
    }
}

fn either<T: Default + PartialEq>(one: T, other: T) -> Option<T> {
    if one == T::default() { Some(other) } else { (other == T::default()).then_some(one) }
}
