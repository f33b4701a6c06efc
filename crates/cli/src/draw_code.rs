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
pub(crate) fn focus(focus: &Focus) -> [String; 2] {
    let variables: Vec<String> = focus.variables.iter().map(ToString::to_string).collect();
    let line = focus.text().trim();
    [format!("{DIM}line {}{DIM:#}  {YELLOW}{line}{YELLOW:#}", focus.line), variables.join(", ")]
}
