//! Literals in JSON, Python and the C family, read leniently and with their places kept.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::grouped;
use crate::text::MAX_NESTING;
use crate::text::error::Fault;
use crate::text::label::{identifier, starts_line_comment};
use crate::text::number::{SHORTENED, is_shortened, word};

const MAX_VALUES: u64 = 4_000_000;

#[derive(Clone, Debug)]
pub(super) struct Value<'a> {
    pub(super) span: Range<usize>,
    pub(super) kind: Kind<'a>,
}

#[derive(Clone, Debug)]
pub(super) enum Kind<'a> {
    /// A number, a name or the inside of a string: quotes make no difference to a case.
    Word(&'a str),
    List(Vec<Value<'a>>),
    Object(Vec<Field<'a>>),
}

#[derive(Clone, Debug)]
pub(super) struct Field<'a> {
    pub(super) key: Value<'a>,
    pub(super) value: Value<'a>,
}

impl<'a> Value<'a> {
    pub(super) fn word(&self) -> Option<&'a str> {
        match self.kind {
            Kind::Word(word) => Some(word),
            _ => None,
        }
    }

    pub(super) fn list(&self) -> Option<&[Self]> {
        match &self.kind {
            Kind::List(items) => Some(items),
            _ => None,
        }
    }

    /// The first item, if this is a list that has one.
    pub(super) fn first(&self) -> Option<&Self> {
        self.list()?.first()
    }

    pub(super) fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::new(self.span.clone(), cause)
    }
}

/// A cursor over a whole text.
pub(super) struct Parser<'a> {
    pub(super) text: &'a str,
    pub(super) at: usize,
    values: u64,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0, values: 0 }
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(super) fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::new(self.at..self.at + word(self.rest()).len(), cause)
    }

    /// Whether only decoration comes before the cursor on its line.
    pub(super) fn starts_line(&self) -> bool {
        const LONGEST_INDENT: usize = 80;
        let before = self.text[..self.at].chars().rev().take(LONGEST_INDENT);
        before.take_while(|&c| c != '\n').all(|c| " \t*>`\"'".contains(c))
    }

    /// Moves past a comment, and returns whether there was one.
    pub(super) fn skip_comment(&mut self) -> bool {
        let rest = self.rest();
        if starts_line_comment(rest) && !self.text[..self.at].ends_with(".r") {
            self.at += rest.find('\n').unwrap_or(rest.len());
        } else if rest.starts_with("/*") {
            self.at += rest.find("*/").map_or(rest.len(), |end| end + "*/".len());
        } else {
            return false;
        }
        true
    }

    /// Moves past white space and comments. A backslash is only ever there to escape a quote.
    fn skip_blanks(&mut self) {
        loop {
            let rest = self.rest().trim_start_matches(|c: char| c.is_whitespace() || c == '\\');
            self.at = self.text.len() - rest.len();
            if !self.skip_comment() {
                return;
            }
        }
    }

    /// Moves past one of `marks` if it comes next.
    pub(super) fn take(&mut self, marks: &[char]) -> bool {
        self.skip_blanks();
        let found = self.rest().starts_with(marks);
        if found {
            self.at += 1;
        }
        found
    }

    pub(super) fn value(&mut self) -> Result<Value<'a>, Fault> {
        self.nested_value(0)
    }

    fn nested_value(&mut self, depth: usize) -> Result<Value<'a>, Fault> {
        self.skip_blanks();
        self.skip_type();
        self.values += 1;
        if self.values > MAX_VALUES {
            return Err(
                self.fault(format!("too many values: the limit is {}", grouped(MAX_VALUES)))
            );
        }
        let start = self.at;
        let rest = self.rest();
        let kind = match rest.chars().next() {
            Some('[') => self.items(']', depth)?,
            Some('{') => self.items('}', depth)?,
            Some('(') => self.items(')', depth)?,
            Some(quote @ ('"' | '\'')) => return self.string(quote),
            Some(',') => return Err(self.fault("there is an empty entry here")),
            None | Some(']' | '}' | ')') => return Err(self.fault("a value is missing here")),
            Some(_) => {
                self.at += word(rest).len();
                Kind::Word(word(rest))
            }
        };
        Ok(Value { span: start..self.at, kind })
    }

    fn string(&mut self, quote: char) -> Result<Value<'a>, Fault> {
        let start = self.at + 1;
        let inside = &self.text[start..];
        // A string that opens with `\"` is inside another, and closes the same way.
        let is_nested = self.text[..self.at].ends_with('\\');
        let length = if is_nested { inside.find(quote) } else { unescaped(quote, inside) };
        let length = length.ok_or_else(|| self.fault("this quote is never closed"))?;
        self.at = start + length + 1;
        // Rust's `"R".to_string()` and `"R".into()`.
        if let Some(method) = self.rest().strip_prefix('.').map(identifier)
            && self.rest()[1 + method.len()..].starts_with("()")
        {
            self.at += ".()".len() + method.len();
        }
        let word = inside[..length].trim_end_matches('\\');
        Ok(Value { span: start..start + word.len(), kind: Kind::Word(word) })
    }

    /// Moves past what Java, Go and Rust write before a list: `new int[][]`, `[][]int`, `vec!`.
    fn skip_type(&mut self) {
        const LONGEST_TYPE: usize = 24;
        let rest = self.rest();
        let is_part = |c: char| c.is_ascii_alphabetic() || "[] ".contains(c);
        let length = rest.chars().take(LONGEST_TYPE).take_while(|&c| is_part(c)).count();
        if rest.starts_with("vec!") {
            self.at += "vec!".len();
        } else if rest[..length].contains("[]") && rest[length..].starts_with('{') {
            self.at += length;
        }
    }

    fn items(&mut self, close: char, depth: usize) -> Result<Kind<'a>, Fault> {
        let open = self.at..self.at + 1;
        if depth == MAX_NESTING {
            return Err(self.fault(format!("brackets nest too deeply: the limit is {MAX_NESTING}")));
        }
        self.at += 1;
        let mut items = Vec::new();
        let mut fields = Vec::new();
        while !self.take(&[close]) {
            if self.rest().is_empty() {
                return Err(Fault::new(open, format!("this is never closed with `{close}`")));
            }
            let item = self.nested_value(depth + 1)?;
            // Deeper down, the reader of numbers says the same.
            if close == ']' && depth < 2 && item.word().is_some_and(is_shortened) {
                return Err(item.fault(SHORTENED));
            }
            if self.take(&[':', '=']) {
                fields.push(Field { key: item, value: self.nested_value(depth + 1)? });
            } else {
                items.push(item);
            }
            if !self.take(&[',']) && !self.rest().is_empty() && !self.rest().starts_with(close) {
                return Err(self.fault(format!("expected `,` or `{close}`")));
            }
        }
        if fields.is_empty() {
            items.shrink_to_fit();
            return Ok(Kind::List(items));
        }
        match items.first() {
            Some(item) => Err(item.fault("this value has no name, unlike those beside it")),
            None => Ok(Kind::Object(fields)),
        }
    }
}

/// The offset of the first `quote` in `text` that no backslash escapes.
fn unescaped(quote: char, text: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (index, character) in text.char_indices() {
        if character == quote && !is_escaped {
            return Some(index);
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    None
}
