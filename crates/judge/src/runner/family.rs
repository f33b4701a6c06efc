//! Every process that a solution has started. On Linux that includes any that left its process
//! group; elsewhere only the group is known.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

/// Between searches of all the system's processes, which cost a millisecond or more.
const SEARCH_EVERY: Duration = Duration::from_millis(100);
/// A family that forks faster than it can be ended is left after this many rounds.
const MOST_ROUNDS: usize = 100;

pub(super) struct Family {
    leader: u32,
    /// Something that is in the environment of this family's members and no other's.
    mark: Vec<u8>,
    members: HashSet<Identity>,
    searched: Instant,
}

/// An id alone can pass to another process.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Identity {
    id: u32,
    started: u64,
}

struct Listing {
    identity: Identity,
    parent: u32,
    group: u32,
}

/// In KiB.
#[derive(Clone, Copy)]
pub(crate) struct AddressSpace {
    pub(crate) peak: u64,
    pub(crate) data: u64,
}

impl Family {
    /// Makes orphans come to this process, so that it can find them and wait for them.
    pub(super) fn adopt_orphans() {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    }

    pub(super) fn new(leader: u32, folder: &Path) -> Self {
        let mark = folder.as_os_str().as_encoded_bytes().into();
        Self { leader, mark, members: HashSet::new(), searched: Instant::now() }
    }

    /// The leader's peak where the system keeps that, and what the others use now.
    pub(super) fn memory_kib(&mut self) -> u64 {
        if !cfg!(target_os = "linux") {
            return group_kib(self.leader).unwrap_or(0);
        }
        if self.searched.elapsed() >= SEARCH_EVERY {
            self.look_for_members();
        }
        let mut total = status_kib(self.leader, "VmHWM:").unwrap_or(0);
        for member in self.members.iter().filter(|member| member.id != self.leader) {
            total += status_kib(member.id, "RssAnon:").unwrap_or(0);
        }
        total
    }

    pub(super) fn look_for_members(&mut self) {
        let all = all_processes();
        let mut members = HashSet::new();
        for listing in &all {
            let is_orphan =
                listing.parent == std::process::id() && self.is_marked(listing.identity.id);
            if listing.group == self.leader || self.members.contains(&listing.identity) || is_orphan
            {
                members.insert(listing.identity);
            }
        }
        loop {
            let ids: HashSet<u32> = members.iter().map(|member| member.id).collect();
            let children = all.iter().filter(|listing| ids.contains(&listing.parent));
            members.extend(children.map(|listing| listing.identity));
            if members.len() == ids.len() {
                break;
            }
        }
        self.members = members;
        self.searched = Instant::now();
    }

    /// Ends and waits for every member. The leader must have been waited for already.
    pub(super) fn end(&mut self) {
        for _ in 0..MOST_ROUNDS {
            self.look_for_members();
            let ids: Vec<Pid> =
                self.members.iter().filter_map(|member| Pid::from_raw(member.id as i32)).collect();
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

    fn is_marked(&self, id: u32) -> bool {
        let environment = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
        environment.windows(self.mark.len()).any(|window| window == self.mark)
    }
}

/// Empty where there is no `/proc`.
fn all_processes() -> Vec<Listing> {
    let Ok(entries) = fs::read_dir("/proc") else { return Vec::new() };
    entries.filter_map(|entry| listing(entry.ok()?.file_name().to_str()?.parse().ok()?)).collect()
}

fn listing(id: u32) -> Option<Listing> {
    let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // After the name, as proc(5) lists them: the state, the parent, the group and so on.
    let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
    Some(Listing {
        identity: Identity { id, started: fields.get(19)?.parse().ok()? },
        parent: fields.get(1)?.parse().ok()?,
        group: fields.get(2)?.parse().ok()?,
    })
}

fn status_kib(id: u32, field: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    status.split_once(field)?.1.split_whitespace().next()?.parse().ok()
}

pub(super) fn address_space(id: u32) -> Option<AddressSpace> {
    Some(AddressSpace { peak: status_kib(id, "VmPeak:")?, data: status_kib(id, "VmData:")? })
}

fn group_kib(group: u32) -> Option<u64> {
    let output = Command::new("ps").args(["-A", "-o", "pgid=,rss="]).output().ok()?;
    let mut total = 0;
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let (of_group, kib) = line.trim().split_once(' ')?;
        if of_group.parse() == Ok(group) {
            total += kib.trim().parse::<u64>().ok()?;
        }
    }
    Some(total)
}
