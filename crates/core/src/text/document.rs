//! Notes, a statement or a source file, in which a case is looked for as a person would.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::error::{Fault, Place, TextError};
use super::html::without_markup;
use super::label::{Section, label};
use super::number::is_placeholder;
use super::value::{Value, is_in_word, word};
use crate::words::quoted;

pub(super) const MAX_DOCUMENT_MIB: usize = 32;
/// How far along its line, or after a case, anything is looked for. It keeps the search linear.
const NEAR: usize = 300;
/// Stands for a line that HTML starts, so that the lines of the file keep their numbers.
const HTML_LINE: char = '\u{b}';

pub(super) struct Document {
    written: String,
    /// The same at the same offsets, with a string's escapes undone, and without the marks that
    /// comments, lists and quotations start their lines with.
    pub(super) text: String,
}

/// A case that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case<T> {
    /// The array, or the record of a game.
    pub value: T,
    /// What is probably a slip, such as a stated output that is wrong.
    pub warnings: Vec<String>,
    /// The line that it came from, if the text held more than its cases.
    pub line: Option<u64>,
}

/// A case, and where it is in a document.
pub(super) struct Found<T> {
    pub(super) value: T,
    /// From its label or name to its end.
    pub(super) span: Range<usize>,
    /// Where its value starts.
    pub(super) at: usize,
    pub(super) warnings: Vec<String>,
}

impl Document {
    pub(super) fn new(text: &str) -> Self {
        let written = without_markup(text, HTML_LINE);
        let unescaped =
            written.replace(HTML_LINE, "\n").replace("\\n", " \n").replace("\\\"", " \"");
        let mut text = String::new();
        for line in unescaped.replace("\\[", " [").replace("\\]", " ]").split_inclusive('\n') {
            let mut rest = line.trim_start_matches([' ', '\t', '*', '>', '/', '#']);
            rest = rest.strip_prefix("- ").or(rest.strip_prefix("! ")).unwrap_or(rest);
            if is_placeholder(line) || line[..line.len() - rest.len()].trim().is_empty() {
                rest = line;
            }
            text.extend(core::iter::repeat_n(' ', line.len() - rest.len()));
            text += rest;
        }
        Self { written, text }
    }

    /// Each word from `start` on, by its offset. Every character outside ASCII may start one.
    pub(super) fn words(&self, start: usize) -> impl Iterator<Item = (usize, &str)> {
        let is_inside = |at: usize| at > 0 && is_in_word(self.text.as_bytes()[at - 1].into());
        (start..self.text.len()).filter(move |&at| !is_inside(at)).filter_map(|at| {
            let rest = self.text.get(at..)?;
            rest.starts_with(char::is_alphabetic).then(|| (at, word(rest)))
        })
    }

    /// What is near `at` on its line, before it.
    pub(super) fn before(&self, at: usize) -> &str {
        let near = &self.text[self.text.floor_char_boundary(at.saturating_sub(NEAR))..at];
        near.rsplit('\n').next().unwrap_or(near)
    }

    /// What is near `at` on its line, from it on.
    pub(super) fn after(&self, at: usize) -> &str {
        let near = &self.text[at..self.text.floor_char_boundary(at + NEAR)];
        near.split('\n').next().unwrap_or(near)
    }

    pub(super) fn is_in_a_comment(&self, at: usize) -> bool {
        let before = &self.written[at - self.before(at).len()..at];
        before.contains("//") || before.replace("r#", "").contains('#')
    }

    /// The label at `at`, and the offset of what follows it.
    pub(super) fn label_at(&self, at: usize) -> Option<(Section, usize)> {
        let before = self.text[..at].trim_end_matches([' ', '\t', '*', '`']);
        let (section, rest) = label(&self.text[at..], before.is_empty() || before.ends_with('\n'))?;
        Some((section, self.text.len() - rest.len()))
    }

    /// The offset of the first thing from `at` on that is not a space, emphasis or a code fence.
    pub(super) fn skip_decoration(&self, at: usize) -> usize {
        let mut rest = &self.text[at..];
        loop {
            rest = rest.trim_start_matches([' ', '\t', '\n', '*', '$']);
            match rest.strip_prefix("```") {
                Some(fence) => {
                    rest = fence.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '`')
                }
                None if rest.starts_with('`') => rest = &rest[1..],
                None => return self.text.len() - rest.len(),
            }
        }
    }

    /// Where the value is, if the name that ends at `at` is given one. A type may come between.
    pub(super) fn assigned(&self, at: usize) -> Option<usize> {
        let line = self.after(at);
        let mut rest = line.trim_start_matches(['"', '\'', '`', '*', ' ']);
        if let Some((kind, _)) = rest.split_once('=')
            && (rest.starts_with(':') || rest.starts_with('[') && kind.trim_end().ends_with(']'))
            && !kind.contains([',', '(', '"'])
            && (!kind.starts_with(':')
                || !kind[1..].trim_start().starts_with(|c: char| c.is_ascii_digit()))
        {
            rest = &rest[kind.len()..];
        }
        let value =
            rest.strip_prefix(['=', ':']).filter(|value| !value.starts_with(['=', '>', ':']))?;
        Some(self.skip_decoration(at + line.len() - value.len()))
    }

    /// The output that the text goes on to state between `end` and `next`, if it looks like an answer.
    fn stated_output(&self, end: usize, next: usize) -> Option<String> {
        let mut stated = None;
        let near = &self.text[end..self.text.floor_char_boundary(next.min(end + NEAR)).max(end)];
        for (offset, _) in near.char_indices().filter(|(_, c)| c.is_alphabetic()) {
            match self.label_at(end + offset) {
                Some((Section::Output, after)) if stated.is_none() => stated = Some(after),
                Some((Section::Expected, after)) => stated = Some(after),
                Some((Section::Input | Section::Prose, _)) if stated.is_some() => break,
                _ => {}
            }
        }
        let value = Value::at(&self.text, self.skip_decoration(stated?)).ok()?;
        let stated =
            value.word().unwrap_or(value.written()).trim_matches('*').replace([' ', '\n'], "");
        let is_answer = stated.parse::<i64>().is_ok()
            || ["true", "false"].contains(&&*stated)
            || stated.starts_with("[null");
        is_answer.then_some(stated)
    }

    /// Gives each case its line, and a warning if its stated output is not its `answer`.
    pub(super) fn cases<T>(&self, all: Vec<Found<T>>, answer: fn(&T) -> String) -> Vec<Case<T>> {
        // The text before each case, and after the last.
        let starts = all.iter().map(|found| found.span.start).chain([self.text.len()]);
        let ends = [0].into_iter().chain(all.iter().map(|found| found.span.end));
        let gaps: Vec<Range<usize>> = ends.zip(starts).map(|(end, start)| end..start).collect();
        let mut between = gaps.iter().filter_map(|gap| self.text.get(gap.clone()));
        let has_more = between.any(|text| text.contains(char::is_alphanumeric));
        let (mut place, mut placed) = (Place::default(), 0);
        let mut cases = Vec::new();
        for (Found { value, at, mut warnings, .. }, gaps) in all.into_iter().zip(gaps.windows(2)) {
            // One output can't be matched with several cases that share an input.
            if gaps[0].start <= gaps[0].end
                && let Some(stated) = self.stated_output(gaps[1].start, gaps[1].end)
                && stated != answer(&value)
            {
                let (stated, right) = (quoted(&stated), quoted(&answer(&value)));
                warnings.push(format!(
                    "the text gives the output as {stated}, but the answer is {right}"
                ));
            }
            place = place.after(self.written.get(placed..at).unwrap_or_default());
            placed = at;
            cases.push(Case { value, warnings, line: has_more.then_some(place.line + 1) });
        }
        cases
    }

    pub(super) fn error(&self, fault: Fault) -> TextError {
        fault.locate(&self.written.replace(HTML_LINE, " "), Place::default())
    }
}
