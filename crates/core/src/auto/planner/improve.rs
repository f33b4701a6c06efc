//! Simulated annealing over sound routes to one food.

use alloc::vec;
use alloc::vec::Vec;

use super::outlook::Outlook;
use super::search::RouteFinder;
use super::situation::Situation;
use crate::Random;
use crate::auto::lanes::Sweep;
use crate::auto::lanes::{Lanes, Node};

/// Of a hundred variants, those that head straight for the food rather than rejoin the route.
const STRAIGHT_PERCENT: u32 = 28;
/// Of a hundred variants, those that also fill in whatever they would seal off.
const FILLED_PERCENT: u32 = 38;

/// Variants times nodes for a long route. A variant costs time in proportion to the board, so this
/// holds a decision to a few milliseconds.
const WORK_A_DECISION: usize = 220_000;
/// Even the largest board gets enough variants to mend its worst turns.
const FEWEST_VARIANTS: usize = 50;
/// A small board has few routes, and more variants only repeat them.
const MOST_VARIANTS: usize = 3000;
/// A route of this many nodes gets all the variants, and a shorter one its share.
const LONG_ROUTE: usize = 100;
/// The places to try for a turn before giving up on a variant.
const TURN_TRIES: usize = 4;

pub(super) struct Improver {
    finder: RouteFinder,
    outlook: Outlook,
    random: Random,
    /// The variants to try for a long route.
    effort: usize,
}

impl Improver {
    pub(super) fn new(lanes: &Lanes) -> Self {
        Self {
            finder: RouteFinder::new(lanes),
            outlook: Outlook::new(lanes),
            random: Random::new(0),
            effort: (WORK_A_DECISION / lanes.length()).clamp(FEWEST_VARIANTS, MOST_VARIANTS),
        }
    }

    /// A route that is safe to follow to the food.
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
        let tries = self.effort * route.len().min(LONG_ROUTE) / LONG_ROUTE;
        let mut cost = self.outlook.cost(situation, &route, f32::MAX);
        let mut best = route.clone();
        let mut best_cost = cost;
        let mut variant = route.clone();
        for done in 0..tries {
            // The first variant is the route itself, filled in.
            if done > 0 && !self.vary(situation, &route, &mut variant) {
                continue;
            }
            if done == 0 || self.random.below(100) < FILLED_PERCENT {
                self.outlook.fill_in(situation, &mut variant);
            }
            // At first a variant may cost up to a move more and still be taken.
            let slack = self.random.below((tries - done) as u32) as f32 / tries as f32;
            if variant == route {
                continue;
            }
            let variant_cost = self.outlook.cost(situation, &variant, cost + slack);
            if variant_cost <= cost + slack {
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
            let time = 1 + self.random.below(route.len() as u32 - 1) as usize;
            let other = situation.lanes.other_exit(route[time - 1], route[time]);
            if !situation.is_open(other, time) || route[1..time].contains(&other) {
                continue;
            }
            variant.clear();
            variant.extend(&route[..time]);
            variant.push(other);
            let goes_straight = self.random.below(100) < STRAIGHT_PERCENT;
            let rest = if goes_straight { &route[route.len() - 1..] } else { &route[time..] };
            return self.finder.complete(situation, variant, rest, &mut self.random);
        }
        false
    }
}
