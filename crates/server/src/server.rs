//! What every request shares, from start to stop.

use std::path::Path;
use std::sync::Arc;
use std::thread;

use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};

use crate::database::Database;
use crate::games::Games;
use crate::problem::Problem;
use crate::{connections, limits, routes};

pub(crate) struct Server {
    pub(crate) games: Games,
    pub(crate) database: Database,
    /// One for each core, for work that would hold up the async threads.
    workers: Arc<Semaphore>,
    pub(crate) sockets: Arc<Semaphore>,
    pub(crate) autopilots: Semaphore,
    /// Each connection holds a receiver, so the server knows when the last has gone.
    pub(crate) stopping: watch::Sender<bool>,
}

pub(crate) type Shared = axum::extract::State<Arc<Server>>;

impl Server {
    /// Opens the database, which must be writable.
    pub(crate) fn open(data_dir: Option<&Path>) -> Result<Arc<Self>, snake_store::StoreError> {
        let database = Database::open(data_dir)?;
        Ok(Arc::new(Self {
            games: Games::new(database.clone()),
            database,
            workers: Arc::new(Semaphore::new(
                thread::available_parallelism().map_or(1, usize::from),
            )),
            sockets: Arc::new(Semaphore::new(limits::SOCKETS)),
            autopilots: Semaphore::new(limits::AUTOPILOTS),
            stopping: watch::Sender::new(false),
        }))
    }

    /// Answers requests until `stop`, then lets those in hand finish.
    pub(crate) async fn serve(
        self: Arc<Self>,
        listener: TcpListener,
        stop: impl Future<Output = ()>,
    ) {
        tokio::select! {
            () = connections::accept(listener, routes::router(self.clone()), &self.stopping) => {}
            () = self.games.tidy_for_ever() => {}
            () = stop => tracing::info!("stopping"),
        }
        self.stopping.send_replace(true);
        let _ = tokio::time::timeout(limits::SHUTDOWN, self.stopping.closed()).await;
        self.database.settle().await;
        let _ = self.database.read(snake_store::Store::checkpoint).await;
    }

    /// Runs `work` on a request of `size` bytes, away from the async threads unless it is tiny.
    pub(crate) async fn compute<T: Send + 'static>(
        &self,
        size: usize,
        work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        const TINY: usize = 512;
        if size <= TINY {
            return work();
        }
        let permit = self.workers.clone().acquire_owned().await;
        let work = move || (work(), permit).0;
        tokio::task::spawn_blocking(work).await.map_err(Problem::internal)?
    }
}
