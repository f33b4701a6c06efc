//! The parts of a Snake case, each checked where it was written.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use super::case::Case;
use super::error::{Fault, Place, TextError};
use super::input::normalised;
use super::line::is_one_of;
use super::number::whole_number;
use super::value::{Kind, Parser, Value};
use crate::grouped;
use crate::snake::{Board, BoardError, Cell, Direction, Record};
use crate::words::quoted;

/// Reads a list of cells such as `[[1,2],[0,1]]`. The outer brackets may be left out.
pub fn read_cells(text: &str) -> Result<Vec<Cell>, TextError> {
    let text = normalised(text);
    let mut parser = Parser::new(&text);
    let mut read = || {
        let mut values = Vec::new();
        while parser.take(&[',', ';']) || !parser.rest().is_empty() {
            values.push(parser.value()?);
        }
        match values.as_slice() {
            [only] if only.list().is_some_and(|items| items.iter().all(|i| i.word().is_none())) => {
                cells(only)
            }
            _ => values.iter().map(cell).collect(),
        }
    };
    read().map_err(|fault| fault.locate(&text, Place::default()))
}

/// Reads moves such as `RDRULU`, `r, d, r` or `["right","down"]`.
pub fn read_moves(text: &str) -> Result<Vec<Direction>, TextError> {
    let (text, mut moves) = (normalised(text), Vec::new());
    push_letters(&text, 0, &mut moves).map_err(|fault| fault.locate(&text, Place::default()))?;
    Ok(moves)
}

/// A case as it is being gathered.
#[derive(Default)]
pub(super) struct Fields<'a> {
    /// Where the case starts.
    pub(super) span: Range<usize>,
    named: Vec<(&'static str, Value<'a>)>,
    pub(super) moves: Option<Vec<Direction>>,
    pub(super) warnings: Vec<String>,
}

impl<'a> Fields<'a> {
    /// The record field that `name` is, in any letter case.
    pub(super) fn known(name: &str) -> Option<&'static str> {
        let names = ["version", "width", "height", "wrap", "walls", "food", "moves", "seed"];
        names.into_iter().find(|known| known.eq_ignore_ascii_case(name))
    }

    pub(super) fn get(&self, name: &str) -> Option<&Value<'a>> {
        self.named.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.named.is_empty()
    }

    pub(super) fn set(&mut self, name: &'static str, value: Value<'a>) -> Result<(), Fault> {
        if self.get(name).is_some() {
            return Err(value.fault(format!("{name} is given twice")));
        } else if self.is_empty() {
            self.span = value.span.clone();
        }
        self.named.push((name, value));
        Ok(())
    }

    /// Takes the fields of a record, or a constructor's arguments by name or by position.
    pub(super) fn set_all(&mut self, value: Value<'a>) -> Result<(), Fault> {
        match value.kind {
            Kind::Object(pairs) => pairs.into_iter().try_for_each(|(key, value)| {
                let name = key.word().unwrap_or_default();
                match Self::known(name) {
                    Some(name) => return self.set(name, value),
                    None if is_one_of(name, &["expected", "output", "name", "trace"]) => {}
                    None => self
                        .warnings
                        .push(format!("the field {} is unknown and was ignored", quoted(name))),
                }
                Ok(())
            }),
            Kind::List(items) if items.len() == 3 => {
                let mut pairs = ["width", "height", "food"].into_iter().zip(items);
                pairs.try_for_each(|(name, value)| self.set(name, value))
            }
            _ => Err(value.fault("SnakeGame takes a width, a height and a list of food")),
        }
    }

    fn optional(&self, name: &str) -> Option<&Value<'a>> {
        self.get(name)
            .filter(|value| !is_one_of(value.word().unwrap_or_default(), &["null", "none"]))
    }

    fn required(&self, name: &str) -> Result<&Value<'a>, Fault> {
        self.get(name)
            .ok_or_else(|| Fault::new(self.span.clone(), format!("this case has no {name}")))
    }

    pub(super) fn into_case(mut self) -> Result<Case, Fault> {
        // The version comes first, because a newer record may spell the rest differently.
        if let Some(version) = self.optional("version") {
            match number(version)? {
                0 => return Err(version.fault("record versions start at 1")),
                1..=Record::VERSION => {}
                newer => return Err(version.fault(format!(
                    "this is a version {newer} record, written by a newer release; this one reads up to version {}",
                    Record::VERSION
                ))),
            }
        }
        let board = self.board()?;
        let seed = self.optional("seed").map(number).transpose()?;
        let food = match (self.optional("food"), seed) {
            (None, Some(_)) => Vec::new(),
            _ => cells(self.required("food")?)?,
        };
        let mut moves = Vec::new();
        if self.moves.is_none() || self.get("moves").is_some() {
            push_moves(self.required("moves")?, &mut moves)?;
        }
        moves.append(&mut self.moves.take().unwrap_or_default());
        let mut record = Record::new(board, food, moves);
        record.seed = seed;
        self.warnings.extend(record.food_warning());
        Ok(Case { record, warnings: self.warnings })
    }

    fn board(&self) -> Result<Board, Fault> {
        let (width, height) = (self.required("width")?, self.required("height")?);
        let mut board = Board::new(number(width)?, number(height)?).map_err(|error| {
            if matches!(error, BoardError::Width(_)) { width } else { height }
                .fault(error.to_string())
        })?;
        if let Some(walls) = self.optional("walls") {
            board =
                board.with_walls(cells(walls)?).map_err(|error| walls.fault(error.to_string()))?;
        }
        Ok(board.with_wrap(self.optional("wrap").map(truth).transpose()?.unwrap_or(false)))
    }
}

fn number(value: &Value) -> Result<u32, Fault> {
    let word = value.word().ok_or_else(|| value.fault("expected a number, not a list"))?;
    whole_number(word).map_err(|cause| value.fault(cause))
}

fn truth(value: &Value) -> Result<bool, Fault> {
    let word = value.word().unwrap_or_default().to_ascii_lowercase();
    word.parse().map_err(|_| value.fault("wrap is either true or false"))
}

fn cells(value: &Value) -> Result<Vec<Cell>, Fault> {
    let expected = || value.fault("expected a list of cells, such as [[1,2],[0,1]]");
    value.list().ok_or_else(expected)?.iter().map(cell).collect()
}

fn cell(value: &Value) -> Result<Cell, Fault> {
    let Some([row, column]) = value.list() else {
        return Err(value.fault("a cell needs a row and a column, as in [[1,2],[0,1]]"));
    };
    let index = |value: &Value| {
        u16::try_from(number(value)?).map_err(|_| value.fault("rows and columns stop at 65,535"))
    };
    Ok(Cell::new(index(row)?, index(column)?))
}

pub(super) fn push_moves(value: &Value, moves: &mut Vec<Direction>) -> Result<(), Fault> {
    match &value.kind {
        Kind::Word(word) => push_letters(word, value.span.start, moves),
        Kind::List(items) => items.iter().try_for_each(|item| push_moves(item, moves)),
        Kind::Object(pairs) => pairs.iter().try_for_each(|(_, item)| push_moves(item, moves)),
    }
}

fn push_letters(text: &str, mut at: usize, moves: &mut Vec<Direction>) -> Result<(), Fault> {
    for word in text.split([' ', '\t', '\n', ',', ';', '"', '\'', '[', ']']) {
        let named = Direction::ALL.into_iter().find(|way| way.word().eq_ignore_ascii_case(word));
        moves.extend(named);
        for (index, letter) in word.char_indices().filter(|_| named.is_none()) {
            let span = at + index..at + index + letter.len_utf8();
            let unknown = || format!("{} is not U, D, L or R", quoted(&letter.to_string()));
            moves.push(Direction::from_letter(letter).ok_or_else(|| Fault::new(span, unknown()))?);
        }
        if moves.len() > Record::MAX_MOVES {
            let cause =
                format!("too many moves: the limit is {}", grouped(Record::MAX_MOVES as u64));
            return Err(Fault::new(at..at + word.len(), cause));
        }
        at += word.len() + 1;
    }
    Ok(())
}
