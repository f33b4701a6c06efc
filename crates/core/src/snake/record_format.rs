//! The record as it is stored.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::{Error, IgnoredAny};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Board, Cell, Direction, Record};

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Record", 8)?;
        fields.serialize_field("version", &Self::VERSION)?;
        fields.serialize_field("width", &self.board.width())?;
        fields.serialize_field("height", &self.board.height())?;
        fields.serialize_field("wrap", &self.board.wraps())?;
        fields.serialize_field("walls", self.board.walls())?;
        fields.serialize_field("food", &self.food)?;
        fields.serialize_field("moves", &self.letters())?;
        fields.serialize_field("seed", &self.seed)?;
        fields.end()
    }
}

/// An unknown field is refused, since it may be a misspelt one and there is no way to warn.
impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Unchecked::deserialize(deserializer)?.check().map_err(D::Error::custom)
    }
}

#[derive(Deserialize)]
#[serde(rename = "Record", deny_unknown_fields)]
struct Unchecked {
    // Checked as it is read, because a newer record may spell the rest differently.
    #[serde(rename = "version", default, deserialize_with = "known_version")]
    _version: (),
    width: u32,
    height: u32,
    wrap: Option<bool>,
    walls: Option<Vec<Cell>>,
    food: Option<Vec<Cell>>,
    moves: String,
    seed: Option<u32>,
    // What test files and requests keep beside a case.
    #[serde(rename = "name")]
    _name: Option<IgnoredAny>,
    #[serde(rename = "expected")]
    _expected: Option<IgnoredAny>,
    #[serde(rename = "output")]
    _output: Option<IgnoredAny>,
    #[serde(rename = "trace")]
    _trace: Option<IgnoredAny>,
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    let version = Option::deserialize(deserializer)?.unwrap_or(Record::VERSION);
    Record::check_version(version).map_err(D::Error::custom)
}

impl Unchecked {
    fn check(self) -> Result<Record, String> {
        let board = Board::new(self.width, self.height)
            .and_then(|board| board.with_walls(self.walls.unwrap_or_default()))
            .map_err(|error| error.to_string())?
            .with_wrap(self.wrap.unwrap_or(false));
        if self.food.is_none() && self.seed.is_none() {
            return Err("a record needs `food` or a `seed`".into());
        }
        Record::check_length(self.moves.len())?;
        let mut moves = Vec::with_capacity(self.moves.len());
        for letter in self.moves.chars() {
            let unknown = || format!("the move {letter:?} is not U, D, L or R");
            moves.push(Direction::from_letter(letter).ok_or_else(unknown)?);
        }
        Ok(Record { board, food: self.food.unwrap_or_default(), moves, seed: self.seed })
    }
}
