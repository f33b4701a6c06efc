//! CSV with a `nums` column. Each row holds one number, or one whole list.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::data::{Data, Piece};
use super::error::Fault;
use super::label::label;
use super::number::{is_grouped, starts_number, whole_number};

const LONGEST_HEADER: usize = 4096;

pub(super) struct Table {
    reader: Reader,
    header: Header,
    /// The fields of the row in hand, one after another, and where each ends.
    fields: Vec<u8>,
    ends: Vec<usize>,
    /// Whether its rows hold whole lists, once one has been read.
    has_lists: Option<bool>,
}

/// The first line of a table.
pub(super) struct Header {
    delimiter: char,
    columns: usize,
    /// The one named `nums`.
    column: usize,
}

impl Header {
    /// `None` unless `line` names a `nums` column among others.
    pub(super) fn new(line: &str) -> Option<Self> {
        let is_code = line.contains(['[', '{', '=', ':']) || line.trim_end().ends_with(')');
        if is_code || line.len() > LONGEST_HEADER {
            return None;
        }
        [',', ';', '\t'].into_iter().find_map(|delimiter| {
            let names: Vec<&str> =
                line.split(delimiter).map(|name| name.trim().trim_matches('"')).collect();
            let column = names.iter().position(|name| name.eq_ignore_ascii_case("nums"))?;
            let is_header = names.len() > 1 && !names.iter().any(|name| starts_number(name));
            is_header.then_some(Self { delimiter, columns: names.len(), column })
        })
    }
}

impl Table {
    pub(super) fn new(header: Header) -> Self {
        Self {
            reader: ReaderBuilder::new().delimiter(header.delimiter as u8).build(),
            header,
            fields: Vec::new(),
            ends: vec![0; LONGEST_HEADER],
            has_lists: None,
        }
    }

    /// Does for a table what [`Data::next`] does. The last piece must end with a line end.
    pub(super) fn next(&mut self, piece: Piece, data: &mut Data) -> Result<bool, Fault> {
        self.fields.resize(piece.text.len(), 0);
        loop {
            let rest = piece.text[data.offset - piece.base..].trim_start_matches('\n');
            let at = piece.base + piece.text.len() - rest.len();
            let (result, read, _, fields) =
                self.reader.read_record(rest.as_bytes(), &mut self.fields, &mut self.ends);
            if result != ReadRecordResult::Record {
                // The row is read again from its start, with the next piece.
                self.reader.reset();
                if piece.is_last && !rest.is_empty() {
                    return Err(Fault::at(at, "a quote in this row is never closed"));
                }
                return Ok(piece.is_last && self.has_lists.take() == Some(false));
            }
            data.offset = at + read;
            if self.fields[..self.ends[fields - 1]].trim_ascii().is_empty() {
                continue;
            }
            (data.start, data.last_number) = (at, at);
            self.add_row(fields, &mut data.cells).map_err(|cause| Fault::at(at, cause))?;
            if self.has_lists == Some(true) {
                return Ok(true);
            }
        }
    }

    fn add_row(&mut self, fields: usize, cells: &mut Vec<u32>) -> Result<(), String> {
        let Header { delimiter, columns, column } = self.header;
        let field = |column: usize| {
            let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
            str::from_utf8(&self.fields[start..self.ends[column]]).unwrap_or_default().trim()
        };
        // The rest is then no part of the table, and the text is a document.
        if field(0).contains(':') && label(field(0), || true).is_some() {
            return Err("this is not a row of the table".into());
        }
        if (columns..fields).any(|column| !field(column).is_empty()) {
            return Err(format!("this row has {fields} fields, and the header has {columns}"));
        }
        if column >= fields || field(column).is_empty() {
            return Err("this row has no number under `nums`".into());
        }
        let nums = field(column);
        // Where semicolons part the fields, a comma may be the decimal point.
        if is_grouped(nums) && (self.has_lists == Some(true) || delimiter == ';') {
            return Err(format!(
                "`{nums}` can be read in two ways; write plain digits, or a list in brackets"
            ));
        }
        if !*self.has_lists.get_or_insert(nums.contains(['[', ',', ' ']) && !is_grouped(nums)) {
            cells.push(whole_number(nums)?);
            return Ok(());
        }
        let mut list = Data::default();
        let piece = Piece { text: &format!("[{nums}]"), base: 0, is_last: true };
        let mut next = || list.next(piece).map_err(|fault| fault.cause);
        if next()? && next()? {
            return Err("this row has several lists under `nums`".into());
        }
        *cells = list.cells;
        Ok(())
    }
}
