//! Snake (LeetCode 353) and Jump Game II (LeetCode 45), with no I/O: seeds and ticks are arguments.
//!
//! The fewest jumps to the last cell:
//!
//! ```
//! assert_eq!(snake_core::jump::min_jumps(&[2, 3, 1, 1, 4]), Some(2));
//! assert_eq!(snake_core::jump::min_jumps(&[3, 2, 1, 0, 4]), None);
//! ```
//!
//! A game of Snake:
//!
//! ```
//! use snake_core::snake::{Board, Cause, Cell, Direction, Game};
//!
//! let mut game = Game::with_food(Board::new(3, 2)?, vec![Cell::new(0, 1)]);
//! assert_eq!(game.step(Direction::Right), Ok(1));
//! assert_eq!(game.step(Direction::Up).unwrap_err().cause, Cause::Edge);
//! # Ok::<(), snake_core::snake::BoardError>(())
//! ```
//!
//! Text as people paste it:
//!
//! ```
//! use snake_core::text::{ArrayReader, source};
//!
//! let mut reader = ArrayReader::new(source("Input: nums = [2, 3, 0, 1, 4]"), None)?;
//! assert_eq!(reader.next().unwrap()?.value, [2, 3, 0, 1, 4]);
//! # Ok::<(), snake_core::text::TextError>(())
//! ```

#![cfg_attr(not(feature = "openapi"), no_std)]
#![warn(missing_docs)]

extern crate alloc;

pub mod auto;
pub mod jump;
pub mod lesson;
pub mod snake;
pub mod text;

#[cfg(feature = "daily")]
mod daily;
mod problem;
mod random;
#[cfg(feature = "daily")]
mod streak;
mod summary;
mod visible;
mod words;

#[cfg(feature = "daily")]
pub use daily::{BadDate, Day};
pub use problem::Problem;
pub use random::Random;
#[cfg(feature = "daily")]
pub use streak::{Attempt, Streak};
pub use summary::Summary;
pub use words::{UnknownName, count, first_few, grouped, index_of, printable, shortened};
