//! A solution in a folder of its own: compiling it, starting it, and wording its failures.

use std::fs;
use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use snake_process::{Event, Limits, Process, Resource};

use super::languages::tidy;
use super::output::shortened;
use super::recipe::{File, Invocation, Job, Recipe};
use super::sandbox::{DISK_MIB, Sandbox, Stage, THREADS};
use crate::error::{JudgeError, refuse};
use crate::language::Language;
use crate::language::outline::regex;
use crate::runner::{Runner, USUAL_MEMORY_MIB};
use crate::verdict::Verdict;

/// Runs its arguments with a deep stack. Cases and results move to descriptors 7 and 8, so that
/// nothing a solution reads or prints can touch them.
const WRAPPER: &str = r#"exec 7<&0 8>&1 </dev/null >&2
ulimit -c 0; for kib in 262144 65520 32768; do ulimit -S -s $kib 2>/dev/null && break; done
JUDGE_CASES=/dev/fd/7 JUDGE_RESULTS=/dev/fd/8 exec "$@""#;
const LINE_BYTES: usize = 64 << 20;
const COMPILE_TIME: Duration = Duration::from_secs(120);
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
    /// Where it was when it was stopped, if the harness tells.
    pub(crate) line: Option<usize>,
}

/// What the compiler said of one of the user's lines.
#[derive(Clone, Debug)]
pub(crate) struct Warning {
    pub(crate) line: usize,
    pub(crate) text: String,
}

impl Warning {
    pub(crate) fn is_about_no_value(&self) -> bool {
        self.text.ends_with("uninitialized]")
    }
}

impl Failure {
    pub(crate) fn is_costly(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}

pub(crate) struct Program<'a> {
    pub(super) folder: tempfile::TempDir,
    pub(super) recipe: Recipe,
    sandbox: Option<Sandbox>,
    has_solution: bool,
    user_file: PathBuf,
    language: Language,
    pub(crate) runner: &'a Runner<'a>,
    /// What the harness said as it last started.
    pub(super) notes: Vec<String>,
    pub(crate) peak_mib: u32,
    pub(crate) warnings: Vec<Warning>,
}

impl<'a> Program<'a> {
    pub(super) fn new(
        job: &Job,
        mut recipe: Recipe,
        runner: &'a Runner,
    ) -> Result<Self, JudgeError> {
        let folder = tempfile::Builder::new().prefix("snake-judge-").tempdir()?;
        File::write_all(&job.source.written_files, folder.path())?;
        File::write_all(job.companions, folder.path())?;
        File::write_all(&recipe.files, folder.path())?;
        for step in recipe.compile.iter_mut().chain([&mut recipe.run]) {
            step.variables.extend(job.variables());
        }
        if job.is_traced() {
            recipe.run.variables.push(("JUDGE_TRACE", (&recipe.files[0].name).into()));
        }
        let sandbox = runner.sandbox.as_ref().map(|own| Sandbox::new(&recipe, own, folder.path()));
        Ok(Self {
            sandbox,
            folder,
            // A script's harness can look for LeetCode's names itself.
            has_solution: job.finding.solution.is_some() || job.source.language.is_script(),
            recipe,
            user_file: job.source.path.clone(),
            language: job.source.language,
            runner,
            notes: Vec::new(),
            peak_mib: 0,
            warnings: Vec::new(),
        })
    }

    /// Compiles the solution and starts it.
    pub(super) fn build(&mut self) -> Result<Result<Process, Failure>, JudgeError> {
        let memory_mib = Some(USUAL_MEMORY_MIB);
        for invocation in &self.recipe.compile {
            let mut process = self.launch(invocation, Stage::Compiling)?;
            let limits = Limits { memory_mib, quota: None, ..self.limits(COMPILE_TIME) };
            let succeeded = match process.wait(limits)? {
                Event::Stopped => return Err(JudgeError::Interrupted),
                Event::Exited(status) if status.code().is_some() => status.success(),
                // That may be the machine's doing, so it is no verdict.
                _ => {
                    refuse!("the compiler ran out of time or memory, or was killed")
                }
            };
            let output = process.take_errors()?;
            if !(self.recipe.accepts)(succeeded, &output) {
                return Ok(Err(self.failure_with(Verdict::CompileError, String::new(), output)));
            }
            self.warnings.extend(warnings(&output, &self.recipe.files[0].name));
        }
        // In a sandbox, a linker can't do this itself.
        #[cfg(unix)]
        let _ = fs::set_permissions(
            self.folder.path().join("program"),
            std::os::unix::fs::PermissionsExt::from_mode(0o700),
        );
        if !self.has_solution {
            return Ok(Err(self.failure_with(Verdict::CompileError, String::new(), String::new())));
        }
        self.start()
    }

    /// Starts a fresh copy of the solution.
    pub(crate) fn start(&mut self) -> Result<Result<Process, Failure>, JudgeError> {
        let mut process = self.launch(&self.recipe.run, Stage::Running)?;
        self.notes.clear();
        loop {
            let time = self.runner.limits.time_to_start();
            let event = self.receive(&mut process, time)?;
            let line = if let Event::Line(line) = &event { line.as_str() } else { "" };
            if line == "ready" {
                process.take_errors()?;
                return Ok(Ok(process));
            }
            match line.strip_prefix("note ") {
                Some(note) => self.notes.push(note.into()),
                None if line.starts_with("stop ") => {}
                None => return Ok(Err(self.failure(&event, time, process.take_errors()?))),
            }
        }
    }

    /// Waits for the next line from the harness.
    pub(crate) fn receive(
        &mut self,
        process: &mut Process,
        time: Duration,
    ) -> Result<Event, JudgeError> {
        let mut event = process.read_line(self.limits(time))?;
        if let Event::Closed = event {
            event = process.wait(self.limits(time))?;
        }
        self.peak_mib = self.peak_mib.max(process.memory_mib());
        match &event {
            Event::Stopped => Err(JudgeError::Interrupted),
            Event::OverQuota(resource) => {
                let limit = match resource {
                    Resource::Disk => format!("{DISK_MIB} MiB of files"),
                    Resource::Threads => format!("{THREADS} threads"),
                };
                Err(JudgeError::OverALimit(format!(
                    "it was stopped at the sandbox's limit of {limit}"
                )))
            }
            Event::Exited(status) if was_killed(*status) => refuse!(
                "the solution was killed from outside, as when the machine runs out of memory"
            ),
            Event::Line(line) if line.starts_with("missing ") => {
                refuse!("{} needs {}", self.user_file.display(), &line["missing ".len()..])
            }
            _ => Ok(event),
        }
    }

    fn limits(&self, time: Duration) -> Limits<'_> {
        Limits {
            time,
            allows_for_load: true,
            memory_mib: Some(self.runner.limits.memory_mib()),
            quota: self.sandbox.as_ref().map(Sandbox::quota),
            line_bytes: LINE_BYTES,
            stop: self.runner.stop,
        }
    }

    fn launch(&self, invocation: &Invocation, stage: Stage) -> Result<Process, JudgeError> {
        let mut command = Command::new("/bin/sh");
        if let Some(sandbox) = &self.sandbox {
            command = sandbox.launcher(stage);
            command.arg("/bin/sh");
        }
        command.args(["-c", WRAPPER, "judge"]).arg(&invocation.program).args(&invocation.arguments);
        command.envs(invocation.variables.iter().cloned());
        // Messages are read for their lines and causes, so they must be in English.
        command.env("LANGUAGE", "en");
        command.current_dir(&self.folder).env("TMPDIR", self.folder.path());
        Ok(Process::spawn(command.stderr(Stdio::piped()))?)
    }

    /// Output with the user's own file and lines in it, and no more than can be read.
    pub(crate) fn shown(&self, raw_output: &str) -> String {
        if raw_output.is_empty() {
            return String::new();
        }
        let mut output = tidy(self.language, raw_output);
        for folder in
            [fs::canonicalize(self.folder.path()).unwrap_or_default(), self.folder.path().into()]
        {
            output = output.replace(&format!("{}/", folder.display()), "");
        }
        let copy = &self.recipe.files[0].name;
        output = output.replace(&format!("./{copy}"), copy);
        shortened(&output.replace(copy, &self.user_file.to_string_lossy()))
    }

    pub(crate) fn failure_with(&self, verdict: Verdict, got: String, printed: String) -> Failure {
        Failure { verdict, got, output: self.shown(&printed), raw_output: printed, line: None }
    }

    /// The failure that `event` stands for, after a wait of up to `time`.
    pub(crate) fn failure(&self, event: &Event, time: Duration, raw_output: String) -> Failure {
        let is_out_of_memory = OUT_OF_MEMORY.iter().any(|sign| raw_output.contains(sign));
        let verdict = match event {
            Event::Line(line) if line == "compile_error" => Verdict::CompileError,
            Event::Line(line) if line == "memory_limit" => Verdict::MemoryLimit,
            Event::Exited(status) if !status.success() && is_out_of_memory => Verdict::MemoryLimit,
            Event::TimedOut => Verdict::TimeLimit,
            Event::OutOfMemory => Verdict::MemoryLimit,
            _ => Verdict::RuntimeError,
        };
        let got = match event {
            _ if verdict == Verdict::MemoryLimit => {
                format!("no answer within {} MiB", self.runner.limits.memory_mib())
            }
            Event::TimedOut => format!("no answer within {} s", time.as_secs_f64()),
            Event::Exited(status) if status.code().is_none() => format!("a crash ({status})"),
            Event::Exited(status) if status.success() => "an early exit".into(),
            Event::Exited(status) => format!("an error ({status})"),
            _ => "an exception".into(),
        };
        let mut failure = self.failure_with(verdict, got, raw_output);
        if failure.is_costly() {
            failure.line = self.take_file("line").and_then(|line| line.parse().ok());
        }
        failure
    }

    /// What the harness has left in the file of this name.
    fn take_file(&self, name: &str) -> Option<String> {
        let path = self.folder.path().join(name);
        let mut text = String::new();
        fs::File::open(&path).ok()?.take(LINE_BYTES as u64).read_to_string(&mut text).ok()?;
        fs::remove_file(&path).ok().map(|()| text)
    }

    /// A sanitizer takes many times as long to name a crash's line as to find the crash.
    pub(crate) fn skip_crash_details(&mut self) {
        for (name, value) in &mut self.recipe.run.variables {
            if name.ends_with("SAN_OPTIONS") {
                value.push(":symbolize=0");
            }
        }
    }
}

/// The judge kills a process only when it has finished with it.
fn was_killed(status: ExitStatus) -> bool {
    status.to_string().contains("SIGKILL")
}

fn warnings(output: &str, file_name: &str) -> Vec<Warning> {
    let pattern = format!(r"{}[:(](\d+)\S* warning[^:]*: (.*)", regex_lite::escape(file_name));
    let warning = |found: regex_lite::Captures| {
        Some(Warning { line: found[1].parse().ok()?, text: found[2].into() })
    };
    regex(&pattern).captures_iter(output).filter_map(warning).collect()
}
