//! Numbers, cells and moves, each checked where it was written.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::value::{Kind, Parser, Value};
use crate::snake::{Cell, Direction, Record};
use crate::text::error::{Fault, Place, TextError};
use crate::text::input::normalised;
use crate::text::number::whole_number;
use crate::words::quoted;

/// What may stand between two moves.
pub(super) const BETWEEN_MOVES: [char; 9] = [' ', '\t', '\n', ',', ';', '"', '\'', '[', ']'];

/// Reads a list of cells such as `[[1,2],[0,1]]`. The outer brackets may be left out.
pub fn read_cells(text: &str) -> Result<Vec<Cell>, TextError> {
    let text = normalised(text);
    loose_cells(&text).map_err(|fault| fault.locate(&text, Place::default()))
}

fn loose_cells(text: &str) -> Result<Vec<Cell>, Fault> {
    let mut parser = Parser::new(text);
    let mut values = Vec::new();
    while parser.take(&[',', ';']) || !parser.rest().is_empty() {
        values.push(parser.value()?);
    }
    if let [only] = values.as_slice()
        && let Some(items) = only.list()
        && items.iter().all(|item| item.word().is_none())
    {
        return cells(only);
    }
    values.iter().map(cell).collect()
}

/// Reads moves such as `RDRULU`, `r, d, r` or `["right","down"]`.
pub fn read_moves(text: &str) -> Result<Vec<Direction>, TextError> {
    let text = normalised(text);
    let mut moves = Vec::new();
    push_letters(&text, 0, &mut moves).map_err(|fault| fault.locate(&text, Place::default()))?;
    Ok(moves)
}

pub(super) fn number(value: &Value) -> Result<u32, Fault> {
    let word = value.word().ok_or_else(|| value.fault("expected a number, not a list"))?;
    whole_number(word).map_err(|cause| value.fault(cause))
}

pub(super) fn cells(value: &Value) -> Result<Vec<Cell>, Fault> {
    let Some(items) = value.list() else {
        return Err(value.fault("expected a list of cells, such as [[1,2],[0,1]]"));
    };
    items.iter().map(cell).collect()
}

fn cell(value: &Value) -> Result<Cell, Fault> {
    let Some([row, column]) = value.list() else {
        return Err(value.fault("a cell needs a row and a column, as in [[1,2],[0,1]]"));
    };
    Ok(Cell::new(index(row)?, index(column)?))
}

fn index(value: &Value) -> Result<u16, Fault> {
    u16::try_from(number(value)?).map_err(|_| value.fault("rows and columns stop at 65,535"))
}

pub(super) fn push_moves(value: &Value, moves: &mut Vec<Direction>) -> Result<(), Fault> {
    match &value.kind {
        Kind::Word(word) => push_letters(word, value.span.start, moves)?,
        Kind::List(items) => {
            for item in items {
                push_moves(item, moves)?;
            }
        }
        Kind::Object(fields) => {
            for field in fields {
                push_moves(&field.value, moves)?;
            }
        }
    }
    Ok(())
}

/// Whether `text` has moves and nothing else.
pub(super) fn is_only_moves(text: &str) -> bool {
    let mut moves = Vec::new();
    push_letters(text, 0, &mut moves).is_ok() && !moves.is_empty()
}

/// `text` starts at offset `at` of the whole.
fn push_letters(text: &str, mut at: usize, moves: &mut Vec<Direction>) -> Result<(), Fault> {
    for word in text.split(BETWEEN_MOVES) {
        if let Some(way) =
            Direction::ALL.into_iter().find(|way| way.word().eq_ignore_ascii_case(word))
        {
            moves.push(way);
        } else {
            for (index, letter) in word.char_indices() {
                let Some(way) = Direction::from_letter(letter) else {
                    let cause = format!("{} is not U, D, L or R", quoted(&letter.to_string()));
                    return Err(Fault::new(at + index..at + index + letter.len_utf8(), cause));
                };
                moves.push(way);
            }
        }
        Record::check_length(moves.len())
            .map_err(|cause| Fault::new(at..at + word.len(), cause))?;
        at += word.len() + 1;
    }
    Ok(())
}
