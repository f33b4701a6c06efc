//! Rows and columns as alternating one-way lanes.
//!
//! The board is tiled with 2×2 blocks that each run anticlockwise. A cell has two exits, on round
//! its block or out into the next, and shares both with one other cell: that is a *junction*. So
//! cells are the edges of a graph in which every junction has as many ways out as in.

use alloc::vec;
use alloc::vec::Vec;

use crate::snake::{Board, Cell};

/// A cell's index in a grid that has a border, so that every cell has four neighbours.
pub(super) type Node = u16;
/// A node of the border, which is never open.
pub(super) const NOWHERE: Node = 0;

pub(super) struct Lanes {
    pub(super) stride: usize,
    /// For each node: round its block, then out of it or [`NOWHERE`].
    exits: Vec<[Node; 2]>,
    /// On an odd×odd board, the corner that no lane visits and the cell that it may stand in for.
    twins: Option<(Cell, Cell)>,
    /// The number of nodes on the lanes.
    pub(super) length: usize,
}

impl Lanes {
    pub(super) fn new(board: &Board) -> Self {
        let (width, height) = (board.width(), board.height());
        let stride = usize::from(width) + 1;
        let is_odd = width % 2 == 1 && height % 2 == 1;
        let mut lanes = Self {
            stride,
            exits: vec![[NOWHERE; 2]; stride * (usize::from(height) + 2)],
            twins: is_odd
                .then(|| (Cell::new(height - 1, width - 1), Cell::new(height - 2, width - 2))),
            length: board.area() as usize - usize::from(is_odd),
        };
        for top in (0..height - 1).step_by(2) {
            for left in (0..width - 1).step_by(2) {
                lanes.add_block(top, left, width, height);
            }
        }
        lanes
    }

    fn add_block(&mut self, top: u16, left: u16, width: u16, height: u16) {
        let (bottom, right) = (top + 1, left + 1);
        // A last odd row or column is a bulge in the blocks beside it.
        let mut round = vec![(top, left), (bottom, left)];
        round.extend(
            [(bottom + 1, left), (bottom + 1, right)].into_iter().filter(|_| bottom + 2 == height),
        );
        round.push((bottom, right));
        round.extend(
            [(bottom, right + 1), (top, right + 1)].into_iter().filter(|_| right + 2 == width),
        );
        round.extend([(top, right), (top, left)]);
        let node = |lanes: &Self, (row, column)| lanes.node(Cell::new(row, column));
        for pair in round.windows(2) {
            let from = node(self, pair[0]);
            self.exits[usize::from(from)][0] = node(self, pair[1]);
        }
        let outward = [
            (left > 0).then(|| ((top, left), (top, left - 1))),
            (bottom + 2 < height).then_some(((bottom, left), (bottom + 1, left))),
            (right + 2 < width).then_some(((bottom, right), (bottom, right + 1))),
            (top > 0).then(|| ((top, right), (top - 1, right))),
        ];
        for (from, to) in outward.into_iter().flatten() {
            let from = node(self, from);
            self.exits[usize::from(from)][1] = node(self, to);
        }
    }

    /// The number of nodes, the border included.
    pub(super) fn nodes(&self) -> usize {
        self.exits.len()
    }

    pub(super) fn exits(&self, node: Node) -> [Node; 2] {
        self.exits[usize::from(node)]
    }

    /// Whether each of `nodes` is an exit from the one before.
    pub(super) fn carry(&self, nodes: &[Node]) -> bool {
        nodes.windows(2).all(|pair| self.exits(pair[0]).contains(&pair[1]))
    }

    /// The exit from `node` that is not `taken`.
    pub(super) fn other_exit(&self, node: Node, taken: Node) -> Node {
        let [round, out] = self.exits(node);
        if taken == round { out } else { round }
    }

    /// The junction that `node` leads into, named by one of its exits.
    pub(super) fn junction(&self, node: Node) -> usize {
        let [round, out] = self.exits(node);
        round.max(out).into()
    }

    /// Twins are one node.
    pub(super) fn node(&self, cell: Cell) -> Node {
        let cell = self.twins.filter(|&(corner, _)| corner == cell).map_or(cell, |(_, twin)| twin);
        ((usize::from(cell.row) + 1) * self.stride + usize::from(cell.column)) as Node
    }

    /// The cell to enter for `node`. Of twins, that is the one with the food only if `eats`.
    pub(super) fn cell(&self, node: Node, food: Option<Cell>, eats: bool) -> Cell {
        let node = usize::from(node);
        let cell = Cell::new((node / self.stride - 1) as u16, (node % self.stride) as u16);
        match self.twins {
            Some((corner, twin))
                if twin == cell && food == Some(if eats { corner } else { twin }) =>
            {
                corner
            }
            _ => cell,
        }
    }
}
