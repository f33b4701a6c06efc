//! Pictures of a row of cells.

use std::io::{self, Write};
use std::ops::Range;

use anstyle::Style;
use anyhow::Result;
use snake_core::jump::{Algorithm, Step, Trace};

use crate::output::{BOLD, CYAN, DIM, GREEN, YELLOW};

/// The characters that the cells may take up, after their labels.
const ROOM: usize = 66;

/// The cells that fit on a line, and how wide each is.
struct Columns {
    cells: Range<usize>,
    width: usize,
    total: usize,
}

impl Columns {
    fn around(nums: &[u32], focus: usize) -> Self {
        let near = focus.saturating_sub(ROOM)..nums.len().min(focus + ROOM);
        let largest = nums[near.clone()].iter().map(|&length| length as usize).max();
        let width = largest.unwrap_or(0).max(near.end - 1).to_string().len();
        let shown = (ROOM / (width + 2)).min(nums.len());
        let first = focus.saturating_sub(shown / 3).min(nums.len() - shown);
        Self { cells: first..first + shown, width, total: nums.len() }
    }

    /// Writes one labelled line; `text` gives each cell's three parts and style.
    fn line(
        &self,
        out: &mut dyn Write,
        label: &str,
        text: impl Fn(usize) -> (char, String, char, Style),
    ) -> io::Result<()> {
        let is_cut = |cut: bool| if cut && label == "nums" { "…" } else { " " };
        let mut line = format!("  {DIM}{label:<5}{DIM:#}{}", is_cut(self.cells.start > 0));
        for (before, text, after, style) in self.cells.clone().map(text) {
            line += &format!("{before}{style}{text:>0$}{style:#}{after}", self.width);
        }
        line += is_cut(self.cells.end < self.total);
        writeln!(out, "{}", line.trim_end())
    }

    fn plain(
        &self,
        out: &mut dyn Write,
        label: &str,
        text: impl Fn(usize) -> (String, Style),
    ) -> io::Result<()> {
        self.line(out, label, |cell| (' ', text(cell).0, ' ', text(cell).1))
    }
}

pub(crate) fn route(path: &[usize]) -> String {
    path.iter().map(usize::to_string).collect::<Vec<_>>().join(" -> ")
}

/// The start of the array, with the cells of `path` numbered.
pub(crate) fn path(out: &mut dyn Write, nums: &[u32], path: &[usize]) -> io::Result<()> {
    let columns = Columns::around(nums, 0);
    columns.plain(out, "index", |cell| (cell.to_string(), DIM))?;
    columns.plain(out, "nums", |cell| (nums[cell].to_string(), Style::new()))?;
    columns.plain(out, "path", |cell| match path.binary_search(&cell) {
        Ok(_) => ("^".into(), GREEN),
        Err(_) => (String::new(), Style::new()),
    })
}

/// Every step of `algorithm`, drawn and captioned.
pub(crate) fn explain(out: &mut dyn Write, nums: &[u32], algorithm: Algorithm) -> Result<()> {
    let mut trace = Trace::new(nums, algorithm)?;
    let window = algorithm.window_name();
    writeln!(
        out,
        "{DIM}[ ] is the {window}, ^ the cell in hand and | the farthest reach.{DIM:#}\n"
    )?;
    while let Some(step) = trace.next() {
        writeln!(out, "{BOLD}Step {}.{BOLD:#} {step}", trace.position())?;
        match trace.path() {
            Some(found) => {
                path(out, nums, found)?;
                writeln!(out, "  {DIM}route {}{DIM:#}", route(found))?;
            }
            None => draw_step(out, &trace, &step)?,
        }
        writeln!(out)?;
    }
    Ok(())
}

fn draw_step(out: &mut dyn Write, trace: &Trace, step: &Step) -> io::Result<()> {
    let (nums, algorithm, window) = (trace.nums(), trace.algorithm(), &step.window);
    let columns = Columns::around(nums, step.cell);
    columns.plain(out, "index", |cell| (cell.to_string(), DIM))?;
    columns.line(out, "nums", |cell| {
        let inside = window.contains(&cell);
        let before = if inside && cell == window.start { '[' } else { ' ' };
        let after = if inside && cell + 1 == window.end { ']' } else { ' ' };
        (before, nums[cell].to_string(), after, if inside { CYAN } else { Style::new() })
    })?;
    columns.plain(out, algorithm.note_name(), |cell| match trace.note(cell) {
        Some(note) => (note.to_string(), Style::new()),
        None => (".".into(), DIM),
    })?;
    columns.line(out, "", |cell| {
        let (mark, style) = if cell == step.cell { ("^", YELLOW) } else { ("", Style::new()) };
        (' ', mark.into(), if cell == step.farthest { '|' } else { ' ' }, style)
    })?;
    let Step { farthest, jumps, work, .. } = step;
    let unit = algorithm.work_unit();
    writeln!(out, "  {DIM}farthest {farthest}, jumps made {jumps}, {unit} {work}{DIM:#}")
}
