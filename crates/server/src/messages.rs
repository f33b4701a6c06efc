//! What clients send over WebSockets. The fuzzer includes this file.

use serde::Deserialize;
use snake_core::snake::Direction;

/// What a client sends over a live game's WebSocket.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Command {
    /// Take the controls. A game that has begun carries on, unless `paused`.
    Steer {
        token: String,
        /// Whether to wait for a turn or a resume.
        #[serde(default)]
        paused: bool,
        /// Whether the game is to pause when this client falls silent.
        #[serde(default)]
        beats: bool,
        /// Whether this client sends each move itself, as it shows it.
        #[serde(default)]
        runs_ahead: bool,
    },
    /// The next move of a client that runs ahead. It is made when it is due.
    Move {
        /// The moves made before it. If that is not so, it is dropped.
        turn: u64,
        #[serde(deserialize_with = "direction")]
        direction: Direction,
    },
    Turn {
        #[serde(deserialize_with = "direction")]
        direction: Direction,
    },
    Pause,
    Resume,
    /// Only shows that the client is still there.
    Beat,
}

fn direction<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Direction, D::Error> {
    match snake_core::text::read_moves(&String::deserialize(deserializer)?).as_deref() {
        Ok(&[direction]) => Ok(direction),
        _ => Err(serde::de::Error::custom("a direction is U, D, L or R")),
    }
}

/// What a client sends over the autopilot's WebSocket.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Advance {
    pub(crate) moves: usize,
    /// A turn to stop at, so that several requests may be on their way without passing it.
    pub(crate) until: Option<u64>,
}
