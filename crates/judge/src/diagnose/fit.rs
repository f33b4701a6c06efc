//! The known mistake, or pair of them, that accounts for what a solution did.

use super::catalogue::mistakes;
use super::mistake::Mistake;
use super::model::{Model, Prediction};
use super::observation::{Observation, Outcome};
use crate::case::{Case, Group};

/// Fewer failures than this could match by chance.
const FEWEST_MATCHES: usize = 8;
/// A model meets this many of the failures first, which is enough to rule out nearly all.
const FIRST_FAILURES: usize = 24;

#[derive(Clone, Debug)]
pub(crate) struct Fit {
    pub(super) mistakes: Vec<&'static Mistake>,
    pub(super) model: Model,
    tally: Tally,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    /// Failures that are evidence for the model.
    matches: usize,
    /// Failures that are just as the model has them.
    closeness: usize,
}

impl Tally {
    /// `None` if one observation contradicts `model`.
    fn of(model: &Model, observations: &[Observation]) -> Option<Self> {
        let mut tally = Self::default();
        // The large cases would cost much and add little.
        for seen in observations.iter().filter(|seen| seen.group != Some(Group::Large)) {
            let prediction = model.predict(&seen.case);
            if !model.allows(&prediction, seen) {
                return None;
            }
            match (prediction, &seen.outcome) {
                // A hang is paid for only once, so one that shrinking met must count.
                (Prediction::Stuck, Outcome::NoAnswer) => tally.closeness += 1,
                (Prediction::Stuck, _) | (_, Outcome::Right) => {}
                _ if seen.group.is_none() => {}
                (Prediction::Answer(_), Outcome::NoAnswer) => {
                    let is_off_a_grid =
                        matches!(model, Model::Snake(rules) if rules.leaves_the_board());
                    tally.matches += usize::from(is_off_a_grid);
                }
                _ => {
                    tally.matches += 1;
                    tally.closeness += 1;
                }
            }
        }
        Some(tally)
    }
}

/// One mistake that accounts for everything, or else a pair that does. The first of a pair is one
/// that `case` shows.
pub(super) fn best_fit(case: &Case, observations: &[Observation]) -> Option<Fit> {
    let suspect = |mistakes, model| Fit { mistakes, model, tally: Tally::default() };
    let mut singles = Vec::new();
    for mistake in mistakes(case.problem()) {
        singles.extend(mistake.models.iter().map(|&model| suspect(vec![mistake], model)));
    }
    if let Some(single) = closest(fits(singles.clone(), case, observations)) {
        return Some(single);
    }
    let (expected, shown) = (case.expected(), observations.iter().rfind(|seen| seen.case == *case));
    singles.sort_by_cached_key(|single| {
        let prediction = single.model.predict(case);
        (prediction.is(&expected), !shown.is_some_and(|seen| single.model.agrees_with(seen)))
    });
    let mut pairs = Vec::new();
    for (index, one) in singles.iter().enumerate() {
        for other in singles[index..].iter().filter(|it| it.mistakes[0].id != one.mistakes[0].id) {
            let mistakes = vec![one.mistakes[0], other.mistakes[0]];
            pairs.extend(one.model.and(other.model).map(|both| suspect(mistakes, both)));
        }
    }
    closest(fits(pairs, case, observations))
}

/// Those of `suspects` that account for the observations, and also go wrong on `case`.
fn fits(suspects: Vec<Fit>, case: &Case, observations: &[Observation]) -> Vec<Fit> {
    let is_telling =
        |seen: &&Observation| seen.group.is_some() && !seen.is_right() && !seen.case.is_large();
    let failures: Vec<&Observation> = observations.iter().filter(is_telling).collect();
    let first_failures = failures.iter().step_by(failures.len() / FIRST_FAILURES + 1);
    let expected = case.expected();
    let mut fits = Vec::new();
    for fit in suspects {
        if first_failures.clone().all(|seen| fit.model.agrees_with(seen))
            && !fit.model.predict(case).is(&expected)
            && let Some(tally) = Tally::of(&fit.model, observations)
            && tally.matches >= FEWEST_MATCHES
        {
            fits.push(Fit { tally, ..fit });
        }
    }
    fits
}

/// `None` if other mistakes are just as close, since to name any would be a guess.
fn closest(mut fits: Vec<Fit>) -> Option<Fit> {
    fits.sort_by_key(|fit| fit.tally.closeness);
    let best = fits.pop()?;
    let is_in_best = |mistake: &&Mistake| best.mistakes.iter().any(|own| own.id == mistake.id);
    let mut rivals = fits.iter().filter(|fit| fit.tally.closeness == best.tally.closeness);
    rivals.all(|rival| rival.mistakes.iter().all(is_in_best)).then_some(best)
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
