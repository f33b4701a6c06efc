//! When a process has had its time.

use std::io;
use std::time::{Duration, Instant};

/// Most waits end sooner than this, and need not pay for reading what the process has used.
const FIRST_READING: Duration = Duration::from_millis(5);
/// A process that has still not had its time this long after its limit is given up on.
const LONGEST_DELAY: Duration = Duration::from_secs(600);

#[derive(Clone, Copy)]
pub(crate) struct Activity {
    /// All that it has used of a processor.
    pub(crate) processor_time: Duration,
    /// Whether it is running, or would be if there were a processor for it.
    pub(crate) is_runnable: bool,
}

pub(crate) struct Clock {
    started: Instant,
    first: Option<Activity>,
}

impl Clock {
    pub(crate) fn start() -> Self {
        Self { started: Instant::now(), first: None }
    }

    /// A process that is asleep has had its time when that has gone by. One that is runnable has had
    /// it when it has used that much of a processor.
    pub(crate) fn has_run_out(
        &mut self,
        limit: Duration,
        mut activity: impl FnMut() -> Option<Activity>,
    ) -> io::Result<bool> {
        let elapsed = self.started.elapsed();
        if self.first.is_none() && elapsed >= FIRST_READING {
            self.first = activity();
        }
        if elapsed <= limit {
            return Ok(false);
        }
        let (Some(first), Some(now)) = (self.first, activity()) else { return Ok(true) };
        let used = now.processor_time.saturating_sub(first.processor_time);
        if elapsed > limit + LONGEST_DELAY {
            return Err(io::Error::other("the machine is too busy"));
        }
        Ok(!now.is_runnable || used >= limit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_process_that_was_kept_from_running_gets_longer() {
        let has_run_out = |seconds_ago, seconds_used: u64, is_runnable| {
            let activity = |seconds| {
                Some(Activity { processor_time: Duration::from_secs(seconds), is_runnable })
            };
            let mut clock = Clock {
                started: Instant::now() - Duration::from_secs(seconds_ago),
                first: activity(7),
            };
            clock.has_run_out(Duration::from_secs(2), || activity(7 + seconds_used)).ok()
        };
        assert_eq!([has_run_out(3, 1, true), has_run_out(99, 1, true)], [Some(false); 2]);
        assert_eq!([has_run_out(3, 2, true), has_run_out(3, 0, false)], [Some(true); 2]);
    }
}
