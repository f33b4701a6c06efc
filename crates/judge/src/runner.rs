//! Builds a solution once, and puts cases to one running copy of it.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::OFlags;

use crate::languages::{self, Recipe, Step};
use crate::process::Process;
use crate::source::Source;
use crate::{Case, JudgeError, Options, Verdict};

const COMPILE_TIME: Duration = Duration::from_secs(120);
const LARGE_CASE_TIME: Duration = Duration::from_secs(20);
const SMALL_CASE_TIME: Duration = Duration::from_secs(2);
/// How often a silent process is looked at.
const GLANCE: Duration = Duration::from_millis(10);

/// What went wrong.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub(crate) verdict: Verdict,
    /// The answer, or what happened in its place.
    pub(crate) got: String,
    pub(crate) output: String,
}

pub(crate) struct Runner<'a> {
    // Before the folder, so that it ends first.
    running: Option<Running>,
    folder: tempfile::TempDir,
    source: &'a Source,
    recipe: Recipe,
    options: &'a Options,
    stop: &'a AtomicBool,
    pub(crate) notes: Vec<String>,
    pub(crate) peak_mib: u32,
}

/// Named pipes carry cases and results, so that nothing a solution prints or reads can touch them.
struct Running {
    process: Process,
    cases: File,
    results: File,
    to_send: Vec<u8>,
    received: Vec<u8>,
    glanced: Instant,
    memory_mib: u32,
}

enum Heard {
    Line(String),
    Ended(ExitStatus),
    TooSlow(Duration),
    TooLarge,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(
        source: &'a Source,
        recipe: Recipe,
        options: &'a Options,
        stop: &'a AtomicBool,
    ) -> Result<Self, JudgeError> {
        let folder = tempfile::Builder::new().prefix("snake-judge-").tempdir()?;
        for (name, text) in &recipe.files {
            let path = folder.path().join(name);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, text)?;
        }
        // Made by the standard program, since not every system has a safe call for it.
        std::process::Command::new("/bin/sh")
            .args(["-c", "command -p mkfifo cases results"])
            .current_dir(&folder)
            .status()?;
        Ok(Self {
            running: None,
            folder,
            source,
            recipe,
            options,
            stop,
            notes: Vec::new(),
            peak_mib: 0,
        })
    }

    /// Compiles the solution and starts it.
    pub(crate) fn build(&mut self) -> Result<Option<Failure>, JudgeError> {
        let mut first_failure = None;
        for step in self.recipe.compile.clone() {
            self.launch(&step)?;
            let heard = self.hear(COMPILE_TIME, Options::default().memory_limit_mib)?;
            if matches!(heard, Heard::Ended(status) if status.success()) {
                first_failure = None;
                break;
            }
            first_failure
                .get_or_insert(Failure { verdict: Verdict::CompileError, ..self.failure(heard) });
        }
        self.peak_mib = 0;
        first_failure.map_or_else(|| self.restart(), |failure| Ok(Some(failure)))
    }

    /// Starts a fresh copy of the solution.
    pub(crate) fn restart(&mut self) -> Result<Option<Failure>, JudgeError> {
        self.launch(&self.recipe.run.clone())?;
        // A short limit is for the cases, and not for a language to start up in.
        let limit =
            self.options.time_limit.map_or(LARGE_CASE_TIME / 2, |limit| limit + SMALL_CASE_TIME);
        self.notes.clear();
        loop {
            match self.hear(limit, self.options.memory_limit_mib)? {
                Heard::Line(line) if line == "ready" => break,
                Heard::Line(line) if line.starts_with("note ") => {
                    self.notes.push(line["note ".len()..].into())
                }
                other => return Ok(Some(self.failure(other))),
            }
        }
        self.running.as_mut().map(|running| running.process.take_output());
        Ok(None)
    }

    /// Runs one case. `None` means that the answer was right.
    pub(crate) fn test(&mut self, case: &Case) -> Result<Option<Failure>, JudgeError> {
        if self.running.is_none()
            && let Some(failure) = self.restart()?
        {
            return Ok(Some(failure));
        }
        self.running.iter_mut().for_each(|running| running.to_send = case.line().into_bytes());
        let limit = self.options.time_limit.unwrap_or(if case.is_large() {
            LARGE_CASE_TIME
        } else {
            SMALL_CASE_TIME
        });
        let before = self.running.as_ref().map_or(0, |running| running.memory_mib);
        let heard = self.hear(limit, self.options.memory_limit_mib)?;
        let grown =
            self.running.as_ref().map_or(0, |running| running.memory_mib.saturating_sub(before));
        let failure = match heard {
            // Time ran out first, but only a runaway needs that much for a small case.
            Heard::TooSlow(_) if !case.is_large() && grown > self.options.memory_limit_mib / 8 => {
                Failure {
                    got: format!("no answer, after taking {grown} MiB"),
                    ..self.failure(Heard::TooLarge)
                }
            }
            Heard::Line(line) if line.starts_with("= ") => Failure {
                verdict: Verdict::WrongAnswer,
                got: case.as_answer(&line[2..]),
                output: self.output(),
            },
            other => self.failure(other),
        };
        Ok(Some(failure).filter(|failure| failure.got != case.expected()))
    }

    fn launch(&mut self, step: &Step) -> Result<(), JudgeError> {
        self.running = None;
        let (folder, file) = (self.folder.path(), std::path::absolute(&self.source.path)?);
        // Holding both ends means that neither side waits to open them.
        let pipe = |name| {
            File::options()
                .read(true)
                .write(true)
                .custom_flags(OFlags::NONBLOCK.bits() as i32)
                .open(folder.join(name))
        };
        let (cases, results) = (pipe("cases")?, pipe("results")?);
        let mut command = Process::command();
        command
            .arg(self.program(step)?)
            .args(&step.arguments)
            .current_dir(folder)
            .env("TMPDIR", folder);
        command
            .env("JUDGE_CASES", folder.join("cases"))
            .env("JUDGE_RESULTS", folder.join("results"));
        command
            .env("JUDGE_PROBLEM", self.source.problem.name())
            .env("JUDGE_FOLDER", file.parent().unwrap_or(folder));
        command.env("RUST_BACKTRACE", "0");
        let process = Process::start(command)?;
        self.running = Some(Running {
            process,
            cases,
            results,
            to_send: Vec::new(),
            received: Vec::new(),
            glanced: Instant::now(),
            memory_mib: 0,
        });
        Ok(())
    }

    fn program(&self, step: &Step) -> Result<PathBuf, JudgeError> {
        let folders: Vec<PathBuf> =
            std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
        let is_program = |path: &Path| {
            path.metadata()
                .is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
        };
        let find = |name: &&str| match name.starts_with("./") {
            true => Some(self.folder.path().join(name)),
            false => folders
                .iter()
                .flat_map(|folder| std::path::absolute(folder.join(name)))
                .find(|path| is_program(path)),
        };
        let missing = || {
            format!(
                "judging {} needs {}, which is not on PATH",
                self.source.language,
                step.names.join(" or ")
            )
        };
        step.names.iter().find_map(find).ok_or_else(|| JudgeError::Setup(missing()))
    }

    /// Waits for the next line of results, within the limits.
    fn hear(&mut self, time: Duration, memory_mib: u32) -> Result<Heard, JudgeError> {
        let running = self.running.as_mut().ok_or_else(|| io::Error::other("it is not running"))?;
        let (started, mut ended) = (Instant::now(), None);
        loop {
            let is_printing = running.exchange()?;
            if self.stop.load(Ordering::Relaxed) {
                return Err(JudgeError::Interrupted);
            } else if running.glanced.elapsed() >= GLANCE {
                running.glanced = Instant::now();
                running.memory_mib = running.process.memory_mib();
                self.peak_mib = self.peak_mib.max(running.memory_mib);
                if running.memory_mib > memory_mib {
                    return Ok(Heard::TooLarge);
                }
            }
            if let Some(end) = running.received.iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = running.received.drain(..=end).collect();
                return Ok(Heard::Line(String::from_utf8_lossy(&line[..end]).into_owned()));
            } else if let Some(status) = ended {
                return Ok(Heard::Ended(status));
            } else if started.elapsed() > time {
                return Ok(Heard::TooSlow(time));
            }
            running.wait(is_printing);
            ended = running.process.exit_status()?;
        }
    }

    fn output(&mut self) -> String {
        let output =
            self.running.as_mut().map(|running| running.process.take_output()).unwrap_or_default();
        languages::as_the_user_knows_it(&output, self.recipe.files[0].0, self.source)
    }

    fn failure(&mut self, heard: Heard) -> Failure {
        let output = self.output();
        if !matches!(&heard, Heard::Line(line) if line == "runtime_error") {
            self.running = None;
        }
        let is_out_of_memory = ["bad_alloc", "memory allocation of", "out of memory"]
            .iter()
            .any(|sign| output.contains(sign));
        let verdict = match &heard {
            Heard::Line(line) => line
                .parse()
                .ok()
                .filter(|&verdict| verdict != Verdict::Accepted)
                .unwrap_or(Verdict::RuntimeError),
            Heard::Ended(status) if !status.success() && is_out_of_memory => Verdict::MemoryLimit,
            Heard::Ended(_) => Verdict::RuntimeError,
            Heard::TooSlow(_) => Verdict::TimeLimit,
            Heard::TooLarge => Verdict::MemoryLimit,
        };
        let got = match heard {
            _ if verdict == Verdict::MemoryLimit => {
                format!("no answer within {} MiB", self.options.memory_limit_mib)
            }
            Heard::TooSlow(time) => format!("no answer within {} s", time.as_secs_f64()),
            Heard::Ended(status) if status.signal().is_some() => format!("a crash ({status})"),
            Heard::Ended(status) => format!("an early exit ({status})"),
            _ => "an exception".into(),
        };
        Failure { verdict, got, output }
    }
}

impl Running {
    /// Sends and takes what it can without waiting. Returns whether its output is still open.
    fn exchange(&mut self) -> io::Result<bool> {
        let or_later = |moved: io::Result<usize>| match moved {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(0),
            other => other,
        };
        if !self.to_send.is_empty() {
            let sent = or_later(self.cases.write(&self.to_send))?;
            self.to_send.drain(..sent);
        }
        or_later((&self.results).take(1 << 16).read_to_end(&mut self.received))?;
        Ok(self.process.listen())
    }

    fn wait(&self, is_printing: bool) {
        let mut ready = vec![PollFd::new(&self.results, PollFlags::IN)];
        ready.extend(is_printing.then(|| PollFd::new(&self.process.pipe, PollFlags::IN)));
        ready.extend((!self.to_send.is_empty()).then(|| PollFd::new(&self.cases, PollFlags::OUT)));
        let _ = poll(&mut ready, Timespec::try_from(GLANCE).ok().as_ref());
    }
}
