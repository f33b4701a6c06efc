//! The strong agent. It plans once for each food, and every plan is sound before it is improved.
//!
//! Read the parts in this order:
//!
//! 1. [`lanes`] makes the board one-way, so that the snake can never box itself in.
//! 2. [`sweep`] is the route along them that always reaches the food.
//! 3. [`situation`] says when each cell is clear, and [`search`] finds short ways through.
//! 4. [`outlook`] prices a route, with a flood over the [`junctions`].
//! 5. [`improve`] looks for a cheaper one.

mod improve;
mod junctions;
pub(super) mod lanes;
mod outlook;
mod search;
mod situation;
pub(super) mod sweep;

use alloc::vec;
use alloc::vec::Vec;

use self::improve::Improver;
use self::lanes::{Lanes, Node};
use self::situation::Situation;
use super::greedy::GreedyAgent;
use super::{Agent, View};
use crate::snake::{Board, Cell, Direction};

pub(super) struct PlannerAgent {
    lanes: Lanes,
    improver: Improver,
    /// The food first, and the next cell last.
    route: Vec<Cell>,
    /// Takes over if listed food under the tail has forced the snake off the lanes.
    stand_in: GreedyAgent,
}

impl PlannerAgent {
    pub(super) fn new(board: &Board) -> Self {
        let lanes = Lanes::new(board);
        let improver = Improver::new(&lanes);
        Self { lanes, improver, route: Vec::new(), stand_in: GreedyAgent::new() }
    }

    fn plan(&mut self, view: View) -> Option<Vec<Cell>> {
        let food = view.food_on_board()?;
        let body: Vec<Node> = view.body().rev().map(|cell| self.lanes.node(cell)).collect();
        let is_tail_waiting = body.len() <= view.score() as usize;
        if is_tail_waiting {
            return None;
        }
        let situation = Situation::new(&self.lanes, body, self.lanes.node(food))?;
        let nodes = self.improver.route(&situation);
        let mut route = vec![food];
        for &node in nodes[1..nodes.len() - 1].iter().rev() {
            route.push(self.lanes.cell_to_pass(node, food));
        }
        Some(route)
    }
}

impl Agent for PlannerAgent {
    fn choose(&mut self, view: View) -> Direction {
        if self.route.first().copied() != view.food() {
            self.route = self.plan(view).unwrap_or_default();
        }
        if let Some(next) = self.route.pop()
            && let Some(way) = view.way_to(next)
        {
            return way;
        }
        self.route.clear();
        self.stand_in.choose(view)
    }

    fn route(&self) -> Vec<Cell> {
        self.route.iter().rev().copied().collect()
    }
}
