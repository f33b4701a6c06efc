//! Many games, stepped together without the GIL.

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use snake_core::snake::Direction;

use crate::arguments::{self, Arena, invalid, out_of_range};
use crate::episode::{Episode, FEATURES, bare_grid};

type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// What a step gives. Every array is flat and new, so none changes once it has been returned.
#[derive(IntoPyObject)]
pub(crate) struct Arrays<'py> {
    observations: Array<'py, u8>,
    rewards: Array<'py, f64>,
    terminated: Array<'py, bool>,
    truncated: Array<'py, bool>,
    scores: Array<'py, i64>,
    masks: Array<'py, i8>,
}

/// The same before it is handed to Python.
struct Columns {
    observations: Vec<u8>,
    rewards: Vec<f64>,
    terminated: Vec<bool>,
    truncated: Vec<bool>,
    scores: Vec<i64>,
    masks: Vec<[i8; 4]>,
}

#[pyclass(module = "snake_engine._native")]
pub(crate) struct Batch {
    episodes: Vec<Episode>,
    grids: Vec<u8>,
    bare: Vec<u8>,
    wants_features: bool,
    /// An episode is also truncated after this many moves.
    most_moves: u64,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        arena: &Arena,
        games: &Bound<PyAny>,
        wants_features: bool,
        most_moves: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        let games = arguments::whole_number("num_envs", games, u32::MAX)? as usize;
        let board = arena.board_for(games)?;
        let most_moves = match most_moves {
            Some(most) => {
                arguments::whole_number("max_episode_steps", most, u32::MAX)?.max(1).into()
            }
            None => u64::MAX,
        };
        let bare = bare_grid(board);
        let episodes = (0..games).map(|_| Episode::new(board)).collect();
        Ok(Self { episodes, grids: bare.repeat(games), bare, wants_features, most_moves })
    }

    /// Restarts the games that are `chosen`. A seed of `None` follows on from that game's last.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Option<Bound<PyAny>>>,
        chosen: Vec<bool>,
    ) -> PyResult<Arrays<'py>> {
        let checked = seeds.iter().map(|seed| seed.as_ref().map(arguments::seed).transpose());
        let seeds: Vec<Option<u32>> = checked.collect::<PyResult<_>>()?;
        self.check_count("seed", seeds.len())?;
        self.check_count("reset_mask", chosen.len())?;
        let columns = self.for_each(|index, episode, grid, bare| {
            if chosen[index] {
                episode.restart(seeds[index], grid, bare);
            }
            0.0
        });
        Ok(columns.into_arrays(py))
    }

    /// A game that ended on the last step starts again, and its action is ignored.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
    ) -> PyResult<Arrays<'py>> {
        let actions = actions.as_slice()?;
        self.check_count("actions", actions.len())?;
        if let Some(index) =
            actions.iter().position(|&action| arguments::direction(action).is_none())
        {
            return Err(out_of_range(format_args!("actions[{index}]"), 3, actions[index]));
        }
        // Python may change its array once the GIL is let go.
        let directions: Vec<Direction> = actions
            .iter()
            .map(|&action| arguments::direction(action).unwrap_or(Direction::Up))
            .collect();
        let most_moves = self.most_moves;
        let columns = py.detach(|| {
            self.for_each(|index, episode, grid, bare| {
                if episode.is_terminated() || is_truncated(episode, most_moves) {
                    episode.restart(None, grid, bare);
                    return 0.0;
                }
                episode.step(directions[index], grid)
            })
        });
        Ok(columns.into_arrays(py))
    }

    /// The grids, whatever the observation is.
    fn grids<'py>(&self, py: Python<'py>) -> Array<'py, u8> {
        PyArray1::from_slice(py, &self.grids)
    }
}

impl Batch {
    fn check_count(&self, name: &str, count: usize) -> PyResult<()> {
        if count == self.episodes.len() {
            return Ok(());
        }
        Err(invalid(format!(
            "{name} must have {} values, one for each game, not {count}",
            self.episodes.len()
        )))
    }

    /// `change` is given a game's index, its episode, its grid and the bare one, and returns a reward.
    fn for_each(
        &mut self,
        change: impl Fn(usize, &mut Episode, &mut [u8], &[u8]) -> f64,
    ) -> Columns {
        let games = self.episodes.len();
        let mut columns = Columns {
            observations: Vec::with_capacity(if self.wants_features {
                games * FEATURES
            } else {
                self.grids.len()
            }),
            rewards: Vec::with_capacity(games),
            terminated: Vec::with_capacity(games),
            truncated: Vec::with_capacity(games),
            scores: Vec::with_capacity(games),
            masks: Vec::with_capacity(games),
        };
        let grids = self.grids.chunks_exact_mut(self.bare.len());
        for (index, (episode, grid)) in self.episodes.iter_mut().zip(grids).enumerate() {
            columns.rewards.push(change(index, episode, grid, &self.bare));
            columns.terminated.push(episode.is_terminated());
            columns.truncated.push(is_truncated(episode, self.most_moves));
            columns.scores.push(episode.game().score().into());
            columns.masks.push(episode.mask());
            if self.wants_features {
                columns.observations.extend(episode.features());
            }
        }
        if !self.wants_features {
            columns.observations.extend_from_slice(&self.grids);
        }
        columns
    }
}

fn is_truncated(episode: &Episode, most_moves: u64) -> bool {
    episode.is_truncated() || episode.game().turn() >= most_moves
}

impl Columns {
    fn into_arrays(self, py: Python) -> Arrays {
        Arrays {
            observations: self.observations.into_pyarray(py),
            rewards: self.rewards.into_pyarray(py),
            terminated: self.terminated.into_pyarray(py),
            truncated: self.truncated.into_pyarray(py),
            scores: self.scores.into_pyarray(py),
            masks: self.masks.into_flattened().into_pyarray(py),
        }
    }
}
