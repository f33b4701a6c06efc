//! How a game stands, and the words for each way that it can end.

use alloc::format;
use alloc::string::String;
use core::fmt;

use super::Cell;
use crate::named_choices;

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Status {
    /// It goes on.
    Playing,
    /// The head hit something.
    Crashed(Crash),
    /// The snake filled a board whose food was drawn from a seed.
    Won,
}

impl Status {
    /// Every [name](Self::name).
    pub const NAMES: [&str; 3] = ["playing", "crashed", "won"];

    /// `playing`, `crashed` or `won`.
    pub fn name(self) -> &'static str {
        let [playing, crashed, won] = Self::NAMES;
        match self {
            Self::Playing => playing,
            Self::Crashed(_) => crashed,
            Self::Won => won,
        }
    }

    /// The crash, if that is how the game ended.
    pub fn crash(self) -> Option<Crash> {
        match self {
            Self::Crashed(crash) => Some(crash),
            Self::Playing | Self::Won => None,
        }
    }

    /// A sentence on how the game ended; `None` while it goes on.
    pub fn ending(self) -> Option<String> {
        match self {
            Self::Playing => None,
            Self::Crashed(crash) => Some(format!("The snake {}.", crash.cause.phrase())),
            Self::Won => Some("The snake filled the board.".into()),
        }
    }
}

/// How a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Crash {
    /// What the head hit.
    pub cause: Cause,
    /// The wall or body cell that was hit; at an edge, the last cell of the head.
    pub cell: Cell,
}

impl fmt::Display for Crash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "the snake {} at {}", self.cause.phrase(), self.cell)
    }
}

named_choices! {
    /// What the head hit.
    pub enum Cause {
        /// The edge of the board.
        Edge = "edge",
        /// A wall.
        Wall = "wall",
        /// The snake itself.
        Body = "body",
    }
}

impl Cause {
    /// What the snake did.
    fn phrase(self) -> &'static str {
        match self {
            Self::Edge => "ran off the edge",
            Self::Wall => "hit the wall",
            Self::Body => "hit its own body",
        }
    }
}
