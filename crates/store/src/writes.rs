//! Adding games and their moves.

use rusqlite::{OptionalExtension, Transaction, TransactionBehavior, params};
use snake_core::snake::{Direction, Game, Speed, Status};

use crate::boards::{self, cells_json};
use crate::{Store, StoreError, StoredGame};

/// Some moves, and where they left their game.
#[derive(Clone, Debug)]
pub struct Progress {
    letters: String,
    turns: i64,
    score: u32,
    status: Status,
    driver: Option<u32>,
}

impl Progress {
    /// The last `moves` that were made in `game`. With a `driver`, they count only if nobody has
    /// steered the game since.
    pub fn new(game: &Game, moves: &[Direction], driver: Option<u32>) -> Self {
        Self {
            letters: moves.iter().map(|direction| direction.letter()).collect(),
            turns: game.turn() as i64,
            score: game.score(),
            status: game.status(),
            driver,
        }
    }
}

/// Changes that reach the disk together or not at all.
pub struct Batch<'a> {
    pub(crate) store: &'a Store,
    transaction: Transaction<'a>,
}

impl Store {
    pub fn batch(&mut self) -> Result<Batch<'_>, StoreError> {
        self.check_writable()?;
        let begun = Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate);
        Ok(Batch { transaction: self.with(|_| Ok(begun?))?, store: self })
    }
}

impl Batch<'_> {
    /// Adds a game, with the moves in its record.
    pub fn insert(&self, game: &StoredGame) -> Result<(), StoreError> {
        let StoredGame { id, record, speed, player, token_hash } = game;
        self.store.with(|database| {
            let board = boards::find_or_add(database, &record.board)?;
            let sql = "
                INSERT INTO games
                    (id, board, seed, speed, player, token_hash, turns, score, status, updated)
                VALUES (?, ?, ?, ?, ?, ?, 0, 0, 'playing', unixepoch())";
            let values =
                params![id, board, record.seed, speed.map(Speed::name), player, token_hash];
            let number = database.prepare_cached(sql)?.insert(values)?;
            if record.seed.is_none() {
                let sql = "INSERT INTO listed_food (game, cells) VALUES (?, ?)";
                database.execute(sql, params![number, cells_json(&record.food)?])?;
            }
            Ok(())
        })?;
        let end = record.finish();
        self.append(id, &Progress::new(&end, &record.moves[..end.turn() as usize], None))?;
        Ok(())
    }

    /// Adds moves to a game. Returns `false`, and changes nothing, if the stored game is not at
    /// the turn where they begin: another program has moved, taken over or removed it.
    pub fn append(&self, id: &str, progress: &Progress) -> Result<bool, StoreError> {
        let Progress { letters, turns, score, status, driver } = progress;
        let first = turns - letters.len() as i64;
        self.store.with(|database| {
            let sql = "SELECT number, moves FROM games
                       WHERE id = ? AND turns = ? AND driver = ifnull(?, driver)";
            let found: Option<(i64, Option<i64>)> = database
                .prepare_cached(sql)?
                .query_one(params![id, first, driver], |row| row.try_into())
                .optional()?;
            let Some((number, earlier)) = found else { return Ok(false) };
            let sql = "INSERT INTO moves (earlier, letters) VALUES (?, ?)";
            let newest = database.prepare_cached(sql)?.insert(params![earlier, letters])?;
            let sql = "UPDATE games SET moves = ?, turns = ?, score = ?, updated = unixepoch()
                       WHERE number = ?";
            database.prepare_cached(sql)?.execute(params![newest, turns, score, number])?;
            // Set apart from the rest, since naming this column makes SQLite revisit its indexes.
            if *status != Status::Playing {
                let sql = "UPDATE games SET status = ? WHERE number = ?";
                database.prepare_cached(sql)?.execute(params![status.name(), number])?;
            }
            Ok(true)
        })
    }

    /// Makes a game that has no moves yet a live one. Returns whether it had none.
    pub fn make_live(&self, id: &str, speed: Speed) -> Result<bool, StoreError> {
        let sql = "UPDATE games SET speed = ? WHERE id = ? AND turns = 0";
        self.store.with(|database| Ok(database.execute(sql, [speed.name(), id])? > 0))
    }

    /// Counts one more connection that steers a game. Returns `false`, and changes nothing, unless
    /// the last was `driver`.
    pub fn take_over(&self, id: &str, driver: u32) -> Result<bool, StoreError> {
        let sql = "UPDATE games SET driver = driver + 1 WHERE id = ? AND driver = ?";
        self.store.with(|database| Ok(database.execute(sql, params![id, driver])? > 0))
    }

    /// Names the player of a game. Returns `false`, and changes nothing, if it has ended.
    pub fn rename(&self, id: &str, player: Option<&str>) -> Result<bool, StoreError> {
        let sql = "UPDATE games SET player = ? WHERE id = ? AND status = 'playing'";
        self.store.with(|database| Ok(database.execute(sql, params![player, id])? > 0))
    }

    /// Writes about as many pages as a new game does, to find out whether there is room.
    pub fn add_filler(&self) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO settings VALUES ('filler', hex(randomblob(16384)))";
        self.store.with(|database| Ok(database.execute(sql, []).map(drop)?))
    }

    pub fn remove_filler(&self) -> Result<(), StoreError> {
        let sql = "DELETE FROM settings WHERE name = 'filler'";
        self.store.with(|database| Ok(database.execute(sql, []).map(drop)?))
    }

    /// Makes the changes last. Dropping the batch undoes them.
    pub fn commit(self) -> Result<(), StoreError> {
        self.store.check_writable()?;
        self.store.with(|_| Ok(self.transaction.commit()?))
    }
}
