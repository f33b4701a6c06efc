//! The strong agent. It plans once for each food, and every plan is sound before it is improved.
//!
//! Read the parts in this order:
//!
//! 1. [`lanes`](super::lanes) makes the board one-way, so that the snake can never box itself in.
//! 2. Its [`Sweep`](super::lanes::Sweep) is the route along them that always reaches the food.
//! 3. [`situation`] says when each cell is clear, and [`search`] finds short ways through.
//! 4. [`outlook`] prices a route by the [`weights`], with a flood over the [`junctions`].
//! 5. [`improve`] looks for a cheaper one, unless a short snake has a [`shortcut`](mod@shortcut).

mod improve;
mod junctions;

mod outlook;
mod search;
mod shortcut;
mod situation;
mod tried;
mod weights;

use alloc::vec;
use alloc::vec::Vec;

use self::improve::Improver;

use self::shortcut::shortcut;
use self::situation::Situation;
use super::greedy::GreedyAgent;
use super::lanes::{Lanes, Node};
use super::{Agent, View};
use crate::snake::{Cell, Direction};

/// A snake longer than this many sides of the board is seldom farther from the food than its length.
const SHORT_SIDES: usize = 2;

pub(super) struct PlannerAgent {
    lanes: Lanes,
    /// A body that runs along these is just as safe. The two are swapped when it does.
    reversed: Lanes,
    improver: Improver,
    /// The food first, and the next cell last.
    route: Vec<Cell>,
    /// Where its last move led along the route. Someone who only asks its advice may go elsewhere.
    expected: Option<Cell>,
    /// Takes over if that, or listed food under the tail, has taken the snake off the lanes.
    stand_in: GreedyAgent,
}

impl PlannerAgent {
    pub(super) fn new(lanes: Lanes) -> Self {
        let improver = Improver::new(&lanes);
        Self {
            reversed: lanes.reversed(),
            lanes,
            improver,
            route: Vec::new(),
            expected: None,
            stand_in: GreedyAgent::new(),
        }
    }

    fn plan(&mut self, view: View) -> Option<Vec<Cell>> {
        let food = view.food_on_board()?;
        let body: Vec<Node> = view.body().rev().map(|cell| self.lanes.grid.node(cell)).collect();
        let is_tail_waiting = body.len() <= view.score() as usize;
        if is_tail_waiting {
            return None;
        }
        if !self.lanes.carry(&body) && self.reversed.carry(&body) {
            core::mem::swap(&mut self.lanes, &mut self.reversed);
            self.improver = Improver::new(&self.lanes);
        }
        let situation = Situation::new(&self.lanes, body, self.lanes.grid.node(food))?;
        let mut nodes = None;
        if situation.body.len() <= SHORT_SIDES * self.lanes.length().isqrt() {
            nodes =
                shortcut(&situation, &self.lanes).or_else(|| shortcut(&situation, &self.reversed));
        }
        let nodes = nodes.unwrap_or_else(|| self.improver.route(&situation));
        let mut route = vec![food];
        for &node in nodes[1..nodes.len() - 1].iter().rev() {
            route.push(self.lanes.grid.cell_to_pass(node, food));
        }
        Some(route)
    }
}

impl Agent for PlannerAgent {
    fn choose(&mut self, view: View) -> Direction {
        if self.route.first().copied() != view.food() || self.expected != Some(view.head()) {
            self.route = self.plan(view).unwrap_or_default();
        }
        if let Some(next) = self.route.pop()
            && let Some(way) = view.way_to(next)
        {
            self.expected = Some(next);
            return way;
        }
        self.route.clear();
        self.expected = None;
        self.stand_in.choose(view)
    }

    fn is_sure(&self) -> bool {
        self.expected.is_some()
    }

    fn route(&self) -> Vec<Cell> {
        self.route.iter().rev().copied().collect()
    }
}
