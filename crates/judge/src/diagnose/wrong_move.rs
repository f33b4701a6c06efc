//! The kind of move on which a Snake solution's answers first go wrong.

use std::fmt;

use snake_core::snake::{Cause, Direction, Game, Record};

use super::observation::{Observation, Outcome};
use crate::case::Case;

/// Fewer wrong answers than this say too little.
const FEWEST: usize = 8;
/// Enough games to tell how usual a kind of move is.
const MOST_GAMES: usize = 300;

/// The words follow "a move that".
#[derive(Clone, Copy, Debug)]
pub(super) struct WrongMove(&'static str);

impl WrongMove {
    /// The kind that every first wrong move is, and that fewest of the right ones before them are.
    pub(super) fn shared_by(observations: &[Observation]) -> Option<Self> {
        let games: Vec<_> = observations.iter().filter_map(moves_to_the_first_wrong).collect();
        let mut shared = games.first().filter(|_| games.len() >= FEWEST)?.last()?.clone();
        let mut right_moves = Vec::new();
        for (index, game) in games.iter().enumerate() {
            let (wrong, before) = game.split_last()?;
            shared.retain(|kind| wrong.contains(kind));
            if index % (games.len() / MOST_GAMES + 1) == 0 {
                right_moves.extend(before);
            }
        }
        let count = |kind: &&str| right_moves.iter().filter(|kinds| kinds.contains(kind)).count();
        let rarest = shared.into_iter().min_by_key(count)?;
        (4 * count(&rarest) <= 3 * right_moves.len()).then_some(Self(rarest))
    }

    pub(super) fn is_true_of(self, seen: &Observation) -> bool {
        let wrong = moves_to_the_first_wrong(seen).and_then(|mut moves| moves.pop());
        wrong.is_none_or(|kinds| kinds.contains(&self.0))
    }

    pub(super) fn is_made_in(self, case: &Case) -> bool {
        let Case::Snake(record) = case else { return false };
        kinds_of_moves(record).iter().any(|kinds| kinds.contains(&self.0))
    }
}

impl fmt::Display for WrongMove {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0)
    }
}

fn moves_to_the_first_wrong(seen: &Observation) -> Option<Vec<Vec<&'static str>>> {
    let Outcome::Wrong(got) = &seen.outcome else { return None };
    let Case::Snake(record) = seen.case.up_to_first_difference(got) else { return None };
    Some(kinds_of_moves(&record))
}

fn kinds_of_moves(record: &Record) -> Vec<Vec<&'static str>> {
    let mut game: Game = record.start();
    let mut has_just_eaten = false;
    let mut all = Vec::new();
    for &way in &record.moves {
        let (score, has_food, tail) = (game.score(), game.food().is_some(), game.tail());
        let cause = game.step(way).err().map(|crash| crash.cause);
        let takes_tail_cell = cause.is_none() && tail == game.head();
        let kinds = [
            ("starts the game", all.is_empty()),
            ("eats", game.score() > score),
            ("runs off the board", cause == Some(Cause::Edge)),
            ("runs into the body", cause == Some(Cause::Body)),
            ("takes the cell that the tail is leaving", takes_tail_cell),
            ("comes straight after eating", has_just_eaten),
            ("comes after the last food is eaten", !has_food),
            ("comes when the snake is longer than 1", score > 0),
            ("goes up", way == Direction::Up),
            ("goes down", way == Direction::Down),
            ("goes left", way == Direction::Left),
            ("goes right", way == Direction::Right),
        ];
        has_just_eaten = game.score() > score;
        all.push(kinds.iter().filter(|(_, holds)| *holds).map(|(words, _)| *words).collect());
    }
    all
}
