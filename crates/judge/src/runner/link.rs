//! The line to a running harness. Named pipes carry cases and results, so that nothing a solution
//! prints or reads can touch them.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::OFlags;

use super::process::Process;
use crate::JudgeError;

/// How often a silent process is looked at.
const GLANCE: Duration = Duration::from_millis(10);
const PIPE_BYTES: u64 = 1 << 16;

pub(super) struct Link {
    pub(super) process: Process,
    cases: File,
    results: File,
    outgoing: Vec<u8>,
    sent: usize,
    received: Vec<u8>,
    glanced: Instant,
    pub(super) memory_mib: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub(super) time: Duration,
    pub(super) memory_mib: u32,
}

pub(super) enum Heard {
    Line(String),
    Ended(ExitStatus),
    TooSlow(Duration),
    TooLarge,
}

pub(super) fn make_pipes(folder: &Path) -> io::Result<()> {
    // By the standard program, since not every system has a safe call for it.
    let mut command = Command::new("/bin/sh");
    command.args(["-c", "command -p mkfifo cases results"]).current_dir(folder).status()?;
    Ok(())
}

/// Holding both ends means that neither side waits to open it.
fn open_pipe(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    let mut pipe =
        options.read(true).write(true).custom_flags(OFlags::NONBLOCK.bits() as i32).open(path)?;
    // An earlier copy may have left something in it.
    unless_blocked(pipe.read_to_end(&mut Vec::new()))?;
    Ok(pipe)
}

fn unless_blocked(moved: io::Result<usize>) -> io::Result<usize> {
    match moved {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(0),
        other => other,
    }
}

impl Link {
    pub(super) fn start(mut command: Command, folder: &Path) -> io::Result<Self> {
        let (cases, results) = (folder.join("cases"), folder.join("results"));
        command.current_dir(folder).env("TMPDIR", folder);
        command.env("JUDGE_CASES", &cases).env("JUDGE_RESULTS", &results);
        Ok(Self {
            cases: open_pipe(&cases)?,
            results: open_pipe(&results)?,
            process: Process::start(command, folder)?,
            outgoing: Vec::new(),
            sent: 0,
            received: Vec::new(),
            glanced: Instant::now(),
            memory_mib: 0,
        })
    }

    /// It goes out while the answer is waited for.
    pub(super) fn send(&mut self, line: String) {
        self.outgoing = line.into_bytes();
        self.sent = 0;
    }

    /// Waits for the next line of results.
    pub(super) fn hear(
        &mut self,
        allowance: Allowance,
        stop: &AtomicBool,
    ) -> Result<Heard, JudgeError> {
        let started = Instant::now();
        let mut ended = None;
        let mut searched = 0;
        loop {
            if stop.load(Ordering::Relaxed) {
                return Err(JudgeError::Interrupted);
            }
            self.exchange()?;
            let is_printing = self.process.listen();
            if self.glanced.elapsed() >= GLANCE {
                self.memory_mib = self.process.memory_mib();
                // After, since measuring can itself take longer than a glance.
                self.glanced = Instant::now();
                if self.memory_mib > allowance.memory_mib {
                    return Ok(Heard::TooLarge);
                }
            }
            if let Some(length) = self.received[searched..].iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = self.received.drain(..=searched + length).collect();
                return Ok(Heard::Line(
                    String::from_utf8_lossy(&line[..line.len() - 1]).into_owned(),
                ));
            }
            searched = self.received.len();
            if let Some(status) = ended {
                return Ok(Heard::Ended(status));
            }
            if started.elapsed() > allowance.time {
                return Ok(Heard::TooSlow(allowance.time));
            }
            self.wait(is_printing);
            ended = self.process.exit_status()?;
        }
    }

    /// Sends and takes what it can without waiting.
    fn exchange(&mut self) -> io::Result<()> {
        if self.sent < self.outgoing.len() {
            self.sent += unless_blocked(self.cases.write(&self.outgoing[self.sent..]))?;
        }
        unless_blocked((&self.results).take(PIPE_BYTES).read_to_end(&mut self.received))?;
        Ok(())
    }

    fn wait(&self, is_printing: bool) {
        let mut ready = vec![PollFd::new(&self.results, PollFlags::IN)];
        if is_printing {
            ready.push(PollFd::new(&self.process.pipe, PollFlags::IN));
        }
        if self.sent < self.outgoing.len() {
            ready.push(PollFd::new(&self.cases, PollFlags::OUT));
        }
        let _ = poll(&mut ready, Timespec::try_from(GLANCE).ok().as_ref());
    }
}
