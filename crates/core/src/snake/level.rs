use alloc::vec::Vec;

use super::{Board, Cell};
use crate::named_choices;

named_choices! {
    /// A built-in board with walls. Every free cell of each can be reached.
    pub enum Level {
        /// Blocks to weave between.
        Pillars = "pillars",
        /// One large cross.
        Cross = "cross",
        /// A yard with four gates.
        Arena = "arena",
        /// Four rooms with doors.
        Rooms = "rooms",
        /// One winding corridor.
        Zigzag = "zigzag",
    }
}

impl Level {
    /// The level's board, with deadly edges.
    pub fn board(self) -> Board {
        let rows: Vec<&str> = self.picture().lines().collect();
        let mut walls = Vec::new();
        for (row, line) in rows.iter().enumerate() {
            for (column, _) in line.match_indices('#') {
                walls.push(Cell::new(row as u16, column as u16));
            }
        }
        let board = Board::new(rows[0].len() as u32, rows.len() as u32);
        board.and_then(|board| board.with_walls(walls)).expect("a test builds every level")
    }

    /// The level that has the size and walls of `board`.
    pub fn of(board: &Board) -> Option<Self> {
        if board.walls().is_empty() {
            return None;
        }
        Self::ALL.iter().copied().find(|level| level.board().with_wrap(board.wraps()) == *board)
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
