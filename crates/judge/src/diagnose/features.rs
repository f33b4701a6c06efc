//! What can be said of a case. A later move of Snake can only add to each of these.

use std::collections::HashSet;

use snake_core::jump::min_jumps;
use snake_core::snake::{Cause, Cell, Direction, Record};

use crate::case::Case;

/// Each ends the sentence "it fails only when". The simplest come first.
pub(super) struct Features {
    pub(super) facts: Vec<(&'static str, bool)>,
    pub(super) measures: Vec<(Measure, u32)>,
}

/// The words for a number, in which `{}` stands for a bound.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Measure {
    pub(super) over: &'static str,
    /// For one that is at LeetCode's limit.
    pub(super) at_limit: Option<(u32, &'static str)>,
    /// Large cases are large in every such way at once, so a bound on one may be chance.
    pub(super) is_a_size: bool,
    /// A lower bound says only that the case is not trivial.
    pub(super) least_telling: u32,
}

const fn over(over: &'static str) -> Measure {
    Measure { over, at_limit: None, is_a_size: false, least_telling: 1 }
}

const fn size_over(words: &'static str) -> Measure {
    Measure { is_a_size: true, least_telling: 4, ..over(words) }
}

impl Features {
    pub(super) fn of(case: &Case) -> Self {
        match case {
            Case::Jump(nums) => jump(nums),
            Case::Snake(record) => snake(record),
        }
    }
}

fn jump(nums: &[u32]) -> Features {
    let last = nums.len() - 1;
    let jumps = min_jumps(nums).unwrap_or(0);
    let mut reaches = (0..last).map(|cell| cell + nums[cell] as usize);
    let farthest = reaches.clone().max().unwrap_or(0);
    let longer = [nums, &[0]].concat();
    let jumps_to = |cell: usize| min_jumps(&longer[..=cell]);
    let is_just_reached = jumps_to(last + 1) != jumps_to(last);
    let starts_a_window = last > 0 && jumps_to(last - 1) != jumps_to(last);
    let longest =
        Measure { at_limit: Some((1000, "a jump is 1,000")), ..size_over("a jump is over {}") };
    Features {
        facts: vec![
            ("the array has one cell", last == 0),
            ("the array has at most two cells", last <= 1),
            ("one jump is enough", jumps <= 1),
            ("there is a 0 before the last cell", nums[..last].contains(&0)),
            ("the last cell is 0", nums[last] == 0),
            ("the last cell is not 0", nums[last] > 0),
            ("there is a 1 before the last cell", nums[..last].contains(&1)),
            ("a jump could go past the end", reaches.clone().any(|reach| reach > last)),
            ("a cell reaches exactly the last one", reaches.any(|reach| reach == last)),
            ("the fewest jumps reach exactly the last cell, and no farther", is_just_reached),
            ("the last cell takes one more jump than the cell before it", starts_a_window),
        ],
        measures: vec![
            (Measure { least_telling: 4, ..over("the answer is over {}") }, jumps as u32),
            (longest, nums.iter().copied().max().unwrap_or(0)),
            (size_over("the array has more than {} cells"), nums.len() as u32),
            (size_over("an index plus its jump is over {}"), farthest as u32),
        ],
    }
}

/// What happened in a game.
#[derive(Default)]
struct Events {
    takes_tail_cell: bool,
    outlasts_food: bool,
    crosses_later_food: bool,
    returns_to_start: bool,
    returns_to_a_cell: bool,
    moves_below_the_top: bool,
    farthest: [u16; 2],
}

fn snake(record: &Record) -> Features {
    let mut game = record.start();
    let mut visited = HashSet::from([Cell::START]);
    let mut events = Events::default();
    for &way in &record.moves {
        let later_food = &record.food[record.food.len().min(game.score() as usize + 1)..];
        events.outlasts_food |= game.food().is_none();
        events.moves_below_the_top |= game.head().row > 0;
        if let Some(next) = record.board.neighbour(game.head(), way) {
            events.takes_tail_cell |= game.tail() == next;
            events.crosses_later_food |= game.food() != Some(next) && later_food.contains(&next);
            events.returns_to_start |= next == Cell::START;
            events.returns_to_a_cell |= !visited.insert(next);
            events.farthest =
                [events.farthest[0].max(next.row), events.farthest[1].max(next.column)];
        }
        let _ = game.step(way);
    }
    let (width, height) = (record.board.width(), record.board.height());
    let cause = game.status().crash().map(|crash| crash.cause);
    let leaves = |way| cause == Some(Cause::Edge) && record.moves.last() == Some(&way);
    let goes = |way| record.moves.contains(&way);
    Features {
        facts: vec![
            ("the board is not square", width != height),
            ("the snake has eaten, on that move or before it", game.score() > 0),
            ("there is food", !record.food.is_empty()),
            ("there is more than one food", record.food.len() > 1),
            ("the snake crashes", cause.is_some()),
            ("the snake runs off the board", cause == Some(Cause::Edge)),
            ("the snake runs into itself", cause == Some(Cause::Body)),
            ("the board is wider than it is high", width > height),
            ("the board is higher than it is wide", width < height),
            ("the snake runs off the top", leaves(Direction::Up)),
            ("the snake runs off the bottom", leaves(Direction::Down)),
            ("the snake runs off the left side", leaves(Direction::Left)),
            ("the snake runs off the right side", leaves(Direction::Right)),
            ("the snake goes up or down", goes(Direction::Up) || goes(Direction::Down)),
            ("the snake goes left or right", goes(Direction::Left) || goes(Direction::Right)),
            ("the snake goes up", goes(Direction::Up)),
            ("the snake goes down", goes(Direction::Down)),
            ("the snake goes left", goes(Direction::Left)),
            ("the snake goes right", goes(Direction::Right)),
            ("the snake moves on from a row below the top one", events.moves_below_the_top),
            ("there is food below the top row", record.food.iter().any(|food| food.row > 0)),
            ("the snake eats the last food", game.food().is_none()),
            ("the game goes on after the last food", events.outlasts_food),
            ("the head comes back to a cell that it has been on", events.returns_to_a_cell),
            ("the head comes back to [0,0]", events.returns_to_start),
            ("the head takes the cell that the tail is leaving", events.takes_tail_cell),
            ("the head crosses a cell where food appears later", events.crosses_later_food),
        ],
        measures: vec![
            (over("the snake is longer than {}"), game.score() + 1),
            (size_over("the board is more than {} wide"), width.into()),
            (size_over("the board is more than {} high"), height.into()),
            (size_over("the board has more than {} cells"), record.board.open_cells()),
            (size_over("the head goes past row {}"), events.farthest[0].into()),
            (size_over("the head goes past column {}"), events.farthest[1].into()),
            (size_over("the game goes on past move {}"), record.moves.len() as u32),
        ],
    }
}
