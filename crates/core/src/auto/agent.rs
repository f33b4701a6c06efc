//! What an agent is, and what it may see.

use alloc::vec::Vec;

use crate::snake::{Board, Cell, Direction, Game, Tile};

/// Something that plays Snake.
pub trait Agent {
    /// The next move. It is called once a turn, and the move is then made.
    fn choose(&mut self, view: View) -> Direction;

    /// Whether the move that it last chose is part of a plan that is certain to fill the board.
    fn is_sure(&self) -> bool {
        false
    }

    /// The cells that it means to visit next, for drawing.
    fn route(&self) -> Vec<Cell> {
        Vec::new()
    }
}

/// What a player can see of a game: neither its seed nor the food to come.
#[derive(Clone, Copy)]
pub struct View<'a>(&'a Game);

impl<'a> View<'a> {
    /// A view of `game`.
    pub fn new(game: &'a Game) -> Self {
        Self(game)
    }

    /// The board.
    pub fn board(self) -> &'a Board {
        self.0.board()
    }

    /// The snake's first cell.
    pub fn head(self) -> Cell {
        self.0.head()
    }

    /// The snake's cells, head first.
    pub fn body(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + 'a {
        self.0.body()
    }

    /// The food now showing.
    pub fn food(self) -> Option<Cell> {
        self.0.food()
    }

    /// The amount of food eaten.
    pub fn score(self) -> u32 {
        self.0.score()
    }

    /// What is on `cell`.
    pub fn tile(self, cell: Cell) -> Tile {
        self.0.tile(cell)
    }

    /// Whether the snake would survive this move.
    pub fn is_safe(self, direction: Direction) -> bool {
        self.0.is_safe(direction)
    }

    /// The food now showing, unless it was listed off the board.
    pub(super) fn food_on_board(self) -> Option<Cell> {
        self.food().filter(|&food| self.board().contains(food))
    }

    /// The move to `cell`, if that is next to the head and safe.
    pub(super) fn way_to(self, cell: Cell) -> Option<Direction> {
        self.board().way(self.head(), cell).filter(|&way| self.is_safe(way))
    }
}
