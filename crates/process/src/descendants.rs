//! On Linux, every process that a child has started, including any that left its process group.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::process::Command;
use std::time::{Duration, Instant};

use procfs::process::{Process, Stat, Status, all_processes};
use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};
use walkdir::WalkDir;

use crate::clock::Activity;
use crate::{AddressSpace, Quota};

/// Holds the group's id, so that an orphan can be traced to it.
const GROUP_VARIABLE: &str = "SNAKE_PROCESS_GROUP";
/// Between searches of all the system's processes, which cost a millisecond or more.
const SEARCH_INTERVAL: Duration = Duration::from_millis(100);
/// Processes that fork faster than they can be ended are left after this many rounds.
const MOST_ROUNDS: usize = 100;

pub(crate) struct Descendants {
    group: i32,
    members: HashSet<Identity>,
    searched: Instant,
}

/// An id alone can pass to another process.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Identity {
    id: i32,
    started: u64,
}

impl Identity {
    fn of(stat: &Stat) -> Self {
        Self { id: stat.pid, started: stat.starttime }
    }
}

impl Descendants {
    /// Those of `command`, which is about to start in `group`.
    pub(crate) fn new(group: u32, command: &mut Command) -> Self {
        // Orphans then come to this process, which can find them and wait for them.
        let _ = set_child_subreaper(Some(getpid()));
        command.env(GROUP_VARIABLE, group.to_string());
        Self { group: group as i32, members: HashSet::new(), searched: Instant::now() }
    }

    /// The peak of `root`, and what the others use now.
    pub(crate) fn memory_kib(&mut self, root: u32) -> u64 {
        if self.searched.elapsed() >= SEARCH_INTERVAL {
            self.search(root);
        }
        let mut total = status(root as i32).and_then(|status| status.vmhwm).unwrap_or(0);
        for member in self.members.iter().filter(|member| member.id != root as i32) {
            total += status(member.id).and_then(|status| status.rssanon).unwrap_or(0);
        }
        total
    }

    /// Finds the members again. `root` is one, wherever it has moved.
    pub(crate) fn search(&mut self, root: u32) {
        let processes = all_processes().into_iter().flatten().flatten();
        let all: Vec<Stat> = processes.flat_map(|process| process.stat()).collect();
        let is_member = |stat: &&Stat| {
            stat.pid == root as i32
                || stat.pgrp == self.group
                || self.members.contains(&Identity::of(stat))
                || self.is_orphan(stat)
        };
        self.members = all.iter().filter(is_member).map(Identity::of).collect();
        loop {
            let ids: HashSet<i32> = self.members.iter().map(|member| member.id).collect();
            self.members
                .extend(all.iter().filter(|stat| ids.contains(&stat.ppid)).map(Identity::of));
            if self.members.len() == ids.len() {
                break;
            }
        }
        self.searched = Instant::now();
    }

    /// Ends and waits for every member. The root must have been waited for already.
    pub(crate) fn kill(&mut self) {
        for _ in 0..MOST_ROUNDS {
            self.search(0);
            let ids: Vec<Pid> =
                self.members.iter().filter_map(|member| Pid::from_raw(member.id)).collect();
            if ids.is_empty() {
                return;
            }
            for &id in &ids {
                let _ = kill_process(id, Signal::KILL);
            }
            for id in ids {
                let _ = waitpid(Some(id), WaitOptions::empty());
            }
        }
    }

    fn is_orphan(&self, stat: &Stat) -> bool {
        let environment = || Process::new(stat.pid)?.environ();
        stat.ppid == std::process::id() as i32
            && environment().is_ok_and(|variables| {
                variables.get(OsStr::new(GROUP_VARIABLE)) == Some(&self.group.to_string().into())
            })
    }
}

fn status(id: i32) -> Option<Status> {
    Process::new(id).ok()?.status().ok()
}

pub(crate) fn address_space(id: u32) -> Option<AddressSpace> {
    let status = status(id as i32)?;
    Some(AddressSpace { peak_kib: status.vmpeak?, data_kib: status.vmdata? })
}

pub(crate) fn activity(id: u32) -> Option<Activity> {
    let process = Process::new(id as i32).ok()?;
    let stat = process.stat().ok()?;
    let mut threads = process.tasks().ok()?.flatten().flat_map(|thread| thread.stat());
    Some(Activity {
        processor_time: Duration::from_secs(stat.utime + stat.stime)
            / procfs::ticks_per_second() as u32,
        is_runnable: threads.any(|thread| matches!(thread.state, 'R' | 'D')),
    })
}

pub(crate) fn exact_processor_time(id: u32) -> Option<Duration> {
    let mut nanoseconds = 0;
    for thread in Process::new(id as i32).ok()?.tasks().ok()?.flatten() {
        nanoseconds += thread.schedstat().ok()?.sum_exec_runtime;
    }
    (nanoseconds > 0).then(|| Duration::from_nanos(nanoseconds))
}

pub(crate) fn exceeds(id: u32, quota: Quota) -> bool {
    /// What an empty file counts for, so that there can't be millions.
    const LEAST_BYTES: u64 = 1 << 16;
    let mut bytes = 0;
    for entry in WalkDir::new(quota.folder) {
        match entry.and_then(|entry| entry.metadata()) {
            Ok(file) => bytes += file.len().max(LEAST_BYTES),
            // A folder that can't be looked into could hold anything.
            Err(error) if error.path().is_some_and(|path| path.is_dir()) => return true,
            Err(_) => {}
        }
    }
    for descriptor in fs::read_dir(format!("/proc/{id}/fd")).into_iter().flatten().flatten() {
        if let Ok(file) = fs::metadata(descriptor.path())
            && file.nlink() == 0
        {
            bytes += file.len();
        }
    }
    bytes > quota.disk_mib << 20
        || status(id as i32).is_some_and(|status| status.threads > quota.threads)
}
