//! A report on one solution, for a person. It opens with what matters most.

use std::io::{self, Write};

use anstyle::Style;
use anyhow::Result;
use snake_core::jump::{self, Algorithm};
use snake_core::{count, printable};
use snake_judge::{Case, Growth, OwnCase, Report, Verdict};

use super::difference::Difference;
use super::findings::Findings;
use super::{curve, state, trace};
use crate::output::{BOLD, DIM, GREEN, RED, YELLOW};
use crate::{draw_jump, draw_snake};

/// A longer route is not drawn, and longer text is cut.
const MOST_STOPS_DRAWN: usize = 10;
const MOST_SHOWN: usize = 600;
/// The lines of a failing solution's output that are shown from its start, and from its end.
const FIRST_LINES: usize = 3;
const LAST_LINES: usize = 5;
pub(super) const TEXT_WIDTH: usize = 70;

/// What a report shows besides the finding.
#[derive(Default)]
pub(crate) struct View {
    /// A student who is marked has run no command, so is told nothing of flags or of case numbers.
    pub(crate) is_for_a_student: bool,
    /// The command that was run, to suggest the next one from.
    pub(crate) command: Option<String>,
    /// Whether to show a correct solution, which spoils the exercise.
    pub(crate) explains: bool,
    pub(crate) traces: bool,
}

pub(super) fn title(report: &Report) -> String {
    if report.lacks_solution { "No solution found".into() } else { verdict_title(report.verdict) }
}

/// As in `move constant, start area`.
pub(super) fn orders(growth: &[Growth]) -> String {
    let names = growth.iter().map(|growth| format!("{} {}", growth.cost, growth.order));
    names.collect::<Vec<_>>().join(", ")
}

/// As in `Wrong answer`.
pub(super) fn verdict_title(verdict: Verdict) -> String {
    let words = verdict.name().replace('_', " ");
    words[..1].to_uppercase() + &words[1..]
}

pub(super) fn style(verdict: Verdict) -> Style {
    if verdict == Verdict::Accepted { GREEN } else { RED }
}

pub(crate) fn print(findings: &Findings, view: &View, out: &mut dyn Write) -> Result<()> {
    let Findings { report, own_cases, .. } = findings;
    let style = style(report.verdict);
    let Report { verdict, problem, language, .. } = *report;
    writeln!(
        out,
        "{style}{}{style:#} ({problem}, {language}){}",
        title(report),
        summary(findings, view)
    )?;

    let leaks_state = !report.earlier_cases.is_empty();
    let (first_notes, last_notes) = report.notes.split_at(usize::from(leaks_state));
    notes(first_notes, out)?;
    if !own_cases.is_empty() {
        for (run, number) in own_cases.iter().zip(1..) {
            own_case(run, number, view, out)?;
            if number == findings.inspected_own_case() + 1 {
                inspection(findings, view, out)?;
            }
        }
    } else if let Some((case, got)) = &report.counterexample {
        counterexample(case, got, &report.output, view, out)?;
    } else if !report.output.trim().is_empty() {
        let heading =
            if verdict == Verdict::CompileError { "The compiler said:" } else { "It printed:" };
        writeln!(out, "\n{BOLD}{heading}{BOLD:#}")?;
        for line in report.output.lines() {
            writeln!(out, "  {}", printable(line))?;
        }
    }
    if own_cases.is_empty() {
        inspection(findings, view, out)?;
    }
    if let Some(hint) = findings.hint().filter(|_| !leaks_state) {
        writeln!(out)?;
        field("Hint", &textwrap::fill(hint, TEXT_WIDTH), view, out)?;
    }
    if let (Some(command), Some(_)) = (&view.command, &report.counterexample)
        && findings.short_trace().is_none()
    {
        let flag = if language.has_tracer() { "--trace" } else { "--debug" };
        field("Next", &format!("{command} {flag}"), view, out)?;
    }
    if let Some(case) = findings.case_to_inspect().filter(|_| view.explains) {
        writeln!(out, "\n{BOLD}How a correct solution does it:{BOLD:#}")?;
        match &case {
            Case::Jump(nums) => draw_jump::explain(out, nums, Algorithm::Greedy)?,
            Case::Snake(record) => draw_snake::lesson(out, record)?,
        }
    }
    if verdict == Verdict::Accepted {
        for growth in &findings.growth {
            curve::draw(growth, out)?;
        }
    }
    Ok(notes(last_notes, out)?)
}

/// What the tracer saw. It goes under the case that was traced.
fn inspection(findings: &Findings, view: &View, out: &mut dyn Write) -> io::Result<()> {
    if let (Some(state), Some(case)) = (findings.state(), findings.case_to_inspect()) {
        state::draw(state, &case, out)?;
    }
    match findings.trace.as_ref().filter(|_| view.traces).or(findings.short_trace()) {
        Some(trace) => trace::draw(trace, findings.report.problem, out),
        None => Ok(()),
    }
}

/// What follows the verdict on its line.
fn summary(Findings { report, own_cases, .. }: &Findings, view: &View) -> String {
    let Report { cases, peak_mib, .. } = *report;
    let place = if view.is_for_a_student { String::new() } else { format!(" on case {cases}") };
    if !own_cases.is_empty() {
        let right = own_cases.iter().filter(|run| run.verdict == Verdict::Accepted).count();
        format!(": {right} of your {} right. The judge's own were not run.", count(cases, "case"))
    } else if report.verdict == Verdict::Accepted {
        let seconds = report.time.as_secs_f64();
        format!(": {} in {seconds:.2} s, peak memory {peak_mib} MiB", count(cases, "case"))
    } else if !report.earlier_cases.is_empty() {
        format!("{place}.")
    } else if report.counterexample.is_some() {
        format!("{place}. The smallest failing case found:")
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

fn own_case(run: &OwnCase, number: usize, view: &View, out: &mut dyn Write) -> io::Result<()> {
    let style = style(run.verdict);
    let finding =
        if run.verdict == Verdict::Accepted { "Right".into() } else { verdict_title(run.verdict) };
    writeln!(out, "\n{BOLD}Case {number}:{BOLD:#} {style}{finding}{style:#}")?;
    if let Some(difference) = Difference::find(&run.case, &run.got) {
        difference.draw(out)?;
        writeln!(out)?;
    }
    field("Input", &run.case.text(), view, out)?;
    field("Printed", &run.output, view, out)?;
    answers(&run.case, &run.got, view, out)
}

fn counterexample(
    case: &Case,
    got: &str,
    output: &str,
    view: &View,
    out: &mut dyn Write,
) -> Result<()> {
    writeln!(out)?;
    field("Input", &case.text(), view, out)?;
    answers(case, got, view, out)?;
    field("Printed", &ends_of(output, view), view, out)?;
    match (case, Difference::find(case, got)) {
        (_, Some(difference)) => {
            writeln!(out)?;
            difference.draw(out)?;
        }
        (Case::Jump(nums), None) => {
            let path = jump::solve(nums, Algorithm::Greedy)?.path?;
            if path.len() <= MOST_STOPS_DRAWN {
                writeln!(out, "\n{DIM}A shortest route:{DIM:#}")?;
                draw_jump::path(out, nums, &path)?;
            }
        }
        (Case::Snake(_), None) => {}
    }
    Ok(())
}

fn ends_of(output: &str, view: &View) -> String {
    let cut = if view.is_for_a_student { "…" } else { "… (--json gives more)" };
    let mut lines: Vec<&str> = output.lines().collect();
    if lines.len() > FIRST_LINES + 1 + LAST_LINES {
        lines.splice(FIRST_LINES..lines.len() - LAST_LINES, [cut]);
    }
    lines.join("\n")
}

fn answers(case: &Case, got: &str, view: &View, out: &mut dyn Write) -> io::Result<()> {
    let [expected, got] = match Difference::find(case, got) {
        Some(difference) => difference.scores(),
        None => [case.expected(), got.into()],
    };
    field("Expected", &expected, view, out)?;
    field("Got", &got, view, out)
}

fn field(label: &str, text: &str, view: &View, out: &mut dyn Write) -> io::Result<()> {
    for (index, line) in text.lines().map(printable).enumerate() {
        let label = if index == 0 { label } else { "" };
        let (shown, rest) = line.split_at(line.floor_char_boundary(MOST_SHOWN));
        let cut = match rest {
            "" => "",
            _ if view.is_for_a_student => "…",
            _ => "… (--json gives all of it)",
        };
        writeln!(out, "{BOLD}{label:<9}{BOLD:#} {shown}{cut}")?;
    }
    Ok(())
}
