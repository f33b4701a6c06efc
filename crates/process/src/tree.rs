//! A process and all that it starts. On Windows only the process itself is known.

use std::io;
use std::process::{Child, Command};

use crate::clock::Activity;
use crate::descendants::Descendants;

/// Dropping it ends them all.
pub(crate) struct ProcessTree {
    pub(crate) root: Child,
    /// Leads their process group, and ends the group when its input closes. That happens even if
    /// this program is killed.
    watchdog: Option<Child>,
    descendants: Descendants,
}

impl ProcessTree {
    pub(crate) fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut watchdog = watchdog(command)?;
        let descendants = Descendants::new(watchdog.as_ref().map_or(0, Child::id), command);
        let root = command.spawn().inspect_err(|_| end_group(&mut watchdog))?;
        Ok(Self { root, watchdog, descendants })
    }

    pub(crate) fn activity(&mut self) -> Option<Activity> {
        let known = self.descendants.activity(self.root.id())?;
        if known.is_runnable {
            return Some(known);
        }
        // It may be waiting for a child that started after the last search.
        self.descendants.search(self.root.id());
        self.descendants.activity(self.root.id())
    }

    pub(crate) fn memory_kib(&mut self) -> u64 {
        self.descendants.memory_kib(self.root.id())
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // While their parents live, those that left the group can still be traced.
        self.descendants.search(self.root.id());
        end_group(&mut self.watchdog);
        let _ = self.root.kill();
        let _ = self.root.wait();
        #[cfg(unix)]
        self.descendants.kill();
    }
}

/// Starts a watchdog, and has `command` join its group.
#[cfg(unix)]
fn watchdog(command: &mut Command) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    let mut watchdog = Command::new("/bin/sh");
    watchdog.args(["-c", "read -r _; kill -KILL 0"]).process_group(0).stdin(Stdio::piped());
    let watchdog = watchdog.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    command.process_group(watchdog.id() as i32);
    Ok(Some(watchdog))
}

#[cfg(not(unix))]
fn watchdog(_: &mut Command) -> io::Result<Option<Child>> {
    Ok(None)
}

fn end_group(watchdog: &mut Option<Child>) {
    let Some(watchdog) = watchdog else { return };
    // Directly, in case the group has been stopped. The watchdog holds the id until it is waited for.
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(watchdog),
        rustix::process::Signal::KILL,
    );
    let _ = watchdog.wait();
}
