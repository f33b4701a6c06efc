//! The simplest thing that every failing case has, and that many passing ones lack.

use std::fmt;

use snake_core::grouped;

use super::features::{Features, Measure};
use super::observation::{Observation, Outcome};
use crate::case::Case;

/// Fewer cases than these say too little.
const FEWEST_FAILURES: usize = 8;
const FEWEST_PASSES: usize = 5;
/// A later condition is less simple, so it must let through this many times fewer passing cases.
const GAIN_TO_BE_WORTH_IT: f64 = 1.3;
/// An exact size is blamed only if nearly every case over it fails.
const FAILURES_FOR_EACH_PASS_OVER_A_SIZE: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Condition {
    Fact { index: usize, words: &'static str },
    AtLeast { index: usize, least: u32, measure: Measure },
}

impl Condition {
    pub(super) fn is_met_by(self, case: &Case) -> bool {
        self.holds(&Features::of(case))
    }

    fn holds(self, features: &Features) -> bool {
        match self {
            Self::Fact { index, .. } => features.facts[index].1,
            Self::AtLeast { index, least, .. } => features.measures[index].1 >= least,
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Fact { words, .. } => formatter.write_str(words),
            Self::AtLeast { least, measure, .. } => match measure.at_limit {
                Some((limit, words)) if least == limit => formatter.write_str(words),
                _ => formatter.write_str(&measure.over.replace("{}", &grouped((least - 1).into()))),
            },
        }
    }
}

pub(super) fn simplest(observations: &[Observation]) -> Option<Condition> {
    let mut failures = Vec::new();
    let mut passes = Vec::new();
    for seen in observations {
        match &seen.outcome {
            Outcome::Right => passes.push(Features::of(&seen.case)),
            Outcome::Wrong(got) => {
                failures.push(Features::of(&seen.case.up_to_first_difference(got)))
            }
            Outcome::NoAnswer => failures.push(Features::of(&seen.case)),
        }
    }
    if failures.len() < FEWEST_FAILURES || passes.len() < FEWEST_PASSES {
        return None;
    }
    let mut best = None;
    let mut fewest = passes.len() as f64;
    for condition in shared_by(&failures, &passes) {
        let let_through = passes.iter().filter(|pass| condition.holds(pass)).count() as f64;
        if let_through * GAIN_TO_BE_WORTH_IT < fewest {
            best = Some(condition);
            fewest = let_through;
        }
    }
    best
}

/// The conditions that every failure meets.
fn shared_by(failures: &[Features], passes: &[Features]) -> Vec<Condition> {
    let mut conditions = Vec::new();
    for (index, &(words, _)) in failures[0].facts.iter().enumerate() {
        if failures.iter().all(|failure| failure.facts[index].1) {
            conditions.push(Condition::Fact { index, words });
        }
    }
    for (index, &(measure, _)) in failures[0].measures.iter().enumerate() {
        let value = |features: &Features| features.measures[index].1;
        let least = failures.iter().map(value).min().unwrap_or(0);
        if least < measure.least_telling {
            continue;
        }
        // Without a pass just under the bound, the true one may be anywhere below it.
        let is_tight = passes.iter().any(|pass| value(pass) + 1 == least);
        let passes_over = passes.iter().filter(|pass| value(pass) >= least).count();
        let is_sharp = passes_over * FAILURES_FOR_EACH_PASS_OVER_A_SIZE <= failures.len();
        let is_limit = measure.at_limit.is_some_and(|(limit, _)| limit == least);
        if is_tight && (is_sharp || is_limit || !measure.is_a_size) {
            conditions.push(Condition::AtLeast { index, least, measure });
        } else if let Some(bound) = round_size_well_under(least).filter(|_| measure.is_a_size) {
            conditions.push(Condition::AtLeast { index, least: bound + 1, measure });
        }
    }
    conditions
}

/// One of 10, 20, 50, 100 and so on. It leaves room for failures that were not tried.
fn round_size_well_under(least: u32) -> Option<u32> {
    let sizes = (1..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    sizes.take_while(|&size| size <= least / 2).last()
}
