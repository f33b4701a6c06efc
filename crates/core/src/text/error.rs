//! Why a text was refused, and where.

use alloc::format;
use alloc::string::String;
use core::ops::Range;

use crate::printable;

/// What code may ask of an error. Its wording is only for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// A case is there, and something is wrong with it.
    Invalid,
    /// Nothing was found that is meant as a case.
    NoCase,
    /// There is only a case of the other problem.
    OtherProblem,
    /// The source failed, so there is no place to show.
    ReadFailure,
}

/// Why some text could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct TextError {
    /// What is wrong, in words for the person who wrote the text.
    pub cause: String,
    /// Counted from 1.
    pub line: u64,
    /// Counted from 1, in characters.
    pub column: u64,
    /// The part of the line around the fault, safe to print.
    pub excerpt: String,
    /// The bytes of `excerpt` that are at fault.
    pub span: Range<usize>,
    /// What sort of error it is.
    pub kind: ErrorKind,
}

impl TextError {
    /// One that is about the text as a whole.
    pub(super) fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        Fault::new(0..0, cause).of_kind(kind).locate("", Place::default())
    }
}

/// A line and column, counted from 0.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) line: u64,
    column: u64,
}

impl Place {
    /// The place after `text`, when that starts here.
    pub(super) fn after(self, text: &str) -> Self {
        // Byte-sized sums vectorise, and this runs over every byte of a streamed file.
        let sum = |block: &[u8]| block.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
        let lines: u64 = text.as_bytes().chunks(128).map(sum).map(u64::from).sum();
        if lines == 0 {
            return Self { line: self.line, column: self.column + text.chars().count() as u64 };
        }
        let last_line = text.rsplit('\n').next().unwrap_or_default();
        Self { line: self.line + lines, column: last_line.chars().count() as u64 }
    }
}

/// An error whose line and column are yet to be worked out.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub(super) span: Range<usize>,
    pub(super) cause: String,
    pub(super) kind: ErrorKind,
}

impl Fault {
    pub(super) fn new(span: Range<usize>, cause: impl Into<String>) -> Self {
        Self { span, cause: cause.into(), kind: ErrorKind::Invalid }
    }

    /// One that points at a single character.
    pub(super) fn at(at: usize, cause: impl Into<String>) -> Self {
        Self::new(at..at + 1, cause)
    }

    pub(super) fn of_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    /// Finds the fault in `text`, which begins at `origin`.
    pub(super) fn locate(self, text: &str, origin: Place) -> TextError {
        /// The bytes that an excerpt shows on each side.
        const CONTEXT: usize = 32;
        // At the end, it points after the last thing written rather than at an empty line.
        let text = text.strip_suffix('\n').unwrap_or(text);
        let (earlier, later) = text.split_at(text.floor_char_boundary(self.span.start));
        let before = earlier.rsplit('\n').next().unwrap_or_default();
        let after = later.split('\n').next().unwrap_or_default();
        let first = before.floor_char_boundary(before.len().saturating_sub(CONTEXT));
        let (shown, hidden) = after.split_at(after.floor_char_boundary(CONTEXT));
        let (marked, rest) = shown.split_at(shown.floor_char_boundary(self.span.len()));
        let dots = |is_cut: bool| if is_cut { "…" } else { "" };
        let lead = format!("{}{}", dots(first > 0), printable(&before[first..]));
        let marked = printable(marked);
        let place = origin.after(earlier);
        TextError {
            cause: self.cause,
            line: place.line + 1,
            column: place.column + 1,
            excerpt: format!("{lead}{marked}{}{}", printable(rest), dots(!hidden.is_empty())),
            span: lead.len()..lead.len() + marked.len(),
            kind: self.kind,
        }
    }
}
