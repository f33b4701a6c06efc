//! The first move of a Snake case on which a solution is wrong.

use std::io::{self, Write};

use snake_core::printable;
use snake_core::snake::{Record, Replay, Viewport};
use snake_judge::Case;

use crate::draw_snake;
use crate::output::{BOLD, DIM};

/// The scores shown before and after the one that differs, when there are too many for a line.
const BEFORE: usize = 12;
const AFTER: usize = 4;
/// Two boards of this size fit side by side in a report of one screen.
const COLUMNS: u16 = 15;
const ROWS: u16 = 5;

pub(super) struct Difference<'a> {
    record: &'a Record,
    /// Counted from 1.
    number: usize,
    expected: Vec<String>,
    got: Vec<String>,
}

/// The items of `[null,0,1]`, in which move 1 has index 1.
fn items(answer: &str) -> Option<Vec<String>> {
    let inside = answer.strip_prefix('[')?.strip_suffix(']')?;
    Some(inside.split(',').map(String::from).collect())
}

impl<'a> Difference<'a> {
    /// `None` unless `got` is a list of scores that differs from the right one.
    pub(super) fn find(case: &'a Case, got: &str) -> Option<Self> {
        let Case::Snake(record) = case else { return None };
        let expected = items(&case.expected())?;
        let got = items(got)?;
        let number = (1..expected.len().min(got.len())).find(|&at| expected[at] != got[at])?;
        Some(Self { record, number, expected, got })
    }

    /// The right scores and the solution's, around the one that differs.
    pub(super) fn scores(&self) -> [String; 2] {
        [self.window(&self.expected), self.window(&self.got)]
    }

    fn window(&self, items: &[String]) -> String {
        let first = self.number.saturating_sub(BEFORE);
        let end = items.len().min(self.number + AFTER + 1);
        let opening = if first > 0 { "…," } else { "" };
        let closing = if end < items.len() { ",…" } else { "" };
        format!("[{opening}{}{closing}]", items[first..end].join(","))
    }

    /// Says what the move should have returned, and draws the board on both sides of it.
    pub(super) fn draw(&self, out: &mut dyn Write) -> io::Result<()> {
        let number = self.number;
        writeln!(
            out,
            "{BOLD}Move {number}, {}, should return {}, but yours returned {}.{BOLD:#}",
            self.record.moves[number - 1],
            self.expected[number],
            printable(&self.got[number])
        )?;
        let mut replay = Replay::new(self.record.clone());
        replay.seek(number - 1);
        let viewport = Viewport::around(&self.record.board, replay.game().head(), COLUMNS, ROWS);
        let before = draw_snake::lines_in(replay.game(), viewport.clone());
        replay.seek(number);
        let after = draw_snake::lines_in(replay.game(), viewport);
        writeln!(out, "{}", replay.caption())?;
        for (index, (before, after)) in before.iter().zip(&after).enumerate() {
            // The line under a cropped board is said once.
            if before.starts_with("rows") {
                writeln!(out, "  {DIM}{before}{DIM:#}")?;
            } else {
                writeln!(out, "  {before}  {}  {after}", if index == 1 { "then" } else { "    " })?;
            }
        }
        writeln!(out, "  {DIM}{}{DIM:#}", draw_snake::LEGEND)
    }
}
