//! The built-in agents' games, for a policy to be set beside.

use pyo3::prelude::*;
use snake_core::auto::{AgentKind, Autopilot, Autoplay};
use snake_core::snake::Game;

use crate::arguments::Arena;

#[derive(IntoPyObject)]
pub(crate) struct Played {
    agent: &'static str,
    outcome: &'static str,
    score: u32,
    moves: u64,
}

/// One game on each seed for each agent that can play the board.
#[pyfunction]
pub(crate) fn play_agents(py: Python, arena: &Arena, seeds: Vec<u32>) -> PyResult<Vec<Played>> {
    let board = arena.board_for(1)?;
    let mut games = Vec::new();
    for &kind in AgentKind::ALL {
        let Some(autopilot) = Autopilot::new(kind, board).ok().filter(|found| found.kind() == kind)
        else {
            continue;
        };
        for &seed in &seeds {
            let mut play = Autoplay::new(Game::with_seed(board.clone(), seed), autopilot.agent());
            let outcome = py.detach(|| play.finish()).name();
            py.check_signals()?;
            let (score, moves) = (play.game().score(), play.game().turn());
            games.push(Played { agent: kind.name(), outcome, score, moves });
        }
    }
    Ok(games)
}
