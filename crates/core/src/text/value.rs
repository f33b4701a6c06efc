//! A literal in a document: a word, a quoted string, or a list in brackets.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::error::Fault;
use super::label::is_one_of;

pub(super) const MAX_NESTING: usize = 32;
/// The functions that only make a list of what they are given.
const WRAPPERS: &str =
    "array arrayOf intArrayOf listOf mutableListOf asList of list from c deque tuple";

pub(super) fn closer(bracket: u8) -> u8 {
    match bracket {
        b'[' => b']',
        b'{' => b'}',
        _ => b')',
    }
}

pub(super) fn never_closed(bracket: u8, at: usize) -> Fault {
    Fault::at(at, format!("this is never closed with `{}`", closer(bracket) as char))
}

pub(super) fn too_deep(at: usize) -> Fault {
    Fault::at(at, format!("brackets nest too deeply: the limit is {MAX_NESTING}"))
}

pub(super) fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// The ASCII letters, digits and underscores that `text` starts with.
pub(super) fn word(text: &str) -> &str {
    &text[..text.bytes().take_while(|&byte| is_in_word(byte.into())).count()]
}

/// Those that `text` ends with.
pub(super) fn last_word(text: &str) -> &str {
    text.rsplit(|c| !is_in_word(c)).next().unwrap_or_default()
}

/// The length of the comment that `text` starts with, or 0.
fn comment_length(text: &str) -> usize {
    if text.starts_with("/*") {
        text.find("*/").map_or(text.len(), |end| end + 2)
    } else if text.starts_with("//") || text.starts_with("# ") {
        text.find('\n').unwrap_or(text.len())
    } else {
        0
    }
}

/// `text` with spaces in place of its comments.
pub(super) fn without_comments(text: &str) -> String {
    let mut code = String::new();
    for (at, _) in text.match_indices(['#', '/']) {
        if at >= code.len() {
            code += &text[code.len()..at];
            code += &" ".repeat(comment_length(&text[at..]));
        }
    }
    code += &text[code.len()..];
    code
}

/// The lines of `text` from `start` on, each with its line end.
pub(super) fn lines(text: &str, start: usize) -> impl Iterator<Item = Range<usize>> {
    text[start..].split_inclusive('\n').scan(start, |at, line| {
        *at += line.len();
        Some(*at - line.len()..*at)
    })
}

/// The offset of the first character from `at` on that is neither a space nor in a comment.
fn skip_blanks(text: &str, mut at: usize) -> usize {
    loop {
        at = text.len() - text[at..].trim_start().len();
        match comment_length(&text[at..]) {
            0 => return at,
            length => at += length,
        }
    }
}

/// Where the bracket of a literal is, if only a type such as `new int[]`, `vec!` or `np.array(`
/// comes between that and `at`.
pub(super) fn bracket_after_type(text: &str, mut at: usize) -> Option<usize> {
    const MOST_PARTS: usize = 24;
    let mut name = "";
    for _ in 0..MOST_PARTS {
        let rest = &text[at..];
        // The `[]` of `int[]{…}` or `[]int{…}`, or the `(5)` that a browser's console prints.
        let size = rest.get(1..)?.trim_start_matches(|c: char| c.is_ascii_digit());
        let after = size.strip_prefix([']', ')']).unwrap_or_default();
        let is_size = after.starts_with("int")
            || after.starts_with("[]")
            || !name.is_empty() && after.trim_start_matches(' ').starts_with(['[', '{']);
        at += match rest.as_bytes()[0] {
            b'[' | b'(' if is_size => rest.len() - after.len(),
            b'(' if is_one_of(name, WRAPPERS) => {
                let inner = skip_blanks(text, at + 1);
                return Some(if text[inner..].starts_with(['[', '{']) { inner } else { at });
            }
            b'[' | b'(' if !name.is_empty() && !text[..at].ends_with(['!', ' ', '>']) => break,
            b'[' | b'(' | b'{' => return Some(at),
            b'.' | b':' | b'<' | b'>' | b'!' if !name.is_empty() => 1,
            b' ' if name == "new" || text[..at].ends_with([']', ')', '>']) => 1,
            b'&' => 1,
            byte if byte.is_ascii_alphabetic() => {
                name = word(rest);
                name.len()
            }
            _ => break,
        };
    }
    None
}

pub(super) struct Value<'a> {
    pub(super) text: &'a str,
    /// With its quotes or brackets, but not its type.
    pub(super) span: Range<usize>,
}

impl<'a> Value<'a> {
    /// The one that starts at `at`.
    pub(super) fn at(text: &'a str, at: usize) -> Result<Self, Fault> {
        let span = match bracket_after_type(text, at) {
            Some(bracket) => bracket..list_end(text, bracket)?,
            None if text[at..].starts_with(['"', '\'']) => at..string_end(text, at)?,
            None => {
                let is_end = |c: char| c.is_whitespace() || ",;[](){}\"'`".contains(c);
                let found = text[at..].split(is_end).next().unwrap_or_default();
                // A full stop ends a sentence, but more say that something was left out.
                let has_stop = found.ends_with('.') && !found.ends_with("..");
                at..at + found.len() - usize::from(has_stop)
            }
        };
        Ok(Self { text, span })
    }

    pub(super) fn written(&self) -> &'a str {
        &self.text[self.span.clone()]
    }

    pub(super) fn is_list(&self) -> bool {
        self.written().starts_with(['[', '(', '{'])
    }

    /// Without its quotes. `None` for a list.
    pub(super) fn word(&self) -> Option<&'a str> {
        (!self.is_list()).then(|| self.written().trim_matches(['"', '\'', ' ']))
    }

    pub(super) fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::new(self.span.clone(), cause)
    }

    /// Those of a list, each with its name if it has one. A word has none.
    pub(super) fn items(&self) -> Result<Vec<(Option<&'a str>, Self)>, Fault> {
        let mut items = Vec::new();
        if !self.is_list() {
            return Ok(items);
        }
        let (text, end) = (&self.text[..self.span.end], self.span.end - 1);
        let mut at = skip_blanks(text, self.span.start + 1);
        while at < end {
            let after_name = text[at + word(&text[at..]).len()..].trim_start_matches(' ');
            let is_named = after_name.starts_with(['=', ':']) && !after_name.starts_with("::");
            let name = is_named.then(|| word(&text[at..]));
            if is_named {
                at = skip_blanks(text, text.len() - after_name.len() + 1);
            }
            let item = Self::at(text, at)?;
            // What closes a wrapper, or turns a string into another type, changes nothing.
            let after = text[item.span.end..end].trim_start_matches(')');
            let after = [".to_string()", ".into()", ".to_owned()"]
                .iter()
                .find_map(|it| after.strip_prefix(it))
                .unwrap_or(after);
            at = skip_blanks(text, end - after.len());
            if item.span.is_empty() || at < end && !text[at..].starts_with(',') {
                return Err(Fault::at(at, "expected a value, a comma or a closing bracket"));
            }
            at = if at < end { skip_blanks(text, at + 1) } else { end };
            items.push((name, item));
        }
        Ok(items)
    }
}

fn string_end(text: &str, at: usize) -> Result<usize, Fault> {
    let quote = text.as_bytes()[at] as char;
    match text[at + 1..].find([quote, '\n']).map(|length| at + 1 + length) {
        Some(end) if text[end..].starts_with(quote) => Ok(end + 1),
        _ => Err(Fault::at(at, "this quote is never closed")),
    }
}

/// The offset after the bracket that closes the one at `start`.
pub(super) fn list_end(text: &str, start: usize) -> Result<usize, Fault> {
    let bytes = text.as_bytes();
    let mut open: Vec<usize> = Vec::new();
    let mut at = start;
    while let Some(&byte) = bytes.get(at) {
        let innermost = open.last().copied().unwrap_or(start);
        at = match byte {
            b'[' | b'(' | b'{' if open.len() == MAX_NESTING => return Err(too_deep(at)),
            b'[' | b'(' | b'{' => {
                open.push(at);
                at + 1
            }
            b']' | b')' | b'}' if byte != closer(bytes[innermost]) => break,
            b']' | b')' | b'}' if open.len() == 1 => return Ok(at + 1),
            b']' | b')' | b'}' => {
                open.pop();
                at + 1
            }
            // After a letter it is an apostrophe, in prose that a missing bracket has let in.
            b'"' | b'\'' if bytes[at - 1].is_ascii_alphabetic() => break,
            b'"' | b'\'' => string_end(text, at)?,
            b'/' | b'#' => at + comment_length(&text[at..]).max(1),
            _ => at + 1,
        };
    }
    let innermost = open.last().copied().unwrap_or(start);
    Err(never_closed(bytes[innermost], innermost))
}
