//! A process group for a program that keeps its own standard streams.

use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use super::family::Family;

/// Ends what is started in it, and whatever that starts, when it is dropped. The group ends even
/// if this process is killed.
pub struct Enclosure {
    /// Leads the group, and ends it when its input closes.
    keeper: Child,
    family: Family,
    mark: String,
}

impl Enclosure {
    /// An empty one.
    pub fn new() -> io::Result<Self> {
        let mut keeper = Command::new("/bin/sh");
        keeper.args(["-c", "read -r _; kill -KILL 0"]).process_group(0).stdin(Stdio::piped());
        let keeper = keeper.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let mark = format!("<{}>", keeper.id());
        Family::adopt_orphans();
        Ok(Self { family: Family::new(keeper.id(), Path::new(&mark)), keeper, mark })
    }

    /// Starts `command` inside.
    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        command.process_group(self.keeper.id() as i32).env("SNAKE_ENCLOSURE", &self.mark).spawn()
    }
}

impl Drop for Enclosure {
    fn drop(&mut self) {
        // While their parents live, those that left the group can still be traced.
        self.family.look_for_members();
        // This closes its input first.
        let _ = self.keeper.wait();
        self.family.end();
    }
}
