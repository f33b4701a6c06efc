//! The route that always works: it passes every node within one lap.

use alloc::vec;
use alloc::vec::Vec;

use super::lanes::{Lanes, NOWHERE, Node};
use super::{Agent, View};
use crate::snake::{Board, Cell, Direction};

/// Pairing the ways in and out at every junction splits the lanes into loops, one of which holds
/// the body. The head follows that loop, and takes in each other loop that it meets.
pub(super) struct Sweep<'a> {
    lanes: &'a Lanes,
    /// For each junction, whether its nodes leave their blocks.
    crossed: Vec<bool>,
    on_loop: Vec<bool>,
    head: Node,
}

impl<'a> Sweep<'a> {
    /// `body` is tail first, and must run along the lanes.
    pub(super) fn new(lanes: &'a Lanes, body: &[Node]) -> Self {
        let (crossed, on_loop) = (vec![false; lanes.nodes()], vec![false; lanes.nodes()]);
        let mut sweep = Self { lanes, crossed, on_loop, head: body[body.len() - 1] };
        for pair in body.windows(2) {
            sweep.crossed[lanes.junction(pair[0])] = lanes.exits(pair[0])[1] == pair[1];
        }
        sweep.take_in(sweep.head);
        sweep
    }

    fn after(&self, node: Node) -> Node {
        self.lanes.exits(node)[usize::from(self.crossed[self.lanes.junction(node)])]
    }

    fn take_in(&mut self, mut node: Node) {
        while !core::mem::replace(&mut self.on_loop[usize::from(node)], true) {
            node = self.after(node);
        }
    }
}

impl Iterator for Sweep<'_> {
    type Item = Node;

    fn next(&mut self) -> Option<Node> {
        let other = self.lanes.other_exit(self.head, self.after(self.head));
        if other != NOWHERE && !self.on_loop[usize::from(other)] {
            self.take_in(other);
            self.crossed[self.lanes.junction(self.head)] ^= true;
        }
        self.head = self.after(self.head);
        Some(self.head)
    }
}

/// The baseline agent: the same lap for ever.
pub(super) struct Cycle {
    lanes: Lanes,
    next: Vec<Node>,
    /// The node being entered, and the food.
    aim: Option<(Node, Option<Cell>)>,
}

impl Cycle {
    pub(super) fn new(board: &Board) -> Self {
        let lanes = Lanes::new(board);
        let (mut next, mut from) = (vec![NOWHERE; lanes.nodes()], lanes.node(Cell::START));
        for to in Sweep::new(&lanes, &[from]).take(lanes.length) {
            next[usize::from(core::mem::replace(&mut from, to))] = to;
        }
        Self { lanes, next, aim: None }
    }
}

impl Agent for Cycle {
    fn choose(&mut self, view: View) -> Direction {
        let node = self.next[usize::from(self.lanes.node(view.head()))];
        self.aim = Some((node, view.food().filter(|&food| view.board().contains(food))));
        view.way_to(self.lanes.cell(node, view.food(), true)).unwrap_or(Direction::Up)
    }

    fn route(&self) -> Vec<Cell> {
        let Some((head, Some(food))) = self.aim else { return Vec::new() };
        let onward =
            |&node: &Node| (node != self.lanes.node(food)).then(|| self.next[usize::from(node)]);
        let nodes = core::iter::successors(Some(head), onward).skip(1);
        nodes.map(|node| self.lanes.cell(node, Some(food), true)).collect()
    }
}
