//! `snake judge`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::value_parser;
use serde::Serialize;
use snake_core::jump::{self, Algorithm};
use snake_core::{count, printable};
use snake_judge::{Case, JudgeError, Options, Problem, Report, Verdict};
use snake_store::{record_line, write_file};

use crate::output::{self, BOLD, GREEN, RED, YELLOW, shell_word};
use crate::source::progress_bar;
use crate::{draw_jump, draw_snake};

const EXAMPLES: &str = "\
Examples:
  snake judge my_solution.py
  snake judge SnakeGame.java --save case.json

It runs your code with your own rights: it is no sandbox. It exits with 1 if the solution fails.";

/// Longer cases are drawn in part, and longer text is cut.
const MOST_DRAWN: usize = 8;
const MOST_SHOWN: usize = 600;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// A solution in Python, C++, Java, JavaScript or Rust
    file: PathBuf,
    /// snake or jump [default: told from the file]
    #[arg(long)]
    problem: Option<Problem>,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = Options::default().seed)]
    seed: u32,
    /// For each case [default: 2 for a small case, 20 for a large one]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<f64>,
    /// For the whole process
    #[arg(long, value_name = "MIB", default_value_t = Options::default().memory_limit_mib)]
    #[arg(value_parser = value_parser!(u32).range(16..=1 << 20))]
    memory_limit: u32,
    /// Write the failing case to a file, for `snake jump`, `snake run` or `snake-tui replay`
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.01..=3600.0).contains(seconds))
        .ok_or("it must be from 0.01 to 3600")
}

#[derive(Serialize)]
struct Answer<'a> {
    verdict: &'static str,
    problem: &'static str,
    language: &'static str,
    cases: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    counterexample: Option<Counterexample<'a>>,
    seconds: f64,
    peak_mib: u32,
    output: &'a str,
    notes: &'a [String],
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: String,
    expected: String,
    got: &'a str,
}

pub(crate) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let saved_over = arguments.save.as_ref().and_then(|path| path.canonicalize().ok());
    ensure!(
        saved_over.is_none() || saved_over != arguments.file.canonicalize().ok(),
        "--save would overwrite the solution"
    );
    let report = match judge(arguments) {
        Err(JudgeError::Interrupted) => return Ok(ExitCode::from(130)),
        report => report?,
    };
    if let (Some(path), Some((case, _))) = (&arguments.save, &report.counterexample) {
        write_file(
            path,
            &match case {
                Case::Jump(_) => case.text() + "\n",
                Case::Snake(record) => record_line(record)?,
            },
        )?;
    }
    let printed =
        if arguments.json { print_json(&report, out) } else { print(&report, arguments, out) };
    // A closed pipe must not turn a rejection into a success.
    output::allow_closed_pipe(printed)?;
    Ok(if report.verdict == Verdict::Accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn judge(arguments: &Arguments) -> Result<Report, JudgeError> {
    let mut options = Options::default();
    (options.problem, options.seed) = (arguments.problem, arguments.seed);
    options.time_limit = arguments.time_limit.map(Duration::from_secs_f64);
    options.memory_limit_mib = arguments.memory_limit;
    let stop = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, stop.clone())?;
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, stop.clone())?;
    }
    let bar = progress_bar(1, "{spinner} {wide_bar} {pos} cases");
    bar.enable_steady_tick(Duration::from_millis(100));
    let progress = |done: usize, total: usize| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    snake_judge::judge(&arguments.file, &options, &stop, &progress)
}

fn print_json(report: &Report, out: &mut dyn Write) -> Result<()> {
    let counterexample = report.counterexample.as_ref();
    let answer = Answer {
        verdict: report.verdict.name(),
        problem: report.problem.name(),
        language: report.language.name(),
        cases: report.cases,
        counterexample: counterexample.map(|(case, got)| Counterexample {
            input: case.text(),
            expected: case.expected(),
            got,
        }),
        seconds: report.time.as_millis() as f64 / 1000.0,
        peak_mib: report.peak_mib,
        output: &report.output,
        notes: &report.notes,
    };
    Ok(output::json(out, &answer)?)
}

fn print(report: &Report, arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let Report { verdict, problem, language, cases, time, peak_mib, .. } = *report;
    let words = verdict.name().replace('_', " ");
    let (title, style) = (
        words[..1].to_uppercase() + &words[1..],
        if verdict == Verdict::Accepted { GREEN } else { RED },
    );
    write!(out, "{style}{title}{style:#} ({problem}, {language})")?;
    match (verdict, cases) {
        (Verdict::Accepted, _) => writeln!(
            out,
            ": {} in {:.2} s, peak memory {peak_mib} MiB",
            count(cases, "case"),
            time.as_secs_f64()
        )?,
        (_, 0) => writeln!(out)?,
        _ => writeln!(out, " on case {cases}. The smallest failing case found:")?,
    }
    if let Some((case, got)) = &report.counterexample {
        writeln!(out)?;
        field(out, "Input", &case.text())?;
        field(out, "Expected", &case.expected())?;
        field(out, "Got", got)?;
    }
    if !report.output.trim().is_empty() {
        writeln!(
            out,
            "\n{BOLD}{}{BOLD:#}",
            if verdict == Verdict::CompileError { "The compiler said:" } else { "It printed:" }
        )?;
        report.output.lines().try_for_each(|line| writeln!(out, "  {}", printable(line)))?;
    }
    if let Some((case, got)) = &report.counterexample {
        writeln!(out, "\n{BOLD}How the right answer comes about:{BOLD:#}")?;
        draw(case, got, out)?;
        writeln!(out)?;
        field(out, "Rerun", &rerun(arguments))?;
        field(out, "Explain", &explain(case))?;
    }
    Ok(report
        .notes
        .iter()
        .try_for_each(|note| writeln!(out, "{YELLOW}Note:{YELLOW:#} {}", printable(note)))?)
}

fn field(out: &mut dyn Write, mut label: &str, text: &str) -> Result<()> {
    for line in text.lines().map(printable) {
        let (shown, rest) = line.split_at(line.floor_char_boundary(MOST_SHOWN));
        let cut = if rest.is_empty() { "" } else { "… (--save or --json gives all of it)" };
        writeln!(out, "{BOLD}{:<9}{BOLD:#} {shown}{cut}", std::mem::take(&mut label))?;
    }
    Ok(())
}

fn draw(case: &Case, got: &str, out: &mut dyn Write) -> Result<()> {
    match case {
        Case::Jump(nums) if nums.len() <= MOST_DRAWN => {
            draw_jump::explain(out, nums, Algorithm::Greedy)
        }
        Case::Jump(nums) => {
            Ok(draw_jump::path(out, nums, &jump::solve(nums, Algorithm::Greedy)?.path?)?)
        }
        Case::Snake(record) => {
            let agreed = case
                .expected()
                .split(',')
                .zip(got.split(','))
                .take_while(|(right, given)| right == given)
                .count();
            let mut shown = record.clone();
            shown.moves.truncate(if agreed > 0 { agreed } else { usize::MAX });
            let first = if shown.moves.len() <= MOST_DRAWN { 0 } else { shown.moves.len() - 2 };
            Ok(draw_snake::explain(out, &shown, first)?)
        }
    }
}

fn rerun(arguments: &Arguments) -> String {
    let is_usual = arguments.memory_limit == Options::default().memory_limit_mib;
    let flags = [
        arguments.problem.map(|problem| format!(" --problem {problem}")),
        arguments.time_limit.map(|seconds| format!(" --time-limit {seconds}")),
        (!is_usual).then(|| format!(" --memory-limit {}", arguments.memory_limit)),
    ];
    let (file, flags) = (
        shell_word(&arguments.file.to_string_lossy()),
        flags.into_iter().flatten().collect::<String>(),
    );
    format!("snake judge {file} --seed {}{flags}", arguments.seed)
}

fn explain(case: &Case) -> String {
    match case {
        Case::Jump(_) => format!("snake jump --explain {}", shell_word(&case.text())),
        Case::Snake(record) => {
            let (width, height, food) =
                (record.board.width(), record.board.height(), serde_json::json!(record.food));
            format!(
                "snake run --explain --width {width} --height {height} --food '{food}' --moves {}",
                record.letters()
            )
        }
    }
}
