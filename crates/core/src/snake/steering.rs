use alloc::collections::VecDeque;

use super::{Direction, Game};

/// The turn queue: keys go in as they are pressed, and one move comes out at each tick.
#[derive(Clone, Debug)]
pub(super) struct Steering {
    heading: Option<Direction>,
    turns: VecDeque<Direction>,
}

impl Steering {
    const MOST_TURNS: usize = 3;

    /// Steering for a snake that is to carry on as it was going.
    pub(super) fn new(game: &Game) -> Self {
        Self { heading: game.heading(), turns: VecDeque::new() }
    }

    /// Queues a turn, unless it repeats the one before, reverses a snake that has a body, or
    /// would be the fourth in the queue.
    pub(super) fn turn(&mut self, direction: Direction, game: &Game) {
        let before = self.turns.back().copied().or(self.heading);
        if self.turns.len() < Self::MOST_TURNS && is_turn(before, direction, game) {
            self.turns.push_back(direction);
        }
    }

    /// The move for this tick; `None` until the first turn.
    pub(super) fn next_move(&mut self, game: &Game) -> Option<Direction> {
        // The snake may have grown a body since a reversal was queued.
        if let Some(turn) = self.turns.pop_front()
            && is_turn(self.heading, turn, game)
        {
            self.heading = Some(turn);
        }
        self.heading
    }

    pub(super) fn has_turns(&self) -> bool {
        !self.turns.is_empty()
    }

    /// Carries on from a move that was made without the queue.
    pub(super) fn face(&mut self, direction: Direction) {
        self.heading = Some(direction);
    }
}

fn is_turn(before: Option<Direction>, direction: Direction, game: &Game) -> bool {
    let has_body = game.score() > 0;
    let reverses = before == Some(direction.opposite());
    before != Some(direction) && !(has_body && reverses)
}
