//! Routes along the lanes to one food, and ways to vary them.

use alloc::vec;
use alloc::vec::Vec;

use super::lanes::{Lanes, NOWHERE, Node};
use crate::Random;

/// A time that never comes.
pub(super) const NEVER: u16 = u16::MAX;

/// The position to plan from. A route starts with the head, ends with the food and repeats no
/// other node, so a node's index in it is the move that enters it.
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
        let is_border = |node| lanes.exits(node as Node)[0] == NOWHERE;
        let mut opens: Vec<u16> =
            (0..lanes.nodes()).map(|node| if is_border(node) { NEVER } else { 0 }).collect();
        body.iter().zip(1..).for_each(|(&node, time)| opens[usize::from(node)] = time);
        // Eating holds the tail back, so food under the body must wait one move more.
        if opens[usize::from(food)] > 0 && body.len() < lanes.length {
            opens[usize::from(food)] += 1;
        }
        lanes.carry(&body).then_some(Self { lanes, body, food, opens })
    }

    pub(super) fn is_open(&self, node: Node, time: usize) -> bool {
        usize::from(self.opens[usize::from(node)]) <= time
    }

    pub(super) fn is_in_time(&self, route: &[Node]) -> bool {
        route.iter().enumerate().skip(1).all(|(time, &node)| self.is_open(node, time))
    }
}

/// Breadth-first search, with its buffers kept between uses.
pub(super) struct Search {
    /// As in a situation, with [`NEVER`] for what has been used.
    opens: Vec<u16>,
    /// Each node's index in the route to rejoin, or 0.
    rejoins: Vec<u16>,
    /// Nodes, each with the move that enters it and the entry that it came from.
    queue: Vec<(Node, u16, u16)>,
}

impl Search {
    pub(super) fn new(lanes: &Lanes) -> Self {
        Self { opens: vec![0; lanes.nodes()], rejoins: vec![0; lanes.nodes()], queue: Vec::new() }
    }

    /// Extends `route` by a shortest way to any node of `rest`, and then by the remainder of `rest`.
    /// Returns whether that gave a sound route.
    pub(super) fn complete(
        &mut self,
        situation: &Situation,
        route: &mut Vec<Node>,
        rest: &[Node],
        random: &mut Random,
    ) -> bool {
        self.opens.copy_from_slice(&situation.opens);
        route[1..].iter().for_each(|&node| self.opens[usize::from(node)] = NEVER);
        rest.iter().zip(1..).for_each(|(&node, index)| self.rejoins[usize::from(node)] = index);
        let found = self.search(situation.lanes, route, random);
        if let Some(mut entry) = found {
            let (start, joins_at) = (route.len(), self.rejoins[usize::from(self.queue[entry].0)]);
            while entry > 0 {
                route.push(self.queue[entry].0);
                entry = self.queue[entry].2.into();
            }
            route[start..].reverse();
            route.extend(&rest[joins_at.into()..]);
        }
        rest.iter().for_each(|&node| self.rejoins[usize::from(node)] = 0);
        found.is_some() && situation.is_in_time(route)
    }

    fn search(&mut self, lanes: &Lanes, route: &[Node], random: &mut Random) -> Option<usize> {
        let (mut ties, mut entry) = (random.below(u32::MAX), 0);
        self.queue.clear();
        self.queue.push((route[route.len() - 1], route.len() as u16 - 1, 0));
        while let Some(&(node, time, _)) = self.queue.get(entry) {
            if time > 0 && self.rejoins[usize::from(node)] > 0 {
                return Some(entry);
            }
            ties = ties.rotate_left(1);
            for side in [ties & 1, !ties & 1] {
                let next = lanes.exits(node)[side as usize];
                if self.opens[usize::from(next)] <= time + 1 {
                    self.opens[usize::from(next)] = NEVER;
                    self.queue.push((next, time + 1, entry as u16));
                }
            }
            entry += 1;
        }
        None
    }
}
