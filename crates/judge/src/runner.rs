//! Where a solution is run, and within which limits.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::case::Case;

pub(crate) const USUAL_MEMORY_MIB: u32 = 2048;

/// Without a cache, no process or file that it makes outlasts the result of a call.
#[derive(Clone)]
pub struct Runner<'a> {
    /// Where to keep the parts of a build that don't depend on the solution. A part that is missing
    /// is built in the background, by a process that may outlast the call.
    pub cache_folder: Option<PathBuf>,
    /// Build and run in a sandbox, where the solution can read these files and folders and its
    /// toolchain, and write only a folder of its own. See [`has_sandbox`](crate::has_sandbox).
    pub sandbox: Option<Vec<PathBuf>>,
    pub limits: Limits,
    /// Every call gives up soon after this is set.
    pub stop: &'a AtomicBool,
}

impl<'a> Runner<'a> {
    /// With the caller's rights, the usual limits and no cache.
    pub fn new(stop: &'a AtomicBool) -> Self {
        Self { cache_folder: None, sandbox: None, limits: Limits::default(), stop }
    }
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Limits {
    /// `None` allows 2 seconds for a small case and 20 for a large one.
    pub time_a_case: Option<Duration>,
    /// For all the cases together. `None` allows 90 seconds, or five times `time_a_case` if more.
    pub total_time: Option<Duration>,
    /// For the process and its children. `None` allows 2,048.
    pub memory_mib: Option<u32>,
}

impl Limits {
    pub(crate) fn memory_mib(&self) -> u32 {
        self.memory_mib.unwrap_or(USUAL_MEMORY_MIB)
    }

    pub(crate) fn time_for(&self, case: &Case) -> Duration {
        self.time_a_case.unwrap_or(Duration::from_secs(if case.is_large() { 20 } else { 2 }))
    }

    /// A short limit is for the cases, and not for a language to start up in.
    pub(crate) fn time_to_start(&self) -> Duration {
        Duration::from_secs(10).max(self.time_a_case.unwrap_or_default())
    }

    pub(crate) fn total_time(&self) -> Duration {
        let usual = Duration::from_secs(90).max(5 * self.time_a_case.unwrap_or_default());
        self.total_time.unwrap_or(usual)
    }
}
