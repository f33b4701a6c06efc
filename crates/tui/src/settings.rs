//! The choices that are remembered from one run to the next.

use serde::{Deserialize, Serialize};
use snake_core::jump::Difficulty;
use snake_core::snake::{Board, Level, SIZES, Speed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// The width and the height, as in [`SIZES`].
    pub(crate) size: (u32, u32),
    /// A level brings its own size.
    pub(crate) level: Option<Level>,
    pub(crate) wrap: bool,
    pub(crate) speed: Speed,
    pub(crate) difficulty: Difficulty,
}

/// As stored. Whatever is missing or unknown falls back to its default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    size: (u32, u32),
    level: String,
    wrap: bool,
    speed: String,
    difficulty: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: SIZES[0],
            level: None,
            wrap: false,
            speed: Speed::default(),
            difficulty: Difficulty::default(),
        }
    }
}

impl Settings {
    pub(crate) fn from_json(json: &str) -> Self {
        let Stored { size, level, wrap, speed, difficulty } =
            serde_json::from_str(json).unwrap_or_default();
        let (width, height) = size;
        Self {
            size: if Board::new(width, height).is_ok() { size } else { SIZES[0] },
            level: level.parse().ok(),
            wrap,
            speed: speed.parse().unwrap_or_default(),
            difficulty: difficulty.parse().unwrap_or_default(),
        }
    }

    pub(crate) fn to_json(self) -> String {
        let Self { size, level, wrap, speed, difficulty } = self;
        let level = level.map(|level| level.to_string()).unwrap_or_default();
        let stored = Stored {
            size,
            level,
            wrap,
            speed: speed.to_string(),
            difficulty: difficulty.to_string(),
        };
        serde_json::json!(stored).to_string()
    }

    pub(crate) fn board(self) -> Board {
        let (width, height) = self.size;
        let board = match self.level {
            Some(level) => level.board(),
            None => Board::new(width, height).expect("sizes are checked when loaded"),
        };
        board.with_wrap(self.wrap)
    }
}

/// The choice `step` places from `current`, going round at the ends.
pub(crate) fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, step: isize) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(index as isize + step).rem_euclid(choices.len() as isize) as usize]
}
