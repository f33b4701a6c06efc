//! One game.

use std::sync::Arc;

use numpy::{IntoPyArray, PyArray1};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use snake_core::snake::Direction;

use crate::arguments::{self, invalid};
use crate::episode::{Advice, Episode, Saved};
use crate::rules::{Given, Rules};

#[derive(Clone)]
#[pyclass(module = "snake_engine._native")]
pub(crate) struct Single {
    rules: Arc<Rules>,
    episode: Episode,
    grid: Vec<u8>,
}

#[pymethods]
impl Single {
    #[new]
    fn new(rules: Given) -> PyResult<Self> {
        let rules = Rules::new(&rules, 1)?;
        Ok(Self { episode: Episode::new(&rules), grid: rules.bare.clone(), rules })
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    /// A seed of `None` follows on from the last.
    fn reset(&mut self, seed: Option<u32>) {
        self.episode.restart(seed, &self.rules, &mut self.grid);
    }

    /// Returns the reward, whether the episode is terminated or truncated, and its ending.
    fn step(&mut self, action: &Bound<PyAny>) -> PyResult<(f64, bool, bool, u8)> {
        let direction = Direction::ALL[arguments::whole_number("action", action, 3)? as usize];
        let reward = self.episode.step(direction, &self.rules, &mut self.grid);
        let ending = self.episode.ending;
        Ok((reward, ending.terminates(), ending.truncates(), ending as u8))
    }

    fn observation<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        let mut observation = Vec::new();
        self.rules.observation.write(self.episode.game(), &self.grid, &mut observation);
        observation.into_pyarray(py)
    }

    fn grid<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        PyArray1::from_slice(py, &self.grid)
    }

    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        PyArray1::from_slice(py, &self.episode.mask())
    }

    fn score(&self) -> u32 {
        self.episode.game().score()
    }

    fn record(&self) -> PyResult<String> {
        Ok(serde_json::to_string(&self.episode.record()?).map_err(invalid)? + "\n")
    }

    fn advice(&mut self, py: Python) -> PyResult<Advice> {
        if self.episode.game().is_over() {
            return Err(PyRuntimeError::new_err("the game is over; call reset()"));
        }
        py.detach(|| self.episode.advice(&self.rules))
    }

    fn save(&self) -> PyResult<Saved> {
        self.episode.save()
    }

    fn restore(&mut self, saved: Saved) -> PyResult<()> {
        self.episode.restore(&saved, &self.rules, &mut self.grid)
    }
}
