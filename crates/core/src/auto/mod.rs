//! Agents that play Snake, and a way to run yours beside them.
//!
//! ```
//! use snake_core::auto::{AgentKind, Autoplay, Outcome};
//! use snake_core::snake::{Board, Game};
//!
//! let board = Board::new(6, 6)?;
//! let agent = AgentKind::Planner.for_board(&board)?;
//! let mut play = Autoplay::new(Game::with_seed(board, 1), agent);
//! assert_eq!(play.finish(), Outcome::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autoplay;
mod greedy;
mod improve;
mod lanes;
mod outlook;
mod planner;
mod search;
mod sweep;

use alloc::boxed::Box;
use alloc::vec::Vec;

pub use autoplay::{Autoplay, Outcome};

use crate::named_choices;
use crate::snake::{Board, Cell, Direction, Game, Tile};

/// Something that plays Snake.
pub trait Agent {
    /// The next move. It is called once a turn, and the move is then made.
    fn choose(&mut self, view: View) -> Direction;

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

    /// The move to `cell`, if that is next to the head and safe.
    fn way_to(self, cell: Cell) -> Option<Direction> {
        let leads_there = |&way: &Direction| self.board().neighbour(self.head(), way) == Some(cell);
        Direction::ALL.into_iter().find(leads_there).filter(|&way| self.is_safe(way))
    }
}

/// The built-in agents. Each is deterministic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum AgentKind {
    /// Searches for a route that is short and leaves the free cells easy to reach. It never loses.
    #[default]
    Planner,
    /// Follows one tour of the board. It never loses.
    Cycle,
    /// Takes the shortest way that keeps its tail in reach. It can lose, and it copes with walls.
    Greedy,
}
named_choices!(AgentKind { Planner => "planner", Cycle => "cycle", Greedy => "greedy" });

/// Why an agent will not play on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsuitable {
    /// A side is longer than 128.
    #[error("the autopilot plays boards with sides of at most 128")]
    TooLarge,
    /// A side is 1, so there is no tour.
    #[error("{0} needs both sides to be at least 2; greedy does not")]
    TooNarrow(AgentKind),
    /// The board has walls.
    #[error("{0} can't play a board with walls; greedy can")]
    Walls(AgentKind),
}

impl AgentKind {
    /// An agent for one game on `board`.
    pub fn for_board(self, board: &Board) -> Result<Box<dyn Agent + Send>, Unsuitable> {
        self.check(board)?;
        Ok(match self {
            Self::Planner => Box::new(planner::Planner::new(board)),
            Self::Cycle => Box::new(sweep::Cycle::new(board)),
            Self::Greedy => Box::new(greedy::Greedy::new()),
        })
    }

    /// The strongest agent that can play `board`.
    pub fn best_for(board: &Board) -> Self {
        Self::Planner.check(board).map_or(Self::Greedy, |()| Self::Planner)
    }

    fn check(self, board: &Board) -> Result<(), Unsuitable> {
        match self {
            _ if board.width().max(board.height()) > 128 => Err(Unsuitable::TooLarge),
            Self::Greedy => Ok(()),
            _ if !board.walls().is_empty() => Err(Unsuitable::Walls(self)),
            _ if board.width().min(board.height()) < 2 => Err(Unsuitable::TooNarrow(self)),
            _ => Ok(()),
        }
    }
}
