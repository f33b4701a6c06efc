use core::time::Duration;

use crate::named_choices;

/// The widths and heights that menus offer. The first is the default.
pub const SIZES: &[(u32, u32)] =
    &[(20, 15), (32, 20), (100, 100), (10_000, 10_000), (6, 6), (12, 10)];

/// How fast a live game ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Speed {
    /// Six moves a second.
    Slow,
    /// Ten moves a second.
    #[default]
    Normal,
    /// Fifteen moves a second.
    Fast,
    /// Twenty-five moves a second.
    Turbo,
}
named_choices!(Speed { Slow => "slow", Normal => "normal", Fast => "fast", Turbo => "turbo" });

impl Speed {
    /// The time between two moves.
    pub fn tick(self) -> Duration {
        let moves_a_second = match self {
            Self::Slow => 6,
            Self::Normal => 10,
            Self::Fast => 15,
            Self::Turbo => 25,
        };
        Duration::from_secs(1) / moves_a_second
    }
}
