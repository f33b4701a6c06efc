//! Simulated annealing over sound routes to one food.

use alloc::vec;
use alloc::vec::Vec;

use super::lanes::{Lanes, Node};
use super::outlook::Outlook;
use super::search::{Search, Situation};
use super::sweep::Sweep;
use crate::Random;

/// Of a hundred variants, those that head straight for the food rather than rejoin the route.
const STRAIGHT_PERCENT: u32 = 28;
/// Of a hundred variants, those that also fill in whatever they would seal off.
const FILLED_PERCENT: u32 = 38;

pub(super) struct Improver {
    search: Search,
    outlook: Outlook,
    random: Random,
    /// The variants to try for every hundred moves of route.
    effort: usize,
}

impl Improver {
    pub(super) fn new(lanes: &Lanes) -> Self {
        // A variant costs time in proportion to the board, so larger boards get fewer.
        let effort = (220_000 / lanes.length).clamp(50, 3000);
        Self {
            search: Search::new(lanes),
            outlook: Outlook::new(lanes),
            random: Random::new(0),
            effort,
        }
    }

    /// A route that is safe to follow to the food.
    pub(super) fn route(&mut self, situation: &Situation) -> Vec<Node> {
        let (food, mut route) = (situation.food, vec![situation.body[situation.body.len() - 1]]);
        let mut sweep = Sweep::new(situation.lanes, &situation.body);
        // Sweep on, twice as far each time, until there is a direct way.
        'sweep: while !self.search.complete(situation, &mut route, &[food], &mut self.random) {
            for node in sweep.by_ref().take(route.len()) {
                route.push(node);
                if node == food {
                    break 'sweep;
                }
            }
        }
        if situation.is_in_time(&route) {
            return self.anneal(situation, route);
        }
        // The tail is only just leaving the food's twin. After one more lap there is room to grow.
        route.extend(sweep.take_while(|&node| node != food).chain([food]));
        route
    }

    fn anneal(&mut self, situation: &Situation, mut route: Vec<Node>) -> Vec<Node> {
        let (mut variant, tries) = (route.clone(), self.effort * route.len().min(100) / 100);
        let mut cost = self.outlook.cost(situation, &route, f32::MAX);
        let (mut best, mut least) = (route.clone(), cost);
        for done in 0..tries {
            if done > 0 && !self.vary(situation, &route, &mut variant) {
                continue;
            }
            if done == 0 || self.random.below(100) < FILLED_PERCENT {
                self.outlook.fill_in(situation, &mut variant);
            }
            // At first a variant may cost up to a move more and still be taken.
            let allowed = cost + self.random.below((tries - done) as u32) as f32 / tries as f32;
            if variant != route
                && let new_cost = self.outlook.cost(situation, &variant, allowed)
                && new_cost <= allowed
            {
                core::mem::swap(&mut route, &mut variant);
                cost = new_cost;
            }
            if cost < least {
                best.clone_from(&route);
                least = cost;
            }
        }
        best
    }

    /// Turns the other way at one junction, and finds a way on from there.
    fn vary(&mut self, situation: &Situation, route: &[Node], variant: &mut Vec<Node>) -> bool {
        let turn = |_| {
            let time = 1 + self.random.below(route.len() as u32 - 1) as usize;
            let other = situation.lanes.other_exit(route[time - 1], route[time]);
            (situation.is_open(other, time) && !route[1..time].contains(&other))
                .then_some((time, other))
        };
        let Some((time, other)) = (0..4).find_map(turn) else { return false };
        variant.clear();
        variant.extend(&route[..time]);
        variant.push(other);
        let rejoin = if self.random.below(100) < STRAIGHT_PERCENT { route.len() - 1 } else { time };
        self.search.complete(situation, variant, &route[rejoin..], &mut self.random)
    }
}
