//! From a failing case to the smallest one that can be found.

use std::collections::HashSet;

use crate::case::Case;
use crate::problems::{self, TINY};

/// What became of a try.
pub(crate) enum Try {
    Fails,
    Passes,
    OutOfTime,
}

pub(crate) struct Shrunk {
    pub(crate) case: Case,
    pub(crate) ran_out_of_time: bool,
}

/// Unless it is to be `thorough`, it only looks for the first tiny case that fails.
pub(crate) fn shrink<E>(
    mut case: Case,
    thorough: bool,
    mut attempt: impl FnMut(&Case) -> Result<Try, E>,
) -> Result<Shrunk, E> {
    let mut tried = HashSet::new();
    let mut ran_out_of_time = false;
    let mut first_failing = |others: Box<dyn Iterator<Item = Case> + '_>, bound: Size| {
        for other in others.filter(|other| Size::of(other) < bound && tried.insert(other.line())) {
            match attempt(&other)? {
                Try::Fails => return Ok(Some(other)),
                Try::Passes => {}
                Try::OutOfTime => {
                    ran_out_of_time = true;
                    break;
                }
            }
        }
        Ok(None)
    };
    if thorough {
        while let Some(smaller) = first_failing(problems::variants(&case), Size::of(&case))? {
            case = smaller;
        }
    }
    let case = first_failing(problems::tiny(&case), Size::of(&case))?.unwrap_or(case);
    Ok(Shrunk { ran_out_of_time: ran_out_of_time && case.length() > TINY, case })
}

/// Each step lowers this, so shrinking ends.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Size {
    length: usize,
    bulk: u64,
}

impl Size {
    fn of(case: &Case) -> Self {
        let bulk = match case {
            Case::Jump(nums) => nums.iter().copied().map(u64::from).sum(),
            Case::Snake(record) => u64::from(record.board.open_cells()) + record.food.len() as u64,
        };
        Self { length: case.length(), bulk }
    }
}

#[cfg(test)]
mod tests {
    use snake_core::Problem;

    use super::*;

    #[test]
    fn shrinking_keeps_the_promises_and_gets_far() {
        let smallest = |problem, fails: &dyn Fn(&Case) -> bool| {
            let all =
                problems::all_cases(problem, 0).into_owned().into_iter().map(|(_, case)| case);
            let last = all.rev().find(|case| fails(case)).unwrap();
            let attempt = |case: &Case| {
                if !problems::is_fair(case) {
                    return Err(case.text());
                }
                Ok(if fails(case) { Try::Fails } else { Try::Passes })
            };
            shrink(last, true, attempt).unwrap().case
        };
        assert_eq!(smallest(Problem::Jump, &|case| case.expected().len() > 3).length(), 1001);
        assert_eq!(
            smallest(Problem::Jump, &|case| case.text().contains(",1000")).text(),
            "[1,1000]"
        );
        assert_eq!(smallest(Problem::Snake, &|case| case.expected().contains(",12,")).length(), 13);
        assert_eq!(smallest(Problem::Snake, &|case| case.expected().ends_with("-1]")).length(), 1);
    }

    #[test]
    fn it_says_when_time_ran_out() {
        let shrunk =
            shrink(Case::Jump(vec![1; 99]), true, |_| Ok::<_, ()>(Try::OutOfTime)).unwrap();
        assert!(shrunk.ran_out_of_time && shrunk.case.length() == 99);
    }
}
