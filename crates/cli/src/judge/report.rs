//! A report on one solution, for a person. It opens with what matters most.

use std::io::{self, Write};
use std::path::Path;

use anstyle::Style;
use anyhow::Result;
use snake_core::jump::{self, Algorithm};
use snake_core::{count, printable};
use snake_judge::{Case, Options, OwnCase, Report, Verdict};

use super::difference::Difference;
use super::{Arguments, curve};
use crate::output::{BOLD, GREEN, RED, YELLOW, shell_word};
use crate::{draw_jump, draw_snake};

/// Longer cases are drawn in part, and longer text is cut.
const MOST_DRAWN: usize = 8;
const MOST_SHOWN: usize = 600;

/// As in `Wrong answer`.
pub(super) fn title(verdict: Verdict) -> String {
    let words = verdict.name().replace('_', " ");
    words[..1].to_uppercase() + &words[1..]
}

pub(super) fn style(verdict: Verdict) -> Style {
    if verdict == Verdict::Accepted { GREEN } else { RED }
}

pub(super) fn print(
    report: &Report,
    file: &Path,
    arguments: &Arguments,
    out: &mut dyn Write,
) -> Result<()> {
    let style = style(report.verdict);
    let Report { verdict, problem, language, .. } = *report;
    writeln!(out, "{style}{}{style:#} ({problem}, {language}){}", title(verdict), summary(report))?;

    let (first_notes, last_notes) = report.notes.split_at(usize::from(report.leaks_state));
    notes(first_notes, out)?;
    if !report.own_cases.is_empty() {
        for (run, number) in report.own_cases.iter().zip(1..) {
            own_case(run, number, out)?;
        }
    } else if let Some((case, got)) = &report.counterexample {
        counterexample(case, got, &report.output, out)?;
        writeln!(out)?;
        field("Rerun", &rerun(file, arguments), out)?;
        field("Explain", &explain(case), out)?;
    } else if verdict == Verdict::CompileError {
        printed("The compiler said:", &report.output, out)?;
    } else {
        printed("It printed:", &report.output, out)?;
    }
    if verdict == Verdict::Accepted {
        for growth in &report.growth {
            curve::draw(growth, out)?;
        }
    }
    Ok(notes(last_notes, out)?)
}

/// What follows the verdict on its line.
fn summary(report: &Report) -> String {
    let Report { cases, peak_mib, .. } = *report;
    if !report.own_cases.is_empty() {
        let right = report.own_cases.iter().filter(|run| run.verdict == Verdict::Accepted).count();
        format!(": {right} of your {} right. The judge's own were not run.", count(cases, "case"))
    } else if report.verdict == Verdict::Accepted {
        let seconds = report.time.as_secs_f64();
        format!(": {} in {seconds:.2} s, peak memory {peak_mib} MiB", count(cases, "case"))
    } else if report.leaks_state {
        format!(" on case {cases}.")
    } else if report.counterexample.is_some() {
        format!(" on case {cases}. The smallest failing case found:")
    } else {
        String::new()
    }
}

fn notes(notes: &[String], out: &mut dyn Write) -> io::Result<()> {
    for note in notes {
        writeln!(out, "{YELLOW}Note:{YELLOW:#} {}", printable(note))?;
    }
    Ok(())
}

fn own_case(run: &OwnCase, number: usize, out: &mut dyn Write) -> io::Result<()> {
    let style = style(run.verdict);
    let finding =
        if run.verdict == Verdict::Accepted { "Right".into() } else { title(run.verdict) };
    writeln!(out, "\n{BOLD}Case {number}:{BOLD:#} {style}{finding}{style:#}")?;
    let difference = Difference::find(&run.case, &run.got);
    if let Some(difference) = &difference {
        difference.draw(out)?;
        writeln!(out)?;
    }
    field("Input", &run.case.text(), out)?;
    field("Printed", &run.output, out)?;
    answers(&run.case, &run.got, difference.as_ref(), out)
}

fn counterexample(case: &Case, got: &str, output: &str, out: &mut dyn Write) -> Result<()> {
    writeln!(out)?;
    let difference = Difference::find(case, got);
    if let Some(difference) = &difference {
        difference.draw(out)?;
        writeln!(out)?;
    }
    field("Input", &case.text(), out)?;
    answers(case, got, difference.as_ref(), out)?;
    printed("It printed:", output, out)?;
    if difference.is_none() {
        writeln!(out, "\n{BOLD}How the right answer comes about:{BOLD:#}")?;
        draw_right_answer(case, out)?;
    }
    Ok(())
}

fn answers(
    case: &Case,
    got: &str,
    difference: Option<&Difference>,
    out: &mut dyn Write,
) -> io::Result<()> {
    field("Expected", &difference.map_or_else(|| case.expected(), Difference::expected), out)?;
    field("Got", &difference.map_or_else(|| got.into(), Difference::got), out)
}

fn printed(heading: &str, output: &str, out: &mut dyn Write) -> io::Result<()> {
    if !output.trim().is_empty() {
        writeln!(out, "\n{BOLD}{heading}{BOLD:#}")?;
        for line in output.lines() {
            writeln!(out, "  {}", printable(line))?;
        }
    }
    Ok(())
}

fn field(label: &str, text: &str, out: &mut dyn Write) -> io::Result<()> {
    for (index, line) in text.lines().map(printable).enumerate() {
        let label = if index == 0 { label } else { "" };
        let (shown, rest) = line.split_at(line.floor_char_boundary(MOST_SHOWN));
        let cut = if rest.is_empty() { "" } else { "… (--json gives all of it)" };
        writeln!(out, "{BOLD}{label:<9}{BOLD:#} {shown}{cut}")?;
    }
    Ok(())
}

fn draw_right_answer(case: &Case, out: &mut dyn Write) -> Result<()> {
    match case {
        Case::Jump(nums) if nums.len() <= MOST_DRAWN => {
            draw_jump::explain(out, nums, Algorithm::Greedy)?;
        }
        Case::Jump(nums) => {
            draw_jump::path(out, nums, &jump::solve(nums, Algorithm::Greedy)?.path?)?;
        }
        Case::Snake(record) => {
            let moves = record.moves.len();
            draw_snake::explain(out, record, if moves <= MOST_DRAWN { 0 } else { moves - 2 })?;
        }
    }
    Ok(())
}

fn rerun(file: &Path, arguments: &Arguments) -> String {
    let file = shell_word(&file.to_string_lossy());
    let mut command = format!("snake judge {file} --seed {}", arguments.seed);
    if let Some(problem) = arguments.problem {
        command += &format!(" --problem {problem}");
    }
    if let Some(name) = &arguments.solution {
        command += &format!(" --solution {}", shell_word(name));
    }
    if let Some(seconds) = arguments.time_limit {
        command += &format!(" --time-limit {seconds}");
    }
    if let Some(seconds) = arguments.total_time_limit {
        command += &format!(" --total-time-limit {seconds}");
    }
    if arguments.memory_limit != Options::default().memory_limit_mib {
        command += &format!(" --memory-limit {}", arguments.memory_limit);
    }
    command
}

/// A command that shows the whole case. One that would be cut short reads it from a file.
fn explain(case: &Case) -> String {
    let (program, input) = match case {
        Case::Jump(_) => ("snake jump --explain", shell_word(&case.text())),
        Case::Snake(record) => {
            let (width, height) = (record.board.width(), record.board.height());
            let (food, moves) = (serde_json::json!(record.food), record.letters());
            let input =
                format!("--width {width} --height {height} --food '{food}' --moves {moves}");
            ("snake run --explain", input)
        }
    };
    let command = format!("{program} {input}");
    if command.len() <= MOST_SHOWN {
        command
    } else {
        format!("rerun with --save case.json, then: {program} --file case.json")
    }
}
