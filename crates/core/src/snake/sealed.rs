//! The move after which a lost game could no longer be saved.

use alloc::vec;

use hashbrown::{HashMap, HashSet};

use super::{Cell, Direction, Game, Record};

impl Record {
    /// For a game that ended in a crash, the first move after which the snake was certainly sealed
    /// in: it would run out of room before any of the body around it had cleared.
    pub fn sealed_after(&self) -> Option<usize> {
        let end = self.finish();
        end.status().crash()?;
        let last_alive = end.turn() as usize - 1;
        // The room that it died in was smaller than the snake, and so were the moves made there.
        let mut open = last_alive.saturating_sub(end.body().len());
        let mut game = self.start();
        game.play(&self.moves[..open]);

        // A snake that is sealed in stays so, which allows a binary search.
        let mut sealed = last_alive + 1;
        while open + 1 < sealed {
            let middle = open.midpoint(sealed);
            let mut later = game.clone();
            later.play(&self.moves[open..middle]);
            if is_sealed(&later) {
                sealed = middle;
            } else {
                open = middle;
                game = later;
            }
        }
        (sealed <= last_alive).then_some(sealed)
    }

    /// The last position at which the game is neither over nor out of food.
    pub fn last_playable(&self) -> Option<usize> {
        let mut game = self.start();
        game.food()?;
        let ends = |&way: &Direction| game.step(way).is_err() || game.food().is_none();
        Some(self.moves.iter().position(ends).unwrap_or(self.moves.len()))
    }
}

fn is_sealed(game: &Game) -> bool {
    let board = game.board();
    // The first move that may enter each cell of the body, if it eats nothing.
    let opens: HashMap<Cell, usize> = game.body().rev().zip(1..).collect();
    let mut soonest = opens.len();
    let mut room = HashSet::new();
    let mut frontier = vec![game.head()];
    while let Some(cell) = frontier.pop() {
        for next in Direction::ALL.into_iter().filter_map(|way| board.neighbour(cell, way)) {
            if let Some(&time) = opens.get(&next) {
                soonest = soonest.min(time);
            } else if !board.is_wall(next) && room.insert(next) {
                frontier.push(next);
            }
        }
        if room.len() + 1 >= soonest {
            return false;
        }
    }
    // With every free cell in reach, it might yet have filled the board.
    opens.len() + room.len() < board.open_cells() as usize
}
