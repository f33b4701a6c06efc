//! The first moment at which one of a solution's own variables is wrong.

use serde::Serialize;
use snake_core::snake::Record;

use super::Trace;
use super::body::Form;
use super::jump_state::{Table, WrongEntry};
use super::run::{Run, Stop};
use super::snake_state::Body;
use crate::case::Case;

#[derive(Clone, Debug, Serialize)]
pub struct State {
    /// Such as `self.snake`.
    pub variable: String,
    /// The line that last changed it.
    pub line: Option<usize>,
    /// In a notebook, the cell that the line is counted in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notebook_cell: Option<usize>,
    #[serde(flatten)]
    pub fault: Fault,
    /// All of that in words.
    #[serde(skip)]
    pub sentence: String,
    /// The stop that shows it.
    #[serde(skip)]
    pub(super) stop: usize,
    /// As the whole text counts it.
    #[serde(skip)]
    pub(super) text_line: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Fault {
    Body {
        /// Counted from 1.
        #[serde(rename = "move")]
        move_number: usize,
        /// Each is a row and a column.
        #[serde(skip)]
        cells: Vec<[i64; 2]>,
    },
    Table {
        cell: usize,
        /// The entry for each cell, or nothing where there is none.
        #[serde(skip)]
        own: Vec<String>,
        #[serde(skip)]
        right: Vec<String>,
    },
}

impl Trace {
    pub(super) fn state_of_body(&self, body: &Body, record: &Record) -> Option<State> {
        let wrong_move = body.wrong_move?;
        let stop = *self.run.returns().get(wrong_move)?;
        let read = |stop: &Stop| body.reading.cells(&stop.paths(), &record.board);
        let changes = self.run.changes(0..stop + 1, read);
        let mut lines: Vec<usize> = Vec::new();
        // The first change is the constructor's.
        for change in
            changes.iter().skip(1).filter(|it| self.run.stops[it.stop].moves == wrong_move)
        {
            lines.retain(|&line| line != change.line);
            lines.push(change.line);
        }
        let cause = match lines[..] {
            [] => "No line changed it on that move.".into(),
            [only] => format!("Line {only} changed it."),
            [.., before, last] => format!("Line {last} changed it last, after line {before}."),
        };
        let (name, move_number) = (body.reading.name(), wrong_move + 1);
        let verb = if matches!(body.reading.form, Form::Beside(_)) { "are" } else { "is" };
        let sentence =
            format!("After move {move_number}, {name} {verb} no longer the snake. {cause}");
        let fault =
            Fault::Body { move_number, cells: read(&self.run.stops[stop])?.into_iter().collect() };
        Some(self.state(
            &body.reading.path,
            changes.last().map(|change| change.line),
            fault,
            &sentence,
            stop,
        ))
    }

    pub(super) fn state_of_table(&self, table: &Table, fixed: &[Run]) -> Option<State> {
        let Case::Jump(nums) = &self.run.case else { return None };
        let WrongEntry { cell, last_change, last_seen } =
            table.first_wrong_entry(&self.run, fixed)?;
        let entry =
            |cell| table.entry_at(&self.run.stops[last_seen], cell).unwrap_or_default().to_owned();
        let own: Vec<String> = (0..nums.len()).map(entry).collect();
        let text = |jumps: Option<usize>| jumps.map(|jumps| jumps.to_string()).unwrap_or_default();
        let mut right: Vec<String> = table.right_entries(nums).into_iter().map(text).collect();
        for (index, own) in own.iter().enumerate() {
            // A memo need not have an entry for every cell.
            if index != cell && ["", "-1"].contains(&&**own) {
                right[index].clear();
            }
        }
        let name = &table.path;
        let route = if table.counts_to_the_end {
            format!("from cell {cell} to the last")
        } else {
            format!("to cell {cell}")
        };
        let mut sentence = format!(
            "The first wrong entry is {name}[{cell}]. It ends as {}, but the fewest jumps {route} is {}.",
            own[cell], right[cell]
        );
        let line = last_change.as_ref().map(|change| change.line);
        if let Some(line) = line {
            sentence += &format!(" Line {line} set it last.");
        }
        let stop = last_change.map_or(last_seen, |change| change.stop);
        Some(self.state(&table.path, line, Fault::Table { cell, own, right }, &sentence, stop))
    }

    fn state(
        &self,
        path: &str,
        line: Option<usize>,
        fault: Fault,
        sentence: &str,
        stop: usize,
    ) -> State {
        let place = line.and_then(|line| self.cells.place_of(line));
        State {
            variable: path.into(),
            line: place.as_ref().map(|place| place.line).or(line),
            notebook_cell: place.map(|place| place.cell),
            fault,
            sentence: self.cells.locate_in(sentence),
            stop,
            text_line: line,
        }
    }
}
