//! Which brackets on a line of code or prose are lists, and what the words around one say of it.

use super::row::{QUOTES, is_placeholder};
use crate::text::input::first_line;
use crate::text::label::{
    Section, is_name_part, is_one_of, last_identifier, section_of, starts_line_comment,
};
use crate::text::number::starts_number;

/// Something on a line that a reader must act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    /// The opening bracket of an array.
    List,
    /// A bracket around several arrays.
    Wrapper,
    /// A `]` that closes nothing on this line.
    Close,
    BlockComment,
}

pub(super) struct Found {
    pub(super) mark: Mark,
    pub(super) at: usize,
}

/// The first mark on the first line of `text`. Later lines only show what a bracket holds.
pub(super) fn first_mark(text: &str) -> Option<Found> {
    let mut subscripts = 0;
    for (at, character) in first_line(text).char_indices() {
        let before = &text[..at];
        let after = &text[at + character.len_utf8()..];
        let mark = match character {
            '/' if after.starts_with('*') => Mark::BlockComment,
            '/' | '#' if starts_line_comment(&text[at..]) && !is_placeholder(&text[at..]) => break,
            '[' if is_subscript_or_word(before, after) => {
                subscripts += 1;
                continue;
            }
            '[' if holds_lists(after) => Mark::Wrapper,
            '[' => Mark::List,
            '{' if starts_number(after.trim_start()) => Mark::List,
            '(' if is_tuple(before, after) => Mark::List,
            ']' if subscripts > 0 => {
                subscripts -= 1;
                continue;
            }
            ']' => Mark::Close,
            _ => continue,
        };
        return Some(Found { mark, at });
    }
    None
}

/// Where the first list on the first line of `text` starts.
pub(super) fn first_list(text: &str) -> Option<usize> {
    let found = first_mark(text)?;
    matches!(found.mark, Mark::List | Mark::Wrapper).then_some(found.at)
}

fn holds_lists(inside: &str) -> bool {
    let inside = inside.trim_start();
    inside.starts_with(['[', '{', '(']) || inside.starts_with("vec!")
}

/// `nums[5]`, `int[]`, `[]int`, `[5]int`, `[u32; 5]`, `[metres]` or a Markdown link.
fn is_subscript_or_word(before: &str, after: &str) -> bool {
    let Some((inside, rest)) = after.split_once(']') else { return false };
    if inside.contains([',', '[', '\n']) {
        return false;
    }
    let is_attached = before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
        || before.ends_with("[]")
        || rest.starts_with(|c: char| c.is_ascii_alphabetic())
        || rest.starts_with("(http");
    let is_value = before.trim_end().ends_with('=');
    is_attached || inside.starts_with(char::is_alphabetic) && !is_value
}

fn is_tuple(before: &str, after: &str) -> bool {
    const MAKERS: [&str; 7] = ["Of", "of", "List", "Array", "array", "Seq", " c"];
    let inside = after.split(')').next().unwrap_or_default();
    let is_whole_value = before.trim_end().is_empty() || before.trim_end().ends_with(['=', ':']);
    let is_made = MAKERS.iter().any(|maker| before.ends_with(maker));
    starts_number(inside.trim_start()) && (is_made || is_whole_value && inside.contains(','))
}

/// Whether the list at `at` is one number among words, as in `see [1]` or `[1] Knuth`.
pub(super) fn is_footnote(text: &str, at: usize) -> bool {
    let line = first_line(text);
    let after_digits = line[at + 1..].trim_start_matches(|c: char| c.is_ascii_digit());
    let Some(after) = after_digits.strip_prefix(']') else { return false };
    let before = line[..at].trim_end();
    if !key(before).is_empty() {
        return false;
    }
    before.ends_with(|c: char| c.is_alphabetic() || c == '.')
        || after.trim_start_matches([' ', ':']).starts_with(char::is_alphabetic)
}

/// What a list is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Input,
    Output,
    /// A part of a Snake case.
    Snake,
    /// It has a name that says none of those.
    Other,
    Unnamed,
}

impl Role {
    pub(super) fn of_name(name: &str) -> Self {
        let section = section_of(name);
        if name.is_empty() {
            Self::Unnamed
        } else if section == Some(Section::Input) || name.to_ascii_lowercase().contains("nums") {
            Self::Input
        } else if section.is_some() || is_one_of(name, &["path", "route"]) {
            Self::Output
        } else if is_one_of(name, &["food", "walls"]) {
            Self::Snake
        } else {
            Self::Other
        }
    }

    /// Of the list that follows `before` on its line.
    pub(super) fn after(before: &str) -> Self {
        let before = before.trim_end();
        if before.contains("SnakeGame") {
            return Self::Snake;
        }
        let is_result = ["==", "->", "=>", "→"].iter().any(|arrow| before.ends_with(arrow));
        let is_explained = before.match_indices(':').any(|(colon, _)| {
            section_of(last_identifier(&before[..colon])) == Some(Section::Prose)
        });
        if is_result || is_explained {
            return Self::Output;
        }
        match Self::of_name(key(before)) {
            // As in `nums: Sequence = [`.
            Self::Other if before.contains("nums:") => Self::Input,
            role => role,
        }
    }
}

/// The name that `before` ends by assigning to, as in `"path": ` or `nums = `.
fn key(before: &str) -> &str {
    let Some(name) = before.strip_suffix([':', '=']) else { return "" };
    let name = name.trim_end_matches([' ', ':']).trim_end_matches(QUOTES);
    last_identifier(name)
}

/// Whether `text` gives a value to `nums`, so that lists with other names are something else.
pub(super) fn names_nums(text: &str) -> bool {
    text.match_indices("nums").any(|(at, name)| {
        let after = text[at + name.len()..].trim_start_matches([' ', '"', '\'']);
        let value = after.strip_prefix([':', '=']).unwrap_or_default().trim_start();
        !text[..at].ends_with(is_name_part) && value.starts_with('[')
    })
}
