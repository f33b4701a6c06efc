//! What a line of pasted text is: a label, prose, code, or the start of an array.

use super::number::{starts_number, word};
use super::table::Table;

/// The parts of a pasted problem statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    Input,
    Output,
    Prose,
}

const LABELS: [(Section, &[&str]); 3] = [
    (Section::Input, &["input", "example", "case", "stdin", "输入", "輸入", "示例", "範例"]),
    (Section::Output, &["output", "expected", "answer", "stdout", "输出", "輸出", "预期结果"]),
    (Section::Prose, &["explanation", "constraints", "解释", "解釋", "提示", "说明", "說明"]),
];

/// The letters, digits and underscores at the start of `text`.
pub(super) fn identifier(text: &str) -> &str {
    &text[..text.find(|c| !is_name_part(c)).unwrap_or(text.len())]
}

pub(super) fn is_name_part(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The section that `name` opens, if it is a label.
pub(super) fn section(name: &str) -> Option<Section> {
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
    LABELS.iter().find(|(_, labels)| is_one_of(name, labels)).map(|(section, _)| *section)
}

pub(super) fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

pub(super) fn starts_line_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with('#')
}

/// What comes first in some text, for the reader of arrays. Numbers are byte offsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Start {
    /// The opening bracket of an array.
    List(usize),
    /// A bracket around several arrays or objects.
    Wrapper(usize),
    /// A block comment, or a list that is not input, and what ends it.
    Aside(usize, &'static str),
    /// A `]` that closes no list on this line.
    Close(usize),
    /// The first of some numbers that have no brackets.
    Bare(usize),
    /// The header of a table that has a `nums` column.
    Table(Table),
    /// Nothing up to the end of the line.
    Prose,
}

/// Looks at the first line of `text`; the later ones only show what a bracket holds.
pub(super) fn find_start(text: &str) -> Start {
    let mut depth = 0;
    for (at, character) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + character.len_utf8()..]);
        match character {
            '\n' => break,
            '/' if after.starts_with('*') => return Start::Aside(at, "*/"),
            '/' | '#' if starts_line_comment(&text[at..]) => break,
            '[' if is_subscript_or_type(before, after) => depth += 1,
            '[' if is_other_key(before) => return Start::Aside(at, "]"),
            '[' if after.trim_start().starts_with(['[', '{', '(']) => return Start::Wrapper(at),
            '[' if after.trim_start().starts_with("vec!") => return Start::Wrapper(at),
            '[' => return Start::List(at),
            '{' if starts_number(after.trim_start()) => return Start::List(at),
            '(' if is_tuple(before, after) => return Start::List(at),
            ']' if depth == 0 => return Start::Close(at),
            ']' => depth -= 1,
            _ if before.is_empty() && bare_start(text).is_some() => break,
            _ => {}
        }
    }
    let table = || Table::from_header(text).map(Start::Table);
    bare_start(text).map(Start::Bare).or_else(table).unwrap_or(Start::Prose)
}

/// `nums[5]`, `int[]`, `[]int`, `[5]int`, `[u32; 5]`, `[Int]` or a Markdown link.
fn is_subscript_or_type(before: &str, after: &str) -> bool {
    let Some((inside, rest)) = after.split_once(']') else { return false };
    let attached = before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
        || before.ends_with("[]")
        || rest.starts_with(|c: char| c.is_ascii_alphabetic())
        || rest.starts_with("(http");
    let named = inside.starts_with(|c: char| c.is_ascii_alphabetic()) && before.contains(':');
    (attached || named) && !inside.contains([',', '[', '\n'])
}

fn is_tuple(before: &str, after: &str) -> bool {
    let inside = after.split(')').next().unwrap_or_default();
    let is_whole_value = before.trim_end().is_empty() || before.trim_end().ends_with(['=', ':']);
    let is_list_call =
        ["Of", "of", "List", "Array", "array", "Seq", " c"].map(|f| before.ends_with(f));
    starts_number(inside.trim_start())
        && (is_list_call.contains(&true) || is_whole_value && inside.contains(','))
}

/// The name that `before` ends by assigning to, as in `"path": ` or `nums = `.
pub(super) fn key(before: &str) -> &str {
    let Some(name) = before.trim_end().strip_suffix([':', '=']) else { return "" };
    let name = name.trim_end_matches([' ', '"', '\'']);
    &name[name.trim_end_matches(is_name_part).len()..]
}

fn is_other_key(before: &str) -> bool {
    key(before) == "path" || section(key(before)) == Some(Section::Output)
}

fn bare_start(text: &str) -> Option<usize> {
    let line = text.split('\n').next().unwrap_or_default();
    let mut rest = line.trim_start_matches([' ', '\t', '"', '\'', '`']);
    let mut is_input = true;
    while !starts_number(rest) {
        let name = identifier(rest);
        is_input = is_one_of(name, &["nums", "input", "输入", "輸入"]);
        let after = rest[name.len()..].trim_start_matches([' ', '"', '\'', '*']);
        let value = after.strip_prefix([':', '=']).or(after.strip_prefix([',', ';', '\t']));
        let value = value.or(is_input.then_some(after)).filter(|_| !name.is_empty())?;
        rest = value.trim_start_matches([' ', '\t', '"', '\'', '*', '`']);
    }
    let (first, after) = rest.split_at(word(rest).len());
    let second = after.trim_start_matches([' ', '\t', ',', ';']);
    let is_title = first.ends_with('.') && second.starts_with(char::is_alphabetic);
    let is_bound = second.starts_with(['<', '≤']);
    let numbers_a_list = second.trim_start_matches([')', ':', ' ']).starts_with('[');
    let is_data = (is_input || starts_number(second)) && !(is_title || is_bound || numbers_a_list);
    is_data.then_some(line.len() - rest.len())
}
