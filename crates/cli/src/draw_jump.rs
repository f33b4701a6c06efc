//! Pictures of a row of cells.

use std::io::{self, Write};

use anstyle::Style;
use anyhow::Result;
use snake_core::jump::{Algorithm, Step, Trace};
use snake_core::lesson::{Focus, jump_code};

use crate::draw_code;

use crate::output::{BOLD, CYAN, DIM, GREEN, YELLOW};

/// The characters that the cells may take up, after their labels.
const ROOM: usize = 66;
/// The route of a longer array is drawn without the cells that it passes over.
const MOST_CELLS_WHOLE: usize = 100;

/// The cells that fit on a line, and how wide each is.
struct Columns {
    cells: Vec<usize>,
    width: usize,
    is_cut_before: bool,
    is_cut_after: bool,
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
    fn around(trace: &Trace, focus: usize) -> Self {
        let nums = trace.nums();
        let width = digits(nums, focus.saturating_sub(ROOM)..nums.len().min(focus + ROOM));
        let cells = trace.visible_cells(ROOM / (width + 2));
        let (is_cut_before, is_cut_after) = (cells.start > 0, cells.end < nums.len());
        Self { cells: cells.collect(), width, is_cut_before, is_cut_after }
    }

    /// Writes one labelled line. That of the numbers also shows where the array is cut.
    fn line(
        &self,
        out: &mut dyn Write,
        label: &str,
        show: impl Fn(usize) -> Shown,
    ) -> io::Result<()> {
        let cut_mark = |is_cut: bool| if is_cut && label == "nums" { "…" } else { " " };
        let mut line = format!("  {DIM}{label:<5}{DIM:#}{}", cut_mark(self.is_cut_before));
        for &cell in &self.cells {
            let Shown { before, text, after, style } = show(cell);
            line += &format!("{before}{style}{text:>0$}{style:#}{after}", self.width);
        }
        line += cut_mark(self.is_cut_after);
        writeln!(out, "{}", line.trim_end())
    }
}

/// The most digits in the index or the number of any of `cells`.
fn digits(nums: &[u32], cells: impl Iterator<Item = usize>) -> usize {
    cells.map(|cell| cell.max(nums[cell] as usize)).max().unwrap_or(0).to_string().len()
}

pub(crate) fn route(path: &[usize]) -> String {
    path.iter().map(usize::to_string).collect::<Vec<_>>().join(" -> ")
}

/// The whole of `path`, on as many lines as it needs.
pub(crate) fn path(out: &mut dyn Write, nums: &[u32], path: &[usize]) -> io::Result<()> {
    let is_whole = nums.len() <= MOST_CELLS_WHOLE;
    let cells: Vec<usize> = if is_whole { (0..nums.len()).collect() } else { path.to_vec() };
    if !is_whole {
        writeln!(out, "  {DIM}Only the cells on the route are drawn.{DIM:#}")?;
    }
    let width = digits(nums, cells.iter().copied());
    for line in cells.chunks(ROOM / (width + 2)) {
        let columns =
            Columns { cells: line.to_vec(), width, is_cut_before: false, is_cut_after: false };
        columns.line(out, "index", |cell| Shown::new(cell, DIM))?;
        columns.line(out, "nums", |cell| Shown::new(nums[cell], Style::new()))?;
        columns.line(out, "path", |cell| match path.binary_search(&cell) {
            Ok(_) => Shown::new("^", GREEN),
            Err(_) => Shown::new("", Style::new()),
        })?;
    }
    Ok(())
}

/// Every step of `algorithm`, drawn and captioned.
pub(crate) fn explain(out: &mut dyn Write, nums: &[u32], algorithm: Algorithm) -> Result<()> {
    let mut trace = Trace::new(nums, algorithm)?;
    let window = algorithm.window_name();
    draw_code::listing(out, jump_code(algorithm))?;
    writeln!(
        out,
        "{DIM}[ ] marks the {window}, ^ the cell in hand and | the farthest reach.{DIM:#}\n"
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
        for line in Focus::of_trace(&trace).iter().flat_map(draw_code::focus) {
            writeln!(out, "  {line}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn draw_step(out: &mut dyn Write, trace: &Trace, step: &Step) -> io::Result<()> {
    let nums = trace.nums();
    let algorithm = trace.algorithm();
    let columns = Columns::around(trace, step.cell);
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
    let (name, unit) = (algorithm.jumps_name(), algorithm.unit_after(0));
    writeln!(out, "  {DIM}farthest {farthest}, {name} {jumps}, {unit} {work}{DIM:#}")
}
