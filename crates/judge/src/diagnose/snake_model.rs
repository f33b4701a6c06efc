//! Snake, played with some rules changed. The default of each is right.

use std::collections::VecDeque;

use snake_core::snake::Direction::{self, Down, Left, Right, Up};
use snake_core::snake::Record;

/// A row and a column, which may be off the board.
type Point = [i32; 2];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Rules {
    pub(super) body: Body,
    pub(super) food: Food,
    pub(super) score: Score,
    pub(super) sides: Sides,
    pub(super) steering: Steering,
    /// Whether it eats before it looks for a crash, so that food under the tail makes one.
    pub(super) eats_first: bool,
    pub(super) start: Point,
    /// How far out the top, bottom, left and right edges are moved.
    pub(super) margins: [i32; 4],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Body {
    #[default]
    Right,
    TailStillCounts,
    TailStays,
    /// The same, and it never counts the first cell.
    TailStaysButForTheStart,
    NeverChecked,
    /// Sharing a row or a column with the body counts as hitting it.
    HitByEither,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Food {
    #[default]
    Right,
    Swapped,
    NeverFound,
    FoundByEither,
    /// It both removes the food from the list and moves on in the list.
    EveryOther,
    AlwaysTheFirst,
    LastFirst,
    AnyOnce,
    /// Food that is listed twice is there once.
    AnyFromASet,
    AnyAgainAndAgain,
    /// It reads past the end of the list, before any check, or after checking the edge or the body.
    OverrunAtOnce,
    OverrunAfterEdge,
    OverrunAfterBody,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Score {
    #[default]
    Right,
    Length,
    LengthLessOne,
    OneShort,
    Zero,
    BeforeEating,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Sides {
    #[default]
    Right,
    Swapped,
    BothWidth,
    BothHeight,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Steering {
    #[default]
    Right,
    UpForDown,
    LeftForRight,
    RowsForColumns,
    Always(Direction),
    /// These two, which may be the same, leave the head where it is.
    Ignores([Direction; 2]),
}

impl Rules {
    /// Whether it may step off a grid of the right size.
    pub(super) fn leaves_the_board(&self) -> bool {
        !matches!(self.sides, Sides::Right) || self.margins.contains(&1)
    }

    pub(super) fn only_misses_edges(&self) -> bool {
        self.margins.contains(&1) && *self == Self { margins: self.margins, ..Self::default() }
    }

    /// The scores as a harness writes them. `None` if it throws.
    pub(super) fn play(&self, record: &Record) -> Option<String> {
        let mut food: Vec<Point> =
            record.food.iter().map(|cell| [cell.row.into(), cell.column.into()]).collect();
        if self.food == Food::LastFirst {
            food.reverse();
        }
        if self.food == Food::EveryOther {
            food = food.into_iter().step_by(2).collect();
        }
        let mut body = VecDeque::from([self.start]);
        let mut eaten = 0;
        let mut scores = Vec::new();
        for &way in &record.moves {
            let head = self.next(body[0], way);
            let is_off = self.is_off_the_board(head, record);
            let is_bitten = self.is_bitten(head, &body);
            let reads_food = match self.food {
                Food::OverrunAtOnce => true,
                Food::OverrunAfterEdge => !is_off,
                Food::OverrunAfterBody => !is_off && !is_bitten,
                _ => false,
            };
            if reads_food && food.is_empty() {
                return None;
            }
            let eats = self.eat(head, &mut food);
            let bites_its_tail = self.eats_first
                && eats
                && meets(body[body.len() - 1], head, self.body == Body::HitByEither);
            // A score of one less than nothing reads as a crash.
            let is_short = self.score == Score::OneShort && eaten == 0 && !eats;
            if is_off || is_bitten || bites_its_tail || is_short {
                scores.push("-1".into());
                break;
            }
            eaten += usize::from(eats);
            body.push_front(head);
            if !eats && !matches!(self.body, Body::TailStays | Body::TailStaysButForTheStart) {
                body.pop_back();
            }
            let score = match self.score {
                Score::Right => eaten,
                Score::Length => body.len(),
                Score::LengthLessOne => body.len() - 1,
                Score::OneShort => eaten - 1,
                Score::Zero => 0,
                Score::BeforeEating => eaten - usize::from(eats),
            };
            scores.push(score.to_string());
        }
        Some(scores.join(","))
    }

    fn next(&self, [row, column]: Point, way: Direction) -> Point {
        let way = if let Steering::Always(only) = self.steering { only } else { way };
        let [down, right] = match way {
            Up => [-1, 0],
            Down => [1, 0],
            Left => [0, -1],
            Right => [0, 1],
        };
        match self.steering {
            Steering::Ignores(ways) if ways.contains(&way) => [row, column],
            Steering::UpForDown => [row - down, column + right],
            Steering::LeftForRight => [row + down, column - right],
            Steering::RowsForColumns => [row + right, column + down],
            _ => [row + down, column + right],
        }
    }

    fn is_off_the_board(&self, [row, column]: Point, record: &Record) -> bool {
        let (width, height) = (i32::from(record.board.width()), i32::from(record.board.height()));
        let (rows, columns) = match self.sides {
            Sides::Right => (height, width),
            Sides::Swapped => (width, height),
            Sides::BothWidth => (width, width),
            Sides::BothHeight => (height, height),
        };
        let [top, bottom, left, right] = self.margins;
        !(-top..rows + bottom).contains(&row) || !(-left..columns + right).contains(&column)
    }

    fn is_bitten(&self, head: Point, body: &VecDeque<Point>) -> bool {
        let checked = match self.body {
            Body::NeverChecked => 0,
            Body::TailStillCounts | Body::TailStays => body.len(),
            _ => body.len() - 1,
        };
        body.iter().take(checked).any(|&cell| meets(cell, head, self.body == Body::HitByEither))
    }

    /// Takes what it eats off `food`.
    fn eat(&self, head: Point, food: &mut Vec<Point>) -> bool {
        let sought = if self.food == Food::Swapped { [head[1], head[0]] } else { head };
        let is_found = |&cell| meets(cell, sought, self.food == Food::FoundByEither);
        let Some(index) = food.iter().position(is_found) else { return false };
        match self.food {
            Food::NeverFound => return false,
            Food::AlwaysTheFirst => return index == 0,
            Food::AnyAgainAndAgain => {}
            Food::AnyFromASet => food.retain(|&cell| cell != sought),
            _ if index == 0 || self.food == Food::AnyOnce => _ = food.remove(index),
            _ => return false,
        }
        true
    }
}

fn meets(one: Point, other: Point, by_either: bool) -> bool {
    if by_either { one[0] == other[0] || one[1] == other[1] } else { one == other }
}
