//! The one record of an attempt at a river, and the actions that change it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Crossing, Difficulty, Help, OutOfReach};

/// All that a player has done on a river. Front ends store it as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default)]
pub struct CrossingRecord {
    /// The stones that the frog has jumped to, such as `2,5`.
    pub route: String,
    /// The stones from which a hint has been given.
    pub hinted: Vec<usize>,
    /// The jumps taken back.
    pub undos: u32,
    /// The times that the player went back to the first stone.
    pub restarts: u32,
}

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum FrogAction {
    /// Jumps to this stone.
    Jump(usize),
    /// Takes back the last jump.
    Undo,
    /// Asks for a hint.
    Hint,
    /// Goes back to the first stone.
    Restart,
}

/// A record whose route the frog can't have taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRoute {
    /// It is no list of stones.
    #[error("route: expected stones such as 2,5")]
    Unreadable,
    /// One of its jumps is too long.
    #[error(transparent)]
    OutOfReach(#[from] OutOfReach),
}

impl CrossingRecord {
    /// Whether the player has done anything.
    pub fn is_begun(&self) -> bool {
        *self != Self::default()
    }
}

impl Crossing {
    /// The puzzle that `seed` names, as `record` left it.
    pub fn resume(
        seed: u32,
        difficulty: Difficulty,
        record: &CrossingRecord,
    ) -> Result<Self, BadRoute> {
        let mut crossing = Self::new(seed, difficulty);
        for stone in record.route.split_terminator(',') {
            crossing.jump(stone.trim().parse().map_err(|_| BadRoute::Unreadable)?)?;
        }
        let stones = 0..crossing.nums().len();
        crossing.hinted = stones.filter(|stone| record.hinted.contains(stone)).collect();
        let hints = crossing.hinted.len() as u32;
        crossing.help = Help { hints, undos: record.undos, restarts: record.restarts };
        Ok(crossing)
    }

    /// Changes nothing if it fails.
    pub fn act(&mut self, action: FrogAction) -> Result<(), OutOfReach> {
        match action {
            FrogAction::Jump(stone) => self.jump(stone)?,
            FrogAction::Undo => self.undo(),
            FrogAction::Hint => self.take_hint(),
            FrogAction::Restart => self.restart(),
        }
        Ok(())
    }

    /// What to keep, to [resume](Self::resume) from.
    pub fn record(&self) -> CrossingRecord {
        let stones: Vec<String> = self.route()[1..].iter().map(usize::to_string).collect();
        let Help { undos, restarts, .. } = self.help;
        CrossingRecord { route: stones.join(","), hinted: self.hinted.clone(), undos, restarts }
    }
}
