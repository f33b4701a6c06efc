//! The position to plan from, and when each node in it is clear.

use alloc::vec::Vec;

use crate::auto::lanes::{Lanes, Node};

/// A time that never comes.
pub(super) const NEVER: u16 = u16::MAX;

/// A route starts with the head, ends with the food and repeats no other node, so a node's index
/// in it is the move that enters it.
pub(super) struct Situation<'a> {
    pub(super) lanes: &'a Lanes,
    /// Tail first.
    pub(super) body: Vec<Node>,
    pub(super) food: Node,
    /// The first move that may enter each node; 0 for a free one.
    pub(super) opens: Vec<u16>,
}

impl<'a> Situation<'a> {
    /// `None` unless the body runs along the lanes.
    pub(super) fn new(lanes: &'a Lanes, body: Vec<Node>, food: Node) -> Option<Self> {
        if !lanes.carry(&body) {
            return None;
        }
        let mut opens: Vec<u16> = (0..lanes.nodes() as Node)
            .map(|node| if lanes.is_border(node) { NEVER } else { 0 })
            .collect();
        for (&node, time) in body.iter().zip(1..) {
            // Only someone else's moves can have put the body on both twins.
            if core::mem::replace(&mut opens[usize::from(node)], time) != 0 {
                return None;
            }
        }
        // Eating holds the tail back, so food under the body must wait one move more.
        if opens[usize::from(food)] > 0 && body.len() < lanes.length() {
            opens[usize::from(food)] += 1;
        }
        Some(Self { lanes, body, food, opens })
    }

    pub(super) fn head(&self) -> Node {
        self.body[self.body.len() - 1]
    }

    pub(super) fn is_open(&self, node: Node, time: usize) -> bool {
        usize::from(self.opens[usize::from(node)]) <= time
    }

    /// Whether `route` enters no node before the tail has left it.
    pub(super) fn is_in_time(&self, route: &[Node]) -> bool {
        route.iter().enumerate().skip(1).all(|(time, &node)| self.is_open(node, time))
    }
}
