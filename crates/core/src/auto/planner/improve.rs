//! Simulated annealing over sound routes to one food.

use alloc::vec;
use alloc::vec::Vec;

use super::route_cost::RouteCost;
use super::search::{RouteFinder, chance, place_to_turn};
use super::situation::Situation;
use super::tried::{Key, Tried};
use super::weights::Weights;
use crate::Random;
use crate::auto::lanes::{Lanes, Node, Sweep};

/// The places to try for a turn before giving up on a variant.
const TURN_TRIES: usize = 4;

#[derive(Clone)]
pub(super) struct Improver {
    finder: RouteFinder,
    route_cost: RouteCost,
    random: Random,
    weights: Weights,
}

impl Improver {
    pub(super) fn new(lanes: &Lanes) -> Self {
        Self {
            finder: RouteFinder::new(lanes),
            route_cost: RouteCost::new(lanes),
            random: Random::new(0),
            weights: Weights::default(),
        }
    }

    /// A route that is safe to follow to the food, for a body that runs along the lanes.
    pub(super) fn route(&mut self, situation: &Situation) -> Vec<Node> {
        let mut sweep = Sweep::new(situation.lanes, &situation.body);
        let mut route = self.first_route(situation, &mut sweep);
        if situation.is_in_time(&route) {
            return self.anneal(situation, route);
        }
        // The tail is only just leaving the food's twin. After one more lap there is room to grow.
        route.extend(sweep.take_while(|&node| node != situation.food));
        route.push(situation.food);
        route
    }

    /// Sweeps on, twice as far each time, until there is a direct way to the food.
    fn first_route(&mut self, situation: &Situation, sweep: &mut Sweep) -> Vec<Node> {
        let mut route = vec![situation.head()];
        while !self.finder.complete(situation, &mut route, &[situation.food], &mut self.random) {
            for node in sweep.take(route.len()) {
                route.push(node);
                if node == situation.food {
                    return route;
                }
            }
        }
        route
    }

    fn anneal(&mut self, situation: &Situation, mut route: Vec<Node>) -> Vec<Node> {
        let nodes = situation.lanes.length() as f32;
        self.weights = Weights::new(self.route_cost.side, situation.body.len() as f32 / nodes);
        let tries = self.weights.variants(situation.lanes.length(), route.len());
        let mut cost = self.route_cost.cost(situation, &route, &self.weights, f32::MAX);
        let mut best = route.clone();
        let mut best_cost = cost;
        let mut variant = route.clone();
        let mut tried = Tried::new();
        for done in 0..tries {
            // The first variant is the route itself, filled in.
            if done > 0 && !self.vary(situation, &route, &mut variant) {
                continue;
            }
            let is_filled = done == 0 || chance(&mut self.random) < self.weights.filled;
            let heat = (tries - done) as f32 / tries as f32;
            let allowed = cost + self.weights.slack * heat * chance(&mut self.random);
            let key = Key::new(&variant, is_filled);
            if tried.above(key, allowed).is_some() {
                continue;
            }
            if is_filled {
                // Half of the time, each region that it would seal off may be left out.
                let is_partly = done > 0 && chance(&mut self.random) < 0.5;
                let left_out = if is_partly { self.random.below(u32::MAX) } else { 0 };
                self.route_cost.fill_in(situation, &mut variant, left_out);
            }
            let filled_key = Key::new(&variant, false);
            let variant_cost = match tried.above(filled_key, allowed) {
                Some(known) => known,
                None if variant == route => f32::MAX,
                None => self.route_cost.cost(situation, &variant, &self.weights, allowed),
            };
            tried.note(key, variant_cost);
            tried.note(filled_key, variant_cost);
            if variant_cost <= allowed {
                core::mem::swap(&mut route, &mut variant);
                cost = variant_cost;
            }
            if cost < best_cost {
                best.clone_from(&route);
                best_cost = cost;
            }
        }
        best
    }

    /// Makes `variant` turn the other way at one junction of `route`, and find a way on from there.
    /// Returns whether that gave a sound route.
    fn vary(&mut self, situation: &Situation, route: &[Node], variant: &mut Vec<Node>) -> bool {
        for _ in 0..TURN_TRIES {
            let time = place_to_turn(route, &mut self.random);
            let other = situation.lanes.other_exit(route[time - 1], route[time]);
            if !situation.turn_off(route, time, other, variant) {
                continue;
            }
            let goes_straight = chance(&mut self.random) < self.weights.straight;
            let rest = if goes_straight { &route[route.len() - 1..] } else { &route[time..] };
            return self.finder.complete(situation, variant, rest, &mut self.random);
        }
        false
    }
}
