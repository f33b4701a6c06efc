//! Snake: the board, the game and its record.

mod board;
mod cell;
mod game;
mod level;
mod medal;
mod record;
mod replay;
mod sealed;
mod segment;
mod session;
mod settings;
mod stall;
mod status;
mod tick;
mod tile;
mod trail;
mod viewport;

pub use board::{Board, BoardError};
pub use cell::{Cell, Direction};
pub use game::Game;
pub use level::Level;
pub use medal::Medal;
pub use record::Record;
pub use replay::Replay;
pub use segment::Segment;
pub use session::Session;
pub use settings::{SIZES, Speed};
pub use status::{Cause, Crash, Status};
pub use tick::{Standing, Tick};
pub use tile::Tile;
pub use viewport::Viewport;
