//! The reader does not run code. These say when the code round a literal would have to be run.

use alloc::format;
use core::ops::Range;

use super::document::Document;
use super::error::Fault;
use super::label::is_one_of;
use super::value::{is_in_word, last_word, without_comments, word};
use crate::words::quoted;

pub(super) const COMPUTED: &str = "this is code that builds a list; paste the numbers themselves";
const CHANGING_CALLS: &str = "append push push_back pop pop_back insert remove extend sort reverse \
    shuffle fill swap clear splice shift unshift del add erase";
const SAME_LIST: &str = "to_vec into toArray toList toIntArray clone copy";

/// Fails if the literal at `span` is only part of an expression, as in `[1] * 5` or `sorted([2,1])`.
pub(super) fn check_whole(document: &Document, span: Range<usize>) -> Result<(), Fault> {
    let before = document.before(span.start).trim_end_matches([' ', '(']);
    let before = before.strip_suffix("vec!").unwrap_or(before).trim_end();
    let last_word = last_word(before);
    let is_operand = before
        .strip_suffix(['+', '*'])
        .is_some_and(|it| it.trim_end().ends_with(|c: char| c.is_alphanumeric() || c == ']'));
    let is_argument =
        is_one_of(last_word, "sorted reversed") || last_word == "in" && before.contains("for ");
    let literal = &document.text[span.clone()];
    let is_repeat = literal.matches(';').count() == 1
        && !literal.contains(',')
        && document.before(span.start).contains(['!', '=']);
    let after = document.after(span.end).trim_start_matches(')');
    let spaced = after.trim_start();
    let goes_on = spaced.strip_prefix(['+', '*']).is_some_and(|it| {
        it.trim_start().starts_with(|c: char| c.is_ascii_alphanumeric() || "[(".contains(c))
    }) || after.starts_with('[')
        || after
            .strip_prefix('.')
            .is_some_and(|it| !word(it).is_empty() && !is_one_of(word(it), SAME_LIST))
        || word(spaced) == "if" && spaced.contains(" else ");
    if is_operand || is_argument || is_repeat || goes_on {
        Err(Fault::new(span, COMPUTED))
    } else {
        Ok(())
    }
}

/// Fails if a statement in `range` may change the variable `name`. The search ends with the snippet:
/// at a fence, at the end of a comment, or where a function or a class starts.
pub(super) fn check_unchanged(
    document: &Document,
    name: &str,
    range: Range<usize>,
) -> Result<(), Fault> {
    let is_commented = document.is_in_a_comment(range.start);
    let mut at = range.start;
    for statement in document.text[range].split_inclusive(['\n', ';']) {
        let code = statement.trim_start();
        let start = at + statement.len() - code.len();
        at += statement.len();
        let code = without_comments(code);
        let code = code.trim_end_matches([' ', '\t', '\n', ';']);
        if ["```", "\"\"\"", "'''"].iter().any(|end| code.starts_with(end))
            || is_one_of(word(code), "def class fn func function public impl")
        {
            break;
        }
        let words = || code.split(|c| !is_in_word(c));
        let (target, value) = code
            .split_once('=')
            .filter(|(target, value)| !value.starts_with('=') && !target.ends_with(['<', '>', '!']))
            .unwrap_or_default();
        let is_changed = word(target) == name
            && (target.trim_end() != name || words().filter(|it| *it == name).count() > 1)
            || value.trim() == name
            || word(code) == name && code.ends_with(['+', '-'])
            || words().any(|it| it == name)
                && words().any(|it| is_one_of(it, CHANGING_CALLS))
                && (code.ends_with(')') || word(code) == "del");
        if is_changed && document.is_in_a_comment(start) == is_commented {
            let name = quoted(name);
            let cause = format!("this code may change {name}; paste the list that it ends with");
            return Err(Fault::new(start..start + code.len(), cause));
        }
    }
    Ok(())
}

/// Whether the call at `span` is in a loop or a condition that starts after the offset `since`.
pub(super) fn is_in_a_block(document: &Document, since: usize, span: Range<usize>) -> bool {
    const KEYWORDS: [&str; 7] = ["for", "foreach", "while", "loop", "if", "elif", "else"];
    let opens = |code: &str| KEYWORDS.contains(&word(code.trim_start_matches([' ', '\t', '}'])));
    let indent = |line: &str| line.len() - line.trim_start().len();
    let before = document.before(span.start);
    let mut above = document.text[since..span.start].split('\n').skip(1);
    above.any(|line| opens(line) && indent(line) < indent(before))
        || before.split(';').any(opens)
        || opens(document.after(span.end).trim_start_matches([' ', ')']))
}
