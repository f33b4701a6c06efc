//! Notes, a statement or a source file, in which a case is looked for as a person would.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::error::{Fault, Place, TextError};
use super::html::without_markup;
use super::number::is_placeholder;
use super::reading::Mention;
use super::tokens::Tokens;

pub(super) const MAX_DOCUMENT_MIB: usize = 32;
/// Stands for a line that HTML starts, so that the lines of the file keep their numbers.
const HTML_LINE: char = '\u{b}';

pub(super) struct Document {
    written: String,
    /// The offset of each line end in `written`.
    line_ends: Vec<u32>,
    /// Their text has the same offsets, but a string's escapes are undone, and it lacks the marks
    /// that comments, lists and quotations start their lines with.
    pub(super) tokens: Tokens,
}

impl Document {
    pub(super) fn new(text: &str) -> Self {
        let written = without_markup(&without_colours(text), HTML_LINE);
        let unescaped = written
            .replace(HTML_LINE, "\n")
            .replace("\\n", " \n")
            .replace("\\\"", " \"")
            .replace("\\[", " [")
            .replace("\\]", " ]");
        let mut plain = String::new();
        for line in unescaped.split_inclusive('\n') {
            let rest = without_line_marks(line);
            plain.extend(core::iter::repeat_n(' ', line.len() - rest.len()));
            plain += rest;
        }
        let line_ends = written.match_indices('\n').map(|(at, _)| at as u32).collect();
        Self { tokens: Tokens::new(plain, &written), written, line_ends }
    }

    pub(super) fn text(&self) -> &str {
        &self.tokens.text
    }

    pub(super) fn is_one_line(&self) -> bool {
        !self.text().trim().contains('\n')
    }

    /// Counted from 1.
    pub(super) fn line_of(&self, at: usize) -> u64 {
        1 + self.line_ends.partition_point(|&end| (end as usize) < at) as u64
    }

    /// The offset at which a line starts, or the end of the text if it has no such line.
    pub(super) fn line_start(&self, line: u64) -> usize {
        let Some(before) = (line as usize).checked_sub(2) else { return 0 };
        self.line_ends.get(before).map_or(self.written.len(), |&end| end as usize + 1)
    }

    /// What is written at `span`, on one line.
    pub(super) fn mention(&self, span: Range<usize>) -> Mention {
        const LONGEST_SHOWN: usize = 400;
        let end = self.text().floor_char_boundary(span.end.min(span.start + LONGEST_SHOWN));
        let words: Vec<&str> = self.text()[span.start..end].split_whitespace().collect();
        let dots = if end < span.end { "…" } else { "" };
        Mention::new(self.line_of(span.start), &(words.join(" ").replace(", ", ",") + dots))
    }

    pub(super) fn error(&self, fault: Fault) -> TextError {
        fault.locate(&self.written.replace(HTML_LINE, " "), Place::default())
    }
}

/// A terminal's saved output keeps its colour codes, and each has a `[` that opens no list.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let after_numbers = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        plain += after_numbers.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(part);
    }
    plain
}

fn without_line_marks(line: &str) -> &str {
    let rest = line.trim_start_matches([' ', '\t', '*', '>', '/', '#']);
    let rest = rest.strip_prefix("- ").or(rest.strip_prefix("! ")).unwrap_or(rest);
    let has_marks = !line[..line.len() - rest.len()].trim().is_empty();
    if has_marks && !is_placeholder(line) { rest } else { line }
}
