//! The games in memory. The database holds the truth: a move counts once it is committed there.

use std::collections::HashMap;
use std::sync::{self, Arc, PoisonError};

use axum::extract::ws::Utf8Bytes;
use axum::http::StatusCode;
use sha2::{Digest, Sha256};
use snake_core::snake::{Direction, Game, Speed};
use snake_store::{Progress, StoredGame};
use tokio::sync::{Mutex, MutexGuard, broadcast};
use tokio::time::Instant;

use crate::database::Database;
use crate::limits;
use crate::problem::Problem;
use crate::wire::{GameState, Update};

/// A watcher who falls this far behind is sent the whole state instead.
const BACKLOG: usize = 32;

pub(crate) struct Games {
    database: Database,
    slots: sync::Mutex<HashMap<String, Arc<Slot>>>,
}

pub(crate) struct Slot {
    database: Database,
    running: Mutex<Running>,
}

pub(crate) struct Running {
    /// Its record holds the moves made so far.
    pub(crate) stored: StoredGame,
    pub(crate) game: Game,
    /// Counts the connections that have steered, of which only the last still may.
    pub(crate) driver: u64,
    /// Set while a write is unanswered. If it fails, or its request is dropped, the game is reloaded.
    in_doubt: bool,
    used: Instant,
    watchers: Option<broadcast::Sender<Utf8Bytes>>,
}

pub(crate) fn token_hash(token: &str) -> [u8; 32] {
    Sha256::digest(token).into()
}

impl Games {
    pub(crate) fn new(database: Database) -> Self {
        Self { database, slots: sync::Mutex::default() }
    }

    pub(crate) async fn create(&self, stored: StoredGame) -> Result<Arc<Slot>, Problem> {
        let (copy, game) = (stored.clone(), stored.record.start());
        self.database.write(move |batch| batch.insert(&copy).map(|()| true)).await?;
        self.admit(stored, game)
    }

    pub(crate) async fn find(&self, id: &str) -> Result<Arc<Slot>, Problem> {
        let known = self.slots().get(id).cloned();
        match known {
            Some(slot) => Ok(slot),
            None => {
                load(&self.database, id).await.and_then(|(stored, game)| self.admit(stored, game))
            }
        }
    }

    fn slots(&self) -> sync::MutexGuard<'_, HashMap<String, Arc<Slot>>> {
        self.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn admit(&self, stored: StoredGame, game: Game) -> Result<Arc<Slot>, Problem> {
        let mut slots = self.slots();
        if slots.len() >= limits::GAMES_IN_MEMORY {
            // Every game is on the disk, so any that is not in use can go.
            slots.retain(|_, slot| last_used(slot).is_none());
        }
        if slots.len() >= limits::GAMES_IN_MEMORY {
            return Err(Problem::unavailable("too many games are in use; try again soon"));
        }
        let id = stored.id.clone();
        let running = Running {
            stored,
            game,
            driver: 0,
            in_doubt: false,
            used: Instant::now(),
            watchers: None,
        };
        let slot = Slot { database: self.database.clone(), running: Mutex::new(running) };
        Ok(slots.entry(id).or_insert(Arc::new(slot)).clone())
    }

    /// Drops idle games from memory, and abandoned ones from the database.
    pub(crate) async fn tidy_for_ever(&self) {
        loop {
            self.slots()
                .retain(|_, slot| last_used(slot).is_none_or(|used| used.elapsed() < limits::IDLE));
            let _ =
                self.database.write(|batch| batch.expire(limits::ABANDONED).map(|()| true)).await;
            tokio::time::sleep(limits::IDLE / 2).await;
        }
    }
}

/// `None` while a request or a connection has the game.
fn last_used(slot: &mut Arc<Slot>) -> Option<Instant> {
    Arc::get_mut(slot).map(|slot| slot.running.get_mut().used)
}

async fn load(database: &Database, id: &str) -> Result<(StoredGame, Game), Problem> {
    let id = id.to_owned();
    let replayed = |stored: StoredGame| {
        let game = stored.record.finish();
        (stored, game)
    };
    let found = database.read(move |store| Ok(store.game(&id)?.map(replayed))).await?;
    found.ok_or_else(|| {
        Problem::new(
            StatusCode::NOT_FOUND,
            "there is no game with this id; an abandoned game expires",
        )
    })
}

impl Slot {
    pub(crate) async fn lock(&self) -> Result<MutexGuard<'_, Running>, Problem> {
        let mut running = self.running.lock().await;
        running.used = Instant::now();
        if running.in_doubt {
            self.database.settle().await;
            (running.stored, running.game) = load(&self.database, &running.stored.id).await?;
            running.in_doubt = false;
            running.announce(&Update::State(running.state()));
        }
        Ok(running)
    }

    /// Makes all of the moves or none, and returns the score after each.
    pub(crate) async fn play(
        &self,
        running: &mut Running,
        moves: &[Direction],
    ) -> Result<Vec<i64>, Problem> {
        let first = running.stored.record.moves.len();
        limits::MOVES_A_GAME.check(first + moves.len())?;
        let is_watched =
            running.watchers.as_ref().is_some_and(|watchers| watchers.receiver_count() > 0);
        let (mut scores, mut ticks) = (Vec::with_capacity(moves.len()), Vec::new());
        for &direction in moves {
            let counts = !running.game.is_over();
            scores.extend(running.game.scores(&[direction]));
            running.stored.record.moves.extend(counts.then_some(direction));
            ticks.extend(
                (counts && is_watched && moves.len() < BACKLOG)
                    .then(|| Update::tick(&running.game)),
            );
        }
        let made = &running.stored.record.moves[first..];
        if !made.is_empty() {
            let (id, progress) = (running.stored.id.clone(), Progress::new(&running.game, made));
            self.commit(running, move |batch| batch.append(&id, &progress)).await?;
            ticks.iter().for_each(|tick| running.announce(tick));
            // The last state also gives away the seed.
            if is_watched && (ticks.is_empty() || running.game.is_over()) {
                running.announce(&Update::State(running.state()));
            }
        }
        Ok(scores)
    }

    /// The speed to tick at. A game that is steered from its first move becomes a live one.
    pub(crate) async fn go_live(&self, running: &mut Running) -> Result<Speed, Problem> {
        let speed = running.stored.speed.unwrap_or_default();
        if running.stored.speed.is_none() && running.game.turn() == 0 {
            let id = running.stored.id.clone();
            self.commit(running, move |batch| batch.make_live(&id, speed)).await?;
            running.stored.speed = Some(speed);
        }
        Ok(speed)
    }

    async fn commit(
        &self,
        running: &mut Running,
        change: impl FnOnce(&snake_store::Batch) -> Result<bool, snake_store::StoreError>
        + Send
        + 'static,
    ) -> Result<(), Problem> {
        running.in_doubt = true;
        if !self.database.write(change).await? {
            return Err(Problem::conflict("another program has changed this game; fetch it again"));
        }
        running.in_doubt = false;
        Ok(())
    }
}

impl Running {
    pub(crate) fn authorise(&self, token: Option<&str>) -> Result<(), Problem> {
        match token {
            None => Err(Problem::new(
                StatusCode::UNAUTHORIZED,
                "send the game's token as `Authorization: Bearer TOKEN`",
            )),
            // Hashes are compared, so timing says nothing about the token.
            Some(token) if self.stored.token_hash == Some(token_hash(token)) => Ok(()),
            Some(_) => Err(Problem::new(StatusCode::FORBIDDEN, "this is not the game's token")),
        }
    }

    pub(crate) fn state(&self) -> GameState {
        GameState::new(&self.stored, &self.game)
    }

    pub(crate) fn watch(&mut self) -> broadcast::Receiver<Utf8Bytes> {
        self.watchers.get_or_insert_with(|| broadcast::Sender::new(BACKLOG)).subscribe()
    }

    /// Never waits, so no watcher can hold up the game.
    pub(crate) fn announce(&self, update: &Update) {
        if let Some(watchers) = &self.watchers {
            let _ = watchers.send(update.text());
        }
    }
}
