use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Agent, View};
use crate::named_choices;
use crate::snake::{Cell, Direction, Game, Status};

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
        self.outcome().map_or_else(|| self.agent.route(), |_| Vec::new())
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let patience = 8 * u64::from(self.game.board().open_cells());
        match self.game.status() {
            Status::Crashed(_) => Some(Outcome::Crashed),
            _ if self.game.food().is_none() => Some(Outcome::Won),
            _ => (self.moves_since_food >= patience).then_some(Outcome::Stalled),
        }
    }

    /// Plays to the end.
    pub fn finish(&mut self) -> Outcome {
        loop {
            match self.outcome() {
                Some(outcome) => return outcome,
                None => self.next(),
            };
        }
    }
}

impl Iterator for Autoplay {
    type Item = Direction;

    fn next(&mut self) -> Option<Direction> {
        if self.outcome().is_some() {
            return None;
        }
        let (direction, before) = (self.agent.choose(View::new(&self.game)), self.game.score());
        let ate = self.game.step(direction).is_ok_and(|score| score > before);
        self.moves_since_food = if ate { 0 } else { self.moves_since_food + 1 };
        Some(direction)
    }
}
