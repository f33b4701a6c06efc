//! The strong agent. It plans once for each food, and every plan is sound before it is improved.

use alloc::vec::Vec;

use super::greedy::Greedy;
use super::improve::Improver;
use super::lanes::{Lanes, Node};
use super::search::Situation;
use super::{Agent, View};
use crate::snake::{Board, Cell, Direction};

pub(super) struct Planner {
    lanes: Lanes,
    improver: Improver,
    /// Next cell last.
    route: Vec<Cell>,
    /// Takes over if listed food under the tail has forced the snake off the lanes.
    stand_in: Greedy,
}

impl Planner {
    pub(super) fn new(board: &Board) -> Self {
        let lanes = Lanes::new(board);
        let improver = Improver::new(&lanes);
        Self { lanes, improver, route: Vec::new(), stand_in: Greedy::new() }
    }

    fn plan(&mut self, view: View) -> Option<Vec<Cell>> {
        let food = view.food().filter(|&food| view.board().contains(food))?;
        let body: Vec<Node> = view.body().rev().map(|cell| self.lanes.node(cell)).collect();
        let is_tail_moving = body.len() > view.score() as usize;
        let situation =
            Situation::new(&self.lanes, body, self.lanes.node(food)).filter(|_| is_tail_moving)?;
        let route = self.improver.route(&situation);
        let cells = route[1..]
            .iter()
            .rev()
            .enumerate()
            .map(|(left, &node)| self.lanes.cell(node, Some(food), left == 0));
        Some(cells.collect())
    }
}

impl Agent for Planner {
    fn choose(&mut self, view: View) -> Direction {
        if self.route.first().copied() != view.food() {
            self.route = self.plan(view).unwrap_or_default();
        }
        self.route.pop().and_then(|next| view.way_to(next)).unwrap_or_else(|| {
            self.route.clear();
            self.stand_in.choose(view)
        })
    }

    fn route(&self) -> Vec<Cell> {
        self.route.iter().rev().copied().collect()
    }
}
