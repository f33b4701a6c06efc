use core::fmt;

use serde::{Deserialize, Serialize};

/// A place on the board, written `[row,column]` and counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u16; 2]", into = "[u16; 2]")]
#[repr(C, align(4))]
pub struct Cell {
    /// Grows downwards.
    pub row: u16,
    /// Grows to the right.
    pub column: u16,
}

impl Cell {
    /// Where every snake starts.
    pub const START: Self = Self::new(0, 0);

    /// The cell at `row` and `column`.
    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }

    /// Both halves as one number, laid out as they are in memory.
    #[inline]
    pub(crate) fn bits(self) -> u32 {
        u32::from(self.row) | u32::from(self.column) << 16
    }

    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self::new(bits as u16, (bits >> 16) as u16)
    }

    /// The next cell that way. Stepping off the top or the left gives one that no board contains.
    #[inline]
    pub(crate) fn towards(self, direction: Direction) -> Self {
        // Up, down, left and right: the row is the low half of the bits, and the column the high.
        const OFFSETS: [i32; 4] = [-1, 1, -1 << 16, 1 << 16];
        Self::from_bits(self.bits().wrapping_add_signed(OFFSETS[direction as usize]))
    }
}

impl From<[u16; 2]> for Cell {
    fn from([row, column]: [u16; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for [u16; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.column]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "[{},{}]", self.row, self.column)
    }
}

/// One move, written `U`, `D`, `L` or `R`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction that `letter` names, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }

    /// `U`, `D`, `L` or `R`.
    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// `up`, `down`, `left` or `right`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(formatter, self.letter())
    }
}

// By hand, since the derive can't bound the length of an array.
#[cfg(feature = "openapi")]
impl utoipa::PartialSchema for Cell {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        use utoipa::openapi::{ArrayBuilder, ObjectBuilder, Type};

        let index = ObjectBuilder::new()
            .schema_type(Type::Integer)
            .minimum(Some(0))
            .maximum(Some(u16::MAX));
        ArrayBuilder::new()
            .description(Some("A row, then a column."))
            .items(index)
            .min_items(Some(2))
            .max_items(Some(2))
            .examples([[1, 2]])
            .into()
    }
}

#[cfg(feature = "openapi")]
impl utoipa::ToSchema for Cell {}
