//! The junctions that a tour allows, and how good the lanes then are.

use alloc::vec;
use alloc::vec::Vec;

use super::cover::{Cover, Flow};
use super::grid::{BORDER, Grid, Node};

/// Where a node leads.
#[derive(Clone, Copy)]
pub(in crate::auto) struct Exits {
    /// On round the tour.
    pub(in crate::auto) round: Node,
    /// Across a junction, or [`BORDER`].
    pub(in crate::auto) out: Node,
}

impl Exits {
    pub(in crate::auto) fn both(self) -> [Node; 2] {
        [self.round, self.out]
    }
}

pub(super) struct Layout {
    pub(super) tour: Cover,
    pub(super) exits: Vec<Exits>,
}

impl Layout {
    pub(super) fn new(grid: &Grid, flow: &Flow, tour: Cover) -> Self {
        let exits = |node| Exits { round: tour.next(node), out: BORDER };
        let mut layout = Self { exits: (0..grid.nodes() as Node).map(exits).collect(), tour };
        // A node can be in only one junction, so those that keep to the pattern are made first.
        for keeps_to_flow in [true, false] {
            for &node in &grid.open {
                let exit = layout.tour.next(node);
                for across in grid.beside(node) {
                    if !keeps_to_flow || flow.has_junction(node, exit, across) {
                        layout.add_junction(grid, node, layout.tour.previous(across));
                    }
                }
            }
        }
        layout
    }

    /// Lets two nodes take each other's exit, if they can. That of `other` is next to `node`.
    fn add_junction(&mut self, grid: &Grid, node: Node, other: Node) {
        let is_single = |node: Node| self.exits[usize::from(node)].out == BORDER;
        if is_single(node)
            && is_single(other)
            && other != node
            && grid.touch(other, self.tour.next(node))
        {
            self.exits[usize::from(node)].out = self.tour.next(other);
            self.exits[usize::from(other)].out = self.tour.next(node);
        }
    }

    /// The nodes with a neighbour that no lane joins them to.
    pub(super) fn gaps(&self, grid: &Grid) -> Vec<Node> {
        let leads = |from: Node, to| self.exits[usize::from(from)].both().contains(&to);
        let mut gaps = grid.open.clone();
        gaps.retain(|&node| {
            grid.beside(node).any(|other| !leads(node, other) && !leads(other, node))
        });
        gaps
    }

    /// The mean length of a shortest way, from each of some nodes spread over the board.
    pub(super) fn mean_distance(&self, grid: &Grid) -> f32 {
        const STARTS: usize = 12;
        let mut total = 0;
        let mut queue = Vec::with_capacity(grid.open.len());
        let mut distances = vec![0; grid.nodes()];
        for start in 0..STARTS {
            // The nodes are in reading order, and steps of the golden ratio favour no column.
            let start = grid.open[(start * grid.open.len() * 618 / 1000) % grid.open.len()];
            distances.fill(0);
            distances[usize::from(BORDER)] = 1;
            distances[usize::from(start)] = 1;
            queue.clear();
            queue.push(start);
            let mut done = 0;
            while let Some(&node) = queue.get(done) {
                let distance: u16 = distances[usize::from(node)];
                total += usize::from(distance);
                for exit in self.exits[usize::from(node)].both() {
                    if distances[usize::from(exit)] == 0 {
                        distances[usize::from(exit)] = distance + 1;
                        queue.push(exit);
                    }
                }
                done += 1;
            }
        }
        total as f32 / (STARTS * grid.open.len()) as f32
    }
}
