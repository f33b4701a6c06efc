//! A game that goes on and on without eating.

use super::{Board, Record};

impl Board {
    /// The moves without food after which an agent's game has stalled. The sure agents need three
    /// for each open cell.
    pub fn stall_moves(&self) -> u64 {
        8 * u64::from(self.open_cells())
    }
}

impl Record {
    /// The moves up to and including the last that ate.
    pub(crate) fn last_meal(&self) -> usize {
        let mut game = self.start();
        let mut fed = 0;
        for &direction in &self.moves {
            let before = game.score();
            if game.step(direction).is_ok_and(|score| score > before) {
                fed = game.turn() as usize;
            }
        }
        fed
    }

    /// For a game that ends by stalling, the move after which it only went round one loop. If it
    /// wandered, that is the last move that ate.
    pub fn loop_start(&self) -> Option<usize> {
        let (end, fed) = (self.finish(), self.last_meal());
        let hungry = &self.moves[fed..];
        let goes_on = self.seed.is_some() && !end.is_over() && end.food().is_some();
        if !goes_on || (hungry.len() as u64) < self.board.stall_moves() {
            return None;
        }
        let repeated = |period: usize| {
            let pairs = hungry.iter().rev().zip(hungry.iter().rev().skip(period));
            pairs.take_while(|(one, other)| one == other).count()
        };
        let period = (1..=hungry.len() / 4).find(|&period| repeated(period) >= hungry.len() / 2);
        Some(period.map_or(fed, |period| self.moves.len() - repeated(period) - period))
    }
}
