//! The built-in agents, and the boards that each can play.

use alloc::boxed::Box;

use super::Agent;
use super::cycle::CycleAgent;
use super::greedy::GreedyAgent;
use super::planner::PlannerAgent;
use crate::named_choices;
use crate::snake::Board;

/// The planner numbers cells in 16 bits, and a game on a larger board would take many minutes.
const MAX_SIDE: u16 = 128;

/// The built-in agents. Each is deterministic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum AgentKind {
    /// Searches for a route that is short and leaves the free cells easy to reach. It never loses
    /// while food appears on free cells, as drawn food does. Listed food that appears under its
    /// body can, rarely, beat it.
    #[default]
    Planner,
    /// Follows one tour of the board. It never loses.
    Cycle,
    /// Takes the shortest way that keeps its tail in reach. It can lose, and it copes with walls.
    Greedy,
}
named_choices!(AgentKind { Planner => "planner", Cycle => "cycle", Greedy => "greedy" });

/// Why an agent will not play on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsuitable {
    /// A side is longer than 128.
    #[error("the autopilot plays boards with sides of at most {MAX_SIDE}")]
    TooLarge,
    /// A side is 1, so there is no tour.
    #[error("{0} needs both sides to be at least 2; greedy does not")]
    TooNarrow(AgentKind),
    /// The board has walls.
    #[error("{0} can't play a board with walls; greedy can")]
    Walls(AgentKind),
}

impl AgentKind {
    /// An agent for one game on `board`.
    pub fn for_board(self, board: &Board) -> Result<Box<dyn Agent + Send>, Unsuitable> {
        self.check(board)?;
        Ok(match self {
            Self::Planner => Box::new(PlannerAgent::new(board)),
            Self::Cycle => Box::new(CycleAgent::new(board)),
            Self::Greedy => Box::new(GreedyAgent::new()),
        })
    }

    /// The strongest agent that can play `board`.
    pub fn best_for(board: &Board) -> Self {
        if Self::Planner.check(board).is_ok() { Self::Planner } else { Self::Greedy }
    }

    fn check(self, board: &Board) -> Result<(), Unsuitable> {
        if board.width().max(board.height()) > MAX_SIDE {
            return Err(Unsuitable::TooLarge);
        }
        if self == Self::Greedy {
            return Ok(());
        }
        if !board.walls().is_empty() {
            return Err(Unsuitable::Walls(self));
        }
        if board.width().min(board.height()) < 2 {
            return Err(Unsuitable::TooNarrow(self));
        }
        Ok(())
    }
}
