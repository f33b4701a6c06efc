//! Work that would hold up the async threads. Cheap work never queues behind costly work.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::problem::Problem;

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
    const CHEAP: usize = 256 << 10;
}

pub(crate) struct Workers {
    cheap: Arc<Semaphore>,
    costly: Arc<Semaphore>,
    autopilots: Arc<Semaphore>,
}

impl Workers {
    pub(crate) fn new() -> Self {
        let lane = || Arc::new(Semaphore::new(JOBS_A_LANE));
        Self { cheap: lane(), costly: lane(), autopilots: lane() }
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        cost: Cost,
        work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        if cost.0 <= Cost::TINY {
            work()
        } else if cost.0 <= Cost::CHEAP {
            run_in(&self.cheap, work).await
        } else {
            run_in(&self.costly, work).await
        }
    }

    /// Autopilots take turns, so one that is paused holds no place.
    pub(crate) async fn run_autopilot<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        run_in(&self.autopilots, work).await
    }
}

/// Runs `work` on another thread, once `lane` has a place for it.
pub(crate) async fn run_in<T: Send + 'static>(
    lane: &Arc<Semaphore>,
    work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    let place = lane.clone().acquire_owned().await.map_err(Problem::internal)?;
    let job = move || {
        // The work goes on even if its request is dropped, so it is the work that holds the place.
        let _place = place;
        work()
    };
    tokio::task::spawn_blocking(job).await.map_err(Problem::internal)?
}
