//! The code beside a lesson's pictures.

use std::io::{self, Write};

use snake_core::lesson::Focus;

use crate::output::{DIM, YELLOW};

/// The whole of `code`, with the numbers that the steps refer to.
pub(crate) fn listing(out: &mut dyn Write, code: &str) -> io::Result<()> {
    for (number, line) in (1..).zip(code.lines()) {
        writeln!(out, "{}", format!("  {DIM}{number:>2}{DIM:#}  {line}").trim_end())?;
    }
    writeln!(out)
}

/// The line that has just run, and its variables.
pub(crate) fn focus(focus: &Focus) -> Vec<String> {
    const ROOM: usize = 76;
    let mut values: Vec<String> = Vec::new();
    for variable in focus.variables.iter().map(ToString::to_string) {
        match values.last_mut() {
            Some(line) if line.len() + variable.len() < ROOM => *line += &format!(", {variable}"),
            _ => values.push(variable),
        }
    }
    let line =
        format!("{DIM}line {}{DIM:#}  {YELLOW}{}{YELLOW:#}", focus.line, focus.text().trim());
    [vec![line], values].concat()
}
