use super::Board;
use crate::named_choices;
use crate::text::{read_level, source};

/// A built-in board with walls. Every free cell of each can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
        read_level(source(self.picture().as_bytes()), false).expect("a test reads every level")
    }

    /// The level that has the size and walls of `board`.
    pub fn of(board: &Board) -> Option<Self> {
        let (width, walls) = (usize::from(board.width()), board.walls());
        Self::ALL.iter().copied().find(|level| {
            let picture = level.picture();
            let drawn =
                picture.match_indices('#').map(|(at, _)| (at / (width + 1), at % (width + 1)));
            picture.find('\n') == Some(width)
                && picture.len() == (width + 1) * usize::from(board.height())
                && drawn.eq(walls.iter().map(|wall| (wall.row.into(), wall.column.into())))
        })
    }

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
