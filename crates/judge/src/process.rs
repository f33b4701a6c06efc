//! A child process that leaves nothing behind, with what it prints and the memory it uses.

use std::io::{self, PipeReader, Read};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, WaitOptions, kill_process_group, waitpgid};

/// Runs its arguments with a deep stack and no input. Beside them, a watchdog ends the whole
/// process group when its pipe closes, which happens even if the judge is killed.
const WRAPPER: &str = r#"exec 3<&0 </dev/null
(read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 &
ulimit -c 0; ulimit -s 262144 2>/dev/null || ulimit -s hard
exec "$@" 3<&-"#;

/// The bytes of output kept from its start, and again from its end.
const KEPT: usize = 1500;

pub(crate) struct Process {
    child: Child,
    pub(crate) pipe: PipeReader,
    output: Vec<u8>,
    dropped: usize,
}

impl Process {
    /// A command to which the program and its arguments are still to be added.
    pub(crate) fn command() -> Command {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", WRAPPER, "judge"]).process_group(0).stdin(Stdio::piped());
        command
    }

    pub(crate) fn start(mut command: Command) -> io::Result<Self> {
        // Orphans come to this process, so that it can wait for them.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let (pipe, writer) = io::pipe()?;
        rustix::io::ioctl_fionbio(&pipe, true)?;
        let child = command.stdout(writer.try_clone()?).stderr(writer).spawn()?;
        Ok(Self { child, pipe, output: Vec::new(), dropped: 0 })
    }

    /// Takes in what it has printed so far, up to the size of a pipe. Returns whether more can come.
    pub(crate) fn listen(&mut self) -> bool {
        let before = self.output.len();
        let read = (&self.pipe).take(1 << 16).read_to_end(&mut self.output);
        let is_open = read.is_err() || self.output.len() > before;
        if let Some(end) = self.output.len().checked_sub(KEPT).filter(|&end| end > KEPT) {
            self.dropped += self.output.drain(KEPT..end).len();
        }
        is_open
    }

    /// What it has printed since the last call.
    pub(crate) fn take_output(&mut self) -> String {
        self.listen();
        if let dropped @ 1.. = std::mem::take(&mut self.dropped) {
            self.output.splice(KEPT..KEPT, format!("\n[{dropped} bytes left out]\n").into_bytes());
        }
        String::from_utf8_lossy(&std::mem::take(&mut self.output)).into_owned()
    }

    pub(crate) fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    /// Its peak memory where the system keeps that, and otherwise what it uses now.
    pub(crate) fn memory_mib(&self) -> u32 {
        let id = self.child.id().to_string();
        let text = match cfg!(target_os = "linux") {
            true => std::fs::read_to_string(format!("/proc/{id}/status"))
                .ok()
                .and_then(|status| Some(status.split_once("VmHWM:")?.1.into())),
            false => Command::new("ps")
                .args(["-o", "rss=", "-p", &id])
                .output()
                .ok()
                .and_then(|ps| String::from_utf8(ps.stdout).ok()),
        };
        text.and_then(|text| text.split_whitespace().next()?.parse::<u32>().ok())
            .map_or(0, |kib| kib.div_ceil(1024))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The watchdog keeps the group alive, so its id can't have passed to another.
        let group = Pid::from_child(&self.child);
        let _ = kill_process_group(group, Signal::KILL);
        let _ = self.child.wait();
        while waitpgid(group, WaitOptions::empty()).is_ok() {}
    }
}
