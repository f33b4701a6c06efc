//! A short snake's way across the lanes, which cost it a move or two for each food.
//!
//! Only the body that a route leaves behind has to run along the lanes. So when the food is farther
//! than the snake is long, the first steps can go any way.

use alloc::vec;
use alloc::vec::Vec;

use super::situation::Situation;
use crate::auto::lanes::{BORDER, Lanes, Node};

/// A route as short as any, after which the body runs along `lanes`.
pub(super) fn shortcut(situation: &Situation, lanes: &Lanes) -> Option<Vec<Node>> {
    let moves = shortest(situation, lanes, usize::MAX)?.len() - 1;
    let free_moves = moves.checked_sub(situation.body.len())?;
    let route = shortest(situation, lanes, free_moves)?;
    // With nowhere to go but after the tail, listed food under it would have to be eaten.
    let is_free = |exit| exit != BORDER && !route[free_moves..].contains(&exit);
    let has_way_on = lanes.exits(situation.food).both().into_iter().any(is_free);
    (route.len() - 1 == moves && has_way_on).then_some(route)
}

/// After its first `free_moves` it keeps to the lanes.
fn shortest(situation: &Situation, lanes: &Lanes, free_moves: usize) -> Option<Vec<Node>> {
    let mut came_from = vec![BORDER; lanes.nodes()];
    let mut frontier = vec![situation.head()];
    let mut time = 0;
    while came_from[usize::from(situation.food)] == BORDER {
        time += 1;
        for from in core::mem::take(&mut frontier) {
            for to in lanes.grid.beside(from) {
                let is_allowed = time <= free_moves || lanes.carry(&[from, to]);
                if is_allowed && situation.is_open(to, time) && came_from[usize::from(to)] == BORDER
                {
                    came_from[usize::from(to)] = from;
                    frontier.push(to);
                }
            }
        }
        if frontier.is_empty() {
            return None;
        }
    }
    let mut route = vec![situation.food; time + 1];
    for index in (0..time).rev() {
        route[index] = came_from[usize::from(route[index + 1])];
    }
    Some(route)
}
