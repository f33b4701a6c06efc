//! Tells from its first lines how data is laid out, and then reads it an array at a time.

use super::data::{Data, Piece, Single};
use super::error::Fault;
use super::number::is_placeholder;
use super::table::{Header, Table};

pub(super) struct Scanner {
    pub(super) data: Data,
    table: Option<Table>,
}

impl Scanner {
    pub(super) fn new(first: Piece) -> Self {
        let (length, table) = heading(first.text);
        let mut data = Data::default();
        data.offset = first.base + length;
        data.single = first_single(&first.text[length..]);
        Self { data, table }
    }

    /// Reads until an array ends, and returns whether one did before the piece ran out.
    pub(super) fn next(&mut self, piece: Piece) -> Result<bool, Fault> {
        match &mut self.table {
            Some(table) => table.next(piece, &mut self.data),
            None => self.data.next(piece),
        }
    }
}

/// The length of what comes before the numbers: a title, a table's header, or `nums =`.
fn heading(text: &str) -> (usize, Option<Table>) {
    let line = text.trim_start().split('\n').next().unwrap_or_default();
    let end = text.len() - text.trim_start().len() + line.len();
    if let Some(header) = Header::new(line) {
        return (end, Some(Table::new(header)));
    }
    if let Some((name, value)) = line.split_once('=')
        && name.trim_end() == "nums"
    {
        return (end - value.len(), None);
    }
    let has_data = line.contains(|c: char| c.is_ascii_digit() || "=:({".contains(c));
    let is_title = !has_data && !line.starts_with(['[', '`']) && !is_placeholder(line);
    (if is_title { end } else { 0 }, None)
}

/// Lines of one number are a column, unless a row follows them. Then they are counts, and an even
/// number of those can only start with the number of cases.
fn first_single(text: &str) -> Single {
    let is_row = |line: &str| {
        let is_one_quotation = line.starts_with('"') && line.matches('"').count() == 2;
        line.contains(['[', '(', '{']) || line.contains([' ', '\t', ',', ';']) && !is_one_quotation
    };
    let lines = text.lines().map(|line| line.trim_matches([' ', '\t', ',', ';']));
    match lines.filter(|line| !line.is_empty()).position(is_row) {
        None => Single::Cell,
        Some(singles) if singles > 0 && singles.is_multiple_of(2) => Single::Cases,
        Some(_) => Single::Count,
    }
}
