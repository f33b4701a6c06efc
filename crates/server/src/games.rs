//! The games in memory. The database holds the truth: a move counts once it is committed there,
//! and another server on the same folder may have moved a game since it was loaded.

use std::collections::HashMap;
use std::sync::{self, Arc, PoisonError};
use std::time::Duration;

use axum::http::StatusCode;
use snake_core::snake::{Direction, Speed, Tick};
use snake_store::{Batch, Progress, Store, StoreError, StoredGame};
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::{Instant, timeout};

use crate::budget::{MemoryBudget, Permit};
use crate::database::Database;
use crate::error::ApiError;
use crate::limits::{self, Limits};
use crate::running::{BACKLOG, News, Running};
use crate::wire::{GameState, Update};

/// How long a reader waits for a game that is being written, before it reads the disk instead.
const READER_PATIENCE: Duration = Duration::from_millis(50);
/// Games that have begun may go this far past the limit on data, or a quarter of it if more.
const GRACE_MIB: u64 = 64;

pub(crate) type Slot = Arc<Mutex<Running>>;
pub(crate) type Locked = OwnedMutexGuard<Running>;

pub(crate) struct Games {
    database: Database,
    limits: Limits,
    slots: sync::Mutex<HashMap<String, Slot>>,
    room: MemoryBudget,
}

impl Games {
    pub(crate) fn new(database: Database, limits: Limits) -> Self {
        let room = MemoryBudget::new(limits.game_bytes);
        Self { database, limits, slots: sync::Mutex::default(), room }
    }

    pub(crate) async fn create(&self, stored: StoredGame) -> Result<GameState, ApiError> {
        self.check_data(0, "no new game can be started")?;
        let running = Running::new(stored.clone(), 0);
        let state = running.state();
        let _slot = self.admit(running)?;
        self.database.write(move |batch| batch.insert(&stored).map(|()| true)).await?;
        Ok(state)
    }

    pub(crate) async fn find(&self, id: &str) -> Result<Slot, ApiError> {
        if let Some(slot) = self.slots().get(id) {
            return Ok(slot.clone());
        }
        self.admit(self.load(id).await?)
    }

    /// The game with this id, if `token` may change it.
    pub(crate) async fn find_owned(&self, id: &str, token: Option<&str>) -> Result<Slot, ApiError> {
        let slot = self.find(id).await?;
        self.lock(&slot).await?.authorise(token)?;
        Ok(slot)
    }

    /// What `look` makes of the game as the database has it. It waits for no write.
    pub(crate) async fn inspect<T>(
        &self,
        id: &str,
        look: impl FnOnce(&Running) -> T,
    ) -> Result<T, ApiError> {
        let slot = self.find(id).await?;
        if let Ok(mut running) = timeout(READER_PATIENCE, slot.lock()).await
            && !running.in_doubt
        {
            running.used = Instant::now();
            self.refresh(&mut running).await?;
            return Ok(look(&running));
        }
        Ok(look(&self.load(id).await?))
    }

    /// The game as this server last knew it.
    pub(crate) async fn lock(&self, slot: &Slot) -> Result<Locked, ApiError> {
        let mut running = slot.clone().lock_owned().await;
        running.used = Instant::now();
        if running.in_doubt {
            self.database.settle().await;
            self.reload(&mut running).await?;
        }
        Ok(running)
    }

    /// The game as the database has it.
    pub(crate) async fn lock_latest(&self, slot: &Slot) -> Result<Locked, ApiError> {
        let mut running = self.lock(slot).await?;
        self.refresh(&mut running).await?;
        Ok(running)
    }

    /// Catches up with whatever another program has done to the game.
    pub(crate) async fn refresh(&self, running: &mut Running) -> Result<(), ApiError> {
        let id = running.stored.id.clone();
        let revision = self.database.read(move |store| store.revision(&id)).await?;
        if !revision.is_some_and(|revision| running.is_at(revision)) {
            self.reload(running).await?;
        }
        Ok(())
    }

    /// Makes all of the moves or none, and returns the score after each.
    pub(crate) async fn play(
        &self,
        running: &mut Running,
        moves: &[Direction],
    ) -> Result<Vec<i64>, ApiError> {
        self.prepare_for(running, moves.len())?;
        let first = running.session.moves().len();
        let sends_ticks = running.is_watched() && moves.len() < BACKLOG;
        let mut scores = Vec::with_capacity(moves.len());
        let mut ticks = Vec::new();
        for &direction in moves {
            let counts = !running.session.game().is_over();
            running.session.make_move(direction);
            scores.push(running.session.game().returned());
            if counts && sends_ticks {
                ticks.push(Update::Tick(Tick::of(running.session.game())));
            }
        }
        if running.session.moves().len() > first {
            self.save_moves(running, first, &ticks).await?;
        }
        Ok(scores)
    }

    /// Makes a live game's next move, if it is running.
    pub(crate) async fn tick(&self, running: &mut Running) -> Result<(), ApiError> {
        self.prepare_for(running, 1)?;
        let first = running.session.moves().len();
        if running.session.tick().is_some() {
            let tick = Update::Tick(Tick::of(running.session.game()));
            self.save_moves(running, first, &[tick]).await?;
        }
        Ok(())
    }

    /// Makes the caller the game's driver, and returns the speed to tick at. A game that is steered
    /// from its first move becomes a live one.
    pub(crate) async fn take_over(&self, running: &mut Running) -> Result<Speed, ApiError> {
        let speed = running.stored.speed.unwrap_or_default();
        let becomes_live = running.stored.speed.is_none() && !running.session.has_begun();
        let (id, driver) = (running.stored.id.clone(), running.driver);
        let change = move |batch: &Batch| {
            Ok(batch.take_over(&id, driver)? && (!becomes_live || batch.make_live(&id, speed)?))
        };
        self.commit(running, change).await?;
        running.driver += 1;
        running.session.hand_over();
        if becomes_live {
            running.stored.speed = Some(speed);
        }
        Ok(speed)
    }

    /// Grows `permit` to `bytes` of the games' memory, at the cost of games that are not in use.
    pub(crate) fn make_room(&self, permit: &mut Permit, bytes: usize) -> Result<(), ApiError> {
        if self.room.grow(permit, bytes) {
            return Ok(());
        }
        self.evict(Duration::ZERO);
        if self.room.grow(permit, bytes) { Ok(()) } else { Err(too_many_games()) }
    }

    pub(crate) fn evict_idle(&self) {
        self.evict(self.limits.idle_game);
    }

    /// Every game is on the disk, so any that no request or connection has can go.
    fn evict(&self, idle: Duration) {
        self.slots().retain(|_, slot| match Arc::get_mut(slot) {
            Some(unused) => unused.get_mut().used.elapsed() < idle,
            None => true,
        });
    }

    fn slots(&self) -> sync::MutexGuard<'_, HashMap<String, Slot>> {
        self.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn admit(&self, mut running: Running) -> Result<Slot, ApiError> {
        let weight = running.weight(0);
        self.make_room(&mut running.memory, weight)?;
        if self.slots().len() >= self.limits.games {
            self.evict(Duration::ZERO);
        }
        let mut slots = self.slots();
        if slots.len() >= self.limits.games {
            return Err(too_many_games());
        }
        let id = running.stored.id.clone();
        Ok(slots.entry(id).or_insert_with(|| Arc::new(Mutex::new(running))).clone())
    }

    async fn load(&self, id: &str) -> Result<Running, ApiError> {
        let id = id.to_owned();
        let read = move |store: &Store| {
            // In this order, a takeover in between leaves the copy out of date rather than wrong.
            let Some(revision) = store.revision(&id)? else { return Ok(None) };
            Ok(store.game(&id)?.map(|stored| Running::new(stored, revision.driver)))
        };
        let missing = "there is no game with this id; an abandoned game expires";
        self.database.read(read).await?.ok_or_else(|| ApiError::new(StatusCode::NOT_FOUND, missing))
    }

    async fn reload(&self, running: &mut Running) -> Result<(), ApiError> {
        let fresh = self.load(&running.stored.id).await?;
        self.make_room(&mut running.memory, fresh.weight(0))?;
        running.replace_with(fresh);
        Ok(())
    }

    /// Refuses moves that there is no room for, in the game, in memory or on the disk.
    fn prepare_for(&self, running: &mut Running, moves: usize) -> Result<(), ApiError> {
        limits::MOVES_A_GAME.check(running.session.moves().len() + moves)?;
        let grace_mib = GRACE_MIB.max(u64::from(self.limits.data_mib) / 4);
        self.check_data(grace_mib, "no more moves can be kept")?;
        let weight = running.weight(moves);
        self.make_room(&mut running.memory, weight)
    }

    fn check_data(&self, grace_mib: u64, consequence: &str) -> Result<(), ApiError> {
        let limit = u64::from(self.limits.data_mib);
        if self.database.bytes_used() >= (limit + grace_mib) << 20 {
            let detail = format!(
                "the saved games have reached the limit of {limit} MiB, so {consequence}; \
                 --max-data-mib raises it"
            );
            return Err(ApiError::new(StatusCode::INSUFFICIENT_STORAGE, detail));
        }
        Ok(())
    }

    /// Stores the moves from number `first` on, and only then tells the watchers.
    async fn save_moves(
        &self,
        running: &mut Running,
        first: usize,
        ticks: &[Update],
    ) -> Result<(), ApiError> {
        let id = running.stored.id.clone();
        let (game, moves) = (running.session.game(), &running.session.moves()[first..]);
        let progress = Progress::new(game, moves, Some(running.driver));
        self.commit(running, move |batch| batch.append(&id, &progress)).await?;
        for tick in ticks {
            running.announce(tick);
        }
        // The last state also gives away the seed.
        if ticks.is_empty() || running.session.game().is_over() {
            running.tell(News::Changed);
        }
        Ok(())
    }

    pub(crate) async fn commit(
        &self,
        running: &mut Running,
        change: impl FnOnce(&Batch) -> Result<bool, StoreError> + Send + 'static,
    ) -> Result<(), ApiError> {
        running.in_doubt = true;
        if !self.database.write(change).await? {
            return Err(ApiError::overtaken());
        }
        running.in_doubt = false;
        Ok(())
    }
}

fn too_many_games() -> ApiError {
    ApiError::unavailable("too many games are in use; try again soon")
}

#[cfg(test)]
mod tests {
    use snake_core::snake::{Board, Record};

    use super::*;

    #[tokio::test]
    async fn an_idle_game_leaves_memory_unless_it_is_in_use_and_comes_back_whole() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(Some(folder.path().into())).unwrap();
        let mut games = Games::new(database, Limits::default());
        let record = Record::new(Board::new(9, 9).unwrap(), Vec::new(), vec![Direction::Down]);
        let stored = StoredGame::new(record.clone(), None).unwrap();
        let id = stored.id.clone();
        games.create(stored).await.unwrap();
        games.evict_idle();
        assert_eq!(games.slots().len(), 1, "it is not idle yet");

        games.limits.idle_game = Duration::ZERO;
        let slot = games.find(&id).await.unwrap();
        games.evict_idle();
        assert_eq!(games.slots().len(), 1, "it is in use");
        drop(slot);
        games.evict_idle();
        assert_eq!(games.slots().len(), 0);
        assert_eq!(games.inspect(&id, Running::public_record).await.unwrap(), record);
    }
}
