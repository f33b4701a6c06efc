//! One game, which also keeps its moves and can ask the planner.

use std::sync::{Mutex, PoisonError};

use numpy::PyArray1;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use snake_core::auto::{Agent, AgentKind, Autopilot, View};
use snake_core::grouped;
use snake_core::snake::{Direction, Record};

use crate::arguments::{self, Arena, invalid};
use crate::episode::{Episode, bare_grid};

#[pyclass(module = "snake_engine._native")]
pub(crate) struct Single {
    episode: Episode,
    grid: Vec<u8>,
    bare: Vec<u8>,
    /// No more are kept once there are too many for a record.
    moves: Vec<Direction>,
    autopilot: Option<Autopilot>,
    /// Python wants a class that threads can share, though only one at a time can reach this.
    expert: Mutex<Option<Box<dyn Agent + Send>>>,
    /// For the position as it stands. An agent may be asked only once a turn.
    advice: Option<Advice>,
}

#[derive(Clone, Copy, IntoPyObject)]
pub(crate) struct Advice {
    action: usize,
    is_sure: bool,
}

#[pymethods]
impl Single {
    #[new]
    fn new(arena: &Arena) -> PyResult<Self> {
        let board = arena.board_for(1)?;
        let bare = bare_grid(board);
        Ok(Self {
            episode: Episode::new(board),
            grid: bare.clone(),
            bare,
            moves: Vec::new(),
            autopilot: None,
            expert: Mutex::new(None),
            advice: None,
        })
    }

    /// A seed of `None` follows on from the last.
    fn reset(&mut self, seed: Option<&Bound<PyAny>>) -> PyResult<()> {
        let seed = seed.map(arguments::seed).transpose()?;
        self.episode.restart(seed, &mut self.grid, &self.bare);
        self.moves.clear();
        self.expert = Mutex::new(None);
        self.advice = None;
        Ok(())
    }

    /// Returns the reward, and whether the episode is terminated or truncated. After either, a step
    /// changes nothing.
    fn step(&mut self, action: &Bound<PyAny>) -> PyResult<(f64, bool, bool)> {
        let direction = Direction::ALL[arguments::whole_number("action", action, 3)? as usize];
        let mut reward = 0.0;
        if !self.episode.is_terminated() && !self.episode.is_truncated() {
            reward = self.episode.step(direction, &mut self.grid);
            self.advice = None;
            if self.moves.len() <= Record::MAX_MOVES {
                self.moves.push(direction);
            }
        }
        Ok((reward, self.episode.is_terminated(), self.episode.is_truncated()))
    }

    fn grid<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        PyArray1::from_slice(py, &self.grid)
    }

    fn features<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        PyArray1::from_slice(py, &self.episode.features())
    }

    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        PyArray1::from_slice(py, &self.episode.mask())
    }

    fn score(&self) -> u32 {
        self.episode.game().score()
    }

    fn record(&self) -> PyResult<String> {
        if self.moves.len() > Record::MAX_MOVES {
            let most = grouped(Record::MAX_MOVES as u64);
            return Err(invalid(format!("too many moves for a record: the limit is {most}")));
        }
        let record = self.episode.game().record(self.moves.clone());
        Ok(serde_json::to_string(&record).map_err(invalid)? + "\n")
    }

    fn advice(&mut self, py: Python) -> PyResult<Advice> {
        let game = self.episode.game();
        if game.is_over() {
            return Err(PyRuntimeError::new_err("the game is over; call reset()"));
        }
        if let Some(advice) = self.advice {
            return Ok(advice);
        }
        let autopilot = match self.autopilot.take() {
            Some(autopilot) => autopilot,
            None => Autopilot::new(AgentKind::Planner, game.board()).map_err(invalid)?,
        };
        let autopilot = self.autopilot.insert(autopilot);
        let expert = self.expert.get_mut().unwrap_or_else(PoisonError::into_inner);
        let is_new = expert.is_none();
        let expert = expert.get_or_insert_with(|| autopilot.agent());
        let mut action = py.detach(|| expert.choose(View::new(game)));
        // A copy has lost the way back to the lanes that its original's expert had in mind.
        if is_new
            && !expert.is_sure()
            && self.moves.len() <= Record::MAX_MOVES
            && let Some(original) =
                py.detach(|| retrace(autopilot, &game.record(self.moves.clone())))
        {
            *expert = original;
            action = py.detach(|| expert.choose(View::new(game)));
        }
        Ok(*self.advice.insert(Advice { action: action as usize, is_sure: expert.is_sure() }))
    }
}

/// An agent that has just played `record`, if those are the moves that it would choose.
fn retrace(autopilot: &Autopilot, record: &Record) -> Option<Box<dyn Agent + Send>> {
    let mut agent = autopilot.agent();
    let mut game = record.start();
    for &direction in &record.moves {
        if agent.choose(View::new(&game)) != direction {
            return None;
        }
        game.step(direction).ok()?;
    }
    Some(agent)
}
