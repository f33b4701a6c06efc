//! A case as it is being gathered.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::ops::Range;

use super::case::Case;
use super::parts::{cells, number, push_moves};
use super::value::{Kind, Value};
use crate::snake::{Board, BoardError, Direction, Record};
use crate::text::error::{Fault, Warnings};
use crate::text::label::is_one_of;
use crate::words::quoted;

#[derive(Default)]
pub(super) struct Fields<'a> {
    /// Where the case starts.
    pub(super) span: Range<usize>,
    named: Vec<Named<'a>>,
    /// The moves that were given as calls, if that is how they come.
    pub(super) calls: Option<Vec<Direction>>,
    pub(super) warnings: Warnings,
}

struct Named<'a> {
    name: &'static str,
    value: Value<'a>,
}

/// The record field that `name` is, in any letter case.
pub(super) fn known_field(name: &str) -> Option<&'static str> {
    let names = ["version", "width", "height", "wrap", "walls", "food", "moves", "seed"];
    names.into_iter().find(|known| known.eq_ignore_ascii_case(name))
}

impl<'a> Fields<'a> {
    pub(super) fn get(&self, name: &str) -> Option<&Value<'a>> {
        Some(&self.named.iter().find(|named| named.name == name)?.value)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.named.is_empty()
    }

    pub(super) fn set(&mut self, name: &'static str, value: Value<'a>) -> Result<(), Fault> {
        if self.get(name).is_some() {
            return Err(value.fault(format!("{name} is given twice")));
        }
        if self.is_empty() {
            self.span = value.span.clone();
        }
        self.named.push(Named { name, value });
        Ok(())
    }

    /// Takes the fields of a record, or a constructor's arguments by name or by position.
    pub(super) fn set_all(&mut self, value: Value<'a>) -> Result<(), Fault> {
        match value.kind {
            Kind::Object(fields) => {
                for field in fields {
                    let name = field.key.word().unwrap_or_default();
                    match known_field(name) {
                        Some(name) => self.set(name, field.value)?,
                        None => self.ignore(name),
                    }
                }
            }
            Kind::List(items) if items.len() == 3 => {
                for (name, item) in ["width", "height", "food"].into_iter().zip(items) {
                    self.set(name, item)?;
                }
            }
            _ => return Err(value.fault("SnakeGame takes a width, a height and a list of food")),
        }
        Ok(())
    }

    /// Warns of a field that is not a record's, unless it is one that often stands beside a case.
    pub(super) fn ignore(&mut self, name: &str) {
        if !is_one_of(name, &["expected", "output", "name", "trace"]) {
            self.warnings.add(|| format!("the field {} is unknown and was ignored", quoted(name)));
        }
    }

    pub(super) fn into_case(self) -> Result<Case, Fault> {
        // The version comes first, because a newer record may spell the rest differently.
        if let Some(version) = self.optional("version") {
            Record::check_version(number(version)?).map_err(|cause| version.fault(cause))?;
        }
        let board = self.board()?;
        let seed = self.optional("seed").map(number).transpose()?;
        let mut food = Vec::new();
        if seed.is_none() || self.optional("food").is_some() {
            food = cells(self.required("food")?)?;
        }
        let mut moves = Vec::new();
        if self.calls.is_none() || self.get("moves").is_some() {
            push_moves(self.required("moves")?, &mut moves)?;
        }
        moves.extend(self.calls.unwrap_or_default());
        let mut record = Record::new(board, food, moves);
        record.seed = seed;
        let mut case = Case::from(record);
        case.warnings.splice(0..0, self.warnings.0);
        Ok(case)
    }

    fn board(&self) -> Result<Board, Fault> {
        let width = self.required("width")?;
        let height = self.required("height")?;
        let mut board = match Board::new(number(width)?, number(height)?) {
            Ok(board) => board,
            Err(error @ BoardError::Width(_)) => return Err(width.fault(error.to_string())),
            Err(error) => return Err(height.fault(error.to_string())),
        };
        if let Some(walls) = self.optional("walls") {
            board =
                board.with_walls(cells(walls)?).map_err(|error| walls.fault(error.to_string()))?;
        }
        if let Some(wrap) = self.optional("wrap") {
            let word = wrap.word().unwrap_or_default().to_ascii_lowercase();
            let wraps = word.parse().map_err(|_| wrap.fault("wrap is either true or false"))?;
            board = board.with_wrap(wraps);
        }
        Ok(board)
    }

    fn optional(&self, name: &str) -> Option<&Value<'a>> {
        self.get(name)
            .filter(|value| !is_one_of(value.word().unwrap_or_default(), &["null", "none"]))
    }

    fn required(&self, name: &str) -> Result<&Value<'a>, Fault> {
        self.get(name)
            .ok_or_else(|| Fault::new(self.span.clone(), format!("this case has no {name}")))
    }
}
