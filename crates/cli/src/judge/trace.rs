//! The lines that a solution ran, beside what each changed.

use std::io::{self, Write};

use console::{Alignment, measure_text_width, pad_str};
use snake_core::{count, printable};
use snake_judge::{Problem, Trace};

use crate::draw_code::packed;
use crate::output::{BOLD, DIM, YELLOW};

const WIDEST_CODE: usize = 40;
const WIDTH: usize = 80;

pub(super) fn draw(trace: &Trace, problem: Problem, out: &mut dyn Write) -> io::Result<()> {
    let call = if problem == Problem::Snake {
        format!("on move {}", trace.shown_move())
    } else {
        "on that case".into()
    };
    writeln!(out, "\n{BOLD}Your code {call}, with what each line changed:{BOLD:#}")?;
    let steps = trace.steps();
    let indents =
        steps.iter().map(|step| step.code.bytes().take_while(|&byte| byte == b' ').count());
    let margin = indents.min().unwrap_or(0);
    let widths = steps.iter().map(|step| measure_text_width(&step.code[margin..]));
    let width = widths.filter(|&width| width <= WIDEST_CODE).max().unwrap_or(0);
    for step in &steps {
        if step.skipped > 0 {
            writeln!(out, "{DIM}   … {} left out{DIM:#}", count(step.skipped, "step"))?;
        }
        let changes = step.variables.iter().map(|variable| match &*variable.name {
            "return" => format!("returns {}", variable.value),
            "yield" => format!("yields {}", variable.value),
            name => format!("{name} = {}", variable.value),
        });
        let mut code = printable(&step.code[margin..]);
        let mut values = packed(changes.map(|change| printable(&change)), WIDTH - width - 9);
        if values.is_empty() || measure_text_width(&code) > width {
            values.insert(0, String::new());
        }
        let cell = step.cell.map(|cell| format!("{cell}:")).unwrap_or_default();
        let mut number = format!("{cell}{}", step.line);
        for line in values {
            if !line.is_empty() {
                code = format!(
                    "{}  {YELLOW}{line}{YELLOW:#}",
                    pad_str(&code, width, Alignment::Left, None)
                );
            }
            writeln!(out, "{DIM}{number:>4}{DIM:#}  {code}")?;
            code.clear();
            number.clear();
        }
    }
    if trace.shown_move() != trace.last_move() {
        return Ok(());
    }
    writeln!(out, "{}", textwrap::fill(&printable(&trace.ending), WIDTH))
}
