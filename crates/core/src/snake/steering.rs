use alloc::collections::VecDeque;

use super::{Direction, Game};

/// The turn queue: keys go in as they are pressed, and one move comes out at each tick.
#[derive(Clone, Debug)]
pub struct Steering {
    heading: Option<Direction>,
    turns: VecDeque<Direction>,
}

impl Steering {
    const MOST_TURNS: usize = 3;

    /// Steering for a snake that is to carry on as it was going.
    pub fn new(game: &Game) -> Self {
        Self { heading: game.heading(), turns: VecDeque::new() }
    }

    /// Queues a turn, unless it repeats the one before, reverses a snake that has a body, or
    /// would be the fourth in the queue.
    pub fn turn(&mut self, direction: Direction, game: &Game) {
        let before = self.turns.back().copied().or(self.heading);
        if self.turns.len() < Self::MOST_TURNS && is_turn(before, direction, game) {
            self.turns.push_back(direction);
        }
    }

    /// The move for this tick; `None` until the first turn.
    pub fn next_move(&mut self, game: &Game) -> Option<Direction> {
        // The snake may have grown a body since a reversal was queued.
        let turn = self.turns.pop_front().filter(|&turn| is_turn(self.heading, turn, game));
        self.heading = turn.or(self.heading);
        self.heading
    }
}

fn is_turn(before: Option<Direction>, direction: Direction, game: &Game) -> bool {
    before != Some(direction) && (game.score() == 0 || before != Some(direction.opposite()))
}
