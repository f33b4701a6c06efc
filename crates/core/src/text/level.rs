//! A board drawn as text.

use alloc::string::ToString;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::Range;

use super::decode::{Decoder, Source};
use super::error::{Fault, Place, TextError};
use crate::snake::{Board, Cell, Direction};
use crate::words::quoted;

const MAX_SIDE: usize = 1000;
const MAX_TEXT_MIB: usize = 4;

/// The offset of each cell's character, row by row.
type Rows = Vec<Vec<usize>>;

/// Reads a level: one line a row, `#` for a wall and `.` for a free cell. A wall all round it is
/// the board's edge. The snake must be able to reach every free cell, across the edges if they `wrap`.
pub fn read_level(source: Source, wrap: bool) -> Result<Board, TextError> {
    let mut decoder = Decoder::new(source);
    decoder.read_all(MAX_TEXT_MIB)?;
    let text = &decoder.text;
    board(text, wrap).map_err(|fault| decoder.explain(fault.locate(text, Place::default())))
}

fn board(text: &str, wrap: bool) -> Result<Board, Fault> {
    // A picture with dots may be spaced out; one without them uses spaces for free cells.
    let has_dots = text.contains('.');
    let drawn = rows(text, has_dots)?;
    let rows = inside_border(text, &drawn, has_dots).unwrap_or(drawn);
    let Some(width) = rows.iter().map(Vec::len).max() else {
        return Err(Fault::at(0, "the level is empty; draw it with `#` (wall) and `.` (free)"));
    };
    if let Some(at) = text.rfind('@').filter(|at| rows[0].first() != Some(at)) {
        return Err(Fault::at(at, "the snake always starts at the top left"));
    }
    let mut walls = Vec::new();
    for (row, offsets) in (0..).zip(&rows) {
        let (length, usual) = (offsets.len(), rows[0].len());
        if has_dots && length != usual {
            let cause = format!("this row has {length} cells, and the first has {usual}");
            return Err(Fault::at(offsets.last().copied().unwrap_or_default(), cause));
        }
        let columns = (0..).zip(offsets).filter(|&(_, &at)| text[at..].starts_with('#'));
        walls.extend(columns.map(|(column, _)| Cell::new(row, column)));
    }
    let place = |cell: Cell| {
        let row = &rows[usize::from(cell.row)];
        row.get(usize::from(cell.column)).or(row.last()).copied().unwrap_or_default()
    };
    let board = Board::new(width as u32, rows.len() as u32)
        .and_then(|board| board.with_wrap(wrap).with_walls(walls))
        .map_err(|error| Fault::at(place(Cell::START), error.to_string()))?;
    if let Some(cell) = first_sealed_cell(&board) {
        return Err(Fault::at(place(cell), format!("the snake can't reach {cell} from [0,0]")));
    }
    Ok(board)
}

fn rows(text: &str, has_dots: bool) -> Result<Rows, Fault> {
    let mut rows = Vec::new();
    for line in lines(text.trim_end()) {
        let mut row = Vec::new();
        for (index, character) in text[line.clone()].trim_end().char_indices() {
            let at = line.start + index;
            match character {
                ' ' | '\t' if has_dots => continue,
                '#' | '.' | ' ' | '@' => row.push(at),
                _ => {
                    let shown = quoted(&character.to_string());
                    let cause = format!("{shown} is neither `#` (wall) nor `.` (free)");
                    return Err(Fault::new(at..at + character.len_utf8(), cause));
                }
            }
            if row.len() > MAX_SIDE || rows.len() >= MAX_SIDE {
                let cause = "the level is too large: the limit is 1,000 cells a side";
                return Err(Fault::at(at, cause));
            }
        }
        if !row.is_empty() || !has_dots && rows.len() < MAX_SIDE {
            rows.push(row);
        }
    }
    Ok(rows)
}

/// The rows within a wall that runs all round the picture, if one does.
fn inside_border(text: &str, rows: &Rows, has_dots: bool) -> Option<Rows> {
    let mut drawn = Vec::new();
    for row in rows.iter().skip_while(|row| row.is_empty()) {
        let indent = row.iter().take_while(|&&at| text[at..].starts_with(' ')).count();
        drawn.push(&row[indent..]);
    }
    let [top, middle @ .., bottom] = &drawn[..] else { return None };
    let is_solid = |row: &[usize]| row.iter().all(|&at| text[at..].starts_with('#'));
    let inside = |row: &&[usize]| {
        let [left, cells @ .., right] = row else { return None };
        (is_solid(&[*left, *right]) && (has_dots || row.len() == top.len())).then(|| cells.to_vec())
    };
    let has_ends = !middle.is_empty() && top.len() > 2 && is_solid(top) && is_solid(bottom);
    if has_ends { middle.iter().map(inside).collect() } else { None }
}

fn first_sealed_cell(board: &Board) -> Option<Cell> {
    let mut seen = vec![false; board.area() as usize];
    for &wall in board.walls() {
        seen[board.index(wall)] = true;
    }
    let mut frontier = vec![Cell::START];
    while let Some(cell) = frontier.pop() {
        if !seen[board.index(cell)] {
            seen[board.index(cell)] = true;
            frontier.extend(Direction::ALL.iter().filter_map(|&way| board.neighbour(cell, way)));
        }
    }
    let index = seen.iter().position(|seen| !seen)?;
    Some(board.cell_at(index as u32))
}

/// The lines of `text`, each with its line end.
fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.split_inclusive('\n').scan(0, |at, line| {
        *at += line.len();
        Some(*at - line.len()..*at)
    })
}
