//! How the snake's cells join, which is what tells a coiled snake's order.

use super::{Cell, Direction, Game};

/// One cell of the snake, and the ways to its neighbours in the body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// The way to the cell before it; `None` for the head.
    pub to_head: Option<Direction>,
    /// The way to the cell after it; `None` for the tail.
    pub to_tail: Option<Direction>,
}

impl Segment {
    /// Whether the body goes on from here that way.
    pub fn joins(self, way: Direction) -> bool {
        self.to_head == Some(way) || self.to_tail == Some(way)
    }
}

impl Game {
    /// How the snake passes through `cell`, if it does.
    pub fn segment(&self, cell: Cell) -> Option<Segment> {
        let length = self.body().len() as u32;
        let age = self.trail.age(cell, length.into())?;
        let way_into = |age| self.board().way(self.trail.cell(age + 1), self.trail.cell(age));
        let to_tail = if age + 1 < length { way_into(age).map(Direction::opposite) } else { None };
        Some(Segment { to_head: age.checked_sub(1).and_then(way_into), to_tail })
    }

    /// The ASCII character for a [`segment`](Self::segment): an arrow for the head,
    /// `o` for the tail, and a line or a corner between them.
    pub fn symbol(&self, segment: Segment) -> char {
        use Direction::{Down, Left, Right, Up};
        match (segment.to_head, segment.to_tail) {
            (None, _) => match self.heading() {
                Some(Up) => '^',
                Some(Down) => 'v',
                Some(Left) => '<',
                Some(Right) => '>',
                None => '@',
            },
            (_, None) => 'o',
            (Some(Up | Down), Some(Up | Down)) => '|',
            (Some(Left | Right), Some(Left | Right)) => '-',
            _ if segment.joins(Down) == segment.joins(Right) => '/',
            _ => '\\',
        }
    }
}
