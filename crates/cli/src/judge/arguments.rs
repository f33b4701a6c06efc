//! The flags of `snake judge`.

use std::env;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::value_parser;
use etcetera::BaseStrategy;
use snake_core::UnknownName;
use snake_judge::{
    Case, Input, JudgeError, Language, Limits, Problem, Runner, Solution, Solutions, find,
};

use super::own_cases;
use super::report::View;
use crate::output::{self, shell_word};
use crate::values::one_of;

const EXAMPLES: &str = "\
Examples:
  snake judge my_solution.py
  snake judge my_solution.py --case '[2,3,1,1,4]' --watch
  snake judge my_solution.py --html run.html
  snake judge my_solution.py --growth
  snake judge article.md --all --growth
  snake judge SnakeGame.java --save case.json
  snake judge homework/ --csv > marks.csv

One file runs with your own rights. Several files, a folder, or a run with --csv are put in a
sandbox. It exits with 1 if a solution fails.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// Solutions in Python, C++, Java, JavaScript, Rust, Go, TypeScript, C or C#; notes or
    /// notebooks that hold one; folders of them; or - for standard input
    #[arg(required = true, value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,
    /// The problem solved [default: told from the file]
    #[arg(long, value_parser = one_of(Problem::ALL), ignore_case = true)]
    pub(super) problem: Option<Problem>,
    /// The language of the solution [default: told from the file]
    #[arg(long, value_name = "LANGUAGE", value_parser = language)]
    pub(super) lang: Option<Language>,
    /// The solution to judge, in a file that has several: its number, or its function, class or
    /// Class.method [default: the last]
    #[arg(long, value_name = "NUMBER_OR_NAME")]
    pub(super) solution: Option<String>,
    /// Judge every solution in the file, and list them side by side
    #[arg(long, conflicts_with_all = ["solution", "csv", "save", "trace", "html", "debug", "explain"])]
    pub(super) all: bool,
    /// Run this case in place of the judge's; may be repeated
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(super) case: Vec<String>,
    /// Run the cases in this file in place of the judge's
    #[arg(long, value_name = "FILE")]
    pub(super) cases: Option<PathBuf>,
    /// Judge again on every save
    #[arg(long, conflicts_with = "csv")]
    pub(super) watch: bool,
    /// Time the solution at growing sizes, and name its curve
    #[arg(long)]
    pub(super) growth: bool,
    /// Show each line that the solution runs on the failing case, or on --case
    #[arg(long, conflicts_with = "csv")]
    pub(super) trace: bool,
    /// Write a page on which to step through that run
    #[arg(long, value_name = "FILE", conflicts_with = "csv")]
    pub(super) html: Option<PathBuf>,
    /// Run that case with no limits, so that breakpoint() works; for other languages than Python,
    /// keep the build and print the command for a debugger
    #[arg(long, conflicts_with_all = ["json", "csv", "watch", "trace", "html", "growth"])]
    pub(super) debug: bool,
    /// Also show a correct solution at work on that case
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    pub(super) explain: bool,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = 0)]
    pub(super) seed: u32,
    /// For each case [default: 2 for a small case, 20 for a large one]
    #[arg(long, value_name = "SECONDS", value_parser = snake_process::seconds)]
    pub(super) time_limit: Option<f64>,
    /// For all the cases together [default: 90, or 5 times --time-limit if that is more]
    #[arg(long, value_name = "SECONDS", value_parser = snake_process::seconds)]
    pub(super) total_time_limit: Option<f64>,
    /// For the solution and its child processes [default: 2048]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u32).range(16..=1 << 20))]
    pub(super) memory_limit: Option<u32>,
    /// Write the failing case to a file, for --cases, `snake jump`, `snake run` or `snake-tui replay`
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// Run several files or a folder with all your own rights
    #[arg(long)]
    pub(super) no_sandbox: bool,
    /// Print one JSON object for each solution that is judged
    #[arg(long)]
    pub(super) json: bool,
    /// Print a header and one row a file, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub(super) csv: bool,
}

/// What was read for one file.
pub(super) struct Job {
    pub(super) file: PathBuf,
    /// Without `--all`, there is one.
    pub(super) solutions: Vec<Solution>,
    pub(super) own_cases: Vec<Case>,
}

impl Arguments {
    pub(super) fn runner<'a>(&self, stop: &'a AtomicBool) -> Runner<'a> {
        let limits = Limits {
            time_a_case: self.time_limit.map(Duration::from_secs_f64),
            total_time: self.total_time_limit.map(Duration::from_secs_f64),
            memory_mib: self.memory_limit,
        };
        Runner { cache_folder: cache_folder(), sandbox: None, limits, stop }
    }

    pub(super) fn input(&self, file: &Path) -> Input {
        Input { problem: self.problem, language: self.lang, ..Input::file(file) }
    }

    pub(super) fn chosen(&self, solutions: &Solutions) -> Result<Solution, JudgeError> {
        match &self.solution {
            Some(wanted) => solutions.pick(wanted),
            None => Ok(solutions.usual()),
        }
    }

    pub(super) fn own_cases(&self, problem: Problem) -> Result<Vec<Case>> {
        own_cases::read(problem, &self.case, self.cases.as_deref())
    }

    /// It comes before Ctrl-C is caught, since reading may wait.
    pub(super) fn job_for(&self, file: &Path) -> Result<Job> {
        let mut input = self.input(file);
        if file == "-" {
            ensure!(
                self.cases.as_deref() != Some(file),
                "only one of the solution and the cases can be on standard input"
            );
            input.contents = Some(read_paste()?);
        }
        let found = find(&input)?;
        let solutions = if self.all { found.all().to_vec() } else { vec![self.chosen(&found)?] };
        Ok(Job { file: file.into(), own_cases: self.own_cases(solutions[0].problem())?, solutions })
    }

    pub(super) fn traces(&self) -> bool {
        self.trace || self.html.is_some()
    }

    pub(super) fn inspects_a_case(&self) -> bool {
        self.traces() || self.debug || self.explain
    }

    pub(super) fn view(&self, file: &Path) -> View {
        let command = (!self.inspects_a_case()).then(|| self.command(file));
        View { is_for_a_student: false, command, explains: self.explain, traces: self.trace }
    }

    /// One that finds the same failure again.
    fn command(&self, file: &Path) -> String {
        let mut command = format!("snake judge {}", shell_word(&file.to_string_lossy()));

        let flags = [
            ("problem", self.problem.map(|problem| problem.to_string())),
            ("lang", self.lang.map(|language| language.to_string())),
            ("solution", self.solution.clone()),
            ("cases", self.cases.as_ref().map(|path| path.to_string_lossy().into())),
            ("seed", (self.seed != 0).then(|| self.seed.to_string())),
            ("time-limit", self.time_limit.map(|seconds| seconds.to_string())),
            ("memory-limit", self.memory_limit.map(|mib| mib.to_string())),
        ];
        for (flag, value) in self.case.iter().map(|case| ("case", Some(case.clone()))).chain(flags)
        {
            if let Some(value) = value {
                command += &format!(" --{flag} {}", shell_word(&value));
            }
        }
        command
    }
}

fn language(name: &str) -> Result<Language, UnknownName> {
    Language::named(name).map_or_else(|| name.parse(), Ok)
}

/// An empty `SNAKE_CACHE_DIR` turns the cache off.
pub(crate) fn cache_folder() -> Option<PathBuf> {
    match env::var_os("SNAKE_CACHE_DIR") {
        Some(folder) => std::path::absolute(folder).ok(),
        None => {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.cache_dir().join("snake"))
        }
    }
}

fn read_paste() -> Result<Vec<u8>> {
    /// Past the judge's limit, so that the judge names that.
    const MOST_BYTES: u64 = 33 << 20;
    if io::stdin().is_terminal() {
        output::note("Paste your solution, then press Enter and Ctrl-D.");
    }
    let mut bytes = Vec::new();
    io::stdin().take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
