//! What a solution's wrong answers have in common: which way they are off, and on which move.

use snake_core::snake::{Cause, Direction, Game, Record};

use super::observation::{Observation, Outcome};
use crate::case::Case;

/// Fewer wrong answers than this say too little.
const FEWEST: usize = 8;
/// Enough games to tell how usual a kind of move is.
const MOST_GAMES: usize = 300;

/// The first value of an answer that is wrong.
struct Error<'a> {
    case: &'a Case,
    index: usize,
    expected: i64,
    got: i64,
}

/// Sentences that hold for all of them.
pub(super) fn describe(observations: &[Observation]) -> Vec<String> {
    let errors: Vec<Error> = observations.iter().filter_map(first_error).collect();
    let all = |holds: fn(&Error) -> bool| errors.len() >= FEWEST && errors.iter().all(holds);
    let mut sentences = Vec::new();
    let what = match errors.first().map(|error| error.case) {
        Some(Case::Jump(_)) if all(|error| error.got > error.expected) => {
            "Its wrong answers are all too large."
        }
        Some(Case::Jump(_)) if all(|error| error.got < error.expected) => {
            "Its wrong answers are all too small."
        }
        Some(Case::Jump(_)) => "",
        _ if all(|error| error.got == -1) => "It goes wrong by calling a safe move a crash.",
        _ if all(|error| error.expected == -1) => "It goes wrong by missing a crash.",
        _ if all(|error| error.got != -1 && error.expected != -1) => {
            "It goes wrong in the score, and not in the crashes."
        }
        _ => "",
    };
    sentences.extend((!what.is_empty()).then(|| what.into()));
    if errors.len() >= FEWEST
        && let Some(words) = first_wrong_move(&errors)
    {
        sentences.push(format!("Its first wrong move is always one that {words}."));
    }
    sentences
}

fn first_error(seen: &Observation) -> Option<Error<'_>> {
    let Outcome::Wrong(got) = &seen.outcome else { return None };
    let mut pairs = seen.case.values_in(&seen.expected).zip(seen.case.values_in(got)).enumerate();
    let (index, (expected, got)) = pairs.find(|(_, (expected, got))| expected != got)?;
    let (expected, got) = (expected.parse().ok()?, got.parse().ok()?);
    Some(Error { case: &seen.case, index, expected, got })
}

/// The kind of move that every first wrong one is, and that fewest of the right ones before them are.
fn first_wrong_move(errors: &[Error]) -> Option<&'static str> {
    let mut shared: Option<Vec<&str>> = None;
    let mut right_moves = Vec::new();
    for error in errors.iter().step_by(errors.len() / MOST_GAMES + 1) {
        let Case::Snake(record) = error.case else { return None };
        let mut moves = kinds_of_moves(record, error.index + 1);
        let wrong = moves.pop()?;
        shared.get_or_insert_with(|| wrong.clone()).retain(|kind| wrong.contains(kind));
        right_moves.extend(moves);
    }
    let count = |kind: &&str| right_moves.iter().filter(|kinds| kinds.contains(kind)).count();
    shared?.into_iter().min_by_key(count).filter(|kind| 4 * count(kind) <= 3 * right_moves.len())
}

fn kinds_of_moves(record: &Record, moves: usize) -> Vec<Vec<&'static str>> {
    let mut game: Game = record.start();
    let mut has_just_eaten = false;
    let mut all = Vec::new();
    for &way in &record.moves[..moves] {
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
