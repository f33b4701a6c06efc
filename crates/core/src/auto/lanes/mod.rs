//! The board as one-way lanes, on which a snake can never box itself in.
//!
//! An open board is tiled with 2×2 blocks that each run anticlockwise. Here are four of them:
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
//!
//! Walls break that pattern, but not the rule. [`grid`] numbers the cells, [`cover`] gives each one
//! exit, [`loops`] joins the result into a tour, with help from [`pairs`], and [`layout`] groups the
//! tour's steps into junctions. [`search`] drives these, and looks for lanes whose ways are short.

mod cover;
mod grid;
mod layout;
mod loops;
mod pairs;
mod search;
mod sweep;

use alloc::vec::Vec;

pub(super) use self::grid::{BORDER, Grid, Node};
pub(super) use self::layout::Exits;
pub use self::search::NoTour;
pub(super) use self::sweep::Sweep;
use crate::snake::Board;

#[derive(Clone)]
pub(super) struct Lanes {
    pub(super) grid: Grid,
    exits: Vec<Exits>,
}

impl Lanes {
    pub(super) fn new(board: &Board) -> Result<Self, NoTour> {
        match search::find(board) {
            // Any tour will do, and one may be easier to find within the edges.
            Err(cause) if board.wraps() => {
                search::find(&board.clone().with_wrap(false)).map_err(|_| cause)
            }
            found => found,
        }
    }

    /// The number of nodes on the lanes.
    pub(super) fn length(&self) -> usize {
        self.grid.open.len()
    }

    /// The number of nodes, the border and the walls included.
    pub(super) fn nodes(&self) -> usize {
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
        self.astray(nodes) == 0
    }

    /// How many of `nodes` must be dropped from the start for the lanes to carry the rest.
    pub(super) fn astray(&self, nodes: &[Node]) -> usize {
        let is_off = |pair: &[Node]| !self.exits(pair[0]).both().contains(&pair[1]);
        nodes.windows(2).rposition(is_off).map_or(0, |index| index + 1)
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
}
