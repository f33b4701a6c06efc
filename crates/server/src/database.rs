//! SQLite, kept off the async threads. One thread commits whatever writes are waiting as a group.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;

use snake_store::{Batch, Store, StoreError};
use tokio::sync::oneshot;

use crate::problem::Problem;

/// Returns whether the stored game was as the change expected.
type Change = Box<dyn FnOnce(&Batch) -> Result<bool, StoreError> + Send>;
type Write = (Change, oneshot::Sender<Result<bool, Problem>>);

#[derive(Clone)]
pub(crate) struct Database {
    writes: mpsc::Sender<Write>,
    reader: Arc<Mutex<Store>>,
}

impl Database {
    pub(crate) fn open(folder: Option<&Path>) -> Result<Self, StoreError> {
        let mut writer = Store::open(folder)?;
        writer.check_writable()?;
        let reader = Arc::new(Mutex::new(Store::open(folder)?));
        let (writes, waiting) = mpsc::channel::<Write>();
        thread::spawn(move || {
            while let Ok(first) = waiting.recv() {
                let (changes, replies): (Vec<_>, Vec<_>) =
                    [first].into_iter().chain(waiting.try_iter()).unzip();
                let outcome = commit(&mut writer, changes).map_err(Problem::from);
                for (index, reply) in replies.into_iter().enumerate() {
                    let _ = reply.send(
                        outcome.as_ref().map(|results| results[index]).map_err(Problem::clone),
                    );
                }
            }
        });
        Ok(Self { writes, reader })
    }

    /// Returns once the change is on the disk.
    pub(crate) async fn write(
        &self,
        change: impl FnOnce(&Batch) -> Result<bool, StoreError> + Send + 'static,
    ) -> Result<bool, Problem> {
        let (reply, result) = oneshot::channel();
        self.writes.send((Box::new(change), reply)).map_err(Problem::internal)?;
        result.await.map_err(Problem::internal)?
    }

    /// Returns once every earlier write has succeeded or failed.
    pub(crate) async fn settle(&self) {
        let _ = self.write(|_| Ok(true)).await;
    }

    pub(crate) async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Store) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, Problem> {
        let reader = self.reader.clone();
        let read = move || read(&reader.lock().unwrap_or_else(PoisonError::into_inner));
        Ok(tokio::task::spawn_blocking(read).await.map_err(Problem::internal)??)
    }
}

fn commit(store: &mut Store, changes: Vec<Change>) -> Result<Vec<bool>, StoreError> {
    let batch = store.batch()?;
    let results = changes.into_iter().map(|change| change(&batch)).collect::<Result<_, _>>()?;
    batch.commit()?;
    Ok(results)
}
