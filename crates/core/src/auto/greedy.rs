//! The agent that needs no lanes, and so no open board.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use super::{Agent, View};
use crate::Random;
use crate::snake::{Board, Cell, Direction};

pub(super) struct Greedy {
    /// Next cell last.
    route: Vec<Cell>,
    /// Varies the waiting, so that the body comes to lie differently.
    random: Random,
}

impl Greedy {
    pub(super) fn new() -> Self {
        Self { route: Vec::new(), random: Random::new(0) }
    }

    fn plan(&mut self, view: View) -> Vec<Cell> {
        let (board, body): (_, Vec<Cell>) = (view.board(), view.body().collect());
        let first = self.random.below(4) as usize;
        let keeps_tail = |route: &Vec<Cell>| {
            let after: Vec<Cell> =
                route.iter().chain(&body).copied().take(body.len() + 1).collect();
            after.len() == board.open_cells() as usize
                || shortest(board, &after, None, None, 0).is_some()
        };
        let to_food = view.food().and_then(|food| shortest(board, &body, Some(food), None, first));
        if let Some(route) = to_food.clone().filter(keeps_tail) {
            return route;
        }
        // Step aside if the tail stays in reach from there, then follow it for a while.
        let via = |turn: usize| {
            let way = Direction::ALL[(first + turn) % 4];
            let cell = board
                .neighbour(view.head(), way)
                .filter(|&cell| view.is_safe(way) && view.food() != Some(cell))?;
            let after: Vec<Cell> = [cell].iter().chain(&body).copied().take(body.len()).collect();
            let mut route = shortest(board, &after, None, view.food(), first)?;
            route.push(cell);
            Some(route.split_off(route.len().saturating_sub(1 + body.len() / 64)))
        };
        (0..4).find_map(via).or(to_food).unwrap_or_default()
    }
}

impl Agent for Greedy {
    fn choose(&mut self, view: View) -> Direction {
        if self.route.last().and_then(|&next| view.way_to(next)).is_none() {
            self.route = self.plan(view);
        }
        let planned = self.route.pop().and_then(|next| view.way_to(next));
        planned
            .or_else(|| Direction::ALL.into_iter().find(|&way| view.is_safe(way)))
            .unwrap_or(Direction::Up)
    }

    fn route(&self) -> Vec<Cell> {
        self.route.iter().rev().copied().collect()
    }
}

/// A shortest way from the head of `body` to `goal`, goal first, through cells that are clear by
/// the time it gets there. With no goal, it is the way to any cell that the tail has left,
/// from which the snake can follow itself for ever. `first` picks among equals.
fn shortest(
    board: &Board,
    body: &[Cell],
    goal: Option<Cell>,
    avoid: Option<Cell>,
    first: usize,
) -> Option<Vec<Cell>> {
    let mut opens = vec![0; board.area() as usize];
    body.iter().rev().zip(1..).for_each(|(&cell, time)| opens[board.index(cell)] = time);
    let was_body: Vec<bool> = opens.iter().map(|&time| time > 0).collect();
    for &cell in board.walls().iter().chain(&avoid).filter(|&&cell| board.contains(cell)) {
        opens[board.index(cell)] = u32::MAX;
    }
    let (mut came_from, mut queue) =
        (vec![Cell::START; opens.len()], VecDeque::from([(body[0], 0)]));
    while let Some((cell, time)) = queue.pop_front() {
        if time > 0 && goal.map_or(was_body[board.index(cell)], |goal| goal == cell) {
            let back =
                core::iter::successors(Some(cell), |&cell| Some(came_from[board.index(cell)]));
            return Some(back.take(time as usize).collect());
        }
        for next in
            (0..4).filter_map(|turn| board.neighbour(cell, Direction::ALL[(first + turn) % 4]))
        {
            if opens[board.index(next)] <= time + 1 {
                (opens[board.index(next)], came_from[board.index(next)]) = (u32::MAX, cell);
                queue.push_back((next, time + 1));
            }
        }
    }
    None
}
