//! The numbers of one array and the separators between them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::{Fault, TextError};
use super::input::Input;
use super::line::starts_line_comment;
use super::number::{Gap, starts_number, whole_number, word};
use crate::grouped;

/// The most cells in one array.
const MAX_CELLS: u64 = 1_000_000_000;
/// The most text, in MiB, that may go by without a number.
const MAX_PROSE_MIB: u64 = 1;
/// Cells are handed on in batches of this many, which stay in the processor's cache.
const BATCH: usize = 4096;

pub(super) const LOOKS_LIKE_SNAKE: &str = "this looks like input for `snake run`";

/// What stands between two numbers, apart from spaces, quotes and comments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Between {
    /// The first comma or semicolon.
    pub(super) mark: Option<char>,
    /// The marks before the first line break, and after the last.
    pub(super) marks: (usize, usize),
    pub(super) new_line: bool,
    pub(super) tabs: usize,
}

/// Reads numbers and hands them on in batches.
pub(super) struct Row<S> {
    pub(super) input: Input<S>,
    batch: Vec<u32>,
    handed_on: u64,
    last_number_at: u64,
}

pub(super) type Sink<'a> = &'a mut dyn FnMut(&[u32]);

impl<S: FnMut(&mut [u8]) -> usize> Row<S> {
    pub(super) fn new(source: S) -> Self {
        let batch = Vec::with_capacity(BATCH);
        Self { input: Input::new(source), batch, handed_on: 0, last_number_at: 0 }
    }

    pub(super) fn length(&self) -> u64 {
        self.handed_on + self.batch.len() as u64
    }

    pub(super) fn push(&mut self, value: u32, sink: Sink) -> Result<(), TextError> {
        if self.batch.len() == self.batch.capacity() {
            sink(&self.batch);
            self.handed_on = self.length();
            self.batch.clear();
        }
        self.batch.push(value);
        if self.length() > MAX_CELLS {
            return Err(self.refuse(format!("too many cells: the limit is {}", grouped(MAX_CELLS))));
        }
        Ok(())
    }

    /// Hands on the last cells of an array and returns its length.
    pub(super) fn finish(&mut self, sink: Sink) -> u64 {
        sink(&self.batch);
        let length = self.length();
        self.batch.clear();
        self.handed_on = 0;
        length
    }

    /// An error that points at the word under the cursor.
    pub(super) fn refuse(&mut self, cause: impl Into<String>) -> TextError {
        let length = word(self.input.peek()).len();
        self.input.error(Fault::new(0..length, cause))
    }

    pub(super) fn number(&mut self) -> Result<u32, TextError> {
        let word = word(self.input.peek());
        let (length, is_snake) = (word.len(), word == "SnakeGame" || word == "[");
        let value = whole_number(word)
            .map_err(|cause| self.refuse(if is_snake { LOOKS_LIKE_SNAKE.into() } else { cause }))?;
        self.input.advance(length);
        self.last_number_at = self.input.offset();
        Ok(value)
    }

    /// The gap under the cursor, if a number follows it.
    pub(super) fn gap(&mut self) -> Option<Gap> {
        let text = self.input.peek();
        let length = text.bytes().take(9).position(|byte| byte.is_ascii_digit())?;
        Gap::new(&text[..length])
    }

    /// Takes every number that follows after a `gap` which has just been accepted.
    pub(super) fn repeat(&mut self, gap: Option<Gap>) {
        if let Some(gap) = gap {
            let used = gap.read_run(self.input.buffered(), &mut self.batch);
            self.input.advance(used);
            self.last_number_at = self.input.offset();
        }
    }

    /// Moves past text that holds no data, refusing to do so for ever.
    pub(super) fn skip(&mut self, bytes: usize) -> Result<(), TextError> {
        self.input.advance(bytes);
        if self.input.offset() - self.last_number_at > MAX_PROSE_MIB << 20 {
            return Err(self.refuse(format!("no numbers found in {MAX_PROSE_MIB} MiB of text")));
        }
        Ok(())
    }

    /// Moves to the next `end`, or to the end of the text. Returns whether it was found.
    fn skip_to(&mut self, end: &str) -> Result<bool, TextError> {
        loop {
            let text = self.input.peek();
            let (found, is_rest) = (text.find(end), text.len() <= end.len() + 4);
            let overlap = text.floor_char_boundary(text.len().saturating_sub(end.len()));
            let bytes = found.unwrap_or(if is_rest { text.len() } else { overlap });
            self.skip(bytes)?;
            if found.is_some() || is_rest {
                return Ok(found.is_some());
            }
        }
    }

    pub(super) fn skip_line(&mut self) -> Result<(), TextError> {
        let found = self.skip_to("\n")?;
        self.skip(usize::from(found))
    }

    /// Moves past the next `end`, which must be there.
    pub(super) fn skip_past(&mut self, end: &str) -> Result<(), TextError> {
        match self.skip_to(end)? {
            true => self.skip(end.len()),
            false => Err(self.refuse(format!("the text ends before the closing `{end}`"))),
        }
    }

    /// Moves to the next word or bracket.
    pub(super) fn between(&mut self) -> Result<Between, TextError> {
        let mut between = Between::default();
        loop {
            let text = self.input.peek();
            match text.chars().next() {
                Some(mark @ (',' | ';')) => {
                    between.mark.get_or_insert(mark);
                    *if between.new_line { &mut between.marks.1 } else { &mut between.marks.0 } +=
                        1;
                }
                Some('\n') => (between.new_line, between.marks.1) = (true, 0),
                Some('\t') => between.tabs += 1,
                Some(' ' | '"' | '\'' | '`' | '\\') => {}
                _ if text.starts_with("/*") => {
                    self.skip_past("*/")?;
                    continue;
                }
                // A spreadsheet's `#N/A` or `#REF!` is a missing value rather than a comment.
                _ if starts_line_comment(text) && !is_spreadsheet_error(text) => {
                    self.skip_to("\n")?;
                    continue;
                }
                _ => return Ok(between),
            }
            self.skip(1)?;
        }
    }

    /// Refuses a gap before a number unless it is one separator, the same as `usual`.
    pub(super) fn check_separator(
        &mut self,
        between: Between,
        usual: &mut Option<Option<char>>,
    ) -> Result<(), TextError> {
        let is_number = starts_number(self.input.peek());
        if between.marks.0 + between.marks.1 > 1 {
            Err(self.refuse(EMPTY_ENTRY))
        } else if *usual.get_or_insert(between.mark) != between.mark && is_number {
            Err(self.refuse(
                "the separator changes before this number; is one missing, \
                 or does a number hold a space or a comma?",
            ))
        } else {
            Ok(())
        }
    }

    /// Reads a list whose opening bracket is under the cursor.
    pub(super) fn list(&mut self, sink: Sink) -> Result<(), TextError> {
        let close = match self.input.peek().as_bytes().first() {
            Some(b'{') => '}',
            Some(b'(') => ')',
            _ => ']',
        };
        self.input.advance(1);
        let mut usual = None;
        loop {
            let gap = self.gap();
            let between = self.between()?;
            let is_first = self.length() == 0;
            match self.input.peek().chars().next() {
                None => return Err(self.refuse(format!("the list is never closed with `{close}`"))),
                _ if between.marks.0 + between.marks.1 > usize::from(!is_first) => {
                    return Err(self.refuse(EMPTY_ENTRY));
                }
                Some(next) if next == close => return self.close_list(usual),
                Some(next @ (']' | '}' | ')')) => {
                    return Err(self.refuse(format!("expected `{close}`, not `{next}`")));
                }
                _ if is_first => {}
                _ => self.check_separator(between, &mut usual)?,
            }
            let value = self.number()?;
            self.push(value, sink)?;
            self.repeat(gap.filter(|_| !is_first));
        }
    }

    fn close_list(&mut self, separator: Option<Option<char>>) -> Result<(), TextError> {
        let after = self.input.peek()[1..].trim_start_matches(' ');
        let operand = after.strip_prefix(['*', '+']).map(str::trim_start).unwrap_or_default();
        let is_computed = after.starts_with(".repeat")
            || operand.starts_with(|c: char| c.is_alphanumeric() || "[(".contains(c));
        if self.length() == 0 {
            Err(self.refuse("the array needs at least one cell"))
        } else if is_computed || separator == Some(Some(';')) && self.length() == 2 {
            Err(self.refuse(COMPUTED))
        } else {
            self.skip(1)
        }
    }
}

pub(super) const EMPTY_ENTRY: &str = "there is an empty entry before this";
pub(super) const COMPUTED: &str = "this is code that builds an array; paste the numbers themselves";

pub(super) fn is_spreadsheet_error(text: &str) -> bool {
    ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NAME?"].iter().any(|e| text.starts_with(e))
}
