//! Work that would hold up the async threads. Cheap work never queues behind costly work.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use tokio::sync::{Semaphore, oneshot};

use crate::error::ApiError;

/// A costly job can take over 100 MiB, so this is fixed rather than set by the number of cores.
const JOBS_A_LANE: usize = 2;

/// How long some work takes, as the bytes of JSON that could be read in that time.
#[derive(Clone, Copy)]
pub(crate) struct Cost(pub(crate) usize);

impl Cost {
    /// That of one step of a trace, with its caption.
    pub(crate) const TRACE_STEP: usize = 100;
    /// Less than handing it to another thread would cost.
    const TINY: usize = 512;
    /// A few milliseconds. A case at LeetCode's limits fits.
    pub(crate) const CHEAP: usize = 256 << 10;
}

pub(crate) struct Workers {
    cheap: Lane,
    costly: Lane,
    /// Autopilots take turns, so one that is paused holds no place.
    pub(crate) autopilots: Lane,
    /// Compresses the page's own files, which must load whatever else is waiting.
    pub(crate) page: Lane,
}

impl Workers {
    pub(crate) fn new() -> Self {
        let lane = || Lane::new(JOBS_A_LANE);
        Self { cheap: lane(), costly: lane(), autopilots: lane(), page: Lane::new(1) }
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        cost: Cost,
        work: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        if cost.0 <= Cost::TINY {
            work()
        } else if cost.0 <= Cost::CHEAP {
            self.cheap.run(work).await
        } else {
            self.costly.run(work).await
        }
    }
}

type Job = Box<dyn FnOnce() + Send>;

/// Threads for one kind of work. An allocator keeps much of what each thread has freed, so costly
/// jobs on a shared pool would leave that behind in every one of its threads.
#[derive(Clone)]
pub(crate) struct Lane {
    places: Arc<Semaphore>,
    jobs: mpsc::Sender<Job>,
}

impl Lane {
    pub(crate) fn new(threads: usize) -> Self {
        let (jobs, waiting) = mpsc::channel::<Job>();
        let waiting = Arc::new(Mutex::new(waiting));
        for _ in 0..threads {
            let waiting = waiting.clone();
            let next = move || waiting.lock().ok()?.recv().ok();
            thread::spawn(move || {
                while let Some(job) = next() {
                    let _ = panic::catch_unwind(AssertUnwindSafe(job));
                }
            });
        }
        Self { places: Arc::new(Semaphore::new(threads)), jobs }
    }

    /// Work that is still waiting for a place is dropped with its request.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let place = self.places.clone().acquire_owned().await.map_err(ApiError::internal)?;
        let (reply, result) = oneshot::channel();
        let job = move || {
            // Work that has begun goes on if its client leaves, so the work holds the place.
            let _place = place;
            if !reply.is_closed() {
                let _ = reply.send(work());
            }
        };
        self.jobs.send(Box::new(job)).map_err(ApiError::internal)?;
        result.await.map_err(ApiError::internal)?
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test]
    async fn work_whose_client_has_left_is_never_done() {
        let lane = Lane::new(1);
        let (release, held) = mpsc::channel::<()>();
        let (report, done) = mpsc::channel();
        let mut first = Box::pin(lane.run(move || Ok(held.recv().is_ok())));
        let abandoned = lane.run(move || Ok(report.send(()).is_ok()));
        let both = async { tokio::join!(&mut first, abandoned) };
        assert!(tokio::time::timeout(Duration::from_millis(1), both).await.is_err());
        release.send(()).unwrap();
        assert!(matches!(first.await, Ok(true)));
        assert!(lane.run(|| Ok(())).await.is_ok());
        assert_eq!(done.try_recv(), Err(mpsc::TryRecvError::Disconnected));
    }
}
