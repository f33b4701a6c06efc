//! Every process that a child has started, including any that left its process group. Those are
//! found in `/proc`, so on other systems than Linux only the group is known.

use std::collections::HashSet;
use std::process::Command;
use std::time::{Duration, Instant};

#[cfg(unix)]
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

use crate::clock::Activity;
use crate::proc::{Stat, activity, has_variable, status};

/// Holds the group's id, so that an orphan can be traced to it.
const GROUP_VARIABLE: &str = "SNAKE_PROCESS_GROUP";
/// Between searches of all the system's processes, which cost a millisecond or more.
const SEARCH_INTERVAL: Duration = Duration::from_millis(100);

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
        Self { id: stat.id, started: stat.started }
    }
}

impl Descendants {
    /// Those of `command`, which is about to start in `group`.
    pub(crate) fn new(group: u32, command: &mut Command) -> Self {
        // Orphans then come to this process, which can find them and wait for them.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        command.env(GROUP_VARIABLE, group.to_string());
        Self { group: group as i32, members: HashSet::new(), searched: Instant::now() }
    }

    /// The peak of `root`, and what the others use now.
    pub(crate) fn memory_kib(&mut self, root: u32) -> u64 {
        if !cfg!(target_os = "linux") {
            return self.memory_by_ps().unwrap_or(0);
        }
        if self.searched.elapsed() >= SEARCH_INTERVAL {
            self.search(root);
        }
        let mut total = status(root, "VmHWM:").unwrap_or(0);
        for member in self.members.iter().filter(|member| member.id != root as i32) {
            total += status(member.id as u32, "RssAnon:").unwrap_or(0);
        }
        total
    }

    /// That of `root` and the others together. A compiler sleeps while its children do the work.
    pub(crate) fn activity(&self, root: u32) -> Option<Activity> {
        let mut total = activity(root)?;
        let others = self.members.iter().map(|member| member.id as u32).filter(|&id| id != root);
        for other in others.filter_map(activity) {
            total.processor_time += other.processor_time;
            total.is_runnable |= other.is_runnable;
        }
        Some(total)
    }

    fn memory_by_ps(&self) -> Option<u64> {
        let output = Command::new("ps").args(["-A", "-o", "pgid=,rss="]).output().ok()?;
        let mut total = 0;
        for line in String::from_utf8_lossy(&output.stdout).lines() {
            if let Some((group, kib)) = line.trim().split_once(' ')
                && group.parse() == Ok(self.group)
            {
                total += kib.trim().parse().unwrap_or(0);
            }
        }
        Some(total)
    }

    /// Finds the members again. `root` is one, wherever it has moved.
    pub(crate) fn search(&mut self, root: u32) {
        let all = Stat::of_every_process();
        let is_member = |stat: &&Stat| {
            stat.id == root as i32
                || stat.group == self.group
                || self.members.contains(&Identity::of(stat))
                || self.is_orphan(stat)
        };
        self.members = all.iter().filter(is_member).map(Identity::of).collect();
        loop {
            let ids: HashSet<i32> = self.members.iter().map(|member| member.id).collect();
            self.members
                .extend(all.iter().filter(|stat| ids.contains(&stat.parent)).map(Identity::of));
            if self.members.len() == ids.len() {
                break;
            }
        }
        self.searched = Instant::now();
    }

    /// Ends and waits for every member. The root must have been waited for already.
    #[cfg(unix)]
    pub(crate) fn kill(&mut self) {
        /// Processes that fork faster than they can be ended are left after this many rounds.
        const MOST_ROUNDS: usize = 100;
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
        stat.parent == std::process::id() as i32
            && has_variable(stat.id, &format!("{GROUP_VARIABLE}={}", self.group))
    }
}
