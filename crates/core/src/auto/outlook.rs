//! How good a route is: its own moves, and an estimate of those that it leaves to come.

use alloc::vec;
use alloc::vec::Vec;

use super::lanes::{Lanes, NOWHERE, Node};
use super::search::{NEVER, Situation};

// These were tuned on 30×30, on seeds from 1,000,000 up. Times are in sides of the board.
/// Moves charged for each unit of the free region's outline, averaged over [`OUTLINE_TIME`].
const OUTLINE_WEIGHT: f32 = 0.4;
const OUTLINE_TIME: f32 = 5.0;
/// A free cell that takes longer than this to reach is sealed off, and will be for many foods.
const SEALED_TIME: f32 = 2.3;
/// Moves charged for each such cell, for each further unit of time.
const SEALED_WEIGHT: f32 = 0.13;

pub(super) struct Outlook {
    /// For each junction, its exits and the junctions that they lead into.
    junctions: Vec<[(Node, u16); 2]>,
    /// For each node, the junctions that it leaves and enters.
    ends: Vec<(u16, u16)>,
    /// The first move that may enter each node once the food is eaten.
    opens: Vec<u16>,
    reached: Vec<bool>,
    queue: Vec<u16>,
    /// The mean of the width and the height.
    side: f32,
}

impl Outlook {
    pub(super) fn new(lanes: &Lanes) -> Self {
        let (mut numbers, mut exits) = (vec![0; lanes.nodes()], vec![[NOWHERE; 2]]);
        let mut ends = vec![(0, 0); lanes.nodes()];
        for node in (0..lanes.nodes() as Node).filter(|&node| lanes.exits(node)[0] != NOWHERE) {
            let number = &mut numbers[lanes.junction(node)];
            if *number == 0 {
                *number = exits.len() as u16;
                exits.push(lanes.exits(node));
            }
            ends[usize::from(node)].1 = *number;
            lanes.exits(node).iter().for_each(|&exit| ends[usize::from(exit)].0 = *number);
        }
        let junctions: Vec<_> =
            exits.iter().map(|pair| pair.map(|exit| (exit, ends[usize::from(exit)].1))).collect();
        let (reached, queue) = (vec![false; junctions.len()], vec![0; junctions.len() + 1]);
        let side = (lanes.stride + lanes.nodes() / lanes.stride - 1) as f32 / 2.0;
        Self { junctions, ends, opens: vec![0; lanes.nodes()], reached, queue, side }
    }

    /// Sets `opens` for the board as `route` would leave it, and returns the free nodes then.
    fn look(&mut self, situation: &Situation, route: &[Node]) -> u32 {
        let (vacated, length) = (route.len() as u16 - 2, situation.body.len() + 1);
        for (after, &before) in self.opens.iter_mut().zip(&situation.opens) {
            *after = if before == NEVER { NEVER } else { before.saturating_sub(vacated) };
        }
        for (&node, time) in route[1..].iter().rev().zip((1..=length as u16).rev()) {
            self.opens[usize::from(node)] = time;
        }
        situation.lanes.length.saturating_sub(length) as u32
    }

    /// In moves. It stops early, with a lower bound, once that is above `allowed`.
    pub(super) fn cost(&mut self, situation: &Situation, route: &[Node], allowed: f32) -> f32 {
        let (free, moves, side) = (self.look(situation, route), route.len() - 1, self.side);
        let horizon = ((OUTLINE_TIME * side) as u16).min(situation.body.len() as u16);
        let mut cost =
            moves as f32 + OUTLINE_WEIGHT * self.outline(situation.lanes.stride, horizon);
        // With nowhere to go but after the tail, listed food under it would have to be eaten.
        let is_free = |exit: Node| self.opens[usize::from(exit)] == 0;
        if !situation.lanes.exits(situation.food).into_iter().any(is_free) {
            cost += situation.lanes.length as f32;
        }
        if cost > allowed || free == 0 {
            return cost;
        }
        let body = situation.body.iter().chain(&route[1..]).skip(moves - 1).copied();
        let (total, late) = self.distances(situation.food, body, free);
        cost + total as f32 / free as f32 + SEALED_WEIGHT * late as f32 / side
    }

    /// The length of the free region's outline, averaged over the next `horizon` moves of the tail.
    fn outline(&self, stride: usize, horizon: u16) -> f32 {
        let across = |offset: usize| -> u32 {
            let pairs = self.opens.iter().zip(&self.opens[offset..]);
            pairs
                .map(|(&one, &other)| u32::from(one.min(horizon).abs_diff(other.min(horizon))))
                .sum()
        };
        (across(1) + across(stride)) as f32 / f32::from(horizon)
    }

    /// The moves from `head` to each free node, summed, for a snake that can wait for its tail;
    /// and the part of that sum which comes after [`SEALED_TIME`].
    fn distances(
        &mut self,
        head: Node,
        mut body: impl Iterator<Item = Node>,
        mut left: u32,
    ) -> (u32, u32) {
        self.start_at(head);
        let (mut done, mut queued, mut total, mut late) = (0, 1, 0, 0);
        let sealed_time = (SEALED_TIME * self.side) as u16;
        for time in 1..NEVER {
            total += left;
            late += if time > sealed_time { left } else { 0 };
            let level = core::mem::replace(&mut done, queued)..queued;
            if let Some((from, to)) = body.next().map(|tail| self.ends[usize::from(tail)]) {
                self.visit(to, self.reached[usize::from(from)], &mut queued);
            }
            for index in level {
                left = left.saturating_sub(self.expand(index, time, &mut queued));
            }
            if left == 0 {
                break;
            }
        }
        (total, late)
    }

    fn start_at(&mut self, head: Node) {
        self.reached.fill(false);
        self.visit(self.ends[usize::from(head)].1, true, &mut 0);
    }

    /// Queues what the junction at `index` leads to at `time`, and returns its free exits.
    #[inline(always)]
    fn expand(&mut self, index: usize, time: u16, queued: &mut usize) -> u32 {
        let mut free = 0;
        for (exit, to) in self.junctions[usize::from(self.queue[index])] {
            let opens = self.opens[usize::from(exit)];
            self.visit(to, opens <= time, queued);
            free += u32::from(opens == 0);
        }
        free
    }

    /// Branch-free, since whether a junction is new can't be predicted.
    #[inline(always)]
    fn visit(&mut self, junction: u16, is_open: bool, queued: &mut usize) {
        let reached = &mut self.reached[usize::from(junction)];
        self.queue[*queued] = junction;
        *queued += usize::from(is_open & !*reached);
        *reached |= is_open;
    }

    /// Adds to `route` a detour through each region that it would otherwise seal off.
    pub(super) fn fill_in(&mut self, situation: &Situation, route: &mut Vec<Node>) {
        let mut sealed = self.look(situation, route);
        self.start_at(situation.food);
        let (mut done, mut queued) = (0, 1);
        while done < queued {
            sealed = sealed.saturating_sub(self.expand(done, 0, &mut queued));
            done += 1;
        }
        if sealed == 0 {
            return;
        }
        route.iter().for_each(|&node| self.opens[usize::from(node)] = NEVER);
        let mut filled = Vec::with_capacity(route.len() + sealed as usize);
        for &node in &route[..route.len() - 1] {
            filled.push(node);
            if !self.reached[usize::from(self.ends[usize::from(node)].1)] {
                let tour = self.tour_from(situation.lanes, node);
                if tour
                    .iter()
                    .zip(filled.len()..)
                    .all(|(&node, time)| situation.is_open(node, time))
                {
                    filled.extend(tour);
                }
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
        let (mut stack, mut tour) = (Vec::new(), Vec::new());
        loop {
            let exits = lanes.exits(stack.last().copied().unwrap_or(start));
            if let Some(exit) = exits.into_iter().find(|&exit| self.opens[usize::from(exit)] == 0) {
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
