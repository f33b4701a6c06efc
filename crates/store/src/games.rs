//! Writing and loading games.

use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior, params};
use snake_core::snake::{Board, Cell, Direction, Game, Record, Speed, Status};
use snake_core::text::read_moves;

use crate::{Cause, Store, StoreError};

/// A game and who is playing it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StoredGame {
    /// Sixteen hexadecimal digits.
    pub id: String,
    /// The game itself. Drawn food is kept as its seed; [`Game::record`] lists it.
    pub record: Record,
    /// The speed of a live game; `None` for a bot's.
    pub speed: Option<Speed>,
    /// The name on the leaderboard.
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

/// Some moves, and where they left their game.
#[derive(Clone, Debug)]
pub struct Progress {
    letters: String,
    turns: i64,
    score: u32,
    status: Status,
}

impl Progress {
    /// The last `moves` that were made in `game`.
    pub fn new(game: &Game, moves: &[Direction]) -> Self {
        let letters = moves.iter().map(|direction| direction.letter()).collect();
        Self { letters, turns: game.turn() as i64, score: game.score(), status: game.status() }
    }
}

/// Changes that reach the disk together or not at all.
pub struct Batch<'a> {
    store: &'a Store,
    transaction: Transaction<'a>,
}

impl Batch<'_> {
    /// Adds a game, with the moves in its record.
    pub fn insert(&self, game: &StoredGame) -> Result<(), StoreError> {
        let StoredGame { id, record, speed, player, token_hash } = game;
        self.store.with(|database| {
            let board = board_number(database, &record.board)?
                .map_or_else(|| add_board(database, &record.board), Ok)?;
            let sql =
                "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL, 0, 0, 'playing', unixepoch())";
            let values =
                params![id, board, record.seed, speed.map(Speed::name), player, token_hash];
            let number = database.prepare_cached(sql)?.insert(values)?;
            if record.seed.is_none() {
                database.execute(
                    "INSERT INTO listed_food VALUES (?, ?)",
                    params![number, json(&record.food)?],
                )?;
            }
            Ok(())
        })?;
        let end = record.finish();
        self.append(id, &Progress::new(&end, &record.moves[..end.turn() as usize])).map(drop)
    }

    /// Adds moves to a game. Returns `false`, and changes nothing, if the stored game is not at
    /// the turn where they begin: another program has moved or removed it.
    pub fn append(&self, id: &str, progress: &Progress) -> Result<bool, StoreError> {
        let Progress { letters, turns, score, status } = progress;
        let first = turns - letters.len() as i64;
        self.store.with(|database| {
            let sql = "SELECT number, moves FROM games WHERE id = ? AND turns = ?";
            let found =
                database.prepare_cached(sql)?.query_one(params![id, first], |row| row.try_into());
            let Some((number, earlier)): Option<(i64, Option<i64>)> = found.optional()? else {
                return Ok(false);
            };
            let sql = "INSERT INTO moves VALUES (NULL, ?, ?)";
            let newest = database.prepare_cached(sql)?.insert(params![earlier, letters])?;
            let sql = "UPDATE games SET moves = ?, turns = ?, score = ?, updated = unixepoch()
                       WHERE number = ?";
            database.prepare_cached(sql)?.execute(params![newest, turns, score, number])?;
            // Set apart from the rest, since naming this column makes SQLite revisit two indexes.
            if *status != Status::Playing {
                let sql = "UPDATE games SET status = ? WHERE id = ?";
                database.prepare_cached(sql)?.execute([status.name(), id])?;
            }
            Ok(true)
        })
    }

    /// Makes a game that has no moves yet a live one. Returns whether it had none.
    pub fn make_live(&self, id: &str, speed: Speed) -> Result<bool, StoreError> {
        let sql = "UPDATE games SET speed = ? WHERE id = ? AND turns = 0";
        self.store.with(|database| Ok(database.execute(sql, [speed.name(), id])? > 0))
    }

    /// Removes a game that has not ended.
    pub fn remove_unfinished(&self, id: &str) -> Result<(), StoreError> {
        let sql = "DELETE FROM games WHERE id = ? AND status = 'playing'";
        self.store.with(|database| Ok(database.execute(sql, [id]).map(drop)?))
    }

    /// Removes the server's unfinished games that have had no move for `idle`.
    pub fn expire(&self, idle: Duration) -> Result<(), StoreError> {
        let games = "DELETE FROM games
                     WHERE status = 'playing' AND token_hash NOTNULL AND updated <= unixepoch() - ?";
        let boards = "DELETE FROM boards WHERE id NOT IN (SELECT board FROM games)";
        self.store.with(|database| {
            if database.execute(games, [idle.as_secs() as i64])? > 0 {
                database.execute(boards, [])?;
            }
            Ok(())
        })
    }

    /// Makes the changes last. Dropping the batch undoes them.
    pub fn commit(self) -> Result<(), StoreError> {
        self.store.with(|_| Ok(self.transaction.commit()?))
    }
}

impl Store {
    /// Starts some changes.
    pub fn batch(&mut self) -> Result<Batch<'_>, StoreError> {
        let begun = Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate);
        Ok(Batch { transaction: self.with(|_| Ok(begun?))?, store: self })
    }

    /// The game with this id, finished or not.
    pub fn game(&self, id: &str) -> Result<Option<StoredGame>, StoreError> {
        self.with(|database| {
            let sql = "
                SELECT board, seed, speed, player, token_hash,
                    (SELECT cells FROM listed_food WHERE game = number),
                    (WITH RECURSIVE chain AS (
                        SELECT * FROM moves WHERE id = games.moves
                        UNION ALL
                        SELECT moves.* FROM moves
                        JOIN chain ON moves.id = chain.earlier AND moves.id < chain.id
                    ) SELECT group_concat(letters, '' ORDER BY id) FROM chain)
                FROM games WHERE id = ?";
            let mut statement = database.prepare_cached(sql)?;
            let mut rows = statement.query([id])?;
            let Some(row) = rows.next()? else { return Ok(None) };
            let food =
                row.get::<_, Option<String>>(5)?.map_or(Ok(Vec::new()), |food| cells(&food))?;
            let moves = read_moves(&row.get::<_, Option<String>>(6)?.unwrap_or_default())
                .map_err(Cause::damaged)?;
            let mut record = Record::new(board(database, row.get(0)?)?, food, moves);
            record.seed = row.get(1)?;
            let (speed, player, token_hash) = (speed(row.get(2)?)?, row.get(3)?, row.get(4)?);
            Ok(Some(StoredGame { id: id.into(), record, speed, player, token_hash }))
        })
    }

    /// The game that was last left unfinished in the terminal.
    pub fn left_unfinished(&self) -> Result<Option<StoredGame>, StoreError> {
        let sql = "SELECT id FROM games WHERE status = 'playing' AND token_hash ISNULL
                   ORDER BY number DESC LIMIT 1";
        let id: Option<String> =
            self.with(|database| Ok(database.query_one(sql, [], |row| row.get(0)).optional()?))?;
        id.map_or(Ok(None), |id| self.game(&id))
    }
}

fn json(cells: &[Cell]) -> Result<String, Cause> {
    Ok(serde_json::to_string(cells).map_err(std::io::Error::from)?)
}

fn cells(json: &str) -> Result<Vec<Cell>, Cause> {
    serde_json::from_str(json).map_err(Cause::damaged)
}

pub(crate) fn speed(name: Option<String>) -> Result<Option<Speed>, Cause> {
    name.map(|name| name.parse().map_err(Cause::damaged)).transpose()
}

pub(crate) fn board(database: &Connection, number: i64) -> Result<Board, Cause> {
    let mut statement =
        database.prepare_cached("SELECT width, height, wrap, walls FROM boards WHERE id = ?")?;
    let (width, height, wrap, walls) =
        statement.query_one([number], |row| <(u32, u32, bool, String)>::try_from(row))?;
    let board = Board::new(width, height).map_err(Cause::damaged)?;
    board.with_wrap(wrap).with_walls(cells(&walls)?).map_err(Cause::damaged)
}

pub(crate) fn board_number(database: &Connection, board: &Board) -> Result<Option<i64>, Cause> {
    let sql = "SELECT id FROM boards WHERE (width, height, wrap, walls) = (?, ?, ?, ?)";
    Ok(database.prepare_cached(sql)?.query_one(columns(board)?, |row| row.get(0)).optional()?)
}

fn add_board(database: &Connection, board: &Board) -> Result<i64, Cause> {
    Ok(database.prepare("INSERT INTO boards VALUES (NULL, ?, ?, ?, ?)")?.insert(columns(board)?)?)
}

fn columns(board: &Board) -> Result<(u16, u16, bool, String), Cause> {
    Ok((board.width(), board.height(), board.wraps(), json(board.walls())?))
}
