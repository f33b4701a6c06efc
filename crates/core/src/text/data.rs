//! Text that is nothing but arrays: in brackets, in a row or a column, or as a contest gives them.

use alloc::collections::VecDeque;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::{ErrorKind, Fault};
use super::number::{is_grouped, quoted_number, starts_number, whole_number};
use super::value::{MAX_NESTING, closer, never_closed, too_deep};
use crate::words::quoted;
use crate::{count, grouped};

const MAX_CELLS: usize = 1_000_000_000;
/// After this many lines of one number each, the text is a column and not a contest's counts.
const MOST_COUNTS: usize = 1000;
const EMPTY_ENTRY: &str = "there is an empty entry before this";
const ONE_OR_SEVERAL: &str = "are these rows one array or several? Put brackets around each array";

/// An array that has been read to its end.
pub(super) struct End {
    /// Where it starts in the text.
    pub(super) at: usize,
    /// How many cells of all the arrays there are up to its end.
    pub(super) cells: usize,
}

/// It is given the text in pieces, none of which ends inside a number.
#[derive(Default)]
pub(super) struct Data {
    /// The cells that have not yet been taken, of any number of arrays.
    pub(super) cells: Vec<u32>,
    /// How many have been taken.
    pub(super) taken: usize,
    pub(super) ends: VecDeque<End>,
    pub(super) warning: Option<String>,
    pub(super) row: Row,
    open: Vec<Open>,
    /// The lines of one number since the last array. They are a column, or counts.
    singles: Vec<Number>,
    is_column: bool,
    arrays: usize,
    /// The number of cases, if that came first.
    promised: Option<Number>,
    last: Option<Form>,
}

#[derive(Clone, Copy, Default)]
struct Number {
    value: u32,
    at: usize,
}

struct Open {
    bracket: u8,
    at: usize,
    holds_lists: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Bare,
    Bracketed,
    Counted,
}

/// The array in hand.
#[derive(Default)]
pub(super) struct Row {
    /// Where it starts.
    pub(super) at: usize,
    length: usize,
    first: Number,
    /// What the line before it says its length is.
    count: Option<Number>,
    /// The mark between its first two numbers, or a space.
    separator: u8,
    /// The commas, semicolons or tabs since its last number.
    mark: u8,
    marks: usize,
    /// The lines that a mark has carried it over.
    wraps: usize,
    is_carried: bool,
    has_grouped_number: bool,
}

fn fault_at(at: usize, cause: impl Into<String>) -> Fault {
    Fault::new(at..at + 1, cause)
}

impl Data {
    /// `text` starts at offset `base` of the whole.
    pub(super) fn feed(&mut self, text: &str, base: usize) -> Result<(), Fault> {
        let bytes = text.as_bytes();
        let mut index = 0;
        while let Some(&byte) = bytes.get(index) {
            let at = base + index;
            index += 1;
            match byte {
                b' ' => {}
                b'\n' => self.end_line()?,
                // In brackets, a tab only indents.
                b'\t' if !self.open.is_empty() || self.row.marks > 0 && self.row.mark != byte => {}
                b',' | b';' | b'\t' => (self.row.mark, self.row.marks) = (byte, self.row.marks + 1),
                b'[' | b'(' | b'{' => self.open(byte, at)?,
                b']' | b')' | b'}' => self.close(byte, at)?,
                _ => {
                    let (value, length) = match digits(&bytes[index - 1..]) {
                        Some(plain) => plain,
                        None => self.unusual_number(&text[index - 1..], at)?,
                    };
                    self.add(Number { value, at })?;
                    index = self.add_plain_run(bytes, index - 1 + length);
                }
            }
        }
        if self.row.length > MAX_CELLS {
            let cause = format!("the limit on an array is {} cells", grouped(MAX_CELLS as u64));
            return Err(fault_at(self.row.at, cause));
        }
        Ok(())
    }

    pub(super) fn finish(&mut self) -> Result<(), Fault> {
        if let Some(open) = self.open.last() {
            return Err(never_closed(open.bracket, open.at));
        }
        // Rows that all end in a comma may be padded, and not carried on.
        if self.row.wraps > 0 && self.row.marks == 1 && self.row.length > self.row.wraps + 1 {
            return Err(fault_at(self.row.at, ONE_OR_SEVERAL));
        }
        if self.row.has_grouped_number
            && self.row.length == 1
            && self.singles.is_empty()
            && !self.is_column
        {
            return Err(fault_at(
                self.row.at,
                "is this one number or several? Put brackets around it",
            ));
        }
        self.row.marks = 0;
        self.end_line()?;
        if self.arrays == 0 && (self.is_column || !self.singles.is_empty()) {
            let at = self.singles.first().map_or(0, |first| first.at);
            self.cells.extend(self.singles.drain(..).map(|single| single.value));
            self.end_array(at);
        }
        if let Some(stray) = self.take_singles()? {
            return Err(fault_at(
                stray.at,
                "this number is outside the brackets, or counts no row",
            ));
        }
        match self.promised.filter(|promised| promised.value as usize != self.arrays) {
            Some(Number { value, at }) => {
                let cases = count(value as usize, "case");
                Err(fault_at(at, format!("the first line promises {cases}, not {}", self.arrays)))
            }
            None => Ok(()),
        }
    }

    /// The value and the length of the word that `text` starts with.
    fn unusual_number(&mut self, text: &str, at: usize) -> Result<(u32, usize), Fault> {
        let quote = text.chars().next().filter(|first| ['"', '\''].contains(first));
        let inside = quote.and_then(|quote| text[1..].split_once(quote)).map(|(inside, _)| inside);
        let bare_length = text.find(|c: char| " \t\n,;[](){}".contains(c)).unwrap_or(text.len());
        let (word, length) =
            inside.map_or((&text[..bare_length], bare_length), |it| (it.trim(), it.len() + 2));
        self.row.has_grouped_number |= is_grouped(word);
        let read = if inside.is_some() { quoted_number(word) } else { whole_number(word) };
        read.map(|value| (value, length)).map_err(|cause| {
            let is_number = starts_number(word) && !word.contains([',', ' ']);
            Fault::new(at..at + length, cause).of_kind(if is_number {
                ErrorKind::Invalid
            } else {
                ErrorKind::NotData
            })
        })
    }

    fn add(&mut self, number: Number) -> Result<(), Fault> {
        let is_bare = self.open.is_empty();
        let marks = core::mem::take(&mut self.row.marks);
        self.row.wraps += usize::from(core::mem::take(&mut self.row.is_carried));
        let separator = if marks == 0 { b' ' } else { self.row.mark };
        let is_indented = self.row.length == 0 && separator == b'\t';
        if marks > self.row.length.min(1) && !is_indented {
            return Err(fault_at(number.at, EMPTY_ENTRY));
        }
        if self.open.last().is_some_and(|open| open.holds_lists) {
            return Err(fault_at(number.at, "this number is outside the brackets of an array"));
        }
        match self.row.length {
            0 if is_bare => (self.row.first, self.row.at) = (number, number.at),
            0 => {}
            1 => self.row.separator = separator,
            _ if separator == self.row.separator => {}
            _ => {
                let cause = "the separator changes before this number; is one missing, \
                             or does a number hold a space or a comma?";
                return Err(fault_at(number.at, cause));
            }
        }
        // The first number of a bare line waits, since the line may have no other.
        if is_bare && self.row.length == 1 {
            self.start_array(Form::Bare, self.row.at)?;
            self.cells.push(self.row.first.value);
        }
        if !is_bare || self.row.length > 0 {
            self.cells.push(number.value);
        }
        self.row.length += 1;
        Ok(())
    }

    /// The hot loop: plain numbers from `index` on, each after the same separator. It returns where
    /// the last of them ends.
    fn add_plain_run(&mut self, bytes: &[u8], mut index: usize) -> usize {
        let is_column = self.is_column && self.row.length == 1;
        if self.row.length < 2 && !is_column {
            return index;
        }
        let separator = if is_column { b'\n' } else { self.row.separator };
        // Decided once, so that finding a number does not wait for the byte before it.
        let is_spaced = bytes.get(index + 1) == Some(&b' ');
        let gap = 1 + usize::from(is_spaced);
        let mut cells = core::mem::take(&mut self.cells);
        cells.extend(is_column.then_some(self.row.first.value));
        let before = cells.len();
        while let Some(next) = bytes.get(index..index + 10)
            && next[0] == separator
            && (next[1] == b' ' || !is_spaced)
            && let Some((value, length)) = digits(&next[gap..])
        {
            cells.push(value);
            index += gap + length;
        }
        self.cells = cells;
        if is_column {
            // The last number waits, since its line may go on.
            self.row.first.value = self.cells.pop().unwrap_or_default();
        }
        self.row.length += if is_column { 0 } else { self.cells.len() - before };
        index
    }

    fn end_line(&mut self) -> Result<(), Fault> {
        if !self.open.is_empty() {
            return Ok(());
        }
        // One mark at the end of a line carries a row on. More are a spreadsheet's padding.
        if self.row.length > 0 && self.row.marks == 1 && self.row.mark != b'\t' {
            self.row.is_carried = true;
            return Ok(());
        }
        match self.row.length {
            0 => {}
            1 if self.is_column => self.cells.push(self.row.first.value),
            1 => self.singles.push(self.row.first),
            length => {
                if length > 3
                    && self.row.count.is_none()
                    && self.row.first.value as usize == length - 1
                    && self.row.separator == b' '
                {
                    let cause = "the first number may count the others, but was read as a cell";
                    self.warning =
                        Some(format!("{cause}; if it is a count, put it on a line of its own"));
                }
                self.end_row()?;
            }
        }
        if self.singles.len() > MOST_COUNTS && self.arrays == 0 {
            self.is_column = true;
            self.cells.extend(self.singles.drain(..).map(|single| single.value));
        } else if self.singles.len() > MOST_COUNTS && self.singles.len().is_multiple_of(2) {
            self.take_singles()?;
        }
        self.row = Row { at: self.row.at, ..Row::default() };
        Ok(())
    }

    fn open(&mut self, bracket: u8, at: usize) -> Result<(), Fault> {
        match self.open.last_mut() {
            Some(outer) if self.row.length > 0 => {
                return Err(never_closed(outer.bracket, outer.at));
            }
            Some(outer) => outer.holds_lists = true,
            None if self.row.length > 0 => {
                return Err(fault_at(self.row.at, "this number is outside the brackets"));
            }
            None => self.start_array(Form::Bracketed, at)?,
        }
        if self.open.len() == MAX_NESTING {
            return Err(too_deep(at));
        }
        self.open.push(Open { bracket, at, holds_lists: false });
        (self.row.at, self.row.marks) = (at, 0);
        Ok(())
    }

    fn close(&mut self, bracket: u8, at: usize) -> Result<(), Fault> {
        let name = || quoted(&String::from(bracket as char));
        let open = self
            .open
            .pop()
            .ok_or_else(|| fault_at(at, format!("this {} closes nothing", name())))?;
        if closer(open.bracket) != bracket {
            return Err(fault_at(
                at,
                format!("expected `{}`, not {}", closer(open.bracket) as char, name()),
            ));
        }
        match self.row.length {
            0 if open.holds_lists => Ok(()),
            0 => Err(Fault::new(open.at..at + 1, "the array needs at least one cell")),
            1 if bracket == b')' && self.row.marks == 0 => Err(Fault::new(
                open.at..at + 1,
                "this may be a negative number, as accountants write it",
            )),
            _ if self.row.marks > 1 => Err(fault_at(at, EMPTY_ENTRY)),
            _ => self.end_row(),
        }
    }

    fn start_array(&mut self, form: Form, at: usize) -> Result<(), Fault> {
        // An even number of counts can only start with the number of cases.
        if self.arrays == 0 && !self.singles.is_empty() && self.singles.len().is_multiple_of(2) {
            self.promised = Some(self.singles.remove(0));
        }
        self.row.count = self.take_singles()?;
        let form = if self.row.count.is_some() { Form::Counted } else { form };
        if self.is_column || self.last.is_some_and(|last| last == Form::Bare || form == Form::Bare)
        {
            return Err(fault_at(at, ONE_OR_SEVERAL));
        }
        self.last = Some(form);
        Ok(())
    }

    /// Takes each count of 1 with its cell as an array, and returns the number that is left over.
    fn take_singles(&mut self) -> Result<Option<Number>, Fault> {
        let singles = core::mem::take(&mut self.singles);
        let (pairs, rest) = singles.as_chunks();
        for [count, cell] in pairs {
            if count.value != 1 || self.last.is_some_and(|last| last != Form::Counted) {
                return Err(fault_at(count.at, ONE_OR_SEVERAL));
            }
            self.cells.push(cell.value);
            self.end_array(cell.at);
        }
        Ok(rest.first().copied())
    }

    fn end_row(&mut self) -> Result<(), Fault> {
        let Row { at, length, count: said, .. } = self.row;
        if let Some(Number { value, .. }) = said.filter(|said| said.value as usize != length) {
            let has = count(length, "number");
            return Err(fault_at(
                at,
                format!("the count before this row says {value}, but it has {has}"),
            ));
        }
        self.row = Row { at, ..Row::default() };
        self.end_array(at);
        Ok(())
    }

    pub(super) fn end_array(&mut self, at: usize) {
        self.arrays += 1;
        self.ends.push_back(End { at, cells: self.taken + self.cells.len() });
    }
}

/// The value and the length of a number of up to seven plain digits, read eight bytes at once.
/// `None` for anything else, and near the end of `bytes`.
#[inline]
fn digits(bytes: &[u8]) -> Option<(u32, usize)> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let values = u64::from_le_bytes(*bytes.first_chunk()?) ^ (EACH * 0x30);
    let not_digits = (values | ((values & (EACH * 0x7f)) + EACH * 0x76)) & (EACH * 0x80);
    let length = not_digits.trailing_zeros() as usize / 8;
    let is_ended = matches!(bytes.get(length), Some(b',' | b' ' | b'\n' | b']' | b';' | b'\t'));
    if !is_ended || !(1..8).contains(&length) || length > 1 && bytes[0] == b'0' {
        return None;
    }
    // Each step joins neighbours: digits into pairs, pairs into fours, and fours into the number.
    let digits = values << (64 - 8 * length);
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    Some(((fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as u32, length))
}
