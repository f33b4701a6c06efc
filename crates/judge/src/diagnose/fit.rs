//! The known mistake, or pair of them, that accounts for what a solution did.

use super::catalogue::mistakes;
use super::mistake::Mistake;
use super::model::{Model, Prediction};
use super::observation::{Observation, Outcome};
use crate::case::{Case, Group};

/// Fewer failures than this could match by chance.
const FEWEST_MATCHES: usize = 8;
/// In each group, one failure in this many may differ from the model's.
const FAILURES_FOR_EACH_UNEXPLAINED: usize = 25;
/// In each group, one of the model's wrong answers in this many may be right in the solution.
const FAILURES_FOR_EACH_ESCAPE: usize = 10;
/// A model meets this many of the failures first, which is enough to rule out nearly all.
const FIRST_FAILURES: usize = 24;

#[derive(Clone, Debug)]
pub(crate) struct Fit {
    pub(super) mistakes: Vec<&'static Mistake>,
    pub(super) model: Model,
    /// If not, it has one more mistake, and several would give the same answers.
    pub(super) is_whole: bool,
    tally: Tally,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    /// Failures that the model accounts for.
    matches: usize,
    unexplained: usize,
    /// Right answers where the model is wrong.
    escapes: usize,
    /// Exact matches, less contradictions.
    closeness: i64,
}

impl Tally {
    /// `None` if `model` does not account for the observations.
    pub(super) fn of(model: &Model, observations: &[Observation]) -> Option<Self> {
        let mut total = Self::default();
        // The large cases would cost much and add little.
        for group in [Group::Examples, Group::Small, Group::Shaped] {
            let in_group = observations.iter().filter(|seen| seen.group == Some(group));
            let failures = in_group.clone().filter(|seen| !seen.is_right()).count();
            let before = total;
            for seen in in_group {
                total.add(model, seen);
                if total.unexplained - before.unexplained > failures / FAILURES_FOR_EACH_UNEXPLAINED
                {
                    return None;
                }
            }
            let escapes = total.escapes - before.escapes;
            if escapes > 2 + (escapes + failures) / FAILURES_FOR_EACH_ESCAPE {
                return None;
            }
        }
        // A hang is paid for only once, so one that shrinking met must count.
        for seen in observations.iter().filter(|seen| seen.group.is_none()) {
            if seen.outcome == Outcome::NoAnswer && model.predict(&seen.case) == Prediction::Stuck {
                total.closeness += 1;
            }
        }
        Some(total)
    }

    fn add(&mut self, model: &Model, seen: &Observation) {
        let prediction = model.predict(&seen.case);
        let is_model_right = prediction.is(&seen.expected);
        match (prediction, &seen.outcome) {
            (Prediction::Stuck, Outcome::NoAnswer) => self.closeness += 1,
            (Prediction::Stuck, _) => {}
            (_, Outcome::Right) if is_model_right => {}
            (_, Outcome::Right) => {
                self.escapes += 1;
                self.closeness -= 1;
            }
            (Prediction::Answer(answer), Outcome::Wrong(got)) if answer == *got => self.add_match(),
            (Prediction::Throws, Outcome::NoAnswer) => self.add_match(),
            // A solution with a grid throws where one with a set goes on. Any other throw is allowed,
            // but is no evidence.
            (_, Outcome::NoAnswer) if !is_model_right => {
                self.matches +=
                    usize::from(matches!(model, Model::Snake(rules) if rules.leaves_the_board()));
            }
            _ => {
                self.unexplained += 1;
                self.closeness -= 1;
            }
        }
    }

    fn add_match(&mut self) {
        self.matches += 1;
        self.closeness += 1;
    }

    fn is_exact(&self) -> bool {
        self.unexplained + self.escapes == 0
    }
}

/// One mistake if that accounts for everything. Otherwise a pair that does, or the closest one.
pub(super) fn best_fit(case: &Case, observations: &[Observation]) -> Option<Fit> {
    let suspect =
        |mistakes, model| Fit { mistakes, model, is_whole: true, tally: Tally::default() };
    let mut singles = Vec::new();
    for mistake in mistakes(case.problem()) {
        singles.extend(mistake.models.iter().map(|&model| suspect(vec![mistake], model)));
    }
    let single = closest(fits(singles.clone(), case, observations));
    if single.as_ref().is_some_and(|fit| fit.tally.is_exact()) {
        return single;
    }
    let mut pairs = Vec::new();
    for (index, one) in singles.iter().enumerate() {
        for other in singles[index..].iter().filter(|it| it.mistakes[0].id != one.mistakes[0].id) {
            let mistakes = vec![one.mistakes[0], other.mistakes[0]];
            pairs.extend(one.model.and(other.model).map(|both| suspect(mistakes, both)));
        }
    }
    let mut pairs = fits(pairs, case, observations);
    // There are so many pairs that a loose fit means little.
    let to_beat = single.as_ref().map_or(0, |fit| fit.tally.closeness);
    pairs.retain(|pair| pair.tally.is_exact() && pair.tally.closeness > to_beat);
    closest(pairs).or(single)
}

/// Those of `suspects` that account for the observations, and also go wrong on `case`.
fn fits(suspects: Vec<Fit>, case: &Case, observations: &[Observation]) -> Vec<Fit> {
    let is_telling =
        |seen: &&Observation| seen.group.is_some() && !seen.is_right() && !seen.case.is_large();
    let failures: Vec<&Observation> = observations.iter().filter(is_telling).collect();
    let expected = case.expected();
    let is_ruled_out = |model: &Model| {
        let mut tally = Tally::default();
        failures.iter().step_by(failures.len() / FIRST_FAILURES + 1).any(|seen| {
            tally.add(model, seen);
            tally.unexplained > 3
        })
    };
    let mut fits = Vec::new();
    for fit in suspects {
        if !is_ruled_out(&fit.model)
            && !fit.model.predict(case).is(&expected)
            && let Some(tally) = Tally::of(&fit.model, observations)
            && tally.matches >= FEWEST_MATCHES
        {
            fits.push(Fit { tally, ..fit });
        }
    }
    fits
}

/// Of fits that are equally close, only the mistakes that they all have are named.
fn closest(mut fits: Vec<Fit>) -> Option<Fit> {
    fits.sort_by_key(|fit| fit.tally.closeness);
    let mut best = fits.pop()?;
    let all = best.mistakes.len();
    for rival in fits.iter().filter(|fit| fit.tally.closeness == best.tally.closeness) {
        best.mistakes.retain(|one| rival.mistakes.iter().any(|other| other.id == one.id));
    }
    best.is_whole = best.mistakes.len() == all;
    (!best.mistakes.is_empty()).then_some(best)
}

#[cfg(test)]
mod tests {
    use snake_core::Problem;

    use super::*;
    use crate::problems;
    use crate::verdict::Verdict;

    #[test]
    fn every_model_is_told_apart_from_those_of_other_mistakes() {
        for &problem in Problem::ALL {
            let all = problems::all_cases(problem, 0);
            let cases = all.iter().enumerate().filter(|(index, (group, case))| {
                *group != Group::Large && (index % 5 == 0 || case.length() == 1)
            });
            for mistake in mistakes(problem) {
                for model in &mistake.models {
                    let observe =
                        |(_, (group, case)): (usize, &(Group, Case))| match model.predict(case) {
                            Prediction::Answer(got) => {
                                Observation::new(case, Some(*group), Verdict::WrongAnswer, &got)
                            }
                            _ => Observation::new(case, Some(*group), Verdict::RuntimeError, ""),
                        };
                    let seen: Vec<_> = cases.clone().map(observe).collect();
                    let failing = &seen.iter().find(|seen| !seen.is_right()).unwrap().case;
                    let found = best_fit(failing, &seen).map(|fit| fit.mistakes[0].id);
                    assert_eq!(found, Some(mistake.id), "{model:?}");
                }
            }
        }
    }
}
