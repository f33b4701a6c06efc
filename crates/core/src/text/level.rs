//! A board drawn as text.

use alloc::format;
use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use super::error::{Fault, Place, TextError};
use super::input::Input;
use crate::snake::{Board, Cell, Direction};
use crate::words::quoted;

const MAX_SIDE: usize = 1000;
const MAX_TEXT_MIB: usize = 4;

/// Reads a level from a [source](super): one line a row, `#` for a wall and `.` for a free cell.
/// The snake must be able to reach every free cell, across the edges if they `wrap`.
pub fn read_level(source: impl FnMut(&mut [u8]) -> usize, wrap: bool) -> Result<Board, TextError> {
    let text = Input::new(source).read_all(MAX_TEXT_MIB)?;
    board(&text, wrap).map_err(|fault| fault.locate(&text, Place::default()))
}

fn board(text: &str, wrap: bool) -> Result<Board, Fault> {
    let rows = rows(text)?;
    let width = rows.iter().map(Vec::len).max().unwrap_or_default();
    let place = |cell: Cell| {
        let row = &rows[usize::from(cell.row)];
        row.get(usize::from(cell.column)).or(row.last()).map_or(0..0, |&at| at..at + 1)
    };
    let mut walls = Vec::new();
    for (row, offsets) in (0..).zip(&rows) {
        if offsets.len() != rows[0].len() && text.contains('.') {
            let cause = format!(
                "this row has {} cells, and the first has {}",
                offsets.len(),
                rows[0].len()
            );
            return Err(Fault::new(place(Cell::new(row, u16::MAX)), cause));
        }
        let drawn = (0..).zip(offsets).filter(|&(_, &at)| text.as_bytes()[at] == b'#');
        walls.extend(drawn.map(|(column, _)| Cell::new(row, column)));
    }
    let board =
        Board::new(width as u32, rows.len() as u32).and_then(|board| board.with_walls(walls));
    let board =
        board.map_err(|error| Fault::new(place(Cell::START), error.to_string()))?.with_wrap(wrap);
    match first_sealed_cell(&board) {
        Some(cell) => {
            Err(Fault::new(place(cell), format!("the snake can't reach {cell} from [0,0]")))
        }
        None => Ok(board),
    }
}

/// The offset of each cell's character, row by row.
fn rows(text: &str) -> Result<Vec<Vec<usize>>, Fault> {
    // A picture with dots may be spaced out; one without them uses spaces for free cells.
    let has_dots = text.contains('.');
    let (mut rows, mut start) = (Vec::new(), 0);
    for line in text.trim_end().split('\n') {
        let mut row = Vec::new();
        for (index, character) in line.trim_end().char_indices() {
            let span = start + index..start + index + character.len_utf8();
            match character {
                ' ' | '\t' if has_dots => continue,
                '#' | '.' | ' ' => row.push(span.start),
                '@' if rows.is_empty() && row.is_empty() => row.push(span.start),
                '@' => return Err(Fault::new(span, "the snake always starts at the top left")),
                _ => {
                    let cause = format!(
                        "{} is neither `#` (wall) nor `.` (free)",
                        quoted(&character.to_string())
                    );
                    return Err(Fault::new(span, cause));
                }
            }
            if row.len() > MAX_SIDE || rows.len() >= MAX_SIDE {
                return Err(Fault::new(
                    span,
                    "the level is too large: the limit is 1,000 cells a side",
                ));
            }
        }
        start += line.len() + 1;
        if !row.is_empty() || !has_dots && rows.len() < MAX_SIDE {
            rows.push(row);
        }
    }
    match rows.iter().all(Vec::is_empty) {
        true => Err(Fault::new(0..0, "the level is empty; draw it with `#` (wall) and `.` (free)")),
        false => Ok(rows),
    }
}

fn first_sealed_cell(board: &Board) -> Option<Cell> {
    let mut seen = vec![false; board.area() as usize];
    board.walls().iter().for_each(|&wall| seen[board.index(wall)] = true);
    let mut frontier = vec![Cell::START];
    while let Some(cell) = frontier.pop() {
        if !core::mem::replace(&mut seen[board.index(cell)], true) {
            frontier.extend(Direction::ALL.iter().filter_map(|&way| board.neighbour(cell, way)));
        }
    }
    seen.iter().position(|seen| !seen).map(|index| board.cell_at(index as u32))
}
