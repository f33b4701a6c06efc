//! CSV with a `nums` column. Each row holds one number, or one whole list.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::data::Data;
use super::error::Fault;
use super::label::label;
use super::number::{is_grouped, quoted_number, starts_number};

pub(super) struct Table {
    reader: Reader,
    columns: usize,
    column: usize,
    groups_with_commas: bool,
    /// The fields of the row in hand, one after another, and where each ends.
    fields: Vec<u8>,
    ends: Vec<usize>,
    filled: usize,
    ended: usize,
    /// Where the row in hand starts in the text.
    at: usize,
    /// Whether its rows hold whole lists, once one has been read.
    has_lists: Option<bool>,
}

impl Table {
    /// `None` unless `header` names a `nums` column among others.
    pub(super) fn new(header: &str) -> Option<Self> {
        const LONGEST: usize = 4096;
        if header.len() > LONGEST
            || header.contains(['[', '{', '=', ':'])
            || header.trim_end().ends_with(')')
        {
            return None;
        }
        let is_nums = |name: &str| name.trim().trim_matches('"').eq_ignore_ascii_case("nums");
        let delimiter = [',', ';', '\t']
            .into_iter()
            .find(|&it| header.contains(it) && header.split(it).any(is_nums))?;
        let names: Vec<&str> = header.split(delimiter).collect();
        if names.iter().any(|name| starts_number(name.trim_matches([' ', '"']))) {
            return None;
        }
        Some(Self {
            reader: ReaderBuilder::new().delimiter(delimiter as u8).build(),
            columns: names.len(),
            column: names.iter().position(|name| is_nums(name))?,
            groups_with_commas: delimiter != ';',
            fields: vec![0; 256],
            ends: vec![0; 16],
            filled: 0,
            ended: 0,
            at: 0,
            has_lists: None,
        })
    }

    /// `text` starts at offset `base` of the whole.
    pub(super) fn feed(&mut self, text: &str, base: usize, data: &mut Data) -> Result<(), Fault> {
        const MAX_ROW_MIB: usize = 1;
        let mut index = 0;
        while index < text.len() {
            if self.is_between_rows() {
                self.at =
                    base + index + text[index..].bytes().take_while(|&byte| byte == b'\n').count();
            }
            let (result, read, filled, ended) = self.reader.read_record(
                &text.as_bytes()[index..],
                &mut self.fields[self.filled..],
                &mut self.ends[self.ended..],
            );
            (index, self.filled, self.ended) =
                (index + read, self.filled + filled, self.ended + ended);
            match result {
                _ if self.filled + self.ended > MAX_ROW_MIB << 20 => {
                    return Err(self.fault(format!("the limit on a row is {MAX_ROW_MIB} MiB")));
                }
                ReadRecordResult::OutputFull => self.fields.resize(2 * self.fields.len(), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                ReadRecordResult::Record => {
                    self.end_row(data).map_err(|cause| self.fault(cause))?;
                    (self.filled, self.ended) = (0, 0);
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub(super) fn is_between_rows(&self) -> bool {
        self.filled + self.ended == 0
    }

    pub(super) fn finish(&mut self, data: &mut Data) -> Result<(), Fault> {
        self.feed("\n", self.at, data)?;
        if !self.is_between_rows() {
            return Err(self.fault("a quote in this row is never closed".into()));
        }
        if self.has_lists == Some(false) {
            data.end_array(self.at);
        }
        Ok(())
    }

    fn fault(&self, cause: String) -> Fault {
        Fault::new(self.at..self.at + 1, cause)
    }

    fn end_row(&mut self, data: &mut Data) -> Result<(), String> {
        let ends = &self.ends[..self.ended];
        let start = |column: usize| column.checked_sub(1).map_or(0, |before| ends[before]);
        if self.fields[..self.filled].trim_ascii().is_empty() {
            return Ok(());
        }
        // The rest is then no part of the table, and the text is a document.
        let first = str::from_utf8(&self.fields[..ends[0]]).unwrap_or_default();
        if first.contains(':') && label(first, true).is_some() {
            return Err("this is not a row of the table".into());
        }
        if ends.len() > self.columns && start(self.columns) < self.filled {
            return Err(format!(
                "this row has {} fields, and the header has {}",
                ends.len(),
                self.columns
            ));
        }
        let field =
            ends.get(self.column).map_or(&[][..], |&end| &self.fields[start(self.column)..end]);
        let field = str::from_utf8(field.trim_ascii()).unwrap_or_default();
        let is_list = field.contains(['[', ',', ' ']) && !is_grouped(field);
        if field.is_empty() {
            return Err("this row has no number under `nums`".into());
        }
        // Where a comma is the decimal point, `1,234` may be a fraction.
        if is_grouped(field) && self.has_lists == Some(true)
            || !self.groups_with_commas && is_grouped(field)
        {
            return Err(format!(
                "`{field}` can be read in two ways; write plain digits, or a list in brackets"
            ));
        }
        if *self.has_lists.get_or_insert(is_list) {
            let list = if field.starts_with('[') { field.into() } else { format!("[{field}]") };
            let fed = data.feed(&list, self.at).and_then(|()| data.finish());
            return fed.map_err(|fault| fault.cause);
        }
        data.cells.push(quoted_number(field)?);
        Ok(())
    }
}
