//! Snake: the board, the game and its record.

mod board;
mod cell;
mod game;
mod level;
mod record;
mod replay;
mod settings;
mod steering;
mod tile;
mod trail;
mod viewport;

pub use board::{Board, BoardError};
pub use cell::{Cell, Direction};
pub use game::{Cause, Crash, Game, Status};
pub use level::Level;
pub use record::Record;
pub use replay::Replay;
pub use settings::{SIZES, Speed};
pub use steering::Steering;
pub use tile::Tile;
pub use viewport::Viewport;
