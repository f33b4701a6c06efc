//! A case of Snake, from the values that were written for its fields.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::ops::Range;

use super::document::Found;
use super::error::Fault;
use super::label::is_one_of;
use super::number::{SHORTENED, whole_number};
use super::value::Value;
use crate::snake::{Board, BoardError, Cell, Direction, Record};
use crate::words::quoted;

/// The field of a record that has this name.
pub(super) fn field(name: &str) -> Option<&'static str> {
    let fields =
        ["version", "width cols columns", "height rows", "wrap", "walls", "food", "moves", "seed"];
    fields.into_iter().find(|names| is_one_of(name, names))?.split(' ').next()
}

/// A case as it is being gathered.
#[derive(Default)]
pub(super) struct Fields<'a> {
    pub(super) named: Vec<(&'static str, Value<'a>)>,
    /// The moves that were given as calls, if that is how they come.
    pub(super) calls: Option<Vec<Direction>>,
    /// All of the case so far.
    pub(super) span: Range<usize>,
}

impl<'a> Fields<'a> {
    /// From a constructor's `arguments`, by name or by position. `resolve` looks up a variable.
    pub(super) fn construct(
        arguments: &Value<'a>,
        resolve: impl Fn(Value<'a>) -> Result<Value<'a>, Fault>,
    ) -> Result<Self, Fault> {
        let mut fields =
            Self { named: Vec::new(), calls: Some(Vec::new()), span: arguments.span.clone() };
        let mut positions = ["width", "height", "food"].into_iter();
        let wrong = || arguments.fault("SnakeGame takes a width, a height and a list of food");
        for (name, value) in arguments.items()? {
            let name = name.map_or_else(|| positions.next(), field).ok_or_else(wrong)?;
            fields.named.push((name, resolve(value)?));
        }
        if fields.named.len() < 3 { Err(wrong()) } else { Ok(fields) }
    }

    /// Adds the move that a call's `arguments` give.
    pub(super) fn call(&mut self, arguments: &Value) -> Result<(), Fault> {
        let moves = self.calls.get_or_insert_default();
        let before = moves.len();
        push_moves(arguments, moves)?;
        if moves.len() != before + 1 {
            return Err(arguments.fault("each move takes one direction: U, D, L or R"));
        }
        self.span.end = arguments.span.end;
        Ok(())
    }

    pub(super) fn get(&self, name: &str) -> Option<&Value<'a>> {
        self.named.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// `at` is where the case's values start.
    pub(super) fn finish(&self, at: usize) -> Result<Found<Record>, Fault> {
        let required =
            |name| self.get(name).ok_or_else(|| Fault::at(at, format!("this case has no {name}")));
        let optional = |name| {
            self.get(name).filter(|value| !is_one_of(value.word().unwrap_or_default(), "null none"))
        };
        // The version comes first, because a newer record may spell the rest differently.
        if let Some(version) = optional("version") {
            Record::check_version(number(version)?).map_err(|cause| version.fault(cause))?;
        }
        let (width, height) = (required("width")?, required("height")?);
        let mut board = Board::new(number(width)?, number(height)?).map_err(|error| {
            if matches!(error, BoardError::Width(_)) { width } else { height }
                .fault(error.to_string())
        })?;
        if let Some(walls) = optional("walls") {
            board =
                board.with_walls(cells(walls)?).map_err(|error| walls.fault(error.to_string()))?;
        }
        if let Some(wrap) = optional("wrap") {
            let word = wrap.word().unwrap_or_default().to_ascii_lowercase();
            board = board
                .with_wrap(word.parse().map_err(|_| wrap.fault("wrap is either true or false"))?);
        }
        let mut record = Record::new(board, Vec::new(), Vec::new());
        record.seed = optional("seed").map(number).transpose()?;
        if record.seed.is_none() || optional("food").is_some() {
            record.food = cells(required("food")?)?;
        }
        if self.calls.is_none() || self.get("moves").is_some() {
            push_moves(required("moves")?, &mut record.moves)?;
        }
        record.moves.extend(self.calls.iter().flatten());
        let warnings = record.food_warning().into_iter().collect();
        Ok(Found { value: record, span: self.span.clone(), at, warnings })
    }
}

fn number(value: &Value) -> Result<u32, Fault> {
    let word = value.word().ok_or_else(|| value.fault("expected a number, not a list"))?;
    whole_number(word).map_err(|cause| value.fault(cause))
}

pub(super) fn cells(value: &Value) -> Result<Vec<Cell>, Fault> {
    if !value.is_list() {
        return Err(value.fault("expected a list of cells, such as [[1,2],[0,1]]"));
    }
    let index = |value: &Value| {
        u16::try_from(number(value)?).map_err(|_| value.fault("rows and columns stop at 65,535"))
    };
    let cell = |(_, value): (_, Value)| match &value.items()?[..] {
        [(_, row), (_, column)] => Ok(Cell::new(index(row)?, index(column)?)),
        _ => Err(value.fault("a cell needs a row and a column, as in [[1,2],[0,1]]")),
    };
    value.items()?.into_iter().map(cell).collect()
}

fn push_moves(value: &Value, moves: &mut Vec<Direction>) -> Result<(), Fault> {
    match value.word() {
        Some(word) if word.contains("...") => Err(value.fault(SHORTENED)),
        Some(_) => push_letters(value.written(), value.span.start, moves),
        None => value.items()?.iter().try_for_each(|(_, item)| push_moves(item, moves)),
    }
}

/// `text` starts at offset `at` of the whole.
pub(super) fn push_letters(
    text: &str,
    mut at: usize,
    moves: &mut Vec<Direction>,
) -> Result<(), Fault> {
    let is_between = |c| matches!(c, ' ' | '\t' | '\n' | ',' | ';' | '"' | '\'' | '[' | ']');
    for word in text.split(is_between) {
        if let Some(&way) = Direction::ALL.iter().find(|way| is_one_of(word, way.word())) {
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
