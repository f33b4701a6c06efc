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
    /// For a game that ends by stalling, the move after which it only went round one loop. If it
    /// wandered, that is the last move that ate.
    pub fn loop_start(&self) -> Option<usize> {
        let mut game = self.start();
        let mut fed = 0;
        for &direction in &self.moves {
            let before = game.score();
            if game.step(direction).ok()? > before {
                fed = game.turn() as usize;
            }
        }
        let hungry = &self.moves[fed..];
        if self.seed.is_none()
            || game.food().is_none()
            || (hungry.len() as u64) < self.board.stall_moves()
        {
            return None;
        }
        let repeated = |period: usize| {
            hungry
                .iter()
                .rev()
                .zip(hungry.iter().rev().skip(period))
                .take_while(|(one, other)| one == other)
                .count()
        };
        let period = (1..=hungry.len() / 4).find(|&period| repeated(period) >= hungry.len() / 2);
        Some(period.map_or(fed, |period| self.moves.len() - repeated(period) - period))
    }
}
