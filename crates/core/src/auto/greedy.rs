//! The agent that needs no lanes, and so no open board.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use super::{Agent, View};
use crate::Random;
use crate::snake::{Board, Cell, Direction};

/// While it waits, it plans again after one move and one more for each this many cells of body.
/// A long snake changes little in a move, and its searches cost the most.
const CELLS_A_WAITING_MOVE: usize = 64;

/// The time at which a cell opens that may not be entered at all.
const CLOSED: u32 = u32::MAX;

pub(super) struct GreedyAgent {
    /// Next cell last, as are all routes here.
    route: Vec<Cell>,
    /// Varies the waiting, so that the body comes to lie differently.
    random: Random,
}

impl GreedyAgent {
    pub(super) fn new() -> Self {
        Self { route: Vec::new(), random: Random::new(0) }
    }

    fn plan(&mut self, view: View) -> Vec<Cell> {
        let board = view.board();
        let body: Vec<Cell> = view.body().collect();
        let mut ways = Direction::ALL;
        ways.rotate_left(self.random.below(4) as usize);

        let to_food = view.food().and_then(|food| shortest(board, &body, Goal::Food(food), ways));
        if let Some(route) = &to_food
            && keeps_tail_in_reach(board, &body, route)
        {
            return route.clone();
        }
        for way in ways {
            if let Some(route) = wait_by(view, &body, way, ways) {
                return route;
            }
        }
        to_food.unwrap_or_default()
    }
}

impl Agent for GreedyAgent {
    fn choose(&mut self, view: View) -> Direction {
        let can_go_on = self.route.last().is_some_and(|&next| view.way_to(next).is_some());
        if !can_go_on {
            self.route = self.plan(view);
        }
        if let Some(next) = self.route.pop()
            && let Some(way) = view.way_to(next)
        {
            return way;
        }
        Direction::ALL.into_iter().find(|&way| view.is_safe(way)).unwrap_or(Direction::Up)
    }

    fn route(&self) -> Vec<Cell> {
        self.route.iter().rev().copied().collect()
    }
}

/// Whether the snake can still follow its tail after eating at the end of `route`.
fn keeps_tail_in_reach(board: &Board, body: &[Cell], route: &[Cell]) -> bool {
    let grown: Vec<Cell> = route.iter().chain(body).copied().take(body.len() + 1).collect();
    let fills_board = grown.len() == board.open_cells() as usize;
    fills_board || shortest(board, &grown, Goal::Tail { avoid: None }, Direction::ALL).is_some()
}

/// A step aside and a few moves after the tail, if that stays in reach without eating.
fn wait_by(view: View, body: &[Cell], way: Direction, ways: [Direction; 4]) -> Option<Vec<Cell>> {
    let aside = view.board().neighbour(view.head(), way)?;
    if !view.is_safe(way) || view.food() == Some(aside) {
        return None;
    }
    let moved = [&[aside], &body[..body.len() - 1]].concat();
    let mut route = shortest(view.board(), &moved, Goal::Tail { avoid: view.food() }, ways)?;
    route.push(aside);
    let moves = 1 + body.len() / CELLS_A_WAITING_MOVE;
    Some(route.split_off(route.len().saturating_sub(moves)))
}

#[derive(Clone, Copy)]
enum Goal {
    Food(Cell),
    /// Any cell that the tail has left, from which the snake can follow itself for ever.
    Tail {
        avoid: Option<Cell>,
    },
}

struct Arrival {
    cell: Cell,
    time: u32,
}

/// A shortest way from the head of `body` to `goal`, through cells that are clear by the time it
/// gets there. The order of `ways` picks among equals.
fn shortest(board: &Board, body: &[Cell], goal: Goal, ways: [Direction; 4]) -> Option<Vec<Cell>> {
    // The first move that may enter each cell.
    let mut opens = vec![0; board.area() as usize];
    for (&cell, time) in body.iter().rev().zip(1..) {
        opens[board.index(cell)] = time;
    }
    let was_body: Vec<bool> = opens.iter().map(|&time| time > 0).collect();
    for &wall in board.walls() {
        opens[board.index(wall)] = CLOSED;
    }
    if let Goal::Tail { avoid: Some(food) } = goal
        && board.contains(food)
    {
        opens[board.index(food)] = CLOSED;
    }

    let mut came_from = vec![Cell::START; opens.len()];
    let mut queue = VecDeque::from([Arrival { cell: body[0], time: 0 }]);
    while let Some(Arrival { cell, time }) = queue.pop_front() {
        let is_goal = match goal {
            Goal::Food(food) => cell == food,
            Goal::Tail { .. } => was_body[board.index(cell)],
        };
        if is_goal && time > 0 {
            let mut route = vec![cell];
            while route.len() < time as usize {
                route.push(came_from[board.index(route[route.len() - 1])]);
            }
            return Some(route);
        }
        for way in ways {
            if let Some(next) = board.neighbour(cell, way)
                && opens[board.index(next)] <= time + 1
            {
                opens[board.index(next)] = CLOSED;
                came_from[board.index(next)] = cell;
                queue.push_back(Arrival { cell: next, time: time + 1 });
            }
        }
    }
    None
}
