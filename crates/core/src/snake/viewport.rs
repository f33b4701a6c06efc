use core::ops::Range;

use super::{Board, Cell};
use crate::visible::visible;

/// The part of a board that fits on a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The rows shown.
    pub rows: Range<u16>,
    /// The columns shown.
    pub columns: Range<u16>,
}

impl Viewport {
    /// At most `width` by `height` cells, with `centre` as near the middle as the edges allow.
    pub fn around(board: &Board, centre: Cell, width: u16, height: u16) -> Self {
        let span = |middle: u16, room: u16, side: u16| {
            let span = visible(middle.into(), usize::from(room / 2), room.into(), side.into());
            span.start as u16..span.end as u16
        };
        Self {
            rows: span(centre.row, height, board.height()),
            columns: span(centre.column, width, board.width()),
        }
    }

    /// Whether `cell` is shown.
    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.columns.contains(&cell.column)
    }
}
