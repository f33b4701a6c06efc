//! Without `/proc`, all that is known of a child's descendants is their process group.

use std::process::Command;
use std::time::Duration;

use crate::clock::Activity;
use crate::{AddressSpace, Quota};

pub(crate) struct Descendants {
    group: u32,
}

impl Descendants {
    pub(crate) fn new(group: u32, _: &mut Command) -> Self {
        Self { group }
    }

    pub(crate) fn memory_kib(&mut self, _root: u32) -> u64 {
        let Ok(output) = Command::new("ps").args(["-A", "-o", "pgid=,rss="]).output() else {
            return 0;
        };
        let mut total = 0;
        for line in String::from_utf8_lossy(&output.stdout).lines() {
            if let Some((group, kib)) = line.trim().split_once(' ')
                && group.parse() == Ok(self.group)
            {
                total += kib.trim().parse().unwrap_or(0);
            }
        }
        total
    }

    pub(crate) fn search(&mut self, _root: u32) {}

    pub(crate) fn kill(&mut self) {}
}

pub(crate) fn address_space(_: u32) -> Option<AddressSpace> {
    None
}

pub(crate) fn activity(_: u32) -> Option<Activity> {
    None
}

pub(crate) fn exact_processor_time(_: u32) -> Option<Duration> {
    None
}

pub(crate) fn exceeds(_: u32, _: Quota) -> bool {
    false
}
