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

mod agent;
mod autoplay;
mod cycle;
mod greedy;
mod kind;
mod lanes;
mod planner;
mod referee;
mod rescue;

pub use agent::{Agent, View};
pub use autoplay::Autoplay;
pub use kind::{AgentKind, Autopilot, BuiltIn, Unsuitable};
pub use lanes::NoTour;
pub use referee::{Outcome, Referee};
