//! What an end card says about a game.

use alloc::format;
use alloc::string::String;

use crate::auto::{AgentKind, Autopilot, Autoplay};
use crate::snake::{Board, Game, Medal, Record};
use crate::{count, grouped};

/// The planner takes about a millisecond for each food.
const MOST_SCORE: u32 = 1000;
/// On a board with no tour, `greedy` may wander for long, so it only plays a small one.
const MOST_CELLS_WITH_NO_TOUR: u32 = 400;

/// A game beside its board's medals, and beside the autopilot.
#[derive(Clone, Debug)]
pub struct Summary {
    board: Board,
    score: u32,
    /// Up to the last food, since the moves after that earned nothing.
    moves: usize,
    autopilot_moves: Option<u64>,
}

impl Summary {
    /// Plays the autopilot on the same board and seed, unless that would take long.
    pub fn new(record: &Record) -> Self {
        let (score, moves) = (record.finish().score(), record.last_meal());
        let autopilot_moves =
            record.seed.and_then(|seed| autopilot_moves(&record.board, seed, score));
        Self { board: record.board.clone(), score, moves, autopilot_moves }
    }

    /// The medal earned, and the next one to reach.
    pub fn medals(&self) -> String {
        let earned = Medal::earned(&self.board, self.score);
        let next = Medal::next(&self.board, self.score)
            .map(|medal| format!("Next: {medal} at {}.", medal.score_on(&self.board)));
        match (earned, next) {
            (Some(earned), Some(next)) => format!("That earns {earned}. {next}"),
            (None, Some(next)) => next,
            (_, None) => "That earns gold!".into(),
        }
    }

    /// The moves that the score took, beside the autopilot's.
    pub fn comparison(&self) -> Option<String> {
        let theirs = grouped(self.autopilot_moves?);
        Some(format!("It took {}; the autopilot needs {theirs}.", count(self.moves, "move")))
    }

    /// A daily game's result on one line, to pass on.
    #[cfg(feature = "daily")]
    pub fn daily_line(&self, day: crate::Day) -> String {
        let mut line = format!("Snake {day}: {} in {}", self.score, count(self.moves, "move"));
        if let Some(medal) = Medal::earned(&self.board, self.score) {
            line += &format!(", {medal}");
        }
        line
    }
}

fn autopilot_moves(board: &Board, seed: u32, score: u32) -> Option<u64> {
    if !(1..=MOST_SCORE).contains(&score) {
        return None;
    }
    let autopilot = Autopilot::new(AgentKind::Planner, board).ok()?;
    if autopilot.fallback().is_some() && board.open_cells() > MOST_CELLS_WITH_NO_TOUR {
        return None;
    }
    let mut play = Autoplay::new(Game::with_seed(board.clone(), seed), autopilot.agent());
    while play.game().score() < score {
        play.next()?;
    }
    Some(play.game().turn())
}
