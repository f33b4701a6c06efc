//! A bot's process, which is ended if it takes too long.

use std::io::{self, BufReader};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// How often the deadline is looked at. A thread of its own does that, so a move costs no more than
/// its write and its read.
const WATCH_EVERY: Duration = Duration::from_millis(10);
/// For a bot to end by itself, once one of its streams has closed.
const TIME_TO_END: Duration = Duration::from_secs(1);

pub(super) struct Process {
    // The input closes first, which tells the bot to end.
    pub(super) input: ChildStdin,
    pub(super) output: BufReader<ChildStdout>,
    pub(super) watch: Watch,
}

pub(super) struct Watch(Arc<Mutex<Watched>>);

struct Watched {
    /// `None` once it has been ended.
    running: Option<Running>,
    deadline: Option<Instant>,
}

struct Running {
    child: Child,
    #[cfg(unix)]
    _enclosure: snake_judge::Enclosure,
}

impl Running {
    #[cfg(unix)]
    fn start(line: &str) -> io::Result<Self> {
        let enclosure = snake_judge::Enclosure::new()?;
        let child = enclosure.spawn(piped(Command::new("/bin/sh").args(["-c", line])))?;
        Ok(Self { child, _enclosure: enclosure })
    }

    #[cfg(windows)]
    fn start(line: &str) -> io::Result<Self> {
        // With no shell between, the process that is ended is the bot's own.
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap_or_default());
        Ok(Self { child: piped(command.args(words)).spawn()? })
    }
}

#[cfg(windows)]
impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

fn piped(command: &mut Command) -> &mut Command {
    command.stdin(Stdio::piped()).stdout(Stdio::piped())
}

impl Process {
    pub(super) fn start(line: &str) -> io::Result<Self> {
        let mut running = Running::start(line)?;
        let (Some(input), Some(output)) = (running.child.stdin.take(), running.child.stdout.take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let watched = Arc::new(Mutex::new(Watched { running: Some(running), deadline: None }));
        let shared = Arc::downgrade(&watched);
        thread::Builder::new().spawn(move || {
            while let Some(watched) = shared.upgrade() {
                let mut watched = lock(&watched);
                if watched.deadline.is_some_and(|deadline| Instant::now() > deadline) {
                    watched.running = None;
                }
                drop(watched);
                thread::sleep(WATCH_EVERY);
            }
        })?;
        Ok(Self { input, output: BufReader::new(output), watch: Watch(watched) })
    }
}

fn lock(watched: &Mutex<Watched>) -> MutexGuard<'_, Watched> {
    watched.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Watch {
    pub(super) fn allow(&self, time: Duration) {
        lock(&self.0).deadline = Some(Instant::now() + time);
    }

    /// Stops the clock, and returns whether the process was in time.
    pub(super) fn stop_clock(&self) -> bool {
        let mut watched = lock(&self.0);
        watched.deadline = None;
        watched.running.is_some()
    }

    /// `None` if it does not end soon.
    pub(super) fn wait_for_exit(&self) -> Option<ExitStatus> {
        let started = Instant::now();
        while started.elapsed() < TIME_TO_END {
            if let Some(status) = lock(&self.0).running.as_mut()?.child.try_wait().ok()? {
                return Some(status);
            }
            thread::sleep(Duration::from_millis(1));
        }
        None
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.wait_for_exit();
        lock(&self.0).running = None;
    }
}
