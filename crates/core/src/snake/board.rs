use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use hashbrown::HashSet;

use super::{Cell, Direction, Level};
use crate::{count, grouped};

/// A playing field that has been checked: its size, its walls and whether its edges join.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: u16,
    height: u16,
    wrap: bool,
    walls: Arc<[Cell]>,
    wall_set: Option<Arc<HashSet<Cell>>>,
}

/// Why a board cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// The width is 0 or too large.
    #[error("width must be at least 1 and at most 65,535, not {0}")]
    Width(u32),
    /// The height is 0 or too large.
    #[error("height must be at least 1 and at most 65,535, not {0}")]
    Height(u32),
    /// A wall is on the snake's first cell.
    #[error("a wall cannot stand on [0,0], where the snake starts")]
    WallOnStart,
    /// A wall is outside the board.
    #[error("wall {0} is off the board; a cell is [row,column]")]
    WallOffBoard(Cell),
    /// There are more than [`Board::MAX_WALLS`].
    #[error("too many walls: the limit is {}", grouped(Board::MAX_WALLS as u64))]
    TooManyWalls,
}

impl Board {
    /// The most walls that a board can have.
    pub const MAX_WALLS: usize = 250_000;

    /// An empty board with deadly edges. Sides run from 1 to 65,535.
    pub fn new(width: u32, height: u32) -> Result<Self, BoardError> {
        let side = |length| u16::try_from(length).ok().filter(|&length| length > 0);
        Ok(Self {
            width: side(width).ok_or(BoardError::Width(width))?,
            height: side(height).ok_or(BoardError::Height(height))?,
            wrap: false,
            walls: Arc::default(),
            wall_set: None,
        })
    }

    /// The same board with its opposite edges joined, or not.
    #[must_use]
    pub fn with_wrap(self, wrap: bool) -> Self {
        Self { wrap, ..self }
    }

    /// The same board with these walls. Their order and any repeats do not matter.
    pub fn with_walls(self, mut walls: Vec<Cell>) -> Result<Self, BoardError> {
        if walls.len() > Self::MAX_WALLS {
            return Err(BoardError::TooManyWalls);
        }
        if let Some(&wall) = walls.iter().find(|&&wall| !self.contains(wall)) {
            return Err(BoardError::WallOffBoard(wall));
        }
        if walls.contains(&Cell::START) {
            return Err(BoardError::WallOnStart);
        }
        walls.sort_unstable();
        walls.dedup();
        let wall_set =
            if walls.is_empty() { None } else { Some(Arc::new(walls.iter().copied().collect())) };
        Ok(Self { walls: walls.into(), wall_set, ..self })
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.height
    }

    /// Whether opposite edges join.
    pub fn wraps(&self) -> bool {
        self.wrap
    }

    /// The blocked cells, in reading order.
    pub fn walls(&self) -> &[Cell] {
        &self.walls
    }

    /// Whether `cell` is blocked.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        // Out of line, so that a move on an open board stays small.
        #[inline(never)]
        fn contains(walls: &HashSet<Cell>, cell: Cell) -> bool {
            walls.contains(&cell)
        }
        self.wall_set.as_ref().is_some_and(|walls| contains(walls, cell))
    }

    /// Whether `cell` is inside the edges.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        (cell.row < self.height) & (cell.column < self.width)
    }

    /// The cell one move from `cell`, wall or not; `None` past an edge that does not wrap.
    #[inline]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = cell.towards(direction);
        if self.contains(next) {
            return Some(next);
        }
        core::hint::cold_path();
        if !self.wrap {
            return None;
        }
        Some(match direction {
            Direction::Up => Cell::new(self.height - 1, cell.column),
            Direction::Down => Cell::new(0, cell.column),
            Direction::Left => Cell::new(cell.row, self.width - 1),
            Direction::Right => Cell::new(cell.row, 0),
        })
    }

    /// The move from one cell to another, if they are neighbours.
    pub(crate) fn way(&self, from: Cell, to: Cell) -> Option<Direction> {
        // On a wrapped side of 2, both ways lead to the same cell, and the straight one counts.
        let straight = Direction::ALL.into_iter().find(|&way| from.towards(way) == to);
        let wrapped = |&way: &Direction| self.neighbour(from, way) == Some(to);
        straight.or_else(|| Direction::ALL.into_iter().find(wrapped))
    }

    /// The number of cells that are not walls: the length of a snake that fills the board.
    pub fn open_cells(&self) -> u32 {
        self.area() - self.walls.len() as u32
    }

    pub(crate) fn area(&self) -> u32 {
        u32::from(self.width) * u32::from(self.height)
    }

    /// The place of `cell` in reading order.
    pub(crate) fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.width) + usize::from(cell.column)
    }

    /// The `index`th cell in reading order.
    pub(crate) fn cell_at(&self, index: u32) -> Cell {
        let width = u32::from(self.width);
        Cell::new((index / width) as u16, (index % width) as u16)
    }
}

/// The settings that scores are kept by, such as `24×16 rooms, wrap`.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}×{}", self.width, self.height)?;
        match Level::of(self) {
            Some(level) => write!(formatter, " {level}")?,
            None if self.walls.is_empty() => {}
            None => write!(formatter, ", {}", count(self.walls.len(), "wall"))?,
        }
        if self.wrap {
            formatter.write_str(", wrap")?;
        }
        Ok(())
    }
}
