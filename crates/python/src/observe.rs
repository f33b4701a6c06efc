//! A game as arrays.

use snake_core::named_choices;
use snake_core::snake::Direction::{Down, Left, Right, Up};
use snake_core::snake::{Board, Cell, Game};

pub(crate) const EMPTY: u8 = 0;
const WALL: u8 = 1;
pub(crate) const FOOD: u8 = 2;
pub(crate) const HEAD: u8 = 3;
/// Plus the action that left the cell, which leads to the next one towards the head.
pub(crate) const BODY: u8 = 4;

const FEATURES: usize = 11;
const PLANES: usize = 4;

named_choices! {
    pub(crate) enum Observation {
        Grid = "grid",
        Features = "features",
        Planes = "planes",
    }
}

pub(crate) fn index(board: &Board, cell: Cell) -> usize {
    usize::from(cell.row) * usize::from(board.width()) + usize::from(cell.column)
}

pub(crate) fn bare_grid(board: &Board) -> Vec<u8> {
    let mut grid = vec![EMPTY; usize::from(board.width()) * usize::from(board.height())];
    for &wall in board.walls() {
        grid[index(board, wall)] = WALL;
    }
    grid
}

impl Observation {
    /// Its bytes, on a board of this many cells.
    pub(crate) fn size(self, cells: usize) -> usize {
        match self {
            Self::Grid => cells,
            Self::Features => FEATURES,
            Self::Planes => PLANES * cells,
        }
    }

    /// Adds that of `game`, whose grid is `grid`, to `out`.
    #[inline]
    pub(crate) fn write(self, game: &Game, grid: &[u8], out: &mut Vec<u8>) {
        match self {
            Self::Grid => out.extend_from_slice(grid),
            Self::Features => out.extend(features(game)),
            Self::Planes => {
                let start = out.len();
                out.resize(start + self.size(grid.len()), 0);
                draw_planes(game, &mut out[start..]);
            }
        }
    }
}

/// Walls, food, the head, and the body, which fades from the head to the tail.
fn draw_planes(game: &Game, planes: &mut [u8]) {
    let (board, cells) = (game.board(), planes.len() / PLANES);
    for &wall in board.walls() {
        planes[index(board, wall)] = u8::MAX;
    }
    if let Some(food) = game.food() {
        planes[cells + index(board, food)] = u8::MAX;
    }
    planes[2 * cells + index(board, game.head())] = u8::MAX;
    let length = game.body().len() as u32;
    for (cell, behind) in game.body().zip(0..) {
        planes[3 * cells + index(board, cell)] =
            (u32::from(u8::MAX) * (length - behind)).div_ceil(length) as u8;
    }
}

/// Danger ahead, to the right and to the left; the heading; and where the food lies.
fn features(game: &Game) -> [u8; FEATURES] {
    let heading = game.heading().unwrap_or(Right);
    let clockwise = match heading {
        Up => Right,
        Right => Down,
        Down => Left,
        Left => Up,
    };
    let head = game.head();
    let food = game.food().unwrap_or(head);
    let features = [
        !game.is_safe(heading),
        !game.is_safe(clockwise),
        !game.is_safe(clockwise.opposite()),
        heading == Left,
        heading == Right,
        heading == Up,
        heading == Down,
        food.column < head.column,
        food.column > head.column,
        food.row < head.row,
        food.row > head.row,
    ];
    features.map(u8::from)
}
