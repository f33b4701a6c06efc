//! One way out of every node and one way in, which splits the board into loops.
//!
//! That is a perfect matching of nodes to their neighbours, so it is found by augmenting paths.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use super::grid::{BORDER, Grid, Node};
use crate::snake::Direction;

/// The way that each node's row and column should run, for lanes like an open board's.
pub(super) struct Flow(Vec<[Node; 2]>);

/// Where the alternating rows or columns are counted from.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Edge,
    Second,
    /// Afresh after each wall, which suits corridors.
    Wall,
}

impl Flow {
    pub(super) fn new(grid: &Grid, rows: Origin, columns: Origin) -> Self {
        let are_odd_rows = are_odd(grid, rows, grid.stride);
        let are_odd_columns = are_odd(grid, columns, 1);
        let mut exits = vec![[BORDER; 2]; grid.nodes()];
        for &node in &grid.open {
            let index = usize::from(node);
            let across = if are_odd_rows[index] { Direction::Right } else { Direction::Left };
            let along = if are_odd_columns[index] { Direction::Up } else { Direction::Down };
            exits[index] = [grid.towards(node, across), grid.towards(node, along)];
        }
        Self(exits)
    }

    pub(super) fn exits(&self, node: Node) -> [Node; 2] {
        self.0[usize::from(node)]
    }

    /// Whether these two exits from `node` are both with the flow, or both against it.
    pub(super) fn has_junction(&self, node: Node, one: Node, other: Node) -> bool {
        self.exits(node).contains(&one) == self.exits(node).contains(&other)
    }
}

/// For each node, whether its row or column is an odd one. The one before it is `step` nodes back.
fn are_odd(grid: &Grid, origin: Origin, step: usize) -> Vec<bool> {
    let mut are_odd = vec![false; grid.nodes()];
    for &node in &grid.open {
        let (index, cell) = (usize::from(node), grid.cell(node));
        let place = if step == 1 { cell.column } else { cell.row };
        are_odd[index] = match origin {
            Origin::Edge => place % 2 == 1,
            Origin::Second => place % 2 == 0,
            Origin::Wall => {
                place > 0 && grid.touch(node, (index - step) as Node) && !are_odd[index - step]
            }
        };
    }
    are_odd
}

#[derive(Clone)]
pub(super) struct Cover {
    next: Vec<Node>,
    previous: Vec<Node>,
}

impl Cover {
    /// `None` if there is none, and so no tour.
    pub(super) fn new(grid: &Grid, flow: &Flow) -> Option<Self> {
        let unmatched = vec![BORDER; grid.nodes()];
        let mut cover = Self { next: unmatched.clone(), previous: unmatched };
        for &node in &grid.open {
            let is_free = |&to: &Node| to != BORDER && cover.previous[usize::from(to)] == BORDER;
            if let Some(to) = flow.exits(node).into_iter().find(is_free) {
                cover.join(node, to);
            }
        }
        for &node in &grid.open {
            if cover.next(node) == BORDER && !cover.find_exit(grid, flow, node, BORDER) {
                return None;
            }
        }
        Some(cover)
    }

    pub(super) fn next(&self, node: Node) -> Node {
        self.next[usize::from(node)]
    }

    pub(super) fn previous(&self, node: Node) -> Node {
        self.previous[usize::from(node)]
    }

    pub(super) fn join(&mut self, from: Node, to: Node) {
        self.next[usize::from(from)] = to;
        self.previous[usize::from(to)] = from;
    }

    pub(super) fn swap_exits(&mut self, one: Node, other: Node) {
        let exit = self.next(one);
        self.join(one, self.next(other));
        self.join(other, exit);
    }

    /// Turns the loop through `start` round.
    pub(super) fn reverse(&mut self, start: Node) {
        let mut node = start;
        loop {
            let index = usize::from(node);
            core::mem::swap(&mut self.next[index], &mut self.previous[index]);
            node = self.previous[index];
            if node == start {
                return;
            }
        }
    }

    /// The cover most like this one in which `from` leads to `to`, if there is one.
    pub(super) fn with_exit(&self, grid: &Grid, flow: &Flow, from: Node, to: Node) -> Option<Self> {
        let mut cover = self.clone();
        let displaced = self.previous(to);
        cover.previous[usize::from(self.next(from))] = BORDER;
        cover.next[usize::from(displaced)] = BORDER;
        cover.join(from, to);
        cover.find_exit(grid, flow, displaced, to).then_some(cover)
    }

    /// Gives `start` an exit other than `kept`. Whichever node had that one takes another, and so on
    /// to a node with no way in. As few as possible go against the flow.
    fn find_exit(&mut self, grid: &Grid, flow: &Flow, start: Node, kept: Node) -> bool {
        struct Claim {
            by: Node,
            exit: Node,
        }
        let mut claimed_by = vec![BORDER; grid.nodes()];
        let mut claims = VecDeque::new();
        let mut node = start;
        while node != BORDER {
            for exit in grid.beside(node).filter(|&exit| exit != kept) {
                if flow.exits(node).contains(&exit) {
                    claims.push_front(Claim { by: node, exit });
                } else {
                    claims.push_back(Claim { by: node, exit });
                }
            }
            let is_new = |claim: &Claim| claimed_by[usize::from(claim.exit)] == BORDER;
            let Some(Claim { by, exit }) = core::iter::from_fn(|| claims.pop_front()).find(is_new)
            else {
                return false;
            };
            claimed_by[usize::from(exit)] = by;
            node = self.previous(exit);
            if node == BORDER {
                self.grant(&claimed_by, exit);
            }
        }
        true
    }

    /// Follows a chain of claims back from its last exit.
    fn grant(&mut self, claimed_by: &[Node], mut exit: Node) {
        while exit != BORDER {
            let node = claimed_by[usize::from(exit)];
            let given_up = self.next(node);
            self.join(node, exit);
            exit = given_up;
        }
    }
}
