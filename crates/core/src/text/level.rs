//! A board drawn as text.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::decode::{Decoder, ReadResult};
use super::error::{Fault, Place, TextError};
use crate::snake::{Board, Cell, Direction};
use crate::words::quoted;

const MAX_SIDE: usize = 1000;
const MAX_TEXT_MIB: usize = 4;

/// Reads a level from a [source](super): one line a row, `#` for a wall and `.` for a free cell.
/// A wall all round it is the board's edge. The snake must be able to reach every free cell, across
/// the edges if they `wrap`.
pub fn read_level<R: ReadResult>(
    mut source: impl FnMut(&mut [u8]) -> R,
    wrap: bool,
) -> Result<Board, TextError> {
    let (mut decoder, mut text) = (Decoder::default(), String::new());
    decoder.read_all(MAX_TEXT_MIB, &mut |buffer| source(buffer).into_result(), &mut text)?;
    let board = Picture::read(&text).and_then(|picture| picture.board(wrap));
    board.map_err(|fault| decoder.explain(fault.locate(&text, Place::default())))
}

struct Picture<'a> {
    text: &'a str,
    /// A picture with dots may be spaced out; one without them uses spaces for free cells.
    has_dots: bool,
    /// The offset of each cell's character, row by row.
    rows: Vec<Vec<usize>>,
}

impl<'a> Picture<'a> {
    fn read(text: &'a str) -> Result<Self, Fault> {
        let mut picture = Self { text, has_dots: text.contains('.'), rows: Vec::new() };
        let mut start = 0;
        for line in text.trim_end().split('\n') {
            let row = picture.read_row(line, start)?;
            let is_row_of_spaces = !picture.has_dots && picture.rows.len() < MAX_SIDE;
            if !row.is_empty() || is_row_of_spaces {
                picture.rows.push(row);
            }
            start += line.len() + 1;
        }
        if picture.rows.iter().all(Vec::is_empty) {
            let cause = "the level is empty; draw it with `#` (wall) and `.` (free)";
            return Err(Fault::new(0..0, cause));
        }
        if let Some(inside) = picture.inside_border() {
            picture.rows = inside;
        }
        if let Some(at) = text.rfind('@')
            && picture.rows[0].first() != Some(&at)
        {
            return Err(Fault::new(at..at + 1, "the snake always starts at the top left"));
        }
        Ok(picture)
    }

    /// The rows within a wall that runs all round the picture, if one does.
    fn inside_border(&self) -> Option<Vec<Vec<usize>>> {
        let shows = |at: &usize, character| self.text[*at..].starts_with(character);
        let mut drawn = Vec::new();
        for row in self.rows.iter().skip_while(|row| row.is_empty()) {
            let indent = row.iter().take_while(|at| shows(at, ' ')).count();
            drawn.push(&row[indent..]);
        }
        let [top, middle @ .., bottom] = &drawn[..] else { return None };
        let is_solid = |row: &[usize]| row.iter().all(|at| shows(at, '#'));
        if middle.is_empty() || top.len() < 3 || !is_solid(top) || !is_solid(bottom) {
            return None;
        }
        let mut inside = Vec::new();
        for row in middle {
            let [left, cells @ .., right] = row else { return None };
            if !is_solid(&[*left, *right]) || row.len() != top.len() && !self.has_dots {
                return None;
            }
            inside.push(cells.to_vec());
        }
        Some(inside)
    }

    fn read_row(&self, line: &str, start: usize) -> Result<Vec<usize>, Fault> {
        let mut row = Vec::new();
        for (index, character) in line.trim_end().char_indices() {
            let span = start + index..start + index + character.len_utf8();
            match character {
                ' ' | '\t' if self.has_dots => continue,
                '#' | '.' | ' ' | '@' => row.push(span.start),
                _ => {
                    let shown = quoted(&character.to_string());
                    let cause = format!("{shown} is neither `#` (wall) nor `.` (free)");
                    return Err(Fault::new(span, cause));
                }
            }
            if row.len() > MAX_SIDE || self.rows.len() >= MAX_SIDE {
                let cause = "the level is too large: the limit is 1,000 cells a side";
                return Err(Fault::new(span, cause));
            }
        }
        Ok(row)
    }

    fn board(&self, wrap: bool) -> Result<Board, Fault> {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or_default();
        let walls = self.walls()?;
        let board = Board::new(width as u32, self.rows.len() as u32)
            .and_then(|board| board.with_walls(walls))
            .map_err(|error| Fault::new(self.place(Cell::START), error.to_string()))?
            .with_wrap(wrap);
        if let Some(cell) = first_sealed_cell(&board) {
            let cause = format!("the snake can't reach {cell} from [0,0]");
            return Err(Fault::new(self.place(cell), cause));
        }
        Ok(board)
    }

    fn walls(&self) -> Result<Vec<Cell>, Fault> {
        let usual = self.rows[0].len();
        let mut walls = Vec::new();
        for (row, offsets) in (0..).zip(&self.rows) {
            if self.has_dots && offsets.len() != usual {
                let cause =
                    format!("this row has {} cells, and the first has {usual}", offsets.len());
                return Err(Fault::new(self.place(Cell::new(row, u16::MAX)), cause));
            }
            for (column, &at) in (0..).zip(offsets) {
                if self.text[at..].starts_with('#') {
                    walls.push(Cell::new(row, column));
                }
            }
        }
        Ok(walls)
    }

    /// Where `cell` is drawn, or the end of its row if that is shorter.
    fn place(&self, cell: Cell) -> Range<usize> {
        let row = &self.rows[usize::from(cell.row)];
        match row.get(usize::from(cell.column)).or(row.last()) {
            Some(&at) => at..at + 1,
            None => 0..0,
        }
    }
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
