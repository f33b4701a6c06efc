//! A child process that exchanges lines within limits on time and memory, and that leaves nothing
//! running when it is dropped. Bots, compilers and solutions all run as one.

mod clock;
mod descendants;
#[cfg_attr(windows, path = "pipes_on_windows.rs")]
mod pipes;
mod proc;
mod tree;

use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use self::clock::Clock;
use self::pipes::Pipes;
use self::tree::ProcessTree;

/// How often a silent process is checked against its limits.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// The bytes of standard error kept from its start, and again from its end. A sanitizer's report fits.
const KEPT_ERROR_BYTES: usize = 1 << 15;

/// Reads a flag's limit on time.
pub fn seconds(text: &str) -> Result<f64, &'static str> {
    let is_allowed = |seconds: &f64| (0.01..=3600.0).contains(seconds);
    text.parse().ok().filter(is_allowed).ok_or("it must be from 0.01 to 3600")
}

/// What a process may use while it is waited for.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    /// Whether it gets longer while other work keeps it from a processor, where the system tells.
    pub allows_for_load: bool,
    /// For the process and its descendants together.
    pub memory_mib: Option<u32>,
    /// For code that is not trusted, where the system tells what it uses.
    pub quota: Option<Quota<'a>>,
    pub line_bytes: usize,
    /// Setting this ends the wait.
    pub stop: &'a AtomicBool,
}

/// What a process may hold besides memory.
#[derive(Clone, Copy)]
pub struct Quota<'a> {
    /// The one folder that it can write in.
    pub folder: &'a Path,
    /// For the files there, and those that it has deleted and keeps open.
    pub disk_mib: u64,
    pub threads: u64,
}

/// A part of a [`Quota`].
#[derive(Clone, Copy, Debug)]
pub enum Resource {
    Disk,
    Threads,
}

#[derive(Debug)]
pub enum Event {
    /// It wrote this line, which is given without its newline.
    Line(String),
    Closed,
    Exited(ExitStatus),
    TimedOut,
    OutOfMemory,
    OverQuota(Resource),
    LineTooLong,
    Stopped,
}

/// The memory that a process has asked for, whether or not it has touched it.
#[derive(Clone, Copy)]
pub struct AddressSpace {
    /// The most that it has ever had.
    pub peak_kib: u64,
    /// What it has for data now.
    pub data_kib: u64,
}

/// A running program, with pipes to its standard input and output.
pub struct Process {
    tree: ProcessTree,
    pipes: Pipes,
    output: Vec<u8>,
    errors: Vec<u8>,
    memory_mib: u32,
    measured: Instant,
}

impl Process {
    /// Starts `command`. Its standard error is kept for [`take_errors`](Self::take_errors) if the
    /// command pipes it.
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut tree = ProcessTree::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        Ok(Self {
            pipes: Pipes::new(&mut tree.root)?,
            tree,
            output: Vec::new(),
            errors: Vec::new(),
            memory_mib: 0,
            measured: Instant::now(),
        })
    }

    /// Queues `bytes` for its input. They go out while it is waited for.
    pub fn send(&mut self, bytes: &[u8]) {
        self.pipes.send(bytes);
    }

    /// Closes its input, which tells most programs to end.
    pub fn close_input(&mut self) {
        self.pipes.close_input();
    }

    pub fn read_line(&mut self, limits: Limits) -> io::Result<Event> {
        let mut clock = Clock::start();
        let mut searched = 0;
        let mut is_open = true;
        let mut over_a_limit = None;
        loop {
            if let Some(length) = self.output[searched..].iter().position(|&byte| byte == b'\n') {
                let line = String::from_utf8_lossy(&self.output[..searched + length]).into_owned();
                self.output.drain(..=searched + length);
                return Ok(Event::Line(line));
            }
            searched = self.output.len();
            if searched >= limits.line_bytes {
                return Ok(Event::LineTooLong);
            }
            if !is_open {
                return Ok(Event::Closed);
            }
            if let Some(event) = over_a_limit {
                return Ok(event);
            }
            // One more look follows, in case it was this program that was kept waiting.
            over_a_limit = self.check(limits, &mut clock)?;
            let wait = if over_a_limit.is_some() {
                Duration::ZERO
            } else {
                POLL_INTERVAL.min(limits.time)
            };
            is_open = self.transfer(wait)?;
            if let Some(event @ (Event::Stopped | Event::OutOfMemory | Event::OverQuota(_))) =
                over_a_limit
            {
                return Ok(event);
            }
        }
    }

    /// Waits for it to end. What it writes to its output meanwhile is dropped.
    pub fn wait(&mut self, limits: Limits) -> io::Result<Event> {
        let mut clock = Clock::start();
        let unread = self.output.len();
        loop {
            if let Some(status) = self.tree.root.try_wait()? {
                return Ok(Event::Exited(status));
            }
            if let Some(event) = self.check(limits, &mut clock)? {
                return Ok(event);
            }
            self.transfer(Duration::from_millis(1))?;
            self.output.truncate(unread);
        }
    }

    /// Whether some of what it was sent is still unread. `None` where the system does not tell.
    pub fn has_unread_input(&self) -> Option<bool> {
        self.pipes.has_unread_input()
    }

    /// Takes in what it has written so far, without waiting.
    pub fn poll(&mut self) -> io::Result<()> {
        self.transfer(Duration::ZERO).map(drop)
    }

    /// The output that [`read_line`](Self::read_line) has received and not yet returned.
    pub fn unread(&self) -> &[u8] {
        &self.output
    }

    /// What it has written to standard error since the last call, without the middle if that is long.
    pub fn take_errors(&mut self) -> io::Result<String> {
        self.poll()?;
        Ok(String::from_utf8_lossy(&std::mem::take(&mut self.errors)).into_owned())
    }

    /// The memory that it used when it was last checked against a limit.
    pub fn memory_mib(&self) -> u32 {
        self.memory_mib
    }

    /// `None` where the system does not tell.
    pub fn address_space(&self) -> Option<AddressSpace> {
        proc::address_space(self.tree.root.id())
    }

    /// All that it has used of a processor, once it has gone to sleep. `None` where the system does
    /// not tell.
    pub fn processor_time(&self) -> Option<Duration> {
        const MOST_WAITS: usize = 200;
        // The system brings a thread's count up to date when the thread stops running.
        for _ in 0..MOST_WAITS {
            if !proc::activity(self.tree.root.id())?.is_runnable {
                break;
            }
            std::thread::sleep(Duration::from_micros(100));
        }
        proc::exact_processor_time(self.tree.root.id())
    }

    /// Moves bytes both ways, and returns whether its output is still open.
    fn transfer(&mut self, wait: Duration) -> io::Result<bool> {
        let is_open = self.pipes.transfer(wait, &mut self.output, &mut self.errors)?;
        if self.errors.len() > 2 * KEPT_ERROR_BYTES {
            self.errors.drain(KEPT_ERROR_BYTES..self.errors.len() - KEPT_ERROR_BYTES);
        }
        Ok(is_open)
    }

    fn check(&mut self, limits: Limits, clock: &mut Clock) -> io::Result<Option<Event>> {
        if limits.stop.load(Ordering::Relaxed) {
            return Ok(Some(Event::Stopped));
        }
        if let Some(most) = limits.memory_mib
            && self.measured.elapsed() >= POLL_INTERVAL
        {
            self.memory_mib = self.tree.memory_kib().div_ceil(1024) as u32;
            // After, since measuring can itself take longer than the interval.
            self.measured = Instant::now();
            if self.memory_mib > most {
                return Ok(Some(Event::OutOfMemory));
            }
            if let Some(resource) =
                limits.quota.and_then(|quota| proc::exceeded(self.tree.root.id(), quota))
            {
                return Ok(Some(Event::OverQuota(resource)));
            }
        }
        let activity = || limits.allows_for_load.then(|| self.tree.activity()).flatten();
        if !clock.has_run_out(limits.time, activity)? {
            return Ok(None);
        }
        // It may have ended long ago, and left its output open in a child.
        Ok(Some(self.tree.root.try_wait()?.map_or(Event::TimedOut, Event::Exited)))
    }
}
