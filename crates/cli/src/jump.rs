//! `snake jump`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use snake_core::grouped;
use snake_core::jump::{self, Algorithm, Answer, SolveError, Trace};
use snake_core::lesson::{self, JumpLesson};
use snake_core::text::{ArrayReader, Case};
use snake_store::write_file;

use crate::input::Input;
use crate::values::one_of;
use crate::{draw_jump, output};

const EXAMPLES: &str = "\
Examples:
  snake jump 2 3 1 1 4
  snake jump '[2,3,1,1,4]' --explain
  snake jump '[2,3,1,1,4]' --algorithm dp --svg handout.svg
  snake jump --file cases.txt --json --path

Prints one line for each array: the fewest jumps, or -1 if there is no way through.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// The longest jump from each cell, in any usual notation [default: standard input]
    #[arg(allow_negative_numbers = true, conflicts_with = "file")]
    nums: Vec<String>,
    /// Read one or more arrays from a file; - is standard input
    #[arg(short, long)]
    file: Option<PathBuf>,
    /// Read only what is on this line, such as a list that was passed over
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    line: Option<u64>,
    /// How to find the answer
    #[arg(short, long, default_value_t, value_parser = one_of(Algorithm::ALL), ignore_case = true)]
    algorithm: Algorithm,
    /// Show a shortest route
    #[arg(short, long)]
    path: bool,
    /// Draw and describe each step, beside its code; with --json, give the steps as data
    #[arg(short, long)]
    explain: bool,
    /// Write the first array's steps as a captioned sheet, fit for a slide
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Show the work that each algorithm does
    #[arg(short, long)]
    compare: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    answer: &'a Answer,
    /// Null for an algorithm that is past its limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    work: Option<BTreeMap<&'static str, Option<u64>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<JumpLesson>,
}

pub(crate) fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let input =
        Input::open(&arguments.nums, arguments.file.as_deref(), "an array such as [2,3,1,1,4]")?;
    let mut reader = input.check(ArrayReader::new(input.source(), arguments.line))?;
    solve_all(&mut reader, &input, arguments, out)?;
    out.flush()?;
    output::passed_over(reader.passed_over(), output::suggest_line);
    Ok(())
}

fn solve_all(
    reader: &mut ArrayReader,
    input: &Input,
    arguments: &Arguments,
    out: &mut dyn Write,
) -> Result<()> {
    let Arguments { path, explain, compare, algorithm, .. } = *arguments;
    let sheet = arguments.svg.as_deref();
    // The count alone is worked out as the cells stream by.
    if !(path || explain || compare || sheet.is_some()) && algorithm == Algorithm::Greedy {
        while let Some(case) = input.check(reader.next_solved())? {
            introduce(&case, input, out)?;
            print(&Answer::from(case.value.jumps().ok_or(SolveError::Empty)?), arguments, out)?;
        }
        return Ok(());
    }
    for (index, case) in reader.enumerate() {
        let case = input.check(case)?;
        introduce(&case, input, out)?;
        match (sheet, index) {
            (Some(file), 0) => {
                write_file(file, &lesson::jump_sheet(Trace::new(&case.value, algorithm)?))?;
            }
            (Some(_), 1) => output::warning("the sheet shows only the first array"),
            _ => {}
        }
        solve(&case.value, arguments, out)?;
    }
    Ok(())
}

/// Makes way for an answer, and says what the reader has to say of its case.
fn introduce<T>(case: &Case<T>, input: &Input, out: &mut dyn Write) -> io::Result<()> {
    input.hide_progress();
    // So that each answer comes after its own line's note.
    if case.mention.is_some() {
        out.flush()?;
    }
    output::about_a_case(case);
    Ok(())
}

fn solve(nums: &[u32], arguments: &Arguments, out: &mut dyn Write) -> Result<()> {
    let mut answer = Answer::from(jump::solve(nums, arguments.algorithm)?);
    if !arguments.path {
        answer.path = None;
    }
    if arguments.json {
        return print_report(nums, &answer, arguments, out);
    }
    if arguments.explain {
        draw_jump::explain(out, nums, arguments.algorithm)?;
    }
    if arguments.compare {
        print_comparison(nums, out)?;
    }
    Ok(print(&answer, arguments, out)?)
}

fn print_report(
    nums: &[u32],
    answer: &Answer,
    arguments: &Arguments,
    out: &mut dyn Write,
) -> Result<()> {
    let mut report = Report { answer, work: None, trace: None };
    if arguments.compare || arguments.explain {
        let race = lesson::race(nums, jump::MAX_WORK);
        if arguments.compare {
            let work = race.iter().map(|runner| (runner.algorithm.name(), runner.work));
            report.work = Some(work.collect());
        }
        if arguments.explain {
            let trace = Trace::new(nums.to_vec(), arguments.algorithm)?;
            report.trace = Some(JumpLesson::new(trace, &race));
        }
    }
    Ok(output::json(out, &report)?)
}

fn print_comparison(nums: &[u32], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{0}algorithm     jumps         work{0:#}", output::BOLD)?;
    for &algorithm in Algorithm::ALL {
        let solved = jump::solve(nums, algorithm);
        let unit = algorithm.unit_after(solved.as_ref().map_or(jump::MAX_WORK, |found| found.work));
        let (jumps, work) = match solved {
            Ok(found) => (Answer::from(found.jumps()).jumps.to_string(), grouped(found.work)),
            Err(_) => ("not run".into(), format!(">{}", grouped(jump::MAX_WORK))),
        };
        writeln!(out, "{algorithm:<9} {jumps:>9} {work:>12} {unit}")?;
    }
    Ok(())
}

fn print(answer: &Answer, arguments: &Arguments, out: &mut dyn Write) -> io::Result<()> {
    if arguments.json {
        output::json(out, answer)
    } else if let Some(path) = &answer.path {
        writeln!(out, "{}: {}", answer.jumps, draw_jump::route(path))
    } else if arguments.path
        && let Some(farthest) = answer.farthest
    {
        writeln!(out, "-1: stuck at index {farthest}")
    } else {
        writeln!(out, "{}", answer.jumps)
    }
}
