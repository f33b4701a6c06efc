//! How the snake's cells join, which is what tells a coiled snake's order.

use super::{Cell, Direction, Game};

/// One cell of the snake, and the ways to its neighbours in the body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// Where it is.
    pub cell: Cell,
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
    /// The snake's cells and how they join, head first.
    pub fn segments(&self) -> impl Iterator<Item = Segment> + '_ {
        let mut cells = self.body().peekable();
        let mut to_head = None;
        core::iter::from_fn(move || {
            let cell = cells.next()?;
            let onward = cells.peek().and_then(|&behind| self.board().way(behind, cell));
            let segment = Segment { cell, to_head, to_tail: onward.map(Direction::opposite) };
            to_head = onward;
            Some(segment)
        })
    }

    /// The ASCII character for one of its [`segments`](Self::segments): an arrow for the head,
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
