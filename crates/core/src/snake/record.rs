use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Board, Cell, Direction, Game};
use crate::grouped;

/// A saved game, which is also a LeetCode 353 test case: a board, its food and the moves.
///
/// Serde writes the record format, and [`read_cases`](crate::text::read_cases) reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The board.
    pub board: Board,
    /// The food, in order of appearance.
    pub food: Vec<Cell>,
    /// The moves.
    pub moves: Vec<Direction>,
    /// The seed that the food was drawn from, if it was.
    pub seed: Option<u32>,
}

impl Record {
    /// The newest version of the format, which is the one written.
    pub const VERSION: u32 = 1;
    /// The most moves that a record can hold and still be read.
    pub const MAX_MOVES: usize = 20_000_000;

    /// A case with listed food.
    pub fn new(board: Board, food: Vec<Cell>, moves: Vec<Direction>) -> Self {
        Self { board, food, moves, seed: None }
    }

    /// A game with no moves yet, whose food is drawn from `seed`.
    pub fn seeded(board: Board, seed: u32) -> Self {
        Self { seed: Some(seed), ..Self::new(board, Vec::new(), Vec::new()) }
    }

    /// The game before its first move. Listed food is used as it stands; the seed draws food only
    /// when none is listed.
    pub fn start(&self) -> Game {
        match self.seed {
            Some(seed) if self.food.is_empty() => Game::with_seed(self.board.clone(), seed),
            seed => Game::new(self.board.clone(), self.food.clone(), seed, None),
        }
    }

    /// The game after its last move.
    pub fn finish(&self) -> Game {
        let mut game = self.start();
        game.play(&self.moves);
        game
    }

    /// The same game with any drawn food listed, so that it replays without the generator.
    #[must_use]
    pub fn played(&self) -> Self {
        self.finish().record(self.moves.clone())
    }

    /// The game after its last move, as one of many that are played on from there. Number 0 goes on
    /// as the record would, and each other draws its later food from a seed of its own.
    pub fn branch(&self, number: u32) -> Game {
        let seed = self.seed.unwrap_or_default().wrapping_add(number);
        if self.moves.is_empty() && self.food.is_empty() {
            return Self { seed: self.seed.and(Some(seed)), ..self.clone() }.start();
        }
        let mut game = self.finish();
        if number > 0 && !self.moves.is_empty() || self.seed.is_some() && !self.food.is_empty() {
            game.draw_food_from(seed);
        }
        game
    }

    /// Its first `moves`, to be played on from. If its seed drew its food, the seed goes on drawing.
    #[must_use]
    pub fn cut(&self, moves: usize) -> Self {
        let drawn = Self { food: Vec::new(), ..self.clone() };
        let is_drawn = self.seed.is_some() && drawn.played().food.starts_with(&self.food);
        let mut record = if is_drawn { drawn } else { self.clone() };
        record.moves.truncate(moves);
        record
    }

    /// The moves as a string such as `RDRULU`.
    pub fn letters(&self) -> String {
        self.moves.iter().map(|direction| direction.letter()).collect()
    }

    /// A warning about the first food that can never be eaten, if there is one.
    pub fn food_warning(&self) -> Option<String> {
        let (width, height) = (self.board.width(), self.board.height());
        let lost = "so it can't be eaten and no later food appears";
        for &food in &self.food {
            if !self.board.contains(food) {
                return Some(format!(
                    "food {food} is off the board (width {width}, height {height}), {lost}; \
                     are width and height swapped? A cell is [row,column]"
                ));
            }
            if self.board.is_wall(food) {
                return Some(format!("food {food} is on a wall, {lost}"));
            }
        }
        None
    }

    /// Why a record of this version can't be read, if it can't.
    pub(crate) fn check_version(version: u32) -> Result<(), String> {
        match version {
            0 => Err("record versions start at 1".into()),
            1..=Self::VERSION => Ok(()),
            newer => Err(format!(
                "this is a version {newer} record, written by a newer release; \
                 this one reads up to version {}",
                Self::VERSION
            )),
        }
    }

    /// Why a record with this many moves can't be read, if it can't.
    pub(crate) fn check_length(moves: usize) -> Result<(), String> {
        if moves > Self::MAX_MOVES {
            let most = grouped(Self::MAX_MOVES as u64);
            return Err(format!("too many moves: the limit is {most}"));
        }
        Ok(())
    }
}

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
