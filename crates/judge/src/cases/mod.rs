//! Cases that keep LeetCode's promises, and smaller versions of them. Nothing here runs a process.

mod jump;
mod snake;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::ops::Range;

use snake_core::Random;
use snake_core::jump::min_jumps;
use snake_core::snake::Record;

use crate::Problem;

/// A counterexample of this many cells or moves needs no more searching.
const TINY: usize = 6;

/// One input to a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Case {
    /// An array.
    Jump(Vec<u32>),
    /// A board, its food and the moves.
    Snake(Record),
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

impl Case {
    /// The input as LeetCode writes it.
    pub fn text(&self) -> String {
        match self {
            Self::Jump(nums) => format!("[{}]", joined(nums, ",")),
            Self::Snake(Record { board, food, moves, .. }) => {
                let (calls, ways) = (r#","move""#.repeat(moves.len()), joined(moves, r#""],[""#));
                let (width, height, food) = (board.width(), board.height(), joined(food, ","));
                format!("[\"SnakeGame\"{calls}]\n[[{width},{height},[{food}]],[\"{ways}\"]]")
            }
        }
    }

    /// The right answer as LeetCode writes it.
    pub fn expected(&self) -> String {
        self.as_answer(&match self {
            Self::Jump(nums) => joined(min_jumps(nums), ""),
            Self::Snake(record) => joined(record.start().scores(&record.moves), ","),
        })
    }

    /// What a harness replied, as LeetCode writes it.
    pub(crate) fn as_answer(&self, reply: &str) -> String {
        match self {
            Self::Jump(_) => reply.into(),
            Self::Snake(_) => format!("[null,{reply}]"),
        }
    }

    /// The input as a harness reads it.
    pub(crate) fn line(&self) -> String {
        match self {
            Self::Jump(nums) => format!("{} {}\n", nums.len(), joined(nums, " ")),
            Self::Snake(record @ Record { board, food, .. }) => {
                let cells = joined(food.iter().flat_map(|cell| [cell.row, cell.column]), " ");
                format!(
                    "{} {} {} {cells} {}\n",
                    board.width(),
                    board.height(),
                    food.len(),
                    record.letters()
                )
            }
        }
    }

    /// Its cells or its moves.
    pub fn length(&self) -> usize {
        match self {
            Self::Jump(nums) => nums.len(),
            Self::Snake(record) => record.moves.len(),
        }
    }

    pub(crate) fn is_large(&self) -> bool {
        self.length() > 500
            || matches!(self, Self::Snake(record) if record.board.open_cells() > 100_000)
    }

    /// Shrinking lowers this, so it ends.
    fn size(&self) -> (usize, u64) {
        let rest = match self {
            Self::Jump(nums) => nums.iter().copied().map(u64::from).sum(),
            Self::Snake(record) => u64::from(record.board.open_cells()) + record.food.len() as u64,
        };
        (self.length(), rest)
    }

    fn variants(&self) -> Box<dyn Iterator<Item = Self> + '_> {
        match self {
            Self::Jump(nums) => Box::new(jump::variants(nums).map(Self::Jump)),
            Self::Snake(record) => Box::new(snake::variants(record).map(Self::Snake)),
        }
    }
}

/// Cheapest first: the examples, every small case, shaped random ones, then LeetCode's limits.
pub(crate) fn all(problem: Problem, seed: u32) -> Vec<Case> {
    let random = &mut Random::new(seed);
    match problem {
        Problem::Jump => jump::all(random).map(Case::Jump).collect(),
        Problem::Snake => snake::all(random).map(Case::Snake).collect(),
    }
}

/// The smallest case found that `fails`, which answers `None` to end the search. Unless it is to
/// be `thorough`, it only looks for the first tiny case that fails.
pub(crate) fn shrink<E>(
    mut case: Case,
    thorough: bool,
    mut fails: impl FnMut(&Case) -> Result<Option<bool>, E>,
) -> Result<Case, E> {
    let mut tried = HashSet::new();
    let mut first_failing = |others: &mut dyn Iterator<Item = Case>, size| {
        for other in others.filter(|other| other.size() < size && tried.insert(other.line())) {
            match fails(&other)? {
                Some(true) => return Ok(Some(other)),
                Some(false) => {}
                None => break,
            }
        }
        Ok(None)
    };
    loop {
        let smaller =
            if thorough { first_failing(&mut case.variants(), case.size())? } else { None };
        let Some(smaller) = smaller else { break };
        case = smaller;
    }
    // Snake has many games of five or six moves, so they are tried only when it would pay.
    let moves = if case.length() > TINY { TINY } else { case.length().min(snake::ALL_MOVES) };
    let mut tiny: Box<dyn Iterator<Item = Case>> = match case {
        Case::Jump(_) => Box::new(jump::small(TINY).map(Case::Jump)),
        Case::Snake(_) => Box::new(snake::small(moves).map(Case::Snake)),
    };
    Ok(first_failing(&mut tiny, case.size())?.unwrap_or(case))
}

/// Stretches to cut out of `length` items, the longest first: endings, and then from anywhere.
fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    const MOST_OF_A_SIZE: usize = 64;
    let sizes = (0..length.next_power_of_two().ilog2()).rev().map(|power| 1 << power);
    let anywhere = move |size: usize| {
        let ends = (size..=length).step_by(if size > 2 { size } else { 1 });
        ends.take(MOST_OF_A_SIZE).map(move |end| end - size..end)
    };
    sizes.clone().map(move |size| length - size..length).chain(sizes.flat_map(anywhere))
}
