//! A spreadsheet that holds the array as one of its columns.

use super::error::TextError;
use super::number::starts_number;
use super::row::{Row, Sink};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Table {
    separator: char,
    column: usize,
}

impl Table {
    /// The table that starts `text`, if its header names a `nums` column beside others.
    pub(super) fn from_header(text: &str) -> Option<Self> {
        let (header, body) = text.split_once('\n')?;
        let separator = header.chars().find(|c| ",;\t".contains(*c))?;
        let is_nums = |name: &str| name.trim_matches([' ', '"']).eq_ignore_ascii_case("nums");
        let table = Self { separator, column: header.split(separator).position(is_nums)? };
        let first_row = body.trim_start_matches('\n').lines().next()?;
        table.entry(first_row).map(|_| table)
    }

    /// Where this column's number starts in `line`.
    fn entry(self, line: &str) -> Option<usize> {
        let mut quoted = false;
        let ends_field = |character| {
            quoted ^= character == '"';
            !quoted && character == self.separator
        };
        let start = line.split(ends_field).take(self.column).map(|field| field.len() + 1).sum();
        let entry = line.get(start..)?.trim_start_matches([' ', '"']);
        starts_number(entry).then(|| line.len() - entry.len())
    }

    /// Reads the rows after the header, to the end of the text.
    pub(super) fn read<S>(self, row: &mut Row<S>, sink: Sink) -> Result<(), TextError>
    where
        S: FnMut(&mut [u8]) -> usize,
    {
        while let Some(line) = row.input.peek().lines().next() {
            if !line.trim_matches([' ', self.separator]).is_empty() {
                let entry = self.entry(line);
                let entry =
                    entry.ok_or_else(|| row.refuse("this row has no number under `nums`"))?;
                row.skip(entry)?;
                let value = row.number()?;
                row.push(value, sink)?;
            }
            row.skip_line()?;
        }
        Ok(())
    }
}
