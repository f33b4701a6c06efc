use std::path::PathBuf;
use std::time::Duration;

use snake_core::Problem;

use crate::case::Case;
use crate::language::Language;

pub(crate) const USUAL_MEMORY_MIB: u32 = 2048;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// `None` tells it from the file.
    pub problem: Option<Problem>,
    /// `None` tells it from the file.
    pub language: Option<Language>,
    /// What the file holds, if it is not to be read from the disk.
    pub contents: Option<Vec<u8>>,
    /// Where to keep the parts of a build that don't depend on the solution. A part that is missing
    /// is built in the background, by a process that may outlast the call.
    pub cache_folder: Option<PathBuf>,
    /// Build and run it in a sandbox, where it can read these files and folders and its toolchain,
    /// and write only a folder of its own. See [`has_sandbox`](crate::has_sandbox).
    pub sandbox: Option<Vec<PathBuf>>,
    /// Also run the [`sample`](crate::Report::sample), if no named mistake accounts for a failure.
    pub sample: bool,
    /// The function, the class or `Class.method` to judge, in a file that has several. In notes, it
    /// may also be the number of a block.
    pub solution: Option<String>,
    /// The same seed gives the same cases.
    pub seed: u32,
    /// If there are any, these are run in place of the judge's.
    pub own_cases: Vec<Case>,
    /// These are run after the judge's.
    pub extra_cases: Vec<Case>,
    /// For each case. `None` allows 2 seconds for a small case and 20 for a large one.
    pub time_limit: Option<Duration>,
    /// For all the cases together. `None` allows 90 seconds, or five times `time_limit` if more.
    pub total_time_limit: Option<Duration>,
    /// For the process and its children. `None` allows 2,048.
    pub memory_limit_mib: Option<u32>,
    /// After a failure, go on to find which of the other groups of cases pass.
    pub every_group: bool,
    /// Also time an accepted solution at growing sizes.
    pub growth: bool,
    /// Don't run a solution that fails on more cases, to find out why.
    pub skips_diagnosis: bool,
    /// Record each line that the solution runs on the failing case, or on the first own case.
    pub trace: bool,
}

impl Options {
    pub(crate) fn memory_mib(&self) -> u32 {
        self.memory_limit_mib.unwrap_or(USUAL_MEMORY_MIB)
    }

    pub(crate) fn time_for(&self, case: &Case) -> Duration {
        self.time_limit.unwrap_or(Duration::from_secs(if case.is_large() { 20 } else { 2 }))
    }

    /// A short limit is for the cases, and not for a language to start up in.
    pub(crate) fn time_to_start(&self) -> Duration {
        Duration::from_secs(10).max(self.time_limit.unwrap_or_default())
    }

    pub(crate) fn total_time(&self) -> Duration {
        let usual = Duration::from_secs(90).max(5 * self.time_limit.unwrap_or_default());
        self.total_time_limit.unwrap_or(usual)
    }
}
