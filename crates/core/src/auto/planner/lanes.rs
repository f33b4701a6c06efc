//! Rows and columns as alternating one-way lanes.
//!
//! The board is tiled with 2×2 blocks that each run anticlockwise. Here are four of them:
//!
//! ```text
//!     · ← · ← · ← ·
//!     ↓   ↑   ↓   ↑
//!     · → · → · → ·
//!     ↓   ↑   ↓   ↑
//!     · ← · ← · ← ·
//!     ↓   ↑   ↓   ↑
//!     · → · → · → ·
//! ```
//!
//! A cell has two exits, on round its block or out into the next, and shares both with one other
//! cell. That is a *junction*. In this one, between two blocks side by side, `a` and `b` lead in,
//! and `x` and `y` lead out:
//!
//! ```text
//!     the lanes      both go round      both cross
//!       x ← b            x   b            x ← b
//!       ↑   ↓            ↑   ↓
//!       a → y            a   y            a → y
//! ```
//!
//! Whichever exit `a` takes, the other is left for `b`. So cells are the edges of a graph in which
//! every junction has as many ways out as in, and a snake that enters one can always leave it.

use alloc::vec;
use alloc::vec::Vec;

use crate::snake::{Board, Cell};

/// A cell's index in a grid that has a border, so that every cell has four neighbours.
pub(in crate::auto) type Node = u16;
/// A node of the border, which is never open. It stands for an exit that isn't there.
pub(in crate::auto) const BORDER: Node = 0;

/// Where a node leads.
#[derive(Clone, Copy)]
pub(super) struct Exits {
    /// On round its block.
    pub(super) round: Node,
    /// Into the next block, or [`BORDER`].
    pub(super) out: Node,
}

impl Exits {
    pub(super) fn both(self) -> [Node; 2] {
        [self.round, self.out]
    }
}

/// An odd×odd board has no tour, so two of its cells share one node.
#[derive(Clone, Copy)]
struct Twins {
    /// The last corner, which no lane visits.
    corner: Cell,
    /// Its diagonal neighbour, for which it can stand in.
    inner: Cell,
}

pub(in crate::auto) struct Lanes {
    /// The nodes from one row to the next.
    pub(super) stride: usize,
    exits: Vec<Exits>,
    twins: Option<Twins>,
    /// The number of nodes on the lanes.
    pub(in crate::auto) length: usize,
}

impl Lanes {
    pub(in crate::auto) fn new(board: &Board) -> Self {
        let (width, height) = (board.width(), board.height());
        let stride = usize::from(width) + 1;
        let nodes = stride * (usize::from(height) + 2);
        let mut lanes = Self {
            stride,
            exits: vec![Exits { round: BORDER, out: BORDER }; nodes],
            twins: None,
            length: board.area() as usize,
        };
        if width % 2 == 1 && height % 2 == 1 {
            let corner = Cell::new(height - 1, width - 1);
            lanes.twins = Some(Twins { corner, inner: Cell::new(height - 2, width - 2) });
            lanes.length -= 1;
        }
        for top in (0..height - 1).step_by(2) {
            for left in (0..width - 1).step_by(2) {
                lanes.add_block(top, left, board);
            }
        }
        lanes
    }

    fn add_block(&mut self, top: u16, left: u16, board: &Board) {
        let (bottom, right) = (top + 1, left + 1);
        let rows_below = board.height() - 1 - bottom;
        let columns_beyond = board.width() - 1 - right;

        // A last odd row or column is a bulge in the blocks beside it.
        let mut round = vec![Cell::new(top, left), Cell::new(bottom, left)];
        if rows_below == 1 {
            round.extend([Cell::new(bottom + 1, left), Cell::new(bottom + 1, right)]);
        }
        round.push(Cell::new(bottom, right));
        if columns_beyond == 1 {
            round.extend([Cell::new(bottom, right + 1), Cell::new(top, right + 1)]);
        }
        round.extend([Cell::new(top, right), Cell::new(top, left)]);
        for pair in round.windows(2) {
            let from = usize::from(self.node(pair[0]));
            self.exits[from].round = self.node(pair[1]);
        }

        if left > 0 {
            self.lead_out(Cell::new(top, left), Cell::new(top, left - 1));
        }
        if rows_below > 1 {
            self.lead_out(Cell::new(bottom, left), Cell::new(bottom + 1, left));
        }
        if columns_beyond > 1 {
            self.lead_out(Cell::new(bottom, right), Cell::new(bottom, right + 1));
        }
        if top > 0 {
            self.lead_out(Cell::new(top, right), Cell::new(top - 1, right));
        }
    }

    fn lead_out(&mut self, from: Cell, to: Cell) {
        let from = usize::from(self.node(from));
        self.exits[from].out = self.node(to);
    }

    /// The number of nodes, the border included.
    pub(in crate::auto) fn nodes(&self) -> usize {
        self.exits.len()
    }

    pub(super) fn exits(&self, node: Node) -> Exits {
        self.exits[usize::from(node)]
    }

    pub(super) fn is_border(&self, node: Node) -> bool {
        self.exits(node).round == BORDER
    }

    /// Whether each of `nodes` is an exit from the one before.
    pub(super) fn carry(&self, nodes: &[Node]) -> bool {
        nodes.windows(2).all(|pair| self.exits(pair[0]).both().contains(&pair[1]))
    }

    /// The exit from `node` that is not `taken`.
    pub(super) fn other_exit(&self, node: Node, taken: Node) -> Node {
        let Exits { round, out } = self.exits(node);
        if taken == round { out } else { round }
    }

    /// The junction that `node` leads into, named by one of its exits.
    pub(super) fn junction(&self, node: Node) -> usize {
        let Exits { round, out } = self.exits(node);
        round.max(out).into()
    }

    pub(in crate::auto) fn node(&self, cell: Cell) -> Node {
        let cell = match self.twins {
            Some(twins) if twins.corner == cell => twins.inner,
            _ => cell,
        };
        ((usize::from(cell.row) + 1) * self.stride + usize::from(cell.column)) as Node
    }

    /// The cell to enter for `node`. Of twins, it is the one with the food.
    pub(in crate::auto) fn cell_to_eat(&self, node: Node, food: Option<Cell>) -> Cell {
        let cell = self.cell(node);
        match self.twins {
            Some(twins) if twins.inner == cell && food == Some(twins.corner) => twins.corner,
            _ => cell,
        }
    }

    /// The cell to enter for `node`. Of twins, it is one without the food.
    pub(super) fn cell_to_pass(&self, node: Node, food: Cell) -> Cell {
        let cell = self.cell(node);
        match self.twins {
            Some(twins) if twins.inner == cell && food == cell => twins.corner,
            _ => cell,
        }
    }

    fn cell(&self, node: Node) -> Cell {
        let node = usize::from(node);
        Cell::new((node / self.stride - 1) as u16, (node % self.stride) as u16)
    }
}
