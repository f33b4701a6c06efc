use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::{Cell, Game, Record, Status};

/// Seeking replays at most this many moves from a saved position: about a millisecond's work.
const CHECKPOINT_MOVES: usize = 1 << 18;

/// A cursor that moves both ways through a record and says what each move did.
#[derive(Clone, Debug)]
pub struct Replay {
    record: Record,
    game: Game,
    position: usize,
    last_move: LastMove,
    sealed_after: Option<usize>,
    loop_start: Option<usize>,
    checkpoints: Vec<Game>,
}

/// What the game alone no longer tells about the move behind the cursor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LastMove {
    pub(crate) ate: bool,
    pub(crate) tail_before: Cell,
}

impl Replay {
    /// Opens `record` before its first move.
    pub fn new(record: Record) -> Self {
        let game = record.start();
        let checkpoints = vec![game.clone()];
        let last_move = LastMove { ate: false, tail_before: Cell::START };
        let (sealed_after, loop_start) = (record.sealed_after(), record.loop_start());
        Self { record, game, position: 0, last_move, sealed_after, loop_start, checkpoints }
    }

    /// As [`Record::sealed_after`]. That move's caption says so.
    pub fn sealed_after(&self) -> Option<usize> {
        self.sealed_after
    }

    /// As [`Record::loop_start`]. That move's caption says so.
    pub fn loop_start(&self) -> Option<usize> {
        self.loop_start
    }

    /// The record being replayed.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The game as it stands at the cursor.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The number of moves behind the cursor.
    pub fn position(&self) -> usize {
        self.position
    }

    /// Moves the cursor to just after move number `position`, or to the end if there are fewer.
    pub fn seek(&mut self, position: usize) {
        let target = position.min(self.record.moves.len());
        // The last move is always played afresh, since the caption needs to know what it did.
        let nearest = (target.saturating_sub(1) / CHECKPOINT_MOVES).min(self.checkpoints.len() - 1);
        if target < self.position || nearest * CHECKPOINT_MOVES > self.position {
            self.game = self.checkpoints[nearest].clone();
            self.position = nearest * CHECKPOINT_MOVES;
        }
        while self.position < target {
            if self.position + 1 == target {
                self.last_move.tail_before = self.game.tail();
            }
            let before = self.game.score();
            let _ = self.game.step(self.record.moves[self.position]);
            self.last_move.ate = self.game.score() > before;
            self.position += 1;
            if self.position == self.checkpoints.len() * CHECKPOINT_MOVES {
                self.checkpoints.push(self.game.clone());
            }
        }
    }

    /// `None` at the start, and once moves change nothing.
    pub(crate) fn last_move(&self) -> Option<LastMove> {
        let was_made = self.position > 0 && self.game.turn() == self.position as u64;
        was_made.then_some(self.last_move)
    }

    /// What the last move did, in a plain sentence or two.
    pub fn caption(&self) -> String {
        let game = &self.game;
        let head = game.head();
        if self.position == 0 {
            return format!("The snake starts at {head}. {}", self.food_caption());
        }
        let Some(last_move) = self.last_move() else {
            return "The game is over, so this move changes nothing.".into();
        };
        let way = self.record.moves[self.position - 1].word();
        if let Some(crash) = game.status().crash() {
            return format!("Moving {way}, {crash}. Game over.");
        }
        let mut caption = if last_move.ate {
            format!("The snake moves {way} and eats the food at {head}. {}", self.food_caption())
        } else {
            format!("The snake moves {way} to {head}.")
        };
        if self.sealed_after == Some(self.position) {
            caption += " It is now sealed in: no moves can save it.";
        }
        if self.loop_start == Some(self.position) {
            caption += " From here it only goes round, and never eats again.";
        } else if self.loop_start.is_some() && self.position == self.record.moves.len() {
            caption += " It has stalled: it went too long without food.";
        }
        caption
    }

    fn food_caption(&self) -> String {
        if self.game.status() == Status::Won {
            return "The board is full: a win.".into();
        }
        match self.game.food() {
            Some(food) if self.game.board().contains(food) => format!("Food appears at {food}."),
            Some(food) => format!("Food {food} is off the board."),
            None => "There is no more food.".into(),
        }
    }
}
