//! One game in memory, and those who watch it.

use axum::extract::ws::Utf8Bytes;
use axum::http::StatusCode;
use sha2::{Digest, Sha256};
use snake_core::snake::{Record, Session};
use snake_store::{Revision, StoredGame};
use tokio::sync::broadcast;
use tokio::time::Instant;

use crate::budget::Permit;
use crate::error::ApiError;
use crate::wire::{GameState, Update};

/// A watcher who falls this far behind is sent the whole state instead.
pub(crate) const BACKLOG: usize = 32;

pub(crate) struct Running {
    /// Who plays it, and on what. Its moves are in `session`.
    pub(crate) stored: StoredGame,
    pub(crate) session: Session,
    /// Counts the connections that have steered, of which only the last still may.
    pub(crate) driver: u32,
    /// Whether the last of them is still connected, as far as this server knows.
    pub(crate) is_steered: bool,
    /// Set while a write is unanswered. If it fails, or its request is dropped, the game is reloaded.
    pub(crate) in_doubt: bool,
    pub(crate) used: Instant,
    pub(crate) memory: Permit,
    watchers: Option<broadcast::Sender<News>>,
}

/// What a game tells its watchers.
#[derive(Clone)]
pub(crate) enum News {
    Message(Utf8Bytes),
    /// Fetch the whole state. It can be large, so no backlog holds it.
    Changed,
    /// Another connection has taken the controls.
    NewDriver,
}

pub(crate) fn token_hash(token: &str) -> [u8; 32] {
    Sha256::digest(token).into()
}

impl Running {
    pub(crate) fn new(mut stored: StoredGame, driver: u32) -> Self {
        let session = Session::after(&stored.record);
        stored.record.moves = Vec::new();
        Self {
            stored,
            session,
            driver,
            is_steered: false,
            in_doubt: false,
            used: Instant::now(),
            memory: Permit::default(),
            watchers: None,
        }
    }

    /// Takes on the game as the database has it, and tells the watchers.
    pub(crate) fn replace_with(&mut self, fresh: Self) {
        self.stored = fresh.stored;
        self.session = fresh.session;
        // A player who has just taken the controls through another server is steering too.
        self.is_steered |= self.driver != fresh.driver;
        self.driver = fresh.driver;
        self.in_doubt = false;
        self.tell(News::Changed);
    }

    pub(crate) fn is_at(&self, revision: Revision) -> bool {
        self.session.moves().len() == revision.turns as usize && self.driver == revision.driver
    }

    pub(crate) fn authorise(&self, token: Option<&str>) -> Result<(), ApiError> {
        let Some(token) = token else {
            let advice =
                "send the game's token as `Authorization: Bearer TOKEN` or `Snake-Token: TOKEN`";
            return Err(ApiError::new(StatusCode::UNAUTHORIZED, advice));
        };
        // Hashes are compared, so timing says nothing about the token.
        if self.stored.token_hash != Some(token_hash(token)) {
            return Err(ApiError::new(StatusCode::FORBIDDEN, "this is not the game's token"));
        }
        Ok(())
    }

    pub(crate) fn state(&self) -> GameState {
        GameState::new(&self.stored, &self.session, self.is_steered)
    }

    /// The record, without the seed and the food to come while the game goes on.
    pub(crate) fn public_record(&self) -> Record {
        let game = self.session.game();
        let mut record = self.session.record();
        if !game.is_over() {
            record.seed = None;
            record.food.truncate(game.score() as usize + 1);
        }
        record
    }

    /// At least the bytes that it takes up once it has made `more_moves`, and eaten as it has so far.
    pub(crate) fn weight(&self, more_moves: usize) -> usize {
        const NEW_GAME: usize = 8 << 10;
        // Each allows for the doubling of a vector. A body cell has eight hash buckets.
        const MOVE: usize = 2;
        const BODY_CELL: usize = 170;
        const LISTED_CELL: usize = 16;
        let record = &self.stored.record;
        NEW_GAME
            + MOVE * (self.session.moves().len() + more_moves)
            + BODY_CELL * self.session.game().score() as usize
            + LISTED_CELL * (record.board.walls().len() + record.food.len())
    }

    pub(crate) fn watch(&mut self) -> broadcast::Receiver<News> {
        self.watchers.get_or_insert_with(|| broadcast::Sender::new(BACKLOG)).subscribe()
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.watchers.as_ref().is_some_and(|watchers| watchers.receiver_count() > 0)
    }

    pub(crate) fn announce(&self, update: &Update) {
        self.tell(News::Message(update.text()));
    }

    /// Never waits, so no watcher can hold up the game.
    pub(crate) fn tell(&self, news: News) {
        if let Some(watchers) = &self.watchers {
            let _ = watchers.send(news);
        }
    }
}
