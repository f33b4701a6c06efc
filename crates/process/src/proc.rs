//! The few things that are read from Linux's `/proc`. Without it, nothing is found.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use walkdir::WalkDir;

use crate::clock::Activity;
use crate::{AddressSpace, Quota, Resource};

/// `stat` counts time in these, on every processor that Rust supports.
const TICK: Duration = Duration::from_millis(10);

pub(crate) struct Stat {
    pub(crate) id: i32,
    pub(crate) parent: i32,
    pub(crate) group: i32,
    pub(crate) started: u64,
    is_runnable: bool,
    ticks: u32,
}

impl Stat {
    /// `folder` is a process's or a thread's. `man proc_pid_stat` numbers the fields.
    fn read(folder: &Path) -> Option<Self> {
        let id = folder.file_name()?.to_str()?.parse().ok()?;
        let line = fs::read(folder.join("stat")).ok()?;
        // The second field is a name, which may hold anything.
        let line = String::from_utf8_lossy(&line);
        let fields: Vec<&str> = line.rsplit_once(") ")?.1.split(' ').collect();
        let number = |field: usize| fields.get(field - 3)?.parse::<u64>().ok();
        Some(Self {
            id,
            parent: number(4)? as i32,
            group: number(5)? as i32,
            started: number(22)?,
            is_runnable: ["R", "D"].contains(&fields[0]),
            // Its own, and those of the children that it has waited for.
            ticks: (number(14)? + number(15)? + number(16)? + number(17)?) as u32,
        })
    }

    pub(crate) fn of_every_process() -> Vec<Self> {
        inside("/proc").filter_map(|folder| Self::read(&folder)).collect()
    }
}

fn inside(folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// A line of `status`, such as `VmHWM:`. Memory is in KiB.
pub(crate) fn status(id: u32, name: &str) -> Option<u64> {
    let all = fs::read(format!("/proc/{id}/status")).ok()?;
    let all = String::from_utf8_lossy(&all);
    all.split_once(&format!("\n{name}"))?.1.split_whitespace().next()?.parse().ok()
}

/// `variable` is as in `NAME=value`.
pub(crate) fn has_variable(id: i32, variable: &str) -> bool {
    let all = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
    all.split(|&byte| byte == 0).any(|one| one == variable.as_bytes())
}

pub(crate) fn address_space(id: u32) -> Option<AddressSpace> {
    Some(AddressSpace { peak_kib: status(id, "VmPeak:")?, data_kib: status(id, "VmData:")? })
}

pub(crate) fn activity(id: u32) -> Option<Activity> {
    let mut threads = inside(&format!("/proc/{id}/task")).filter_map(|folder| Stat::read(&folder));
    Some(Activity {
        processor_time: TICK * Stat::read(format!("/proc/{id}").as_ref())?.ticks,
        is_runnable: threads.any(|thread| thread.is_runnable),
    })
}

pub(crate) fn exact_processor_time(id: u32) -> Option<Duration> {
    let mut nanoseconds = 0;
    for thread in inside(&format!("/proc/{id}/task")) {
        let times = fs::read_to_string(thread.join("schedstat")).ok()?;
        nanoseconds += times.split(' ').next()?.parse::<u64>().ok()?;
    }
    (nanoseconds > 0).then(|| Duration::from_nanos(nanoseconds))
}

pub(crate) fn exceeded(id: u32, quota: Quota) -> Option<Resource> {
    /// What an empty file counts for, so that there can't be millions.
    const LEAST_BYTES: u64 = 1 << 16;
    let mut bytes = 0;
    for entry in WalkDir::new(quota.folder) {
        match entry.and_then(|entry| entry.metadata()) {
            Ok(file) => bytes += file.len().max(LEAST_BYTES),
            // A folder that can't be looked into could hold anything.
            Err(error) if error.path().is_some_and(|path| path.is_dir()) => {
                return Some(Resource::Disk);
            }
            Err(_) => {}
        }
    }
    #[cfg(unix)]
    for descriptor in inside(&format!("/proc/{id}/fd")) {
        if let Ok(file) = fs::metadata(descriptor)
            && std::os::unix::fs::MetadataExt::nlink(&file) == 0
        {
            bytes += file.len();
        }
    }
    if bytes > quota.disk_mib << 20 {
        return Some(Resource::Disk);
    }
    (status(id, "Threads:") > Some(quota.threads)).then_some(Resource::Threads)
}
