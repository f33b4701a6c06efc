//! A solution's first wrong variable, beside what it should be.

use std::io::{self, Write};

use console::{Alignment, measure_text_width, pad_str};
use snake_core::printable;
use snake_core::snake::{Cell, Record, Viewport};
use snake_judge::{Case, Fault, State};

use super::report::TEXT_WIDTH;
use crate::output::{BOLD, DIM, GREEN, RED};

const COLUMNS: u16 = 12;
const ROWS: u16 = 6;

pub(super) fn draw(state: &State, case: &Case, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "\n{BOLD}{}{BOLD:#}",
        textwrap::fill(&printable(&state.sentence), TEXT_WIDTH + 10)
    )?;
    match (&state.fault, case) {
        (Fault::Body { move_number, cells }, Case::Snake(record)) => {
            boards(&record.cut(*move_number), cells, out)
        }
        (Fault::Table { cell, own, right }, Case::Jump(nums)) => {
            let texts = |numbers: &mut dyn Iterator<Item = usize>| {
                numbers.map(|it| it.to_string()).collect::<Vec<_>>()
            };
            let rows = [
                ("index", &texts(&mut (0..nums.len()))),
                ("nums", &texts(&mut nums.iter().map(|&length| length as usize))),
                ("yours", own),
                ("should be", right),
            ];
            table(&rows, *cell, out)
        }
        _ => Ok(()),
    }
}

/// `record` ends with the move after which `own` is wrong.
fn boards(record: &Record, own: &[[i64; 2]], out: &mut dyn Write) -> io::Result<()> {
    let game = record.finish();
    let viewport = Viewport::around(&record.board, game.head(), COLUMNS, ROWS);
    let width = (2 * viewport.columns.len()).max("yours".len()) + 3;
    writeln!(out, "{DIM}{:7}{:width$}should be{DIM:#}", "", "yours")?;
    let mut unseen = own.to_vec();
    for row in viewport.rows.clone() {
        let (mut yours, mut right) = (String::new(), String::new());
        for column in viewport.columns.clone() {
            let numbers = [row.into(), column.into()];
            let is_snake = game.body().any(|cell| cell == Cell::new(row, column));
            unseen.retain(|&cell| cell != numbers);
            let (symbol, style) = match (own.contains(&numbers), is_snake) {
                (true, true) => ('o', GREEN),
                (true, false) => ('o', RED),
                (false, true) => ('.', RED),
                (false, false) => ('.', DIM),
            };
            yours += &format!("{style}{symbol}{style:#} ");
            right +=
                &if is_snake { format!("{GREEN}o{GREEN:#} ") } else { format!("{DIM}.{DIM:#} ") };
        }
        let yours = pad_str(&yours, width, Alignment::Left, None);
        writeln!(out, "{DIM}{row:>5}{DIM:#}  {yours}{}", right.trim_end())?;
    }
    if !unseen.is_empty() {
        let cells: Vec<String> =
            unseen.iter().map(|[row, column]| format!("[{row},{column}]")).collect();
        writeln!(out, "       Yours also has {}.", cells.join(" "))?;
    }
    Ok(())
}

fn table(rows: &[(&str, &Vec<String>)], wrong: usize, out: &mut dyn Write) -> io::Result<()> {
    for (label, cells) in rows {
        let mut line = format!("  {DIM}{label:<9}{DIM:#}");
        for (index, cell) in cells.iter().enumerate() {
            let width =
                rows.iter().map(|(_, cells)| measure_text_width(&cells[index])).max().unwrap_or(0);
            let style = if index == wrong && *label == "yours" { RED } else { Default::default() };
            line += &format!("  {style}{:>width$}{style:#}", printable(cell));
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
