use alloc::string::String;
use core::ops::Range;

use crate::words::harmless;

/// Why some text could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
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
}

/// A line and column, counted from 0.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    line: u64,
    column: u64,
}

impl Place {
    /// The place after `text`, when that starts here.
    pub(super) fn after(self, text: &str) -> Self {
        // Byte-sized sums vectorise, and this runs over every byte of a streamed file.
        let newlines = |block: &[u8]| block.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
        let lines: u64 = text.as_bytes().chunks(128).map(|block| u64::from(newlines(block))).sum();
        let (column, last_line) = match lines {
            0 => (self.column, text),
            _ => (0, text.rsplit('\n').next().unwrap_or_default()),
        };
        Self { line: self.line + lines, column: column + last_line.chars().count() as u64 }
    }
}

/// An error whose line and column are yet to be worked out.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub(super) span: Range<usize>,
    pub(super) cause: String,
}

impl Fault {
    /// The characters that an excerpt shows on each side.
    const CONTEXT: usize = 32;

    pub(super) fn new(span: Range<usize>, cause: impl Into<String>) -> Self {
        Self { span, cause: cause.into() }
    }

    /// Finds the fault in `text`, which begins at `origin`.
    pub(super) fn locate(self, text: &str, origin: Place) -> TextError {
        let Range { mut start, mut end } = self.span;
        if start == text.len() {
            // Point after the last thing written rather than at an empty final line.
            start = text.strip_suffix('\n').unwrap_or(text).len();
            end = start;
        }
        let on_line = |character: &char| *character != '\n';
        let shown = |part: &str| -> String {
            part.chars().take_while(on_line).take(Self::CONTEXT).map(harmless).collect()
        };
        let before = text[..start].chars().rev().take_while(on_line).take(Self::CONTEXT);
        let mut excerpt = shown(&text[start - before.map(char::len_utf8).sum::<usize>()..start]);
        let place = origin.after(&text[..start]);
        if place.column > Self::CONTEXT as u64 {
            excerpt.insert(0, '…');
        }
        let span = excerpt.len()..excerpt.len() + shown(&text[start..end]).len();
        excerpt.push_str(&shown(&text[start..]));
        if text[start..].chars().take_while(on_line).nth(Self::CONTEXT).is_some() {
            excerpt.push('…');
        }
        let (line, column) = (place.line + 1, place.column + 1);
        TextError { cause: self.cause, line, column, excerpt, span }
    }
}
