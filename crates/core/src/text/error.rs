use alloc::string::String;
use core::ops::Range;

use crate::words::harmless;

/// What code may ask of an error. Its wording is only for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ErrorKind {
    /// A case is there, and something is wrong with it.
    Invalid,
    NoCase,
    /// Data has a word in it, so it may be a document.
    NotData,
    /// There is only a case of the other problem.
    OtherProblem,
    /// Reading can't go on.
    Limit,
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
    pub(super) kind: ErrorKind,
}

impl TextError {
    pub(super) fn read_failure(cause: String) -> Self {
        Self {
            kind: ErrorKind::ReadFailure,
            ..Fault::new(0..0, cause).locate("", Place::default())
        }
    }

    /// Whether the source failed, rather than the text being wrong. There is then no place to show.
    pub fn is_read_failure(&self) -> bool {
        self.kind == ErrorKind::ReadFailure
    }

    /// Whether the text has a case of the other problem, and none of the one that was asked for.
    pub fn is_other_problem(&self) -> bool {
        self.kind == ErrorKind::OtherProblem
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
        const BLOCK: usize = 128;
        let mut lines = 0;
        for block in text.as_bytes().chunks(BLOCK) {
            lines += u64::from(block.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>());
        }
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
    /// The characters that an excerpt shows on each side.
    const CONTEXT: usize = 32;

    pub(super) fn new(span: Range<usize>, cause: impl Into<String>) -> Self {
        Self { span, cause: cause.into(), kind: ErrorKind::Invalid }
    }

    pub(super) fn of_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    /// Finds the fault in `text`, which begins at `origin`.
    pub(super) fn locate(self, text: &str, origin: Place) -> TextError {
        // A text with control characters may have been decoded to another length.
        let mut start = text.floor_char_boundary(self.span.start);
        let mut end = text.floor_char_boundary(self.span.end).max(start);
        if start == text.len() {
            // Point after the last thing written rather than at an empty final line.
            start = text.strip_suffix('\n').unwrap_or(text).len();
            end = start;
        }
        let place = origin.after(&text[..start]);
        let mut excerpt = String::new();
        if place.column > Self::CONTEXT as u64 {
            excerpt.push('…');
        }
        let earlier = text[..start].char_indices().rev().take_while(|&(_, c)| c != '\n');
        let first = earlier.take(Self::CONTEXT).last().map_or(start, |(index, _)| index);
        excerpt += &Self::shown(&text[first..start]);
        let span = excerpt.len()..excerpt.len() + Self::shown(&text[start..end]).len();
        excerpt += &Self::shown(&text[start..]);
        if text[start..].chars().take_while(|&c| c != '\n').nth(Self::CONTEXT).is_some() {
            excerpt.push('…');
        }
        TextError {
            cause: self.cause,
            line: place.line + 1,
            column: place.column + 1,
            excerpt,
            span,
            kind: self.kind,
        }
    }

    /// The start of the first line of `text`, safe to print.
    fn shown(text: &str) -> String {
        text.chars().take_while(|&c| c != '\n').take(Self::CONTEXT).map(harmless).collect()
    }
}
