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
    /// `None` if the body is on a node twice.
    pub(super) fn new(lanes: &'a Lanes, body: Vec<Node>, food: Node) -> Option<Self> {
        let mut opens = opening_times(lanes, &body)?;
        // Eating holds the tail back, so food under the body must wait one move more.
        if opens[usize::from(food)] > 0 && body.len() < lanes.length() {
            opens[usize::from(food)] += 1;
        }
        Some(Self { lanes, body, food, opens })
    }

    pub(super) fn head(&self) -> Node {
        self.body[self.body.len() - 1]
    }

    pub(super) fn is_on_lanes(&self) -> bool {
        self.lanes.carry(&self.body)
    }

    /// The number of free nodes once the food is eaten.
    pub(super) fn free_after(&self) -> u32 {
        self.lanes.length().saturating_sub(self.body.len() + 1) as u32
    }

    /// The body once it has followed `route`, tail first.
    pub(super) fn body_after<'b>(
        &'b self,
        route: &'b [Node],
        has_eaten: bool,
    ) -> impl Iterator<Item = Node> {
        let vacated = route.len() - 1 - usize::from(has_eaten);
        self.body.iter().chain(&route[1..]).skip(vacated).copied()
    }

    /// Makes `variant` follow `route` until `time`, and then enter `step`. Returns whether it may.
    pub(super) fn turn_off(
        &self,
        route: &[Node],
        time: usize,
        step: Node,
        variant: &mut Vec<Node>,
    ) -> bool {
        if !self.is_open(step, time) || route[1..time].contains(&step) {
            return false;
        }
        variant.clear();
        variant.extend(&route[..time]);
        variant.push(step);
        true
    }

    pub(super) fn is_open(&self, node: Node, time: usize) -> bool {
        usize::from(self.opens[usize::from(node)]) <= time
    }

    /// Whether `route` enters no node before the tail has left it.
    pub(super) fn is_in_time(&self, route: &[Node]) -> bool {
        route.iter().enumerate().skip(1).all(|(time, &node)| self.is_open(node, time))
    }
}

/// The first move that may enter each node; 0 for a free one. `None` if `body` is on one twice,
/// which only someone else's moves onto both twins can bring about.
pub(super) fn opening_times(lanes: &Lanes, body: &[Node]) -> Option<Vec<u16>> {
    let mut opens: Vec<u16> = (0..lanes.nodes() as Node)
        .map(|node| if lanes.is_border(node) { NEVER } else { 0 })
        .collect();
    for (&node, time) in body.iter().zip(1..) {
        if core::mem::replace(&mut opens[usize::from(node)], time) != 0 {
            return None;
        }
    }
    Some(opens)
}
