//! Loading games.

use rusqlite::OptionalExtension;
use snake_core::snake::{Record, Speed};
use snake_core::text::read_moves;

use crate::boards::{self, parse_cells, parse_speed};
use crate::{Cause, Store, StoreError};

/// A game and who is playing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    /// Sixteen hexadecimal digits.
    pub id: String,
    /// The game itself. Drawn food is kept as its seed; [`Record::played`] lists it.
    pub record: Record,
    /// The speed of a live game; `None` for a bot's.
    pub speed: Option<Speed>,
    pub player: Option<String>,
    /// The hash of the token that may move it; `None` for a game played in the terminal.
    pub token_hash: Option<[u8; 32]>,
}

impl StoredGame {
    /// A game with a new id from the operating system's randomness.
    pub fn new(record: Record, speed: Option<Speed>) -> std::io::Result<Self> {
        let id = format!("{:016x}", getrandom::u64()?);
        Ok(Self { id, record, speed, player: None, token_hash: None })
    }
}

/// The part of a stored game that changes, which tells whether a copy of it is still true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    pub turns: u32,
    /// The connections that have steered it, of which only the last still may.
    pub driver: u32,
}

impl Store {
    pub fn game(&self, id: &str) -> Result<Option<StoredGame>, StoreError> {
        let sql = "
            SELECT board, seed, speed, player, token_hash,
                (SELECT cells FROM listed_food WHERE game = number) AS food,
                (WITH RECURSIVE chain AS (
                    SELECT * FROM moves WHERE id = games.moves
                    UNION ALL
                    SELECT moves.* FROM moves
                    JOIN chain ON moves.id = chain.earlier AND moves.id < chain.id
                ) SELECT group_concat(letters, '' ORDER BY id) FROM chain) AS letters,
                turns
            FROM games WHERE id = ?";
        self.with(|database| {
            let mut statement = database.prepare_cached(sql)?;
            let mut rows = statement.query([id])?;
            let Some(row) = rows.next()? else { return Ok(None) };
            let food: Option<String> = row.get("food")?;
            let letters: Option<String> = row.get("letters")?;
            let mut record = Record::new(
                boards::load(database, row.get("board")?)?,
                parse_cells(food.as_deref().unwrap_or("[]"))?,
                read_moves(&letters.unwrap_or_default()).map_err(Cause::damaged)?,
            );
            if record.moves.len() != row.get::<_, u32>("turns")? as usize {
                return Err(Cause::damaged("some of a game's moves are missing"));
            }
            record.seed = row.get("seed")?;
            Ok(Some(StoredGame {
                id: id.into(),
                record,
                speed: parse_speed(row.get("speed")?)?,
                player: row.get("player")?,
                token_hash: row.get("token_hash")?,
            }))
        })
    }

    /// How far the game with this id has got. Its cost does not grow with the game.
    pub fn revision(&self, id: &str) -> Result<Option<Revision>, StoreError> {
        let sql = "SELECT turns, driver FROM games WHERE id = ?";
        let revision =
            |row: &rusqlite::Row| Ok(Revision { turns: row.get(0)?, driver: row.get(1)? });
        self.with(|database| {
            Ok(database.prepare_cached(sql)?.query_one([id], revision).optional()?)
        })
    }
}
