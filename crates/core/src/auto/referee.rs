//! When an agent's game is over.

use crate::named_choices;
use crate::snake::{Direction, Game};

named_choices! {
    /// How an agent's game ended.
    pub enum Outcome {
        /// It filled the board, or ate all of the listed food.
        Won = "won",
        /// It crashed.
        Crashed = "crashed",
        /// It went eight moves for each open cell without eating.
        Stalled = "stalled",
    }
}

/// A game that also ends when its player stalls, for moves that come from outside Rust.
#[derive(Clone, Debug)]
pub struct Referee {
    game: Game,
    /// The turn on which it stalls unless it eats first.
    deadline: u64,
}

impl Referee {
    /// Starts watching `game`.
    pub fn new(game: Game) -> Self {
        Self { deadline: deadline(&game), game }
    }

    /// As [`Game::restart`].
    pub fn restart(&mut self, seed: u32) {
        self.game.restart(seed);
        self.restart_count();
    }

    /// The moves that may still be made before it stalls. The last of them may be the one that eats.
    pub fn moves_left(&self) -> u64 {
        self.deadline.saturating_sub(self.game.turn())
    }

    /// Counts the moves without food from here.
    pub fn restart_count(&mut self) {
        self.deadline = deadline(&self.game);
    }

    /// The game as it stands.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Makes a move, and returns whether it ate.
    #[inline]
    pub fn make_move(&mut self, direction: Direction) -> bool {
        let score = self.game.score();
        let _ = self.game.step(direction);
        let ate = self.game.score() > score;
        if ate {
            self.restart_count();
        }
        ate
    }

    /// `None` while the game goes on.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if self.game.status().crash().is_some() {
            Some(Outcome::Crashed)
        } else if self.game.food().is_none() {
            Some(Outcome::Won)
        } else if self.game.turn() >= self.deadline {
            Some(Outcome::Stalled)
        } else {
            None
        }
    }
}

fn deadline(game: &Game) -> u64 {
    game.turn() + game.board().stall_moves()
}
