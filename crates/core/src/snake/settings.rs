use core::time::Duration;

use crate::named_choices;

/// The widths and heights that menus offer. The first is the default.
pub const SIZES: &[(u32, u32)] =
    &[(20, 15), (32, 20), (100, 100), (10_000, 10_000), (6, 6), (12, 10)];

named_choices! {
    /// How fast a live game ticks.
    #[derive(Default)]
    pub enum Speed {
        /// Six moves a second.
        Slow = "slow",
        /// Ten moves a second.
        #[default]
        Normal = "normal",
        /// Fifteen moves a second.
        Fast = "fast",
        /// Twenty-five moves a second.
        Turbo = "turbo",
        /// Starts as slow, and gains a quarter of a move a second with each food, up to turbo.
        Rising = "rising",
    }
}

impl Speed {
    /// The time between two moves at this score.
    pub fn tick_at(self, score: u32) -> Duration {
        let moves_a_second = match self {
            Self::Slow => 6.0,
            Self::Normal => 10.0,
            Self::Fast => 15.0,
            Self::Turbo => 25.0,
            Self::Rising => f64::min(6.0 + f64::from(score) / 4.0, 25.0),
        };
        Duration::from_nanos((1e9 / moves_a_second) as u64)
    }
}
