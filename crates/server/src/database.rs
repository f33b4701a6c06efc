//! SQLite, kept off the async threads. One thread commits whatever writes are waiting as a group,
//! and each read has a connection to itself.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use snake_store::{Batch, Store, StoreError};
use tokio::sync::{oneshot, watch};

use crate::error::ApiError;
use crate::workers::Lane;

/// The reads of each kind at once. Each takes a connection, with a cache of up to 2 MiB.
const READERS: usize = 8;
/// How often to look for what other programs have written.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// A test write stands for this long, so that a check of health is cheap.
const TEST_WRITE_LASTS: Duration = Duration::from_secs(1);

/// Returns whether the stored game was as the change expected.
type Change = Box<dyn FnOnce(&Batch) -> Result<bool, StoreError> + Send>;

struct Write {
    change: Change,
    reply: oneshot::Sender<Result<bool, ApiError>>,
}

#[derive(Clone)]
pub(crate) struct Database {
    writes: mpsc::Sender<Write>,
    readers: Arc<Readers>,
    /// Apart from `lists`, so that loading a game never waits for leaderboards.
    lookups: Lane,
    lists: Lane,
    bytes_used: Arc<AtomicU64>,
    outside_writes: watch::Receiver<i64>,
    /// When a test write last succeeded.
    tested: Arc<tokio::sync::Mutex<Option<Instant>>>,
}

struct Readers {
    folder: Option<PathBuf>,
    idle: Mutex<Vec<Store>>,
}

struct Writer {
    store: Store,
    bytes_used: Arc<AtomicU64>,
    outside_writes: watch::Sender<i64>,
}

impl Database {
    pub(crate) fn open(folder: Option<PathBuf>) -> Result<Self, StoreError> {
        let store = Store::open(folder.as_deref())?;
        store.check_writable()?;
        let bytes_used = Arc::new(AtomicU64::new(store.bytes_used()?));
        let (sender, outside_writes) = watch::channel(store.outside_writes()?);
        let (writes, waiting) = mpsc::channel();
        let writer = Writer { store, bytes_used: bytes_used.clone(), outside_writes: sender };
        thread::spawn(move || writer.run(&waiting));
        Ok(Self {
            writes,
            readers: Arc::new(Readers { folder, idle: Mutex::default() }),
            lookups: Lane::new(READERS),
            lists: Lane::new(READERS),
            bytes_used,
            outside_writes,
            tested: Arc::default(),
        })
    }

    /// Returns once the change is on the disk.
    pub(crate) async fn write(
        &self,
        change: impl FnOnce(&Batch) -> Result<bool, StoreError> + Send + 'static,
    ) -> Result<bool, ApiError> {
        let (reply, result) = oneshot::channel();
        self.writes.send(Write { change: Box::new(change), reply }).map_err(ApiError::internal)?;
        result.await.map_err(ApiError::internal)?
    }

    /// Fails unless a game could be saved. Only a write can tell that the disk has room.
    pub(crate) async fn check_health(&self) -> Result<(), ApiError> {
        self.read(Store::check_writable).await?;
        let mut tested = self.tested.lock().await;
        if tested.is_none_or(|when| when.elapsed() >= TEST_WRITE_LASTS) {
            self.write(|batch| batch.add_filler().map(|()| true)).await?;
            self.write(|batch| batch.remove_filler().map(|()| true)).await?;
            *tested = Some(Instant::now());
        }
        Ok(())
    }

    /// Returns once every earlier write has succeeded or failed.
    pub(crate) async fn settle(&self) {
        let _ = self.write(|_| Ok(true)).await;
    }

    /// Reads about one game.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Store) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let readers = self.readers.clone();
        self.lookups.run(move || readers.read(read)).await
    }

    /// Reads about many games.
    pub(crate) async fn list<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Store) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let readers = self.readers.clone();
        self.lists.run(move || readers.read(read)).await
    }

    pub(crate) fn bytes_used(&self) -> u64 {
        self.bytes_used.load(Ordering::Relaxed)
    }

    /// It changes soon after another program writes.
    pub(crate) fn outside_writes(&self) -> watch::Receiver<i64> {
        let mut changes = self.outside_writes.clone();
        changes.mark_unchanged();
        changes
    }
}

impl Readers {
    fn read<T>(&self, read: impl FnOnce(&Store) -> Result<T, StoreError>) -> Result<T, ApiError> {
        let spare = self.idle().pop();
        let store = match spare {
            Some(store) => store,
            None => Store::open(self.folder.as_deref())?,
        };
        let found = read(&store);
        self.idle().push(store);
        Ok(found?)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Store>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Writer {
    fn run(mut self, waiting: &mpsc::Receiver<Write>) {
        let mut polled = Instant::now();
        loop {
            match waiting.recv_timeout(POLL_INTERVAL) {
                Ok(first) => self.answer([first].into_iter().chain(waiting.try_iter())),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            if polled.elapsed() >= POLL_INTERVAL {
                polled = Instant::now();
                self.poll_outside_writes();
            }
        }
    }

    fn answer(&mut self, writes: impl Iterator<Item = Write>) {
        let (changes, replies): (_, Vec<_>) = writes.map(|one| (one.change, one.reply)).unzip();
        let outcome = self.commit(changes).map_err(ApiError::from);
        self.measure();
        for (index, reply) in replies.into_iter().enumerate() {
            let _ =
                reply.send(outcome.as_ref().map(|results| results[index]).map_err(Clone::clone));
        }
    }

    fn commit(&mut self, changes: Vec<Change>) -> Result<Vec<bool>, StoreError> {
        let batch = self.store.batch()?;
        let mut results = Vec::new();
        for change in changes {
            results.push(change(&batch)?);
        }
        batch.commit()?;
        Ok(results)
    }

    fn poll_outside_writes(&self) {
        if let Ok(version) = self.store.outside_writes()
            && version != *self.outside_writes.borrow()
        {
            self.measure();
            self.outside_writes.send_replace(version);
        }
    }

    fn measure(&self) {
        if let Ok(bytes) = self.store.bytes_used() {
            self.bytes_used.store(bytes, Ordering::Relaxed);
        }
    }
}
