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

/// What one line shows for one cell: some text, and a mark or a space on each side.
struct Shown {
    before: char,
    text: String,
    after: char,
    style: Style,
}

impl Shown {
    fn new(text: impl ToString, style: Style) -> Self {
        Self { before: ' ', text: text.to_string(), after: ' ', style }
    }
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

    /// Writes one labelled line. That of the numbers also shows where the array is cut.
    fn line(
        &self,
        out: &mut dyn Write,
        label: &str,
        show: impl Fn(usize) -> Shown,
    ) -> io::Result<()> {
        let cut_mark = |is_cut: bool| if is_cut && label == "nums" { "…" } else { " " };
        let mut line = format!("  {DIM}{label:<5}{DIM:#}{}", cut_mark(self.cells.start > 0));
        for cell in self.cells.clone() {
            let Shown { before, text, after, style } = show(cell);
            line += &format!("{before}{style}{text:>0$}{style:#}{after}", self.width);
        }
        line += cut_mark(self.cells.end < self.total);
        writeln!(out, "{}", line.trim_end())
    }
}

pub(crate) fn route(path: &[usize]) -> String {
    path.iter().map(usize::to_string).collect::<Vec<_>>().join(" -> ")
}

/// The start of the array, with the cells of `path` numbered.
pub(crate) fn path(out: &mut dyn Write, nums: &[u32], path: &[usize]) -> io::Result<()> {
    let columns = Columns::around(nums, 0);
    columns.line(out, "index", |cell| Shown::new(cell, DIM))?;
    columns.line(out, "nums", |cell| Shown::new(nums[cell], Style::new()))?;
    columns.line(out, "path", |cell| match path.binary_search(&cell) {
        Ok(_) => Shown::new("^", GREEN),
        Err(_) => Shown::new("", Style::new()),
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
    let nums = trace.nums();
    let algorithm = trace.algorithm();
    let columns = Columns::around(nums, step.cell);
    columns.line(out, "index", |cell| Shown::new(cell, DIM))?;
    columns.line(out, "nums", |cell| {
        if !step.window.contains(&cell) {
            return Shown::new(nums[cell], Style::new());
        }
        let before = if cell == step.window.start { '[' } else { ' ' };
        let after = if cell + 1 == step.window.end { ']' } else { ' ' };
        Shown { before, after, ..Shown::new(nums[cell], CYAN) }
    })?;
    columns.line(out, algorithm.note_name(), |cell| match trace.note(cell) {
        Some(note) => Shown::new(note, Style::new()),
        None => Shown::new(".", DIM),
    })?;
    columns.line(out, "", |cell| {
        let mark =
            if cell == step.cell { Shown::new("^", YELLOW) } else { Shown::new("", Style::new()) };
        Shown { after: if cell == step.farthest { '|' } else { ' ' }, ..mark }
    })?;
    let Step { farthest, jumps, work, .. } = step;
    let unit = algorithm.work_unit();
    writeln!(out, "  {DIM}farthest {farthest}, jumps made {jumps}, {unit} {work}{DIM:#}")
}
