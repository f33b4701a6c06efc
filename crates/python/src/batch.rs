//! Many games, stepped together without the GIL.

use std::sync::Arc;

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use snake_core::grouped;
use snake_core::snake::Direction;

use crate::arguments::{self, invalid, out_of_range};
use crate::episode::{Advice, Ending, Episode, Saved};
use crate::observe::Observation;
use crate::rules::{Given, Rules};

/// An expert takes a few KiB, and up to 256 bytes for each cell.
const MOST_EXPERTS: usize = 1 << 14;
const MOST_EXPERT_CELLS: usize = 1 << 22;

type Array<'py, T> = Bound<'py, PyArray1<T>>;

snake_core::named_choices! {
    /// When a game that has ended starts again, under Gymnasium's names.
    enum Autoreset {
        NextStep = "NextStep",
        SameStep = "SameStep",
        Disabled = "Disabled",
    }
}

/// How some games stand. Every array is flat and new, so none changes once it has been returned.
#[derive(IntoPyObject)]
pub(crate) struct Positions<'py> {
    observations: Array<'py, u8>,
    scores: Array<'py, i64>,
    masks: Array<'py, i8>,
}

#[derive(IntoPyObject)]
pub(crate) struct Step<'py> {
    now: Positions<'py>,
    rewards: Array<'py, f64>,
    terminated: Array<'py, bool>,
    truncated: Array<'py, bool>,
    endings: Array<'py, u8>,
    /// Those of the games that have ended and started again within this step.
    last: Positions<'py>,
    total_rewards: Vec<f64>,
    lengths: Vec<u64>,
}

/// [`Positions`] before they are handed to Python.
struct PositionColumns {
    observations: Vec<u8>,
    scores: Vec<i64>,
    masks: Vec<[i8; 4]>,
}

impl PositionColumns {
    fn new(games: usize, rules: &Rules) -> Self {
        Self {
            observations: Vec::with_capacity(games * rules.observation.size(rules.bare.len())),
            scores: Vec::with_capacity(games),
            masks: Vec::with_capacity(games),
        }
    }

    #[inline]
    fn add_standing(&mut self, episode: &Episode) {
        self.scores.push(episode.game().score().into());
        self.masks.push(episode.mask());
    }

    fn into_arrays(self, py: Python) -> Positions {
        Positions {
            observations: self.observations.into_pyarray(py),
            scores: self.scores.into_pyarray(py),
            masks: self.masks.into_flattened().into_pyarray(py),
        }
    }
}

#[derive(Clone)]
#[pyclass(module = "snake_engine._native")]
pub(crate) struct Batch {
    rules: Arc<Rules>,
    autoreset: Autoreset,
    episodes: Vec<Episode>,
    grids: Vec<u8>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(rules: Given, games: &Bound<PyAny>, autoreset: &str) -> PyResult<Self> {
        let games = arguments::whole_number("num_envs", games, u32::MAX)? as usize;
        let rules = Rules::new(&rules, games)?;
        Ok(Self {
            autoreset: autoreset.parse().map_err(invalid)?,
            episodes: (0..games).map(|_| Episode::new(&rules)).collect(),
            grids: rules.bare.repeat(games),
            rules,
        })
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    /// Restarts the games that are `chosen`. A seed of `None` follows on from that game's last.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Option<u32>>,
        chosen: Vec<bool>,
    ) -> PyResult<Positions<'py>> {
        self.check_count("seed", seeds.len())?;
        self.check_count("reset_mask", chosen.len())?;
        let now = self.for_each(|index, episode, grid, rules| {
            if chosen[index] {
                episode.restart(seeds[index], rules, grid);
            }
        });
        Ok(now.into_arrays(py))
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
    ) -> PyResult<Step<'py>> {
        let directions = self.directions(actions.as_slice()?)?;
        let (games, autoreset) = (directions.len(), self.autoreset);
        let mut rewards = vec![0.0; games];
        let mut terminated = vec![false; games];
        let mut truncated = vec![false; games];
        let mut endings = vec![0; games];
        let mut last = PositionColumns::new(0, &self.rules);
        let mut total_rewards = Vec::new();
        let mut lengths = Vec::new();
        let now = py.detach(|| {
            self.for_each(|index, episode, grid, rules| {
                if autoreset == Autoreset::NextStep && episode.ending != Ending::None {
                    return episode.restart(None, rules, grid);
                }
                rewards[index] = episode.step(directions[index], rules, grid);
                if episode.ending == Ending::None {
                    return;
                }
                terminated[index] = episode.ending.terminates();
                truncated[index] = episode.is_truncated(rules);
                endings[index] = episode.ending as u8;
                if autoreset == Autoreset::SameStep {
                    last.add_standing(episode);
                    rules.observation.write(episode.game(), grid, &mut last.observations);
                    total_rewards.push(episode.total_reward);
                    lengths.push(episode.steps);
                    episode.restart(None, rules, grid);
                }
            })
        });
        Ok(Step {
            now: now.into_arrays(py),
            rewards: rewards.into_pyarray(py),
            terminated: terminated.into_pyarray(py),
            truncated: truncated.into_pyarray(py),
            endings: endings.into_pyarray(py),
            last: last.into_arrays(py),
            total_rewards,
            lengths,
        })
    }

    /// The grids, whatever the observation is.
    fn grids<'py>(&self, py: Python<'py>) -> Array<'py, u8> {
        PyArray1::from_slice(py, &self.grids)
    }

    fn masks<'py>(&self, py: Python<'py>) -> Array<'py, bool> {
        let masks = self.episodes.iter().flat_map(|episode| episode.game().safe_moves());
        PyArray1::from_iter(py, masks)
    }

    /// Each game's expert's action, and whether it is sure. A game that has ended has no use for one.
    fn advice<'py>(&mut self, py: Python<'py>) -> PyResult<(Array<'py, i64>, Array<'py, bool>)> {
        if self.episodes.len() > MOST_EXPERTS || self.grids.len() > MOST_EXPERT_CELLS {
            let (games, cells) = (grouped(MOST_EXPERTS as u64), grouped(MOST_EXPERT_CELLS as u64));
            return Err(invalid(format!(
                "the limit for the expert is {games} games, and {cells} cells in all"
            )));
        }
        let rules = &self.rules;
        let ask = |episode: &mut Episode| match episode.ending {
            Ending::None => episode.advice(rules),
            _ => Ok(Advice { action: 0, is_sure: true }),
        };
        let advice: Vec<Advice> =
            py.detach(|| self.episodes.iter_mut().map(ask).collect::<PyResult<_>>())?;
        let actions = PyArray1::from_iter(py, advice.iter().map(|advice| advice.action.into()));
        Ok((actions, PyArray1::from_iter(py, advice.iter().map(|advice| advice.is_sure))))
    }

    fn save(&self) -> PyResult<Vec<Saved>> {
        self.episodes.iter().map(Episode::save).collect()
    }

    fn restore(&mut self, saved: Vec<Saved>) -> PyResult<()> {
        self.check_count("the pickle", saved.len())?;
        let grids = self.grids.chunks_exact_mut(self.rules.bare.len());
        for ((episode, grid), saved) in self.episodes.iter_mut().zip(grids).zip(&saved) {
            episode.restore(saved, &self.rules, grid)?;
        }
        Ok(())
    }
}

impl Batch {
    fn check_count(&self, name: &str, count: usize) -> PyResult<()> {
        let games = self.episodes.len();
        if count != games {
            return Err(invalid(format!(
                "{name} must have {games} values, one for each game, not {count}"
            )));
        }
        Ok(())
    }

    /// A copy, since Python may change its array once the GIL is let go.
    fn directions(&self, actions: &[i64]) -> PyResult<Vec<Direction>> {
        self.check_count("actions", actions.len())?;
        if let Some(index) =
            actions.iter().position(|&action| arguments::direction(action).is_none())
        {
            return Err(out_of_range(format_args!("actions[{index}]"), 3, actions[index]));
        }
        Ok(actions
            .iter()
            .map(|&action| arguments::direction(action).unwrap_or(Direction::Up))
            .collect())
    }

    /// `change` is given a game's index, its episode and its grid. Returns how they then stand.
    fn for_each(
        &mut self,
        mut change: impl FnMut(usize, &mut Episode, &mut [u8], &Rules),
    ) -> PositionColumns {
        let rules = &*self.rules;
        let mut now = PositionColumns::new(self.episodes.len(), rules);
        let grids = self.grids.chunks_exact_mut(rules.bare.len());
        for (index, (episode, grid)) in self.episodes.iter_mut().zip(grids).enumerate() {
            change(index, episode, grid, rules);
            now.add_standing(episode);
            if rules.observation != Observation::Grid {
                rules.observation.write(episode.game(), grid, &mut now.observations);
            }
        }
        // One long copy is quicker than one for each game.
        if rules.observation == Observation::Grid {
            now.observations.extend_from_slice(&self.grids);
        }
        now
    }
}
