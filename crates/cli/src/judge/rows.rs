//! One line for each solution: in a table, as JSON or as CSV.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str, truncate_str};
use snake_core::printable;
use snake_grade::csv_line;
use snake_judge::{Group, JudgeError, Report, Verdict};

use super::answer::{Answer, ERROR, Unjudged};
use super::arguments::Arguments;
use super::findings::Findings;
use super::report;
use crate::output::{self, BOLD, RED};

const LONGEST_DETAIL: usize = 200;

type Judged = Result<Findings, JudgeError>;

pub(super) struct Rows<'a> {
    arguments: &'a Arguments,
    name_width: usize,
}

impl<'a> Rows<'a> {
    pub(super) fn new(arguments: &'a Arguments, files: &[PathBuf]) -> Self {
        let widths = files.iter().map(|file| measure_text_width(&name(file)));
        Self { arguments, name_width: widths.fold("File".len(), usize::max) }
    }

    pub(super) fn header(&self) -> Result<Vec<u8>> {
        if self.arguments.json {
            Ok(Vec::new())
        } else if self.arguments.csv {
            let mut names = vec!["file", "verdict", "problem", "language"];
            names.extend(Group::NAMES);
            names.extend(["cases", "seconds", "peak_mib", "growth", "detail"]);
            csv_line(&names)
        } else {
            let columns = "Verdict        Examples  Small  Shaped  Large  Solves";
            Ok(format!("{BOLD}{:<1$}  {columns}{BOLD:#}\n", "File", self.name_width).into())
        }
    }

    pub(super) fn row(&self, file: &Path, judged: &Judged) -> Result<Vec<u8>> {
        let mut line = Vec::new();
        match judged {
            _ if self.arguments.csv => line = csv_line(&csv_cells(file, judged))?,
            _ if !self.arguments.json => {
                write!(line, "{}  ", pad_str(&name(file), self.name_width, Alignment::Left, None))?;
                writeln!(line, "{}", table_cells(judged))?;
            }
            Ok(findings) => output::json(&mut line, &Answer::new(file, findings))?,
            Err(error) => output::json(&mut line, &Unjudged::new(file, error))?,
        }
        Ok(line)
    }
}

fn name(file: &Path) -> String {
    printable(&file.to_string_lossy()).to_string()
}

/// `pass` or `fail` for each group, or nothing if the groups were not run.
fn marks(findings: &Findings) -> Vec<&'static str> {
    let mark = |name| match findings.groups.get(name) {
        Some(true) => "pass",
        Some(false) => "fail",
        None => "",
    };
    Group::NAMES.iter().map(mark).collect()
}

fn table_cells(judged: &Judged) -> String {
    let findings @ Findings { report, growth, .. } = match judged {
        Ok(findings) => findings,
        Err(error) => {
            return format!("{RED}{:<15}{RED:#}{}", "Error", printable(&error.to_string()));
        }
    };
    let style = report::style(report.verdict);
    let mut cells = format!("{style}{:<15}{style:#}", report::verdict_title(report.verdict));
    for (mark, group) in marks(findings).iter().zip(Group::ALL) {
        cells += &format!("{mark:<width$}  ", width = group.name().len());
    }
    cells += &format!("{}, {}", report.problem, report.language);
    if !growth.is_empty() {
        cells += &format!(": {}", report::orders(growth));
    }
    cells
}

fn csv_cells(file: &Path, judged: &Judged) -> Vec<String> {
    let findings @ Findings { report, growth, .. } = match judged {
        Ok(findings) => findings,
        Err(error) => {
            let mut cells = vec![name(file), ERROR.into()];
            // Problem and language, the groups, and cases to growth.
            cells.extend(vec![String::new(); 2 + Group::ALL.len() + 4]);
            cells.push(error.to_string());
            return cells;
        }
    };
    let Report { verdict, problem, language, cases, peak_mib, .. } = report;
    let mut cells =
        vec![name(file), verdict.to_string(), problem.to_string(), language.to_string()];
    cells.extend(marks(findings).into_iter().map(String::from));
    let seconds = format!("{:.3}", report.time.as_secs_f64());
    cells.extend([
        cases.to_string(),
        seconds,
        peak_mib.to_string(),
        report::orders(growth),
        detail(report),
    ]);
    cells
}

/// The failure, in a line.
fn detail(report: &Report) -> String {
    let text = match &report.counterexample {
        Some((case, got)) => {
            format!("Expected {}, got {got}, for {}", case.expected(), case.text())
        }
        None if report.verdict == Verdict::Accepted => String::new(),
        None => format!("{} {}", report.notes.join(" "), report.output),
    };
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    truncate_str(&line, LONGEST_DETAIL, "…").into_owned()
}
