//! A child process that leaves nothing behind, with what it prints and the memory it uses.

use std::io::{self, PipeReader, Read};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, WaitOptions, kill_process_group, waitpgid};

use super::family::Family;

/// Runs its arguments with a deep stack and no input. Beside them, a watchdog ends the whole
/// process group when its pipe closes, which happens even if the judge is killed.
const WRAPPER: &str = r#"exec 3<&0 </dev/null
(read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 &
ulimit -c 0; ulimit -S -s 262144 2>/dev/null || ulimit -S -s "$(ulimit -H -s)"
exec "$@" 3<&-"#;

/// The bytes of output kept from its start, and again from its end. A sanitizer's report fits.
const KEPT: usize = 1 << 15;
const PIPE_BYTES: u64 = 1 << 16;

pub(super) struct Process {
    child: Child,
    family: Family,
    pub(super) pipe: PipeReader,
    output: Vec<u8>,
}

impl Process {
    /// A command to which the program and its arguments are still to be added.
    pub(super) fn command() -> Command {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", WRAPPER, "judge"]).process_group(0).stdin(Stdio::piped());
        command
    }

    /// `folder` is one that no other run has, and is named in the command's environment.
    pub(super) fn start(mut command: Command, folder: &Path) -> io::Result<Self> {
        Family::adopt_orphans();
        let (pipe, writer) = io::pipe()?;
        rustix::io::ioctl_fionbio(&pipe, true)?;
        let child = command.stdout(writer.try_clone()?).stderr(writer).spawn()?;
        Ok(Self { family: Family::new(child.id(), folder), child, pipe, output: Vec::new() })
    }

    pub(super) fn id(&self) -> u32 {
        self.child.id()
    }

    /// Takes in what it has printed so far, up to the size of a pipe. Returns whether more can come.
    pub(super) fn listen(&mut self) -> bool {
        let before = self.output.len();
        let read = (&self.pipe).take(PIPE_BYTES).read_to_end(&mut self.output);
        let is_open = read.is_err() || self.output.len() > before;
        if self.output.len() > 2 * KEPT {
            self.output.drain(KEPT..self.output.len() - KEPT);
        }
        is_open
    }

    /// What it has printed since the last call, without the middle if that is long.
    pub(super) fn take_output(&mut self) -> String {
        self.listen();
        String::from_utf8_lossy(&std::mem::take(&mut self.output)).into_owned()
    }

    pub(super) fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    /// With that of its children.
    pub(super) fn memory_mib(&mut self) -> u32 {
        self.family.memory_kib().div_ceil(1024) as u32
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // While their parents live, those that left the group can still be traced.
        self.family.look_for_members();
        // The watchdog keeps the group alive, so its id can't have passed to another.
        let group = Pid::from_child(&self.child);
        let _ = kill_process_group(group, Signal::KILL);
        let _ = self.child.kill();
        let _ = self.child.wait();
        self.family.end();
        while waitpgid(group, WaitOptions::empty()).is_ok() {}
    }
}
