//! Which variables are the snake, and the first move after which one is not.
//!
//! A small failing game says too little, so the solution also plays a fixed one.

use snake_core::snake::Direction::{Down, Left, Right};
use snake_core::snake::{Board, Cell, Record};

use super::body::{Cells, Form, Reading};
use super::run::Run;
use super::steps::Variable;
use super::value::Value;
use crate::case::Case;

/// It moves both ways before it eats, and then moves on at lengths 2 and 3.
pub(super) fn fixed_game() -> Option<Case> {
    let food = vec![Cell::new(1, 3), Cell::new(2, 2), Cell::new(0, 0)];
    let moves = vec![Right, Down, Right, Right, Down, Left, Left, Left];
    Some(Case::Snake(Record::new(Board::new(5, 4).ok()?, food, moves)))
}

/// A variable that has been shown to be the body.
#[derive(Clone, Debug)]
pub(super) struct Body {
    pub(super) reading: Reading,
    /// The first move of the traced game after which it is wrong, counted from 0.
    pub(super) wrong_move: Option<usize>,
}

/// The solution's variables after a move that both it and the right game survive.
struct Moment<'a> {
    paths: Vec<Variable<&'a Value>>,
    board: &'a Board,
    right: Cells,
    tail: [i64; 2],
    has_eaten: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Match {
    Exact,
    /// The tail's cell is free by the next move, so a right solution may leave it out.
    LacksTail,
    Wrong,
}

/// What one reading gives after each move of a game, for as long as it gives anything.
struct Following<'a> {
    moments: &'a [Moment<'a>],
    cells: Vec<Cells>,
    matches: Vec<Match>,
}

pub(super) fn numbers(cell: Cell) -> [i64; 2] {
    [cell.row.into(), cell.column.into()]
}

fn moments(run: &Run) -> Vec<Moment<'_>> {
    let Case::Snake(record) = &run.case else { return Vec::new() };
    let mut game = record.start();
    let mut moments = Vec::new();
    for (index, &way) in run.returns().into_iter().zip(&record.moves) {
        let (stop, score) = (&run.stops[index], game.score());
        if game.step(way).is_err() || stop.answer() == Some("-1") {
            break;
        }
        moments.push(Moment {
            paths: stop.paths(),
            board: &record.board,
            right: game.body().map(numbers).collect(),
            tail: numbers(game.tail()),
            has_eaten: game.score() > score,
        });
    }
    moments
}

impl<'a> Following<'a> {
    fn new(reading: &Reading, moments: &'a [Moment]) -> Self {
        let cells: Vec<Cells> =
            moments.iter().map_while(|it| reading.cells(&it.paths, it.board)).collect();
        let mut matches = Vec::new();
        for (own, Moment { right, tail, .. }) in cells.iter().zip(moments) {
            matches.push(match Vec::from_iter(own.symmetric_difference(right))[..] {
                [] => Match::Exact,
                [only] if only == tail => Match::LacksTail,
                _ => Match::Wrong,
            });
        }
        Self { moments, cells, matches }
    }

    /// Whether leaving out the tail is its design. It then does so by the time that it has grown,
    /// and is not wrong in another way before it is exact again.
    fn spares_the_tail(&self) -> bool {
        let Some(first) = self.matches.iter().position(|&it| it == Match::LacksTail) else {
            return false;
        };
        let was_short = self.moments[..first].iter().all(|moment| moment.right.len() == 1);
        let next = self.matches[first..].iter().find(|&&it| it != Match::LacksTail);
        was_short && next != Some(&Match::Wrong)
    }

    fn wrong_move(&self, spares_the_tail: bool) -> Option<usize> {
        self.matches
            .iter()
            .position(|&it| it == Match::Wrong || it == Match::LacksTail && !spares_the_tail)
    }

    /// Those before it goes wrong at which it is exactly the snake.
    fn right_moments(&self, spares_the_tail: bool) -> impl Iterator<Item = &'a Moment<'a>> {
        let end = self.wrong_move(spares_the_tail).unwrap_or(self.matches.len());
        self.matches[..end]
            .iter()
            .zip(self.moments)
            .filter(|(it, _)| **it == Match::Exact)
            .map(|(_, moment)| moment)
    }
}

/// A variable that only resembles the body, such as the head or a list of visited cells, lacks one
/// of these.
fn is_evidence(reading: &Reading, right: &[&Moment], grows: bool) -> bool {
    let frees_its_tail = right.iter().any(|moment| !moment.has_eaten);
    let is_long = right.iter().any(|moment| moment.right.len() > 1);
    let shows_its_form =
        right.iter().any(|moment| moment.right.iter().any(|cell| cell[0] > 0 && cell[1] > 0));
    let is_plain =
        reading.length.is_none() && matches!(reading.form, Form::Pairs | Form::Grid { .. });
    let could_be_one_cell = matches!(reading.form, Form::Alternating);
    right.len() >= 2
        && frees_its_tail
        && (is_plain || shows_its_form)
        && (is_long || grows && !could_be_one_cell)
}

/// The one that goes wrong first, or else the first that is right throughout.
pub(super) fn find_body(traced: &Run, fixed: &Run) -> Option<Body> {
    let (traced_moments, fixed_moments) = (moments(traced), moments(fixed));
    let first_return =
        [fixed, traced].into_iter().find_map(|run| Some(&run.stops[*run.returns().first()?]))?;
    // For each variable, the reading that is right for longest, and how long that is.
    let mut bodies: Vec<(Body, usize)> = Vec::new();
    for reading in Reading::all_at(first_return) {
        if let Some(length) = &reading.length
            && !fixed_moments
                .iter()
                .chain(&traced_moments)
                .all(|it| length.value(&it.paths) == Some(it.right.len()))
        {
            continue;
        }
        let (in_traced, in_fixed) =
            (Following::new(&reading, &traced_moments), Following::new(&reading, &fixed_moments));
        let spares_the_tail = in_fixed.spares_the_tail();
        let right: Vec<&Moment> = in_fixed
            .right_moments(spares_the_tail)
            .chain(in_traced.right_moments(spares_the_tail))
            .collect();
        let grows = in_fixed.cells.iter().any(|cells| cells.len() > 1);
        if !is_evidence(&reading, &right, grows) {
            continue;
        }
        let body = Body { wrong_move: in_traced.wrong_move(spares_the_tail), reading };
        match bodies.iter_mut().find(|(known, _)| known.reading.path == body.reading.path) {
            Some(known) if known.1 < right.len() => *known = (body, right.len()),
            Some(_) => {}
            None => bodies.push((body, right.len())),
        }
    }
    // A member of the game is a better name for it than a local variable is.
    let order = |body: &Body| {
        (body.wrong_move.unwrap_or(usize::MAX), !body.reading.path.contains(['.', '>']))
    };
    bodies.into_iter().map(|(body, _)| body).min_by_key(order)
}
