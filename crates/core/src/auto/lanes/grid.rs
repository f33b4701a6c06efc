//! A board's free cells as numbered nodes.

use alloc::vec;
use alloc::vec::Vec;

use crate::snake::{Board, Cell, Direction};

/// A cell's index in a grid that has a border, so that every cell has four neighbours.
pub(in crate::auto) type Node = u16;
/// A node of the border, which is never open. It stands for an exit that isn't there.
pub(in crate::auto) const BORDER: Node = 0;

/// A tour alternates between the colours of a chessboard. Where one colour has a cell too many, two
/// diagonal neighbours of that colour share one node, between the two cells that touch them both.
#[derive(Clone, Copy)]
pub(super) struct Twins {
    /// No lane visits it.
    pub(super) spare: Cell,
    /// The other can stand in for it.
    pub(super) usual: Cell,
}

#[derive(Clone)]
pub(in crate::auto) struct Grid {
    /// The nodes from one row to the next.
    pub(in crate::auto) stride: usize,
    /// The nodes that a tour must pass.
    pub(super) open: Vec<Node>,
    /// For each node, where each of [`Direction::ALL`] leads, or [`BORDER`].
    neighbours: Vec<[Node; 4]>,
    twins: Option<Twins>,
}

impl Grid {
    pub(super) fn new(board: &Board) -> Self {
        let stride = usize::from(board.width()) + 1;
        let neighbours = vec![[BORDER; 4]; stride * (usize::from(board.height()) + 2)];
        let mut grid = Self { stride, open: Vec::new(), neighbours, twins: None };
        for cell in (0..board.area()).map(|index| board.cell_at(index)) {
            if board.is_wall(cell) {
                continue;
            }
            let mut beside = [BORDER; 4];
            for way in Direction::ALL {
                // A wrapped side of 1 or 2 leads to no new cell.
                if let Some(next) = board.neighbour(cell, way)
                    && !board.is_wall(next)
                    && board.way(cell, next) == Some(way)
                    && next != cell
                {
                    beside[way as usize] = grid.node(next);
                }
            }
            let node = grid.node(cell);
            grid.open.push(node);
            grid.neighbours[usize::from(node)] = beside;
        }
        grid
    }

    pub(super) fn with_twins(&self, twins: Twins) -> Self {
        let (spare, usual) = (self.node(twins.spare), self.node(twins.usual));
        let mut grid = self.clone();
        for next in self.beside(usual) {
            if !self.touch(spare, next) {
                grid.part(usual, next);
            }
        }
        for next in self.beside(spare) {
            grid.part(spare, next);
        }
        grid.open.retain(|&node| node != spare);
        grid.twins = Some(twins);
        grid
    }

    fn part(&mut self, one: Node, other: Node) {
        for (from, to) in [(one, other), (other, one)] {
            for next in &mut self.neighbours[usize::from(from)] {
                if *next == to {
                    *next = BORDER;
                }
            }
        }
    }

    /// The number of nodes, the border and the walls included.
    pub(super) fn nodes(&self) -> usize {
        self.neighbours.len()
    }

    pub(super) fn towards(&self, node: Node, way: Direction) -> Node {
        self.neighbours[usize::from(node)][way as usize]
    }

    /// [`BORDER`] stands for those that aren't there.
    pub(in crate::auto) fn neighbours(&self, node: Node) -> [Node; 4] {
        self.neighbours[usize::from(node)]
    }

    pub(super) fn beside(&self, node: Node) -> impl Iterator<Item = Node> + use<> {
        self.neighbours(node).into_iter().filter(|&next| next != BORDER)
    }

    pub(super) fn touch(&self, one: Node, other: Node) -> bool {
        self.neighbours[usize::from(one)].contains(&other)
    }

    /// Its colour on a chessboard.
    pub(super) fn is_dark(&self, node: Node) -> bool {
        let cell = self.cell(node);
        (cell.row + cell.column).is_multiple_of(2)
    }

    /// Whether every step changes colour. A wrapped side of odd length joins cells of one.
    pub(super) fn alternates(&self) -> bool {
        let changes = |node| self.beside(node).all(|next| self.is_dark(next) != self.is_dark(node));
        self.open.iter().copied().all(changes)
    }

    pub(in crate::auto) fn node(&self, cell: Cell) -> Node {
        let cell = match self.twins {
            Some(twins) if twins.spare == cell => twins.usual,
            _ => cell,
        };
        ((usize::from(cell.row) + 1) * self.stride + usize::from(cell.column)) as Node
    }

    /// The cell to enter for `node`. Of twins, it is the one with the food.
    pub(in crate::auto) fn cell_to_eat(&self, node: Node, food: Option<Cell>) -> Cell {
        let cell = self.cell(node);
        match self.twins {
            Some(twins) if twins.usual == cell && food == Some(twins.spare) => twins.spare,
            _ => cell,
        }
    }

    /// The cell to enter for `node`. Of twins, it is one without the food.
    pub(in crate::auto) fn cell_to_pass(&self, node: Node, food: Cell) -> Cell {
        let cell = self.cell(node);
        match self.twins {
            Some(twins) if twins.usual == cell && food == cell => twins.spare,
            _ => cell,
        }
    }

    pub(super) fn cell(&self, node: Node) -> Cell {
        let node = usize::from(node);
        Cell::new((node / self.stride - 1) as u16, (node % self.stride) as u16)
    }
}
