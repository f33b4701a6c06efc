//! A case of Snake, from the values that were written for its fields.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::ops::Range;

use super::error::Fault;
use super::label::is_one_of;
use super::number::{SHORTENED, whole_number};
use super::reading::Found;
use super::value::{Item, MAX_NESTING, Value, too_deep};
use crate::snake::{Board, BoardError, Cell, Direction, Record};
use crate::words::quoted;

const SETUP: [&str; 3] = ["width", "height", "food"];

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
    /// The moves that were made after it was set up.
    pub(super) moves: Vec<Direction>,
    /// All of the case so far.
    pub(super) span: Range<usize>,
    /// Why it is refused, if a field is there twice.
    pub(super) repeated: Option<Fault>,
}

impl<'a> Fields<'a> {
    /// From the `items` of a constructor's `arguments`, by name or by position.
    pub(super) fn of_arguments(arguments: &Value, items: Vec<Item<'a>>) -> Result<Self, Fault> {
        let mut fields = Self { span: arguments.span(), ..Self::default() };
        let mut positions = SETUP.into_iter();
        let wrong = || arguments.fault("SnakeGame takes a width, a height and a list of food");
        for Item { name, value } in items {
            fields.add(name.map_or_else(|| positions.next(), field).ok_or_else(wrong)?, value);
        }
        if fields.named.len() < SETUP.len() { Err(wrong()) } else { Ok(fields) }
    }

    /// Whether these arguments give a width, a height and food by name, and no moves.
    pub(super) fn names_a_setup(items: &[Item]) -> bool {
        let has = |wanted| items.iter().any(|item| item.name.and_then(field) == Some(wanted));
        SETUP.into_iter().all(has) && !has("moves")
    }

    pub(super) fn add(&mut self, field: &'static str, value: Value<'a>) {
        if self.get(field).is_none() {
            self.named.push((field, value));
        } else if self.repeated.is_none() {
            self.repeated = Some(value.fault(format!("{field} is given twice")));
        }
    }

    /// Adds the move that one call gives.
    pub(super) fn add_move(&mut self, arguments: &Value) -> Result<(), Fault> {
        let before = self.moves.len();
        self.add_moves(arguments)?;
        if self.moves.len() != before + 1 {
            return Err(arguments.fault("each move takes one direction: U, D, L or R"));
        }
        Ok(())
    }

    pub(super) fn add_moves(&mut self, list: &Value) -> Result<(), Fault> {
        push_moves(list, 0, &mut self.moves)
    }

    pub(super) fn get(&self, name: &str) -> Option<&Value<'a>> {
        self.named.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// `at` is where the case's values start.
    pub(super) fn finish(&self, at: usize) -> Result<Found<Record>, Fault> {
        if let Some(fault) = &self.repeated {
            return Err(fault.clone());
        }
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
        if let Some(moves) = self.get("moves") {
            push_moves(moves, 0, &mut record.moves)?;
        }
        record.moves.extend(&self.moves);
        let warnings = record.food_warning().into_iter().collect();
        Ok(Found { value: record, span: self.span.clone(), at, warnings })
    }
}

fn number(value: &Value) -> Result<u32, Fault> {
    value.check_closed()?;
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
    let cell = |Item { value, .. }: Item| match &value.items()?[..] {
        [row, column] => Ok(Cell::new(index(&row.value)?, index(&column.value)?)),
        _ => Err(value.fault("a cell needs a row and a column, as in [[1,2],[0,1]]")),
    };
    value.items()?.into_iter().map(cell).collect()
}

/// `U`, `u` or `up`, and the like.
pub(super) fn is_direction(word: &str) -> bool {
    is_one_of(word, "u d l r up down left right")
}

/// Whether a word, a string or a list is meant as moves. A list is judged by its first item, so that
/// a later slip is blamed. A table such as `{"U": [-1, 0]}` is none.
pub(super) fn is_moves(value: &Value) -> bool {
    if let Some(word) = value.word() {
        return !word.is_empty() && push_letters(word, 0, &mut Vec::new()).is_ok();
    }
    let inside = value.first.next().skip(|token| token.is("\n"));
    let first = Value::at(if inside.is("[") { inside.next() } else { inside });
    let is_variable = first.first.is_word() && !first.written().starts_with(char::is_uppercase);
    !first.is_list() && !is_variable && is_moves(&first) && first.last.next().is(",.]})\n")
}

fn push_moves(value: &Value, depth: usize, moves: &mut Vec<Direction>) -> Result<(), Fault> {
    value.check_closed()?;
    match value.word() {
        Some(word) if word.contains("...") => Err(value.fault(SHORTENED)),
        Some(_) => push_letters(value.written(), value.first.start(), moves),
        None if depth == MAX_NESTING => Err(too_deep(value.first.start())),
        None => value.items()?.iter().try_for_each(|it| push_moves(&it.value, depth + 1, moves)),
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
