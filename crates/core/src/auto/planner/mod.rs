//! The strong agent. It plans once for each food, and every plan is sound before it is improved.
//!
//! Read the parts in this order:
//!
//! 1. [`lanes`](super::lanes) makes the board one-way, so that the snake can never box itself in.
//! 2. Its [`Sweep`](super::lanes::Sweep) is the route along them that always reaches the food.
//! 3. [`situation`] says when each cell is clear, and [`search`] finds short ways through.
//! 4. [`route_cost`] prices a route by the [`weights`], with a flood over the [`junctions`].
//! 5. [`improve`] looks for a cheaper one.
//! 6. A short snake may [`roam`] off the lanes instead, so long as it has an [`escape`].

mod escape;
mod improve;
mod junctions;
mod roam;
mod route_cost;
mod search;
mod situation;
mod tried;
mod weights;

use alloc::vec;
use alloc::vec::Vec;

use self::escape::Escape;
use self::improve::Improver;
use self::roam::Roamer;
use self::situation::Situation;
use super::greedy::GreedyAgent;
use super::lanes::{Lanes, Node};
use super::{Agent, View};
use crate::snake::{Cell, Direction};

#[derive(Clone)]
pub(super) struct PlannerAgent {
    lanes: Lanes,
    improver: Improver,
    roamer: Roamer,
    /// From where the route ends, if that may be off the lanes.
    escape: Option<Escape>,
    /// The food first, and the next cell last.
    route: Vec<Cell>,
    /// Where its last move led along the route. Someone who only asks its advice may go elsewhere.
    expected: Option<Cell>,
    /// Takes over if that, or listed food under the tail, has taken the snake off the lanes.
    fallback: GreedyAgent,
}

impl PlannerAgent {
    pub(super) fn new(lanes: Lanes) -> Self {
        Self {
            improver: Improver::new(&lanes),
            roamer: Roamer::new(&lanes),
            lanes,
            escape: None,
            route: Vec::new(),
            expected: None,
            fallback: GreedyAgent::new(),
        }
    }

    fn plan(&mut self, view: View) -> Option<Vec<Cell>> {
        // It holds only where the last route ended.
        let has_arrived = self.route.is_empty() && self.expected == Some(view.head());
        let escape = self.escape.take().filter(|_| has_arrived);
        let food = view.food_on_board()?;
        let body: Vec<Node> = view.body().rev().map(|cell| self.lanes.grid.node(cell)).collect();
        let is_tail_waiting = body.len() <= view.score() as usize;
        if is_tail_waiting {
            return None;
        }
        let situation = Situation::new(&self.lanes, body, self.lanes.grid.node(food))?;
        let mut nodes = vec![situation.head()];
        if let Some(detour) = self.roamer.detour(&situation) {
            nodes = detour.route;
            self.escape = Some(detour.escape);
        } else if situation.is_on_lanes() {
            nodes = self.improver.route(&situation);
        } else {
            let mut escape = escape?;
            if let Some(way) = escape.take_way_to(situation.food) {
                nodes.extend(way);
                self.escape = Some(escape);
            } else {
                nodes.extend(escape.way_past(situation.food));
                let body = situation.body_after(&nodes, false).collect();
                let on_lanes = Situation::new(&self.lanes, body, situation.food)?;
                nodes.extend(&self.improver.route(&on_lanes)[1..]);
            }
        }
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
        self.fallback.choose(view)
    }

    fn is_sure(&self) -> bool {
        self.expected.is_some()
    }

    fn route(&self) -> Vec<Cell> {
        self.route.iter().rev().copied().collect()
    }
}
