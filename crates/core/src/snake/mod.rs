//! Snake: the board, the game and its record.

mod board;
mod cell;
mod game;
mod record;
mod replay;
mod tile;
mod trail;
mod viewport;

pub use board::{Board, BoardError};
pub use cell::{Cell, Direction};
pub use game::{Cause, Crash, Game, Status};
pub use record::Record;
pub use replay::Replay;
pub use tile::Tile;
pub use viewport::Viewport;
