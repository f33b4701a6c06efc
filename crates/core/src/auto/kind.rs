//! The built-in agents, and the boards that each can play.

use alloc::boxed::Box;

use dyn_clone::DynClone;

use super::Agent;
use super::cycle::CycleAgent;
use super::greedy::GreedyAgent;
use super::lanes::{Lanes, NoTour};
use super::planner::PlannerAgent;
use crate::named_choices;
use crate::snake::Board;

/// The planner numbers cells in 16 bits, and a game on a larger board would take many minutes.
const MAX_SIDE: u16 = 128;

named_choices! {
    /// The built-in agents. Each is deterministic.
    #[derive(Default)]
    pub enum AgentKind {
        /// Searches for a route that is short and leaves the free cells easy to reach. It never
        /// loses while food appears on free cells, as drawn food does. Listed food that appears
        /// under its body can, rarely, beat it.
        #[default]
        Planner = "planner",
        /// Follows one tour of the board. It never loses.
        Cycle = "cycle",
        /// Takes the shortest way that keeps its tail in reach. It can lose, and it needs no tour.
        Greedy = "greedy",
    }
}

/// Why an agent will not play on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsuitable {
    /// A side is longer than 128.
    #[error("the autopilot plays boards with sides of at most {MAX_SIDE}")]
    TooLarge,
    /// A side is 1, so there is no tour.
    #[error("{0} needs both sides to be at least 2; greedy does not")]
    TooNarrow(AgentKind),
    /// No tour of the board was found.
    #[error("{0} needs a tour of the board, and {1}")]
    NoTour(AgentKind, NoTour),
}

/// A built-in agent that has studied one board, and can play any number of games on it.
#[derive(Clone)]
pub struct Autopilot {
    kind: AgentKind,
    /// `None` for greedy.
    lanes: Option<Lanes>,
    fallback: Option<Unsuitable>,
}

impl Autopilot {
    /// Falls back to greedy if `wanted` needs a tour and none is found. It fails only if the board
    /// is too large.
    pub fn new(wanted: AgentKind, board: &Board) -> Result<Self, Unsuitable> {
        if board.width().max(board.height()) > MAX_SIDE {
            return Err(Unsuitable::TooLarge);
        }
        let greedy = |fallback| Self { kind: AgentKind::Greedy, lanes: None, fallback };
        if wanted == AgentKind::Greedy {
            return Ok(greedy(None));
        }
        Ok(match Lanes::new(board) {
            Ok(lanes) => Self { kind: wanted, lanes: Some(lanes), fallback: None },
            Err(_) if board.width().min(board.height()) < 2 => {
                greedy(Some(Unsuitable::TooNarrow(wanted)))
            }
            Err(cause) => greedy(Some(Unsuitable::NoTour(wanted, cause))),
        })
    }

    /// The agent that plays.
    pub fn kind(&self) -> AgentKind {
        self.kind
    }

    /// Why that is not the one that was wanted, if it is not.
    pub fn fallback(&self) -> Option<Unsuitable> {
        self.fallback
    }

    /// An agent for one game.
    pub fn agent(&self) -> Box<dyn BuiltIn> {
        match self.lanes.clone() {
            Some(lanes) if self.kind == AgentKind::Cycle => Box::new(CycleAgent::new(lanes)),
            Some(lanes) => Box::new(PlannerAgent::new(lanes)),
            None => Box::new(GreedyAgent::new()),
        }
    }
}

/// An agent that can be cloned in mid-game. The clone goes on to make the same moves.
pub trait BuiltIn: Agent + DynClone + Send + Sync {}

impl<T: Agent + Clone + Send + Sync> BuiltIn for T {}
dyn_clone::clone_trait_object!(BuiltIn);

impl AgentKind {
    /// An agent for one game on `board`. For many games, an [`Autopilot`] is quicker.
    pub fn for_board(self, board: &Board) -> Result<Box<dyn Agent + Send>, Unsuitable> {
        let autopilot = Autopilot::new(self, board)?;
        match autopilot.fallback {
            Some(why) => Err(why),
            None => Ok(autopilot.agent()),
        }
    }
}
