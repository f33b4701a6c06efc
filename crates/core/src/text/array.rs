//! Finds the arrays of Jump Game II in a text of any length.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::TextError;
use super::input::{LOOKAHEAD, binary_fault};
use super::line::{Section, Start, find_start, identifier, is_one_of, key, section};
use super::number::{Gap, starts_number, word};
use super::row::{
    Between, COMPUTED, EMPTY_ENTRY, LOOKS_LIKE_SNAKE, Row, Sink, is_spreadsheet_error,
};
use crate::count;

/// Reads text that holds exactly one array.
pub fn read_array(text: &str) -> Result<Vec<u32>, TextError> {
    let mut reader = ArrayReader::new(super::source(text.as_bytes()));
    let mut nums = Vec::new();
    reader.next_array(|cells| nums.extend_from_slice(cells))?;
    match reader.next_array(|_| {})? {
        true => Err(reader.row.refuse("a second array ends here; give one at a time")),
        false => Ok(nums),
    }
}

/// Reads one array after another from a [source](super), in constant memory.
///
/// ```
/// use snake_core::jump::Greedy;
/// use snake_core::text::{ArrayReader, source};
///
/// let mut reader = ArrayReader::new(source(b"nums = [2,3,1,1,4]"));
/// let mut greedy = Greedy::default();
/// assert!(reader.next_array(|cells| greedy.push(cells))?);
/// assert_eq!(greedy.jumps(), Some(Ok(2)));
/// # Ok::<(), snake_core::text::TextError>(())
/// ```
pub struct ArrayReader<S> {
    row: Row<S>,
    section: Section,
    /// Brackets that are open around several arrays.
    wrappers: usize,
    found_any: bool,
    /// Numbers without brackets count only at the start, or after a label such as `Input`.
    expects_input: bool,
    warning: Option<String>,
}

impl<S: FnMut(&mut [u8]) -> usize> ArrayReader<S> {
    const MAX_NESTING: usize = 32;

    /// A reader at the start of `source`.
    pub fn new(source: S) -> Self {
        let (row, section) = (Row::new(source), Section::Input);
        Self { row, section, wrappers: 0, found_any: false, expects_input: true, warning: None }
    }

    /// Gives the next array to `sink`, some cells at a time, and returns whether there was one.
    /// A text with no array at all is an error. After an error, discard what `sink` was given.
    pub fn next_array(&mut self, mut sink: impl FnMut(&[u32])) -> Result<bool, TextError> {
        self.warning = None;
        let declared = match self.seek()? {
            Some(Start::Bare(_)) => self.bare(&mut sink)?,
            Some(Start::Table(table)) => table.read(&mut self.row, &mut sink).map(|()| None)?,
            Some(_) => self.row.list(&mut sink).map(|()| None)?,
            None if self.wrappers > 0 => return Err(self.row.refuse("a `[` is never closed")),
            None if self.found_any => return Ok(false),
            None => {
                return Err(self.row.refuse("no numbers found; try something like [2,3,1,1,4]"));
            }
        };
        let length = self.row.finish(&mut sink);
        if let Some(declared) = declared.filter(|&declared| u64::from(declared) != length) {
            let found = count(length as usize, "number");
            let cause = format!("the count before this row says {declared}, but it has {found}");
            return Err(self.row.refuse(cause));
        }
        (self.found_any, self.expects_input) = (true, false);
        Ok(true)
    }

    /// A doubt about how the last array was meant.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// Moves to the first bracket or number of the next array.
    fn seek(&mut self) -> Result<Option<Start>, TextError> {
        while let Some(start) = self.look()? {
            match start {
                Start::List(at) => return self.go_to_bracket(at).map(|()| Some(start)),
                Start::Bare(at) => return self.row.skip(at).map(|()| Some(start)),
                Start::Table(_) => return self.row.skip_line().map(|()| Some(start)),
                Start::Wrapper(at) => self.open_wrapper(at)?,
                Start::Close(at) => self.close_wrapper(at)?,
                Start::Aside(at, end) => {
                    self.row.skip(at).and_then(|()| self.row.skip_past(end))?
                }
                Start::Prose => self.skip_prose()?,
            }
        }
        Ok(None)
    }

    /// What comes next on this line, allowing for the section that it is in; `None` at the end.
    fn look(&mut self) -> Result<Option<Start>, TextError> {
        let text = self.row.input.peek();
        let Some(line) = text.lines().next() else { return Ok(None) };
        if let Some(fault) = binary_fault(line) {
            return Err(self.row.input.error(fault));
        }
        let undecorated = line.trim_start_matches([' ', '\t', '*', '>', '#', '-', '`']);
        if let Some(section) = section(identifier(undecorated)) {
            self.section = section;
            self.expects_input |= section == Section::Input;
        }
        let start = find_start(text);
        let is_new_array = undecorated.starts_with(['[', '{', ']'])
            || matches!(start, Start::List(at) if key(&text[..at]) == "nums");
        let is_missing = is_spreadsheet_error(line)
            || is_one_of(line.trim(), &["nan", "n/a", "na", "null", "none"]);
        match self.section {
            Section::Input if is_missing => {
                Err(self.row.refuse("this is a missing value, not a number"))
            }
            Section::Output | Section::Prose if !is_new_array => Ok(Some(Start::Prose)),
            _ => Ok(Some(start)),
        }
    }

    fn skip_prose(&mut self) -> Result<(), TextError> {
        let text = self.row.input.peek();
        let half = text.floor_char_boundary(LOOKAHEAD / 2);
        // The array may be further along a very long line.
        let goes_on = half < text.len() && !text.contains(['\n', '#', '/']);
        if goes_on && self.section == Section::Input {
            self.row.skip(half)
        } else {
            self.row.skip_line()
        }
    }

    fn go_to_bracket(&mut self, at: usize) -> Result<(), TextError> {
        let before = self.row.input.peek()[..at].trim_end();
        let is_snake = is_one_of(key(before), &["food", "walls"]) || before.contains("SnakeGame");
        let factor = before.strip_suffix('*').unwrap_or_default().trim_end();
        let is_product = factor.ends_with(|c: char| c.is_ascii_digit());
        self.row.skip(at)?;
        self.section = Section::Input;
        match (is_snake, is_product) {
            (true, _) => Err(self.row.refuse(LOOKS_LIKE_SNAKE)),
            (_, true) => Err(self.row.refuse(COMPUTED)),
            _ => Ok(()),
        }
    }

    fn close_wrapper(&mut self, at: usize) -> Result<(), TextError> {
        self.row.skip(at)?;
        let open = self.wrappers.checked_sub(1);
        self.wrappers = open.ok_or_else(|| self.row.refuse("this `]` closes nothing"))?;
        self.row.skip(1)
    }

    fn open_wrapper(&mut self, at: usize) -> Result<(), TextError> {
        self.go_to_bracket(at)?;
        self.wrappers += 1;
        if self.wrappers > Self::MAX_NESTING {
            let cause = format!("brackets nest too deeply: the limit is {}", Self::MAX_NESTING);
            return Err(self.row.refuse(cause));
        }
        self.row.skip(1)
    }

    /// Reads a row or a column that has no brackets. Returns the count written before it, if any.
    fn bare(&mut self, sink: Sink) -> Result<Option<u32>, TextError> {
        let first = self.row.number()?;
        let mut between = self.row.between()?;
        let starts_line = between.new_line && between.marks.0 != 1;
        if let (true, Start::List(at)) = (starts_line, find_start(self.row.input.peek())) {
            self.row.skip(at)?;
            return self.row.list(sink).map(|()| Some(first));
        }
        if !self.expects_input || self.wrappers > 0 {
            return Err(self.row.refuse("there is a number outside the brackets before this"));
        }
        if !starts_line || self.at_end_of_bare() {
            self.row.push(first, sink)?;
            return self.rest_of_row(between, sink).map(|()| None);
        }
        let second = self.row.number()?;
        between = self.row.between()?;
        if !between.new_line && !self.at_end_of_bare() {
            self.row.push(second, sink)?;
            return self.rest_of_row(between, sink).map(|()| Some(first));
        }
        self.row.push(first, sink)?;
        self.row.push(second, sink)?;
        self.rest_of_column(between, sink)?;
        if u64::from(first) + 1 == self.row.length() {
            self.warning = Some(format!(
                "the first number, {first}, was read as a cell; if it counts the rest, remove it"
            ));
        }
        Ok(None)
    }

    fn rest_of_row(&mut self, mut between: Between, sink: Sink) -> Result<(), TextError> {
        let (mut usual, mut gap) = (None, None);
        while !self.at_end_of_bare() {
            if between.new_line && between.marks.0 != 1 && starts_number(self.row.input.peek()) {
                return Err(self.row.refuse(TWO_ROWS));
            } else if between.tabs > 1 && !between.new_line {
                return Err(self.row.refuse(EMPTY_ENTRY));
            }
            self.row.check_separator(between, &mut usual)?;
            (gap, between) = self.take_numbers(gap, sink)?;
        }
        Ok(())
    }

    fn rest_of_column(&mut self, mut between: Between, sink: Sink) -> Result<(), TextError> {
        let mut gap = None;
        while !self.at_end_of_bare() {
            if !between.new_line && starts_number(self.row.input.peek()) {
                return Err(self.row.refuse(TWO_ROWS));
            }
            (gap, between) = self.take_numbers(gap, sink)?;
        }
        Ok(())
    }

    /// Takes a number and any that follow it after the same `gap`, then looks at the next gap.
    fn take_numbers(
        &mut self,
        gap: Option<Gap>,
        sink: Sink,
    ) -> Result<(Option<Gap>, Between), TextError> {
        let value = self.row.number()?;
        self.row.push(value, sink)?;
        self.row.repeat(gap);
        Ok((self.row.gap(), self.row.between()?))
    }

    fn at_end_of_bare(&mut self) -> bool {
        let text = self.row.input.peek();
        text.is_empty() || section(word(text).trim_matches('*')).is_some()
    }
}

const TWO_ROWS: &str = "are these rows one array or several? Put brackets around each array";
