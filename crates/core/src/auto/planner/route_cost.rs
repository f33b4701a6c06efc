//! How good a route is: its own moves, and an estimate of those that it leaves to come.

use alloc::vec;
use alloc::vec::Vec;

use fearless_simd::{Level, dispatch};

use super::junctions::Flood;
use super::situation::{NEVER, Situation};
use super::weights::Weights;
use crate::auto::lanes::{Lanes, Node};

#[derive(Clone)]
pub(super) struct RouteCost {
    flood: Flood,
    /// The first move that may enter each node once the food is eaten.
    opens: Vec<u16>,
    /// The mean of the width and the height, and one for the border.
    pub(super) side: f32,
    /// The cells between each node and the nearest edge.
    depths: Vec<u16>,
    instructions: Level,
}

impl RouteCost {
    pub(super) fn new(lanes: &Lanes) -> Self {
        let width = lanes.grid.stride - 1;
        let height = lanes.nodes() / lanes.grid.stride - 2;
        let mut depths = vec![0; lanes.nodes()];
        for row in 0..height {
            for column in 0..width {
                let depth = row.min(height - 1 - row).min(column).min(width - 1 - column);
                depths[(row + 1) * lanes.grid.stride + column] = depth as u16;
            }
        }
        Self {
            flood: Flood::new(lanes),
            opens: vec![0; lanes.nodes()],
            side: (width + height) as f32 / 2.0 + 1.0,
            depths,
            instructions: Level::new(),
        }
    }

    /// In moves. It stops early, with a lower bound, once that is above `allowed`.
    pub(super) fn cost(
        &mut self,
        situation: &Situation,
        route: &[Node],
        weights: &Weights,
        allowed: f32,
    ) -> f32 {
        let lanes = situation.lanes;
        let mut cost = self.near_cost(situation, route, weights);
        let free = situation.free_after();
        // With nowhere to go but after the tail, listed food under it would have to be eaten.
        if self.free_exit(lanes, situation.food).is_none() {
            cost += lanes.length() as f32;
        }
        if cost > allowed || free == 0 {
            return cost;
        }
        let body_after = situation.body_after(route, true);
        cost + self.distances(situation.food, body_after, free, weights, allowed - cost)
    }

    /// The part of the cost that needs no flood: its moves, and the shape that it leaves.
    pub(super) fn near_cost(
        &mut self,
        situation: &Situation,
        route: &[Node],
        weights: &Weights,
    ) -> f32 {
        self.look_after(situation, route);
        let moves = route.len() - 1;
        let length = situation.body.len();
        let horizon = ((weights.outline_time * self.side) as u16).clamp(1, length as u16);
        let stride = situation.lanes.grid.stride;
        let outline = dispatch!(self.instructions, _ => outline(&self.opens, stride, horizon));
        let new_body = &route[moves.saturating_sub(length)..];
        moves as f32 + weights.outline * outline + self.shape(new_body, weights)
    }

    /// The cost of where `nodes` lie, and of their turns.
    fn shape(&self, nodes: &[Node], weights: &Weights) -> f32 {
        let mut depths = 0;
        let mut on_edge = 0;
        for &node in nodes {
            let depth = self.depths[usize::from(node)];
            depths += u32::from(depth);
            on_edge += u32::from(depth == 0);
        }
        let is_turn = |&&[before, node, after]: &&[Node; 3]| {
            node.wrapping_sub(before) != after.wrapping_sub(node)
        };
        let turns = nodes.array_windows().filter(is_turn).count();
        weights.depth * depths as f32 / self.side
            + weights.edge * on_edge as f32
            + weights.turn * turns as f32
    }

    /// Sets `opens` for the board as `route` would leave it.
    fn look_after(&mut self, situation: &Situation, route: &[Node]) {
        // The tail moves with every move but the last, which eats.
        let vacated = route.len() as u16 - 2;
        let length = situation.body.len() + 1;
        for (after, &before) in self.opens.iter_mut().zip(&situation.opens) {
            *after = if before == NEVER { NEVER } else { before.saturating_sub(vacated) };
        }
        for (&node, time) in route[1..].iter().rev().zip((1..=length as u16).rev()) {
            self.opens[usize::from(node)] = time;
        }
    }

    fn free_exit(&self, lanes: &Lanes, node: Node) -> Option<Node> {
        lanes.exits(node).both().into_iter().find(|&exit| self.opens[usize::from(exit)] == 0)
    }

    /// The cost of the ways from `head` to the free nodes, for a snake that can wait for its tail.
    /// `body` is tail first. It stops early once the cost is above `allowed`.
    fn distances(
        &mut self,
        head: Node,
        mut body: impl Iterator<Item = Node>,
        free: u32,
        weights: &Weights,
        allowed: f32,
    ) -> f32 {
        let sealed_time = (weights.sealed_time * self.side) as u16;
        let sealing = weights.sealed / self.side + weights.sealed_share / free as f32;
        // For each node, for each move that it stays unreached.
        let early_rate = weights.distance / free as f32;
        let late_rate = early_rate + sealing.max(0.0);
        let mut cost = 0.0;
        let mut unreached = free;
        let mut done = 0;
        let mut queued = self.flood.start_at(head);
        for time in 1..NEVER {
            cost += unreached as f32 * if time > sealed_time { late_rate } else { early_rate };
            let level = done..queued;
            done = queued;
            if let Some(tail) = body.next() {
                self.flood.pass_through(tail, &mut queued);
            }
            for index in level {
                let found = self.flood.expand(index, &self.opens, time, &mut queued);
                unreached = unreached.saturating_sub(found);
            }
            if unreached == 0 || cost > allowed {
                break;
            }
        }
        cost
    }

    /// Adds to `route` a detour through each region that it would otherwise seal off, but for
    /// those whose bit is set in `left_out`.
    pub(super) fn fill_in(
        &mut self,
        situation: &Situation,
        route: &mut Vec<Node>,
        mut left_out: u32,
    ) {
        self.look_after(situation, route);
        let mut sealed = situation.free_after();
        let mut done = 0;
        let mut queued = self.flood.start_at(situation.food);
        while done < queued {
            sealed = sealed.saturating_sub(self.flood.expand(done, &self.opens, 0, &mut queued));
            done += 1;
        }
        if sealed == 0 {
            return;
        }
        for &node in route.iter() {
            self.opens[usize::from(node)] = NEVER;
        }
        let mut filled = Vec::with_capacity(route.len() + sealed as usize);
        for &node in &route[..route.len() - 1] {
            filled.push(node);
            if self.flood.has_reached_end_of(node) {
                continue;
            }
            let tour = self.tour_from(situation.lanes, node);
            if tour.is_empty() {
                continue;
            }
            left_out = left_out.rotate_right(1);
            let mut entries = tour.iter().zip(filled.len()..);
            if left_out.is_multiple_of(2)
                && entries.all(|(&node, time)| situation.is_open(node, time))
            {
                filled.extend(tour);
            }
        }
        filled.push(situation.food);
        // A tour can fail to close where the route is longer than the snake.
        if situation.lanes.carry(&filled) {
            *route = filled;
        }
    }

    /// Hierholzer's walk over all the free nodes that can be reached from `start`.
    fn tour_from(&mut self, lanes: &Lanes, start: Node) -> Vec<Node> {
        let mut stack = Vec::new();
        let mut tour = Vec::new();
        loop {
            if let Some(exit) = self.free_exit(lanes, stack.last().copied().unwrap_or(start)) {
                self.opens[usize::from(exit)] = NEVER;
                stack.push(exit);
            } else if let Some(node) = stack.pop() {
                tour.push(node);
            } else {
                tour.reverse();
                return tour;
            }
        }
    }
}

/// The length of the free region's outline, averaged over the next `horizon` moves of the tail.
/// It is always inlined, so that it compiles for the caller's instruction set.
#[inline(always)]
fn outline(opens: &[u16], stride: usize, horizon: u16) -> f32 {
    let mut total = 0;
    // The side between two nodes is outline from when one opens until the other does.
    for ((&node, &beside), &below) in opens.iter().zip(&opens[1..]).zip(&opens[stride..]) {
        let until = |other: u16| node.min(horizon).abs_diff(other.min(horizon));
        total += u32::from(until(beside) + until(below));
    }
    total as f32 / f32::from(horizon)
}
