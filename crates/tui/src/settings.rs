//! The choices that are remembered from one run to the next.

use serde::{Deserialize, Serialize};
use snake_core::jump::Difficulty;
use snake_core::snake::{Board, SIZES, Speed};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) size: BoardSize,
    /// The name of a built-in level, or of one in the data folder. It brings its own size.
    pub(crate) level: Option<String>,
    pub(crate) wrap: bool,
    pub(crate) speed: Speed,
    pub(crate) difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardSize {
    Fixed {
        width: u32,
        height: u32,
    },
    /// As many cells as the terminal has room for.
    Window,
}

impl BoardSize {
    pub(crate) fn choices() -> Vec<Self> {
        let mut choices: Vec<Self> =
            SIZES.iter().map(|&(width, height)| Self::Fixed { width, height }).collect();
        choices.insert(1, Self::Window);
        choices
    }
}

impl Default for BoardSize {
    fn default() -> Self {
        Self::choices()[0]
    }
}

/// As stored. Whatever is missing or unknown falls back to its default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    size: (u32, u32),
    fills_window: bool,
    level: String,
    wrap: bool,
    speed: String,
    difficulty: String,
}

impl Settings {
    pub(crate) fn from_json(json: &str) -> Self {
        let stored: Stored = serde_json::from_str(json).unwrap_or_default();
        let (width, height) = stored.size;
        let size = if stored.fills_window {
            BoardSize::Window
        } else if Board::new(width, height).is_ok() {
            BoardSize::Fixed { width, height }
        } else {
            BoardSize::default()
        };
        Self {
            size,
            level: Some(stored.level).filter(|name| !name.is_empty()),
            wrap: stored.wrap,
            speed: stored.speed.parse().unwrap_or_default(),
            difficulty: stored.difficulty.parse().unwrap_or_default(),
        }
    }

    pub(crate) fn to_json(&self) -> String {
        let stored = Stored {
            size: match self.size {
                BoardSize::Fixed { width, height } => (width, height),
                BoardSize::Window => SIZES[0],
            },
            fills_window: self.size == BoardSize::Window,
            level: self.level.clone().unwrap_or_default(),
            wrap: self.wrap,
            speed: self.speed.to_string(),
            difficulty: self.difficulty.to_string(),
        };
        serde_json::json!(stored).to_string()
    }
}

/// The choice `step` places from `current`, going round at the ends.
pub(crate) fn cycle<T: Clone + PartialEq>(choices: &[T], current: &T, step: isize) -> T {
    let index = choices.iter().position(|choice| choice == current).unwrap_or(0);
    choices[(index as isize + step).rem_euclid(choices.len() as isize) as usize].clone()
}
