//! The route that always works: it passes every node within one lap.

use alloc::vec;
use alloc::vec::Vec;

use super::{BORDER, Lanes, Node};

/// Pairing the ways in and out at every junction splits the lanes into loops, one of which holds
/// the body. The head follows that loop, and takes in each other loop that it meets.
pub(in crate::auto) struct Sweep<'a> {
    lanes: &'a Lanes,
    /// For each junction, whether its nodes leave their loops.
    crossed: Vec<bool>,
    on_loop: Vec<bool>,
    head: Node,
}

impl<'a> Sweep<'a> {
    /// `body` is tail first, and must run along the lanes.
    pub(in crate::auto) fn new(lanes: &'a Lanes, body: &[Node]) -> Self {
        let mut sweep = Self {
            lanes,
            crossed: vec![false; lanes.nodes()],
            on_loop: vec![false; lanes.nodes()],
            head: body[body.len() - 1],
        };
        for pair in body.windows(2) {
            sweep.crossed[lanes.junction(pair[0])] = lanes.exits(pair[0]).out == pair[1];
        }
        sweep.take_in(sweep.head);
        sweep
    }

    fn after(&self, node: Node) -> Node {
        let exits = self.lanes.exits(node);
        if self.crossed[self.lanes.junction(node)] { exits.out } else { exits.round }
    }

    /// Counts the loop through `node` as part of the head's.
    fn take_in(&mut self, mut node: Node) {
        while !self.on_loop[usize::from(node)] {
            self.on_loop[usize::from(node)] = true;
            node = self.after(node);
        }
    }
}

impl Iterator for Sweep<'_> {
    type Item = Node;

    fn next(&mut self) -> Option<Node> {
        let other = self.lanes.other_exit(self.head, self.after(self.head));
        if other != BORDER && !self.on_loop[usize::from(other)] {
            self.take_in(other);
            let junction = self.lanes.junction(self.head);
            self.crossed[junction] = !self.crossed[junction];
        }
        self.head = self.after(self.head);
        Some(self.head)
    }
}
