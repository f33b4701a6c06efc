//! Joining a cover's loops. Two that run side by side become one when they swap exits there.

use alloc::vec;
use alloc::vec::Vec;

use super::cover::{Cover, Flow};
use super::grid::{BORDER, Grid, Node};

/// A cover in which no two loops run side by side. If it has only one, that is a tour.
pub(super) struct Loops {
    pub(super) cover: Cover,
    /// For each node, a node that names its loop.
    names: Vec<Node>,
    /// For each name, the length of its loop.
    lengths: Vec<usize>,
    pub(super) count: usize,
}

/// The joins to make in one pass over the nodes, from those that spoil the lanes least.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    WithTheFlow,
    Any,
    /// Also of loops that run the same way, one of which is turned round.
    Reversing,
}

impl Loops {
    pub(super) fn new(grid: &Grid, flow: &Flow, cover: Cover) -> Self {
        let nodes = grid.nodes();
        let mut loops =
            Self { cover, names: vec![BORDER; nodes], lengths: vec![0; nodes], count: 0 };
        for &node in &grid.open {
            if loops.name(node) == BORDER {
                loops.rename(node, node);
                loops.count += 1;
            }
        }
        loop {
            let before = loops.count;
            for pass in [Pass::WithTheFlow, Pass::Any, Pass::Reversing] {
                for &node in &grid.open {
                    if loops.count == 1 {
                        return loops;
                    }
                    loops.join_at(grid, flow, node, pass);
                }
            }
            if loops.count == before {
                return loops;
            }
        }
    }

    pub(super) fn name(&self, node: Node) -> Node {
        self.names[usize::from(node)]
    }

    /// Counts the loop through `node` as part of the one called `name`.
    fn rename(&mut self, mut node: Node, name: Node) {
        while self.name(node) != name {
            self.names[usize::from(node)] = name;
            self.lengths[usize::from(name)] += 1;
            node = self.cover.next(node);
        }
    }

    fn join_at(&mut self, grid: &Grid, flow: &Flow, node: Node, pass: Pass) {
        let exit = self.cover.next(node);
        for across in grid.beside(node) {
            if self.name(across) == self.name(node) {
                continue;
            }
            let is_opposed = grid.touch(self.cover.previous(across), exit);
            let is_wanted = match pass {
                Pass::WithTheFlow => is_opposed && flow.has_junction(node, exit, across),
                Pass::Any => is_opposed,
                Pass::Reversing => is_opposed || grid.touch(self.cover.next(across), exit),
            };
            if !is_wanted {
                continue;
            }
            let length = |node| self.lengths[usize::from(self.name(node))];
            let is_shorter = length(node) < length(across);
            let (shorter, longer) = if is_shorter { (node, across) } else { (across, node) };
            self.rename(shorter, self.name(longer));
            if is_opposed {
                self.cover.swap_exits(node, self.cover.previous(across));
            } else if is_shorter {
                self.cover.reverse(node);
                self.cover.swap_exits(exit, across);
            } else {
                self.cover.reverse(across);
                self.cover.swap_exits(node, self.cover.previous(across));
            }
            self.count -= 1;
            return;
        }
    }
}
