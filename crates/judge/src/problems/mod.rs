//! One file for each problem: LeetCode's promises, cases that keep them, and smaller versions of a
//! case. Nothing here runs a process.

mod cuts;
mod jump;
mod snake;

use std::borrow::Cow;
use std::sync::LazyLock;

use snake_core::jump::min_jumps;
use snake_core::{Problem, Random};

use crate::case::{Case, Group};

/// A counterexample of this many cells or moves needs no more searching.
pub(crate) const TINY: usize = 6;

fn cases(problem: Problem, group: Group, seed: u32) -> Vec<Case> {
    let random = &mut Random::new(seed);
    match problem {
        Problem::Jump => jump::cases(group, random).into_iter().map(Case::Jump).collect(),
        Problem::Snake => snake::cases(group, random).into_iter().map(Case::Snake).collect(),
    }
}

/// Every group's cases, in the order that they are run.
pub(crate) fn all_cases(problem: Problem, seed: u32) -> Cow<'static, [(Group, Case)]> {
    fn make(problem: Problem, seed: u32) -> Vec<(Group, Case)> {
        let of_group =
            |&group| cases(problem, group, seed).into_iter().map(move |case| (group, case));
        Group::ALL.iter().flat_map(of_group).collect()
    }
    // A whole class is judged on these.
    static JUMP: LazyLock<Vec<(Group, Case)>> = LazyLock::new(|| make(Problem::Jump, 0));
    static SNAKE: LazyLock<Vec<(Group, Case)>> = LazyLock::new(|| make(Problem::Snake, 0));
    match (problem, seed) {
        (Problem::Jump, 0) => Cow::Borrowed(&JUMP),
        (Problem::Snake, 0) => Cow::Borrowed(&SNAKE),
        _ => Cow::Owned(make(problem, seed)),
    }
}

/// A hundred short cases that never change. For Jump, ten have each answer from 0 to 9, so that no
/// guess does well. For Snake, half are small and half are shaped.
pub(crate) fn sample(problem: Problem) -> Vec<Case> {
    const CASES: usize = 100;
    let all = all_cases(problem, 0);
    let mut kinds = vec![Vec::new(); if problem == Problem::Jump { 10 } else { 2 }];
    for (group, case) in all.iter().filter(|(_, case)| !case.is_large()) {
        let kind = match case {
            // Even a search of every route is quick on these.
            Case::Jump(nums) if nums.iter().all(|&length| length <= 99) => {
                min_jumps(nums).filter(|jumps| nums.len() <= jumps + 12)
            }
            Case::Jump(_) => None,
            Case::Snake(_) => Some(usize::from(*group == Group::Shaped)),
        };
        if let Some(kind) = kind.and_then(|kind| kinds.get_mut(kind)) {
            kind.push(case);
        }
    }
    let each = CASES / kinds.len();
    let spread = |kind: Vec<&Case>| -> Vec<Case> {
        (0..each).map(|index| kind[index * kind.len() / each].clone()).collect()
    };
    kinds.into_iter().flat_map(spread).collect()
}

/// One of the shaped cases, on which every search that repeats its work is far too slow.
pub(crate) fn hard_to_search(problem: Problem) -> Option<Case> {
    (problem == Problem::Jump).then(|| Case::Jump(vec![3; 60]))
}

/// Whether `case` keeps LeetCode's promises.
pub(crate) fn is_fair(case: &Case) -> bool {
    match case {
        Case::Jump(nums) => jump::is_fair(nums),
        Case::Snake(record) => snake::is_fair(record),
    }
}

/// A user's own case as a solution can be given it, or why it can't be.
pub(crate) fn prepare(case: &Case) -> Result<Case, &'static str> {
    match case {
        Case::Jump(nums) => jump::prepare(nums).map(Case::Jump),
        Case::Snake(record) => snake::prepare(record).map(Case::Snake),
    }
}

/// Cases like `case`, most of them smaller, the boldest cuts first.
pub(crate) fn variants(case: &Case) -> Box<dyn Iterator<Item = Case> + '_> {
    match case {
        Case::Jump(nums) => Box::new(jump::variants(nums).map(Case::Jump)),
        Case::Snake(record) => Box::new(snake::variants(record).map(Case::Snake)),
    }
}

/// The tiny cases that are worth trying in place of `case`, the shortest first.
pub(crate) fn tiny(case: &Case) -> Box<dyn Iterator<Item = Case>> {
    match case {
        Case::Jump(_) => Box::new(jump::small().into_iter().map(Case::Jump)),
        // There are many games of five or six moves, so they are tried only when it would pay.
        Case::Snake(_) if case.length() > TINY => Box::new(snake::small(TINY).map(Case::Snake)),
        Case::Snake(_) => {
            Box::new(snake::small(case.length().min(snake::ALL_MOVES)).map(Case::Snake))
        }
    }
}

#[cfg(test)]
mod tests {
    use snake_core::text::{ArrayReader, read_cases, source};

    use super::*;

    #[test]
    fn cases_keep_the_promises_and_their_text_reads_back() {
        for &problem in Problem::ALL {
            let all = |seed| -> Vec<Case> {
                all_cases(problem, seed).iter().map(|(_, case)| case.clone()).collect()
            };
            let cases = all(7);
            assert!(cases.len() >= 5000 && cases == all(7) && cases != all(8));
            assert_eq!(cases.iter().map(Case::length).max(), Some(10_000));
            for case in cases {
                let text = case.text();
                let read = match problem {
                    Problem::Jump => Case::Jump(
                        ArrayReader::new(source(&text), None)
                            .unwrap()
                            .next()
                            .unwrap()
                            .unwrap()
                            .value,
                    ),
                    Problem::Snake => {
                        Case::Snake(read_cases(source(&text), None).unwrap().cases.remove(0).value)
                    }
                };
                assert!(is_fair(&case) && read == case, "{text}");
            }
        }
    }
}
