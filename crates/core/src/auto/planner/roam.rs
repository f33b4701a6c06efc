//! Routes that leave the lanes, which would cost a short snake a move or two for each food.

use alloc::vec;
use alloc::vec::Vec;

use super::escape::Escape;
use super::route_cost::RouteCost;
use super::search::{RouteFinder, chance, place_to_turn};
use super::situation::Situation;
use super::weights::Weights;
use crate::Random;
use crate::auto::lanes::{Lanes, Node};

/// A snake counts as short up to this many sides of the board, or this share of it if that is less.
const SHORT_SIDES: f32 = 2.7;
const SHORT_SHARE: f32 = 0.25;
/// One that is still off the lanes by this many times that length takes its escape.
const OVERDUE: f32 = 1.5;
/// The cost of each move that the body would need to be on the lanes again. It starts at the least,
/// and rises steeply to the other as the snake stops being short.
const LEAST_ASTRAY: f32 = 0.01;
const ASTRAY: f32 = 0.15;
/// The share of variants that keep to the lanes after their turn.
const ON_LANES: f32 = 0.35;

/// A route, and the escape from where it ends.
pub(super) struct Detour {
    pub(super) route: Vec<Node>,
    pub(super) escape: Escape,
}

#[derive(Clone)]
pub(super) struct Roamer {
    finder: RouteFinder,
    route_cost: RouteCost,
    random: Random,
    /// The length at which a snake stops being short.
    short: f32,
}

impl Roamer {
    pub(super) fn new(lanes: &Lanes) -> Self {
        let nodes = lanes.length();
        Self {
            finder: RouteFinder::new(lanes),
            route_cost: RouteCost::new(lanes),
            random: Random::new(0),
            short: (SHORT_SIDES * nodes.isqrt() as f32).min(SHORT_SHARE * nodes as f32),
        }
    }

    /// The cheapest route found that has an escape. `None` too if the snake is not to roam.
    pub(super) fn detour(&mut self, situation: &Situation) -> Option<Detour> {
        let lanes = situation.lanes;
        let grown = situation.body.len() as f32 / self.short;
        let limit = if situation.is_on_lanes() { 1.0 } else { OVERDUE };
        if grown >= limit {
            return None;
        }
        let mut route = vec![situation.head()];
        if !self.finder.complete_freely(situation, &mut route, &mut self.random) {
            return None;
        }
        let weights = Weights::roaming();
        let astray_weight = LEAST_ASTRAY + ASTRAY * (grown * grown) * (grown * grown);
        let mut best = None;
        let mut best_cost = f32::MAX;
        let mut variant = route.clone();
        let mut doomed = Vec::new();
        for done in 0..weights.variants(lanes.length(), route.len()) {
            if done > 0 && !self.vary(situation, &route, &mut variant) {
                continue;
            }
            let body: Vec<Node> = situation.body_after(&variant, true).collect();
            let cost = self.route_cost.near_cost(situation, &variant, &weights)
                + astray_weight * lanes.astray(&body) as f32;
            if cost >= best_cost || doomed.contains(&body) {
                continue;
            }
            if let Some(escape) = Escape::find(lanes, &body, &mut self.random) {
                route.clone_from(&variant);
                best = Some(escape);
                best_cost = cost;
            } else {
                doomed.push(body);
            }
        }
        best.map(|escape| Detour { route, escape })
    }

    /// Makes `variant` step any way from one node of `route`, and find a way on from there.
    /// Returns whether that gave a sound route.
    fn vary(&mut self, situation: &Situation, route: &[Node], variant: &mut Vec<Node>) -> bool {
        let random = &mut self.random;
        let time = place_to_turn(route, random);
        let step = situation.lanes.grid.neighbours(route[time - 1])[random.below(4) as usize];
        if !situation.turn_off(route, time, step, variant) {
            return false;
        }
        if chance(random) < ON_LANES {
            self.finder.complete(situation, variant, &[situation.food], random)
        } else {
            self.finder.complete_freely(situation, variant, random)
        }
    }
}
