//! What all the episodes of one environment share.

use std::sync::{Arc, OnceLock};

use pyo3::prelude::*;
use snake_core::auto::{AgentKind, Autopilot, Unsuitable};
use snake_core::snake::Board;

use crate::arguments::{Arena, invalid, whole_number};
use crate::observe::{Observation, bare_grid};

const MOST_OPENING_MOVES: u32 = 10_000;

#[derive(Clone, Copy, FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Rewards {
    pub(crate) food: f64,
    pub(crate) crash: f64,
    pub(crate) step: f64,
    pub(crate) win: f64,
}

/// As Python's `Settings` gives it.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Given<'py> {
    arena: Bound<'py, Arena>,
    observation: String,
    rewards: Rewards,
    opening_moves: Bound<'py, PyAny>,
    max_episode_steps: Option<Bound<'py, PyAny>>,
}

pub(crate) struct Rules {
    pub(crate) board: Board,
    /// The grid with nothing on it but walls.
    pub(crate) bare: Vec<u8>,
    pub(crate) observation: Observation,
    pub(crate) rewards: Rewards,
    pub(crate) opening_moves: u32,
    /// An episode is also truncated after this many of the learner's moves.
    pub(crate) most_steps: u64,
    autopilot: OnceLock<Result<Autopilot, Unsuitable>>,
}

impl Rules {
    pub(crate) fn new(given: &Given, games: usize) -> PyResult<Arc<Self>> {
        let board = given.arena.get().board_for(games)?.clone();
        let most_steps = match &given.max_episode_steps {
            Some(most) => whole_number("max_episode_steps", most, u32::MAX)?.max(1).into(),
            None => u64::MAX,
        };
        Ok(Arc::new(Self {
            bare: bare_grid(&board),
            board,
            observation: given.observation.parse().map_err(invalid)?,
            rewards: given.rewards,
            opening_moves: whole_number("opening_moves", &given.opening_moves, MOST_OPENING_MOVES)?,
            most_steps,
            autopilot: OnceLock::new(),
        }))
    }

    /// The board is studied when the expert is first wanted.
    pub(crate) fn autopilot(&self) -> PyResult<&Autopilot> {
        let studied =
            self.autopilot.get_or_init(|| Autopilot::new(AgentKind::Planner, &self.board));
        studied.as_ref().map_err(invalid)
    }
}
