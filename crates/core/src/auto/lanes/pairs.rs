//! Getting rid of pairs: loops of two nodes that just lead to each other.
//!
//! A [`Cover`] allows them, but on a tour every node has two different neighbours. So each node
//! here *picks* two, and none may be picked three times. If that can't be done there is no tour,
//! which is the proof for most boards that have none.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use super::cover::Cover;
use super::grid::{BORDER, Grid, Node};

/// A cover like `cover` that has no pairs. `None` if there is none, and so no tour.
pub(super) fn without_pairs(grid: &Grid, cover: Cover) -> Option<Cover> {
    let mut picked_by = vec![[BORDER; 2]; grid.nodes()];
    let mut paired = Vec::new();
    for &node in &grid.open {
        picked_by[usize::from(node)] = [cover.next(node), cover.previous(node)];
        if cover.next(node) == cover.previous(node) {
            picked_by[usize::from(node)][1] = BORDER;
            paired.push(node);
        }
    }
    for &node in &paired {
        pick_another(grid, &mut picked_by, node)?;
    }
    // Only where every step changes colour do the picks of one colour make loops.
    if paired.is_empty() || !grid.alternates() {
        return Some(cover);
    }
    Some(join_up(grid, &picked_by, cover))
}

/// A node gives up one pick so that `taker` can have it, and so needs another.
#[derive(Clone, Copy)]
struct Handover {
    pick: Node,
    taker: Node,
}

/// Finds `start` one more pick, by a chain of handovers that ends at an empty place.
fn pick_another(grid: &Grid, picked_by: &mut [[Node; 2]], start: Node) -> Option<()> {
    let mut handovers: Vec<Option<Handover>> = vec![None; grid.nodes()];
    let mut queue = VecDeque::from([start]);
    // `BORDER` holds the empty places.
    while handovers[usize::from(BORDER)].is_none() {
        let taker = queue.pop_front()?;
        for pick in grid.beside(taker) {
            let holders = picked_by[usize::from(pick)];
            for holder in holders {
                let handover = &mut handovers[usize::from(holder)];
                if !holders.contains(&taker) && holder != start && handover.is_none() {
                    *handover = Some(Handover { pick, taker });
                    queue.push_back(holder);
                }
            }
        }
    }
    let mut giver = BORDER;
    while let Some(Handover { pick, taker }) = handovers[usize::from(giver)] {
        let holders = &mut picked_by[usize::from(pick)];
        holders[usize::from(holders[0] != giver)] = taker;
        giver = taker;
    }
    Some(())
}

/// Makes `cover` run along the picks of the light nodes.
fn join_up(grid: &Grid, picked_by: &[[Node; 2]], mut cover: Cover) -> Cover {
    let mut sides = vec![Vec::new(); grid.nodes()];
    for &dark in grid.open.iter().filter(|&&node| grid.is_dark(node)) {
        for light in picked_by[usize::from(dark)] {
            // The old exit goes last, so that a loop sets off the way that it ran before.
            sides[usize::from(dark)].insert(0, light);
            sides[usize::from(light)].push(dark);
        }
    }
    for &start in &grid.open {
        let mut node = start;
        while let Some(next) = sides[usize::from(node)].pop() {
            sides[usize::from(next)].retain(|&side| side != node);
            cover.join(node, next);
            node = next;
        }
    }
    cover
}
