//! The baseline agent: the same lap for ever.

use alloc::vec;
use alloc::vec::Vec;

use super::planner::lanes::{BORDER, Lanes, Node};
use super::planner::sweep::Sweep;
use super::{Agent, View};
use crate::snake::{Board, Cell, Direction};

pub(super) struct CycleAgent {
    lanes: Lanes,
    /// For each node, the one after it on the lap.
    next: Vec<Node>,
    /// The node that the last move entered.
    head: Node,
    food: Option<Cell>,
}

impl CycleAgent {
    pub(super) fn new(board: &Board) -> Self {
        let lanes = Lanes::new(board);
        let start = lanes.node(Cell::START);
        let mut next = vec![BORDER; lanes.nodes()];
        let mut from = start;
        for to in Sweep::new(&lanes, &[start]).take(lanes.length) {
            next[usize::from(from)] = to;
            from = to;
        }
        Self { lanes, next, head: start, food: None }
    }
}

impl Agent for CycleAgent {
    fn choose(&mut self, view: View) -> Direction {
        self.head = self.next[usize::from(self.lanes.node(view.head()))];
        self.food = view.food_on_board();
        view.way_to(self.lanes.cell_to_eat(self.head, self.food)).unwrap_or(Direction::Up)
    }

    fn route(&self) -> Vec<Cell> {
        let Some(food) = self.food else { return Vec::new() };
        let mut route = Vec::new();
        let mut node = self.head;
        while node != self.lanes.node(food) {
            node = self.next[usize::from(node)];
            route.push(self.lanes.cell_to_eat(node, Some(food)));
        }
        route
    }
}
