use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Agent, View};
use crate::named_choices;
use crate::snake::{Cell, Direction, Game};

/// The moves for each open cell that an agent may make without eating. The sure agents need two.
const PATIENCE: u64 = 8;

/// An agent playing a game. As an iterator, it makes each move and yields it.
pub struct Autoplay {
    game: Game,
    agent: Box<dyn Agent + Send>,
    moves_since_food: u64,
}

/// How an agent's game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It filled the board, or ate all of the listed food.
    Won,
    /// It crashed.
    Crashed,
    /// It went eight moves for each open cell without eating.
    Stalled,
}
named_choices!(Outcome { Won => "won", Crashed => "crashed", Stalled => "stalled" });

impl Autoplay {
    /// Hands `game` to `agent`.
    pub fn new(game: Game, agent: Box<dyn Agent + Send>) -> Self {
        Self { game, agent, moves_since_food: 0 }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The cells that the agent means to visit next.
    pub fn route(&self) -> Vec<Cell> {
        if self.outcome().is_some() { Vec::new() } else { self.agent.route() }
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.game.status().crash().is_some() {
            Some(Outcome::Crashed)
        } else if self.game.food().is_none() {
            Some(Outcome::Won)
        } else if self.moves_since_food >= PATIENCE * u64::from(self.game.board().open_cells()) {
            Some(Outcome::Stalled)
        } else {
            None
        }
    }

    /// Plays to the end.
    pub fn finish(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.outcome() {
                return outcome;
            }
            self.next();
        }
    }
}

impl Iterator for Autoplay {
    type Item = Direction;

    fn next(&mut self) -> Option<Direction> {
        if self.outcome().is_some() {
            return None;
        }
        let direction = self.agent.choose(View::new(&self.game));
        let score_before = self.game.score();
        let _ = self.game.step(direction);
        if self.game.score() > score_before {
            self.moves_since_food = 0;
        } else {
            self.moves_since_food += 1;
        }
        Some(direction)
    }
}
