use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Agent, Outcome, Referee, View};
use crate::snake::{Cell, Direction, Game};

/// An agent playing a game. As an iterator, it makes each move and yields it.
pub struct Autoplay {
    referee: Referee,
    agent: Box<dyn Agent + Send>,
}

impl Autoplay {
    /// Hands `game` to `agent`.
    pub fn new(game: Game, agent: Box<dyn Agent + Send>) -> Self {
        Self { referee: Referee::new(game), agent }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        self.referee.game()
    }

    /// The cells that the agent means to visit next.
    pub fn route(&self) -> Vec<Cell> {
        if self.outcome().is_some() { Vec::new() } else { self.agent.route() }
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.referee.outcome()
    }

    /// Makes up to `most` moves, and adds them to `moves`.
    pub fn play(&mut self, most: usize, moves: &mut Vec<Direction>) {
        moves.extend(self.take(most));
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
        let direction = self.agent.choose(View::new(self.referee.game()));
        self.referee.make_move(direction);
        Some(direction)
    }
}
