use alloc::vec::Vec;

use super::{Board, Cell};
use crate::named_choices;

/// A built-in board with walls. Every free cell of each can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Blocks to weave between.
    Pillars,
    /// One large cross.
    Cross,
    /// A yard with four gates.
    Arena,
    /// Four rooms with doors.
    Rooms,
    /// One winding corridor.
    Zigzag,
}
named_choices!(Level {
    Pillars => "pillars",
    Cross => "cross",
    Arena => "arena",
    Rooms => "rooms",
    Zigzag => "zigzag",
});

impl Level {
    /// The level's board, with deadly edges.
    pub fn board(self) -> Board {
        let board = Board::new(self.width() as u32, self.height() as u32);
        board.and_then(|board| board.with_walls(self.walls())).expect("a test builds every level")
    }

    /// The level that has the size and walls of `board`.
    pub fn of(board: &Board) -> Option<Self> {
        if board.walls().is_empty() {
            return None;
        }
        Self::ALL.iter().copied().find(|level| {
            level.width() == usize::from(board.width())
                && level.height() == usize::from(board.height())
                && level.walls() == board.walls()
        })
    }

    fn width(self) -> usize {
        self.picture().lines().next().unwrap_or_default().len()
    }

    fn height(self) -> usize {
        self.picture().lines().count()
    }

    /// In reading order, as a board keeps them.
    fn walls(self) -> Vec<Cell> {
        let mut walls = Vec::new();
        for (row, line) in self.picture().lines().enumerate() {
            for (column, _) in line.match_indices('#') {
                walls.push(Cell::new(row as u16, column as u16));
            }
        }
        walls
    }

    /// One line a row, with `#` for a wall and `.` for a free cell.
    fn picture(self) -> &'static str {
        match self {
            Self::Pillars => include_str!("levels/pillars.txt"),
            Self::Cross => include_str!("levels/cross.txt"),
            Self::Arena => include_str!("levels/arena.txt"),
            Self::Rooms => include_str!("levels/rooms.txt"),
            Self::Zigzag => include_str!("levels/zigzag.txt"),
        }
    }
}
