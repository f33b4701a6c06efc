//! Text that is nothing but arrays: in brackets, in a row or a column, or as a contest gives them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem::take;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::error::{ErrorKind, Fault};
use super::number::{LONGEST_NUMBER, is_grouped, starts_number, whole_number};
use super::value::{MAX_NESTING, closer, never_closed, too_deep};
use crate::count;

const EMPTY_ENTRY: &str = "there is an empty entry before this";

/// The part of a text that is in memory.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub(super) text: &'a str,
    /// Its offset in the whole.
    pub(super) base: usize,
    pub(super) is_last: bool,
}

/// What the next line means, if it has one number.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Single {
    /// A cell of a column.
    Cell,
    /// The length of the array after it.
    #[default]
    Count,
    /// The number of arrays.
    Cases,
}

#[derive(Default)]
pub(super) struct Data {
    /// How far the text has been read, and where the latest number was.
    pub(super) offset: usize,
    pub(super) last_number: usize,
    /// Where the array in hand starts, and what of it the caller has not yet taken.
    pub(super) start: usize,
    pub(super) cells: Vec<u32>,
    pub(super) warnings: Vec<String>,
    pub(super) single: Single,
    row: Row,
    open: Vec<Open>,
    count: Option<u32>,
    cases: Option<u32>,
    arrays: usize,
    form: Option<Form>,
}

/// What shows where an array ends. All in a text have the same, and a bare one must be alone.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Bare,
    Bracketed,
    Counted,
}

struct Open {
    bracket: u8,
    at: usize,
    holds_lists: bool,
}

#[derive(Default)]
struct Row {
    length: usize,
    first: u32,
    /// The mark between its first two numbers, or a space.
    separator: u8,
    /// The commas, semicolons or tabs since its last number.
    mark: u8,
    marks: usize,
    has_grouped_number: bool,
}

impl Data {
    /// Reads until an array ends, and returns whether one did before the piece ran out.
    pub(super) fn next(&mut self, piece: Piece) -> Result<bool, Fault> {
        let arrays = self.arrays;
        // So that no number is cut in two.
        let unread = if piece.is_last { 0 } else { 2 * LONGEST_NUMBER };
        while self.arrays == arrays && self.offset + unread < piece.base + piece.text.len() {
            let (at, rest) = (self.offset, &piece.text[self.offset - piece.base..]);
            let byte = rest.as_bytes()[0];
            self.offset += 1;
            match byte {
                b' ' => {}
                b'\n' => self.end_line()?,
                // In brackets, a tab only indents.
                b'\t' if !self.open.is_empty() || self.row.marks > 0 && self.row.mark != byte => {}
                b',' | b';' | b'\t' => (self.row.mark, self.row.marks) = (byte, self.row.marks + 1),
                b'[' | b'(' | b'{' => self.open(byte, at)?,
                b']' | b')' | b'}' => self.close(byte, at)?,
                _ => {
                    let (value, length) = self.number(rest, at)?;
                    self.add(value, at)?;
                    self.offset = at + self.add_plain_run(rest.as_bytes(), length);
                }
            }
        }
        if self.arrays == arrays && piece.is_last {
            self.finish()?;
        }
        Ok(self.arrays > arrays)
    }

    fn finish(&mut self) -> Result<(), Fault> {
        if let Some(open) = self.open.last() {
            return Err(never_closed(open.bracket, open.at));
        }
        if self.row.has_grouped_number && self.row.length == 1 {
            return Err(self.fault("is this one number or several? Put brackets around it"));
        }
        if self.row.length > 0 {
            self.end_array(Form::Bare)?;
        }
        if self.count.is_some() {
            return Err(self.fault("this number is outside the brackets, or counts no row"));
        }
        if let Some(cases) = self.cases.filter(|&cases| cases as usize != self.arrays) {
            let cases = count(cases as usize, "case");
            let cause = format!("the first line promises {cases}, not {}", self.arrays);
            return Err(self.fault(cause));
        }
        Ok(())
    }

    /// The value and the length of the word that `text` starts with.
    fn number(&mut self, text: &str, at: usize) -> Result<(u32, usize), Fault> {
        let quote = text.chars().next().filter(|first| ['"', '\''].contains(first));
        let inside = quote.and_then(|quote| text[1..].split_once(quote)).map(|(inside, _)| inside);
        let bare = text.split(|c| " \t\n,;[](){}".contains(c)).next().unwrap_or_default();
        let (word, length) = inside.map_or((bare, bare.len()), |it| (it.trim(), it.len() + 2));
        self.row.has_grouped_number |= is_grouped(word);
        let is_number = starts_number(word) && !word.contains([',', ' ']);
        let kind = if is_number { ErrorKind::Invalid } else { ErrorKind::NoCase };
        let fault = |cause| Fault::new(at..at + length, cause).of_kind(kind);
        Ok((whole_number(word).map_err(fault)?, length))
    }

    fn add(&mut self, value: u32, at: usize) -> Result<(), Fault> {
        let marks = take(&mut self.row.marks);
        let separator = if marks == 0 { b' ' } else { self.row.mark };
        let is_indented = self.row.length == 0 && separator == b'\t';
        if marks > self.row.length.min(1) && !is_indented {
            return Err(Fault::at(at, EMPTY_ENTRY));
        }
        if self.open.last().is_some_and(|open| open.holds_lists) {
            return Err(Fault::at(at, "this number is outside the brackets of an array"));
        }
        match self.row.length {
            0 if self.open.is_empty() => (self.row.first, self.start) = (value, at),
            0 => {}
            1 => self.row.separator = separator,
            _ if separator == self.row.separator => {}
            _ => {
                let cause = "the separator changes before this number; is one missing, \
                             or does a number hold a space or a comma?";
                return Err(Fault::at(at, cause));
            }
        }
        self.cells.push(value);
        self.row.length += 1;
        self.last_number = at;
        Ok(())
    }

    /// The hot loop: plain numbers from `index` on, each after the same separator. It returns where
    /// the last of them ends.
    fn add_plain_run(&mut self, bytes: &[u8], mut index: usize) -> usize {
        while self.row.length >= 2
            && let Some(block) = bytes[index..].first_chunk()
            && block[0] == self.row.separator
            && let read @ 1.. = dispatch!(Level::new(), simd => self.add_block(simd, block))
        {
            index += read;
        }
        index
    }

    /// Checks 64 bytes at once, with a bit for each, and adds the numbers before the first odd one.
    /// The rest of the block is for `value_of` to look ahead in. It returns how many bytes it read.
    #[inline(always)]
    fn add_block(&mut self, simd: impl Simd, block: &[u8; 80]) -> usize {
        let bytes = u8x64::from_slice(simd, &block[..64]);
        let places_of = |byte| bytes.simd_eq(byte).to_bitmask();
        let layout = if self.open.is_empty() { 0 } else { places_of(b'\n') | places_of(b'\t') };
        let digits = (bytes - b'0').simd_lt(10).to_bitmask();
        let (mut starts, mut ends) = (digits & !(digits << 1), !digits & (digits << 1));
        // The first byte is the separator after the last number read.
        let strays = !(1 | digits | ends | places_of(b' ') | layout);
        let leading_zeros = starts & places_of(b'0') & (digits >> 1);
        let odd = strays | leading_zeros | (ends & !places_of(self.row.separator));
        let (mut values, mut found, mut read) = ([0; 32], 0, 0);
        while let end = ends.trailing_zeros() as usize
            && end < odd.trailing_zeros() as usize
            && let start = starts.trailing_zeros() as usize
            && let length @ 1..=8 = end - start
            && let Some(&word) = block[start..].first_chunk()
        {
            values[found] = value_of(word, length);
            found += 1;
            (starts, ends, read) = (starts & (starts - 1), ends & (ends - 1), end);
        }
        self.cells.extend_from_slice(&values[..found]);
        self.row.length += found;
        read
    }

    fn end_line(&mut self) -> Result<(), Fault> {
        let Row { length, first, separator, .. } = self.row;
        if !self.open.is_empty() {
            return Ok(());
        }
        if length == 0 {
            self.row.marks = 0;
        } else if self.single == Single::Cell {
            // A column is a row whose separator is the line end.
            (self.row.mark, self.row.marks) = (b'\n', 1);
        } else if length == 1 && self.count.is_none() {
            match take(&mut self.single) {
                Single::Cases => self.cases = Some(first),
                _ => self.count = Some(first),
            }
            self.cells.clear();
            self.row = Row::default();
        } else {
            if length > 3
                && self.count.is_none()
                && first as usize == length - 1
                && separator == b' '
            {
                let warning = "the first number may count the others, but was read as a cell; \
                               if it is a count, put it on a line of its own";
                self.warnings.push(warning.into());
            }
            self.end_array(Form::Bare)?;
        }
        Ok(())
    }

    fn open(&mut self, bracket: u8, at: usize) -> Result<(), Fault> {
        match self.open.last_mut() {
            Some(outer) if self.row.length > 0 => {
                return Err(never_closed(outer.bracket, outer.at));
            }
            Some(outer) => outer.holds_lists = true,
            None if self.row.length > 0 => {
                return Err(self.fault("this number is outside the brackets"));
            }
            None => {}
        }
        if self.open.len() == MAX_NESTING {
            return Err(too_deep(at));
        }
        self.open.push(Open { bracket, at, holds_lists: false });
        (self.start, self.row.marks) = (at, 0);
        Ok(())
    }

    fn close(&mut self, bracket: u8, at: usize) -> Result<(), Fault> {
        let Some(open) = self.open.pop() else {
            return Err(Fault::at(at, format!("this `{}` closes nothing", bracket as char)));
        };
        let refuse = |cause: &str| Err(Fault::new(open.at..at + 1, cause));
        match self.row.length {
            _ if closer(open.bracket) != bracket => Err(never_closed(open.bracket, open.at)),
            0 if open.holds_lists => Ok(()),
            0 => refuse("the array needs at least one cell"),
            1 if bracket == b')' && self.row.marks == 0 => {
                refuse("this may be a negative number, as accountants write it")
            }
            _ if self.row.marks > 1 => Err(Fault::at(at, EMPTY_ENTRY)),
            _ => self.end_array(Form::Bracketed),
        }
    }

    fn end_array(&mut self, form: Form) -> Result<(), Fault> {
        let (length, said) = (take(&mut self.row).length, self.count.take());
        if let Some(said) = said.filter(|&said| said as usize != length) {
            let has = count(length, "number");
            let cause = format!("the count before this row says {said}, but it has {has}");
            return Err(self.fault(cause));
        }
        let form = if said.is_some() { Form::Counted } else { form };
        if self.form.replace(form).is_some_and(|last| last != form || form == Form::Bare) {
            let cause = "are these rows one array or several? Put brackets around each array";
            return Err(self.fault(cause));
        }
        self.arrays += 1;
        Ok(())
    }

    /// One that points at the array in hand.
    pub(super) fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::at(self.start, cause)
    }
}

/// The number that the first `length` bytes of `word` spell. They must be digits.
#[inline]
fn value_of(word: [u8; 8], length: usize) -> u32 {
    let digits = (u64::from_le_bytes(word) << (64 - 8 * length)) & 0x0f0f_0f0f_0f0f_0f0f;
    // Each step joins neighbours: digits into pairs, pairs into fours, and fours into the number.
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as u32
}
