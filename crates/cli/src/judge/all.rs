//! `--all`: every solution in one file, side by side.

use std::io::Write;
use std::ops::ControlFlow::Continue;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str};
use serde::Serialize;
use snake_core::{count, printable};
use snake_judge::{JudgeError, Solution, Verdict};

use super::answer::{Answer, Unjudged};
use super::arguments::{Arguments, Job};
use super::findings::{Findings, Questions};
use super::plot::{self, Curve};
use super::report;
use crate::input::progress_bar;
use crate::jobs::{cores, run_in_order};
use crate::output::{self, BOLD, RED, shell_word};

/// A solution may lack its toolchain, and the others are still judged.
type Judged = Result<Findings, JudgeError>;

#[derive(Serialize)]
struct Numbered<T> {
    solution: usize,
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<usize>,
    #[serde(flatten)]
    answer: T,
}

pub(super) fn run(
    job: &Job,
    arguments: &Arguments,
    stop: &AtomicBool,
    out: &mut dyn Write,
) -> Result<ExitCode> {
    let results = judge_each(job, arguments, stop)?;
    let printed = if arguments.json {
        print_json(&job.file, &job.solutions, &results, out)
    } else {
        print_table(&job.solutions, &results, arguments.growth, out)
            .and_then(|()| print_growth(&job.solutions, &results, out))
            .and_then(|()| print_summary(&job.file, &results, out))
    };
    // A closed pipe must not turn a rejection into a success.
    output::allow_closed_pipe(printed)?;
    Ok(if results.iter().all(is_accepted) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn is_accepted(judged: &Judged) -> bool {
    judged.as_ref().is_ok_and(Findings::is_accepted)
}

fn judge_each(job: &Job, arguments: &Arguments, stop: &AtomicBool) -> Result<Vec<Judged>> {
    let Job { solutions, own_cases, .. } = job;
    let runner = arguments.runner(stop);
    let questions = Questions {
        seed: arguments.seed,
        own_cases,
        wants_diagnosis: arguments.json,
        wants_groups: false,
    };
    let steps = solutions.len() * if arguments.growth { 2 } else { 1 };
    let bar = progress_bar(steps as u64, "{wide_bar}");
    bar.tick();
    let judge = |(): &mut (), index: usize| match Findings::of(
        &solutions[index],
        &runner,
        &questions,
        &|_, _| {},
    ) {
        Err(JudgeError::Interrupted) => Err(JudgeError::Interrupted.into()),
        judged => Ok(judged),
    };
    let mut results = Vec::new();
    run_in_order(solutions.len(), cores(), stop, judge, |judged| {
        results.push(judged);
        bar.inc(1);
        Ok(Continue(()))
    })?;
    if arguments.growth {
        // One at a time, since work that is timed has the machine to itself.
        for (solution, judged) in solutions.iter().zip(&mut results) {
            if let Ok(findings) = judged {
                findings.add_growth(solution, &runner)?;
            }
            bar.inc(1);
        }
    }
    Ok(results)
}

fn print_json(
    file: &Path,
    solutions: &[Solution],
    results: &[Judged],
    out: &mut dyn Write,
) -> Result<()> {
    for (index, (&Solution { line, cell, .. }, judged)) in solutions.iter().zip(results).enumerate()
    {
        let solution = index + 1;
        match judged {
            Ok(findings) => {
                output::json(
                    out,
                    &Numbered { solution, line, cell, answer: Answer::new(file, findings) },
                )?;
            }
            Err(error) => {
                output::json(
                    out,
                    &Numbered { solution, line, cell, answer: Unjudged::new(file, error) },
                )?;
            }
        }
    }
    Ok(())
}

fn print_table(
    solutions: &[Solution],
    results: &[Judged],
    has_growth: bool,
    out: &mut dyn Write,
) -> Result<()> {
    /// The columns of the number and the line.
    const NUMBERS: usize = 2;
    let mut headings = vec!["#", "line", "language", "name", "verdict", "time"];
    headings.extend(has_growth.then_some("growth"));
    let mut table =
        vec![Vec::from_iter(headings.iter().map(|name| format!("{BOLD}{name}{BOLD:#}")))];
    for (index, (solution, judged)) in solutions.iter().zip(results).enumerate() {
        table.push(cells(index + 1, solution, judged));
    }
    let width = |column: usize| {
        table
            .iter()
            .flat_map(|row| row.get(column))
            .map(|cell| measure_text_width(cell))
            .max()
            .unwrap_or(0)
    };
    for row in &table {
        let mut line = String::new();
        for (column, cell) in row.iter().enumerate() {
            let alignment = if column < NUMBERS { Alignment::Right } else { Alignment::Left };
            line += &format!("{}  ", pad_str(cell, width(column), alignment, None));
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

fn cells(number: usize, solution: &Solution, judged: &Judged) -> Vec<String> {
    let cell = solution.cell.map(|cell| format!("{cell}:")).unwrap_or_default();
    let mut cells = vec![
        number.to_string(),
        format!("{cell}{}", solution.line),
        solution.language().to_string(),
        printable(solution.name.as_deref().unwrap_or("-")),
    ];
    let Ok(Findings { report, growth, .. }) = judged else {
        cells.push(format!("{RED}error{RED:#}"));
        return cells;
    };
    let style = report::style(report.verdict);
    cells.push(format!("{style}{}{style:#}", report::title(report).to_lowercase()));
    if report.verdict == Verdict::Accepted {
        cells.push(format!("{:.2} s", report.time.as_secs_f64()));
        cells.push(match &growth[..] {
            [only] => only.order.to_string(),
            several => report::orders(several),
        });
    }
    cells
}

/// One plot for each cost that was timed.
fn print_growth(solutions: &[Solution], results: &[Judged], out: &mut dyn Write) -> Result<()> {
    let mut curves = Vec::new();
    for (number, judged) in (1..=solutions.len()).zip(results) {
        for growth in judged.iter().flat_map(|findings| &findings.growth) {
            curves.extend(Curve::of(number, growth));
        }
    }
    curves.sort_by_key(|curve| curve.growth.cost);
    for same_cost in curves.chunk_by(|one, next| one.growth.cost == next.growth.cost) {
        plot::draw(same_cost, out)?;
    }
    Ok(())
}

fn print_summary(file: &Path, results: &[Judged], out: &mut dyn Write) -> Result<()> {
    let accepted = results.iter().filter(|judged| is_accepted(judged)).count();
    writeln!(out, "\n{accepted} of {} accepted.", count(results.len(), "solution"))?;
    for (judged, number) in results.iter().zip(1..) {
        if let Err(error) = judged {
            writeln!(out, "Number {number} was not judged: {}.", printable(&error.to_string()))?;
        }
    }
    let has_failed = |judged: &Judged| judged.is_ok() && !is_accepted(judged);
    if let Some(index) = results.iter().position(has_failed) {
        let file = shell_word(&file.to_string_lossy());
        writeln!(out, "To see why one fails: snake judge {file} --solution {}", index + 1)?;
    }
    Ok(())
}
