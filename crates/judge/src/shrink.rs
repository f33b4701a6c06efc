//! From a failing case to the smallest one that can be found.

use std::collections::HashSet;
use std::time::Instant;

use crate::case::Case;
use crate::problems;

/// Unless it is to be `thorough`, it only looks for the first tiny case that `fails`. At the
/// `deadline`, the smallest so far does.
pub(crate) fn shrink<E>(
    mut case: Case,
    thorough: bool,
    deadline: Instant,
    mut fails: impl FnMut(&Case) -> Result<bool, E>,
) -> Result<Case, E> {
    let mut tried = HashSet::new();
    let mut first_failing = |others: Box<dyn Iterator<Item = Case> + '_>, bound: Size| {
        for other in others.take_while(|_| Instant::now() < deadline) {
            if Size::of(&other) < bound && tried.insert(other.line()) && fails(&other)? {
                return Ok(Some(other));
            }
        }
        Ok(None)
    };
    if thorough {
        while let Some(smaller) = first_failing(problems::variants(&case), Size::of(&case))? {
            case = smaller;
        }
    }
    Ok(first_failing(problems::tiny(&case), Size::of(&case))?.unwrap_or(case))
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
    use std::time::Duration;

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
                Ok(fails(case))
            };
            shrink(last, true, Instant::now() + Duration::from_hours(1), attempt).unwrap()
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
    fn nothing_is_tried_after_the_deadline() {
        let case = shrink(Case::Jump(vec![1; 99]), true, Instant::now(), |_| Ok::<_, ()>(true));
        assert_eq!(case.unwrap().length(), 99);
    }
}
