//! Builds a solution in a folder of its own, and puts cases to one running copy of it.

pub(crate) mod enclosure;
mod family;
mod link;
mod process;

use std::ffi::OsString;
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use self::link::{Allowance, Heard, Link};
use self::process::Process;
use crate::languages::{Job, Recipe, Step};
use crate::{Case, JudgeError, Options, Verdict};

const COMPILE_TIME: Duration = Duration::from_secs(120);
/// The bytes of output shown from its start, and again from its end.
const SHOWN: usize = 1500;
const OUT_OF_MEMORY: [&str; 6] = [
    "bad_alloc",
    "memory allocation of",
    "out of memory",
    "out-of-memory",
    "Out of memory",
    "allocation-size-too-big",
];

/// What went wrong.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub(crate) verdict: Verdict,
    /// The answer, or what happened in its place.
    pub(crate) got: String,
    /// What it printed, as the user is to see it.
    pub(crate) output: String,
    pub(crate) raw_output: String,
}

impl Failure {
    pub(crate) fn is_costly(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}

/// What came back for a case, right or wrong.
pub(crate) struct Answer {
    pub(crate) got: String,
    pub(crate) raw_output: String,
    pub(crate) time: Duration,
}

pub(crate) struct Runner<'a> {
    // Before the folder, so that it ends first.
    link: Option<Link>,
    folder: tempfile::TempDir,
    recipe: Recipe,
    /// What the harness is told.
    variables: Vec<(&'static str, OsString)>,
    has_solution: bool,
    user_file: PathBuf,
    tidy: fn(&str) -> String,
    options: &'a Options,
    stop: &'a AtomicBool,
    /// What the harness said as it last started.
    pub(crate) notes: Vec<String>,
    pub(crate) peak_mib: u32,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(
        job: &Job,
        recipe: Recipe,
        options: &'a Options,
        stop: &'a AtomicBool,
    ) -> Result<Self, JudgeError> {
        let folder = tempfile::Builder::new().prefix("snake-judge-").tempdir()?;
        for file in &recipe.files {
            let path = folder.path().join(&file.name);
            if let Some(parent) = path.parent() {
                fs::create_dir_all(parent)?;
            }
            fs::write(path, &file.text)?;
        }
        link::make_pipes(folder.path())?;
        Ok(Self {
            link: None,
            folder,
            has_solution: job.finding.solution.is_some() || recipe.finds_usual_names,
            recipe,
            variables: job.variables(),
            user_file: job.source.path.clone(),
            tidy: job.source.language.dialect().tidy,
            options,
            stop,
            notes: Vec::new(),
            peak_mib: 0,
        })
    }

    /// Compiles the solution and starts it.
    pub(crate) fn build(&mut self) -> Result<Option<Failure>, JudgeError> {
        let memory_mib = Options::default().memory_limit_mib;
        for step in self.recipe.compile.clone() {
            let mut link = self.launch(&step)?;
            let heard = link.hear(Allowance { time: COMPILE_TIME, memory_mib }, self.stop)?;
            let output = link.process.take_output();
            let succeeded = matches!(heard, Heard::Ended(status) if status.success());
            if !(self.recipe.accepts)(succeeded, &output) {
                return Ok(Some(Failure {
                    verdict: Verdict::CompileError,
                    ..self.failure(&heard, output)
                }));
            }
        }
        if !self.has_solution {
            return Ok(Some(self.failure(&Heard::Line("compile_error".into()), String::new())));
        }
        self.restart()
    }

    /// Starts a fresh copy of the solution.
    pub(crate) fn restart(&mut self) -> Result<Option<Failure>, JudgeError> {
        self.link = None;
        let mut link = self.launch(&self.recipe.run)?;
        self.notes.clear();
        loop {
            let heard = self.hear(&mut link, self.options.time_to_start())?;
            let line = if let Heard::Line(line) = &heard { line.as_str() } else { "" };
            if line == "ready" {
                link.process.take_output();
                self.link = Some(link);
                return Ok(None);
            }
            match line.strip_prefix("note ") {
                Some(note) => self.notes.push(note.into()),
                None => return Ok(Some(self.failure(&heard, link.process.take_output()))),
            }
        }
    }

    /// Runs one case. `None` means that the answer was right.
    pub(crate) fn test(&mut self, case: &Case) -> Result<Option<Failure>, JudgeError> {
        let Answer { got, raw_output, .. } = match self.ask(case, self.options.time_for(case))? {
            Ok(answer) => answer,
            Err(failure) => return Ok(Some(failure)),
        };
        if got == case.expected() {
            return Ok(None);
        }
        Ok(Some(Failure {
            verdict: Verdict::WrongAnswer,
            got,
            output: self.shown(&raw_output),
            raw_output,
        }))
    }

    /// The same, in a copy that has seen no other case.
    pub(crate) fn test_alone(&mut self, case: &Case) -> Result<Option<Failure>, JudgeError> {
        self.link = None;
        self.test(case)
    }

    /// Runs one case, in a fresh copy if the last one has ended.
    pub(crate) fn ask(
        &mut self,
        case: &Case,
        limit: Duration,
    ) -> Result<Result<Answer, Failure>, JudgeError> {
        if self.link.is_none()
            && let Some(failure) = self.restart()?
        {
            return Ok(Err(failure));
        }
        let mut link =
            self.link.take().ok_or_else(|| std::io::Error::other("it is not running"))?;
        let memory_before = link.memory_mib;
        link.send(case.line());
        let started = Instant::now();
        let heard = self.hear(&mut link, limit)?;
        let time = started.elapsed();
        let raw_output = link.process.take_output();
        let grown = link.memory_mib.saturating_sub(memory_before);
        match &heard {
            Heard::Line(line) if line.starts_with("= ") => {
                self.link = Some(link);
                return Ok(Ok(Answer {
                    got: case.as_answer(&line["= ".len()..]),
                    raw_output,
                    time,
                }));
            }
            Heard::Line(line) if line == "runtime_error" => self.link = Some(link),
            // Time ran out first, but only a runaway needs that much for a small case.
            Heard::TooSlow(_) if !case.is_large() && grown > self.options.memory_limit_mib / 8 => {
                let got = format!("no answer, after taking {grown} MiB");
                return Ok(Err(Failure { got, ..self.failure(&Heard::TooLarge, raw_output) }));
            }
            _ => {}
        }
        Ok(Err(self.failure(&heard, raw_output)))
    }

    /// The memory that the running copy has asked for, touched or not, where the system tells.
    pub(crate) fn address_space(&self) -> Option<family::AddressSpace> {
        family::address_space(self.link.as_ref()?.process.id())
    }

    fn launch(&self, step: &Step) -> Result<Link, JudgeError> {
        let mut command = Process::command();
        command.arg(&step.program).args(&step.arguments);
        command.envs(self.variables.iter().cloned()).envs(step.variables.iter().cloned());
        Ok(Link::start(command, self.folder.path())?)
    }

    fn hear(&mut self, link: &mut Link, time: Duration) -> Result<Heard, JudgeError> {
        let heard =
            link.hear(Allowance { time, memory_mib: self.options.memory_limit_mib }, self.stop)?;
        self.peak_mib = self.peak_mib.max(link.memory_mib);
        if let Heard::Line(line) = &heard
            && let Some(advice) = line.strip_prefix("missing ")
        {
            return Err(JudgeError::Setup(format!("{} needs {advice}", self.user_file.display())));
        }
        Ok(heard)
    }

    /// Output with the user's own file and lines in it, and no more than can be read.
    pub(crate) fn shown(&self, raw_output: &str) -> String {
        let mut output = (self.tidy)(raw_output);
        for folder in
            [fs::canonicalize(self.folder.path()).unwrap_or_default(), self.folder.path().into()]
        {
            output = output.replace(&format!("{}/", folder.display()), "");
        }
        let copy = &self.recipe.files[0].name;
        output = output
            .replace(&format!("./{copy}"), copy)
            .replace(copy, &self.user_file.to_string_lossy());
        if output.len() > 2 * SHOWN {
            let middle =
                output.floor_char_boundary(SHOWN)..output.ceil_char_boundary(output.len() - SHOWN);
            output.replace_range(middle, "\n[some output is left out]\n");
        }
        output
    }

    fn failure(&self, heard: &Heard, raw_output: String) -> Failure {
        let is_out_of_memory = OUT_OF_MEMORY.iter().any(|sign| raw_output.contains(sign));
        let verdict = match heard {
            Heard::Line(line) if line == "compile_error" => Verdict::CompileError,
            Heard::Line(line) if line == "memory_limit" => Verdict::MemoryLimit,
            Heard::Ended(status) if !status.success() && is_out_of_memory => Verdict::MemoryLimit,
            Heard::Line(_) | Heard::Ended(_) => Verdict::RuntimeError,
            Heard::TooSlow(_) => Verdict::TimeLimit,
            Heard::TooLarge => Verdict::MemoryLimit,
        };
        let got = match heard {
            _ if verdict == Verdict::MemoryLimit => {
                format!("no answer within {} MiB", self.options.memory_limit_mib)
            }
            Heard::TooSlow(time) => format!("no answer within {} s", time.as_secs_f64()),
            Heard::Ended(status) if status.signal().is_some() => format!("a crash ({status})"),
            Heard::Ended(status) if status.success() => "an early exit".into(),
            Heard::Ended(status) => format!("an error ({status})"),
            Heard::Line(_) | Heard::TooLarge => "an exception".into(),
        };
        Failure { verdict, got, output: self.shown(&raw_output), raw_output }
    }
}
