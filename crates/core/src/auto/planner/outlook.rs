//! How good a route is: its own moves, and an estimate of those that it leaves to come.

use alloc::vec;
use alloc::vec::Vec;

use super::junctions::Flood;
use super::situation::{NEVER, Situation};
use crate::auto::lanes::{Lanes, Node};

// These were tuned on 30×30, on seeds from 1,000,000 up. Times are in sides of the board.
/// Moves charged for each unit of the free region's outline, averaged over [`OUTLINE_TIME`].
const OUTLINE_WEIGHT: f32 = 0.4;
const OUTLINE_TIME: f32 = 5.0;
/// A free cell that takes longer than this to reach is sealed off, and will be for many foods.
const SEALED_TIME: f32 = 2.3;
/// Moves charged for each such cell, for each further unit of time.
const SEALED_WEIGHT: f32 = 0.13;

pub(super) struct Outlook {
    flood: Flood,
    /// The first move that may enter each node once the food is eaten.
    opens: Vec<u16>,
    /// The mean of the width and the height.
    side: f32,
}

/// The moves from the head to each free node, summed.
struct Distances {
    total: u32,
    /// The part of the total that comes after [`SEALED_TIME`].
    late: u32,
}

impl Outlook {
    pub(super) fn new(lanes: &Lanes) -> Self {
        let side = (lanes.grid.stride + lanes.nodes() / lanes.grid.stride - 1) as f32 / 2.0;
        Self { flood: Flood::new(lanes), opens: vec![0; lanes.nodes()], side }
    }

    /// In moves. It stops early, with a lower bound, once that is above `allowed`.
    pub(super) fn cost(&mut self, situation: &Situation, route: &[Node], allowed: f32) -> f32 {
        let lanes = situation.lanes;
        let free = self.look_after(situation, route);
        let moves = route.len() - 1;
        let horizon = ((OUTLINE_TIME * self.side) as u16).min(situation.body.len() as u16);
        let mut cost = moves as f32 + OUTLINE_WEIGHT * self.outline(lanes.grid.stride, horizon);
        // With nowhere to go but after the tail, listed food under it would have to be eaten.
        if self.free_exit(lanes, situation.food).is_none() {
            cost += lanes.length() as f32;
        }
        if cost > allowed || free == 0 {
            return cost;
        }
        let body_after = situation.body.iter().chain(&route[1..]).skip(moves - 1).copied();
        let Distances { total, late } = self.distances(situation.food, body_after, free);
        cost + total as f32 / free as f32 + SEALED_WEIGHT * late as f32 / self.side
    }

    /// Sets `opens` for the board as `route` would leave it, and returns the free nodes then.
    fn look_after(&mut self, situation: &Situation, route: &[Node]) -> u32 {
        // The tail moves with every move but the last, which eats.
        let vacated = route.len() as u16 - 2;
        let length = situation.body.len() + 1;
        for (after, &before) in self.opens.iter_mut().zip(&situation.opens) {
            *after = if before == NEVER { NEVER } else { before.saturating_sub(vacated) };
        }
        for (&node, time) in route[1..].iter().rev().zip((1..=length as u16).rev()) {
            self.opens[usize::from(node)] = time;
        }
        situation.lanes.length().saturating_sub(length) as u32
    }

    fn free_exit(&self, lanes: &Lanes, node: Node) -> Option<Node> {
        lanes.exits(node).both().into_iter().find(|&exit| self.opens[usize::from(exit)] == 0)
    }

    /// The length of the free region's outline, averaged over the next `horizon` moves of the tail.
    fn outline(&self, stride: usize, horizon: u16) -> f32 {
        // The side between two nodes is outline from when one opens until the other does.
        let across = |offset: usize| -> u32 {
            let pairs = self.opens.iter().zip(&self.opens[offset..]);
            pairs
                .map(|(&one, &other)| u32::from(one.min(horizon).abs_diff(other.min(horizon))))
                .sum()
        };
        (across(1) + across(stride)) as f32 / f32::from(horizon)
    }

    /// For a snake that can wait for its tail. `body` is tail first.
    fn distances(
        &mut self,
        head: Node,
        mut body: impl Iterator<Item = Node>,
        free: u32,
    ) -> Distances {
        let sealed_time = (SEALED_TIME * self.side) as u16;
        let mut sums = Distances { total: 0, late: 0 };
        let mut unreached = free;
        let mut done = 0;
        let mut queued = self.flood.start_at(head);
        for time in 1..NEVER {
            sums.total += unreached;
            if time > sealed_time {
                sums.late += unreached;
            }
            let level = done..queued;
            done = queued;
            if let Some(tail) = body.next() {
                self.flood.pass_through(tail, &mut queued);
            }
            for index in level {
                let found = self.flood.expand(index, &self.opens, time, &mut queued);
                unreached = unreached.saturating_sub(found);
            }
            if unreached == 0 {
                break;
            }
        }
        sums
    }

    /// Adds to `route` a detour through each region that it would otherwise seal off.
    pub(super) fn fill_in(&mut self, situation: &Situation, route: &mut Vec<Node>) {
        let mut sealed = self.look_after(situation, route);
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
            let mut entries = tour.iter().zip(filled.len()..);
            if entries.all(|(&node, time)| situation.is_open(node, time)) {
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
