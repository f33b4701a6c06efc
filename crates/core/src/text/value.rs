//! Literals in JSON, Python and the C family, read leniently and with their places kept.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::error::Fault;
use super::line::{identifier, starts_line_comment};
use super::number::word;
use crate::grouped;

const MAX_NESTING: usize = 32;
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
    Object(Vec<(Value<'a>, Value<'a>)>),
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

    /// Moves past white space and comments. A backslash is only ever there to escape a quote.
    pub(super) fn skip_blanks(&mut self) {
        loop {
            let rest = self.rest().trim_start_matches(|c: char| c.is_whitespace() || c == '\\');
            self.at = self.text.len() - rest.len();
            self.at += match rest {
                _ if starts_line_comment(rest) => rest.find('\n').unwrap_or(rest.len()),
                _ if rest.starts_with("/*") => rest.find("*/").map_or(rest.len(), |end| end + 2),
                _ => return,
            };
        }
    }

    /// Moves past one of `marks` if it comes next.
    pub(super) fn take(&mut self, marks: &[char]) -> bool {
        self.skip_blanks();
        let found = self.rest().starts_with(marks);
        self.at += usize::from(found);
        found
    }

    pub(super) fn value(&mut self) -> Result<Value<'a>, Fault> {
        self.nested_value(0)
    }

    fn nested_value(&mut self, depth: usize) -> Result<Value<'a>, Fault> {
        self.skip_blanks();
        self.skip_type();
        self.values += 1;
        if depth > MAX_NESTING {
            return Err(self.fault(format!("brackets nest too deeply: the limit is {MAX_NESTING}")));
        } else if self.values > MAX_VALUES {
            return Err(
                self.fault(format!("too many values: the limit is {}", grouped(MAX_VALUES)))
            );
        }
        let (start, rest) = (self.at, self.rest());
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
        let (start, inside) = (self.at + 1, &self.rest()[1..]);
        let length = inside.find(quote).ok_or_else(|| self.fault("this quote is never closed"))?;
        self.at = start + length + 1;
        // Rust's `"R".to_string()` and `"R".into()`.
        if let Some(method) = self.rest().strip_prefix('.').map(identifier)
            && self.rest()[1 + method.len()..].starts_with("()")
        {
            self.at += method.len() + 3;
        }
        let word = inside[..length].trim_end_matches('\\');
        Ok(Value { span: start..start + word.len(), kind: Kind::Word(word) })
    }

    /// Moves past what Java, Go and Rust write before a list: `new int[][]`, `[][]int`, `vec!`.
    fn skip_type(&mut self) {
        let rest = self.rest();
        let is_part = |c: char| c.is_ascii_alphabetic() || "[] ".contains(c);
        let length = rest.chars().take(24).take_while(|&c| is_part(c)).count();
        if rest.starts_with("vec!") {
            self.at += "vec!".len();
        } else if rest[..length].contains("[]") && rest[length..].starts_with('{') {
            self.at += length;
        }
    }

    fn items(&mut self, close: char, depth: usize) -> Result<Kind<'a>, Fault> {
        let open = self.at..self.at + 1;
        self.at += 1;
        let (mut items, mut pairs) = (Vec::new(), Vec::new());
        while !self.take(&[close]) {
            if self.rest().is_empty() {
                return Err(Fault::new(open, format!("this is never closed with `{close}`")));
            }
            let item = self.nested_value(depth + 1)?;
            if item.word().is_some_and(|word| word.contains("...") || word.contains('…'))
                && depth < 2
                && close == ']'
            {
                return Err(item.fault("the input was shortened with `...`; paste all of it"));
            }
            match self.take(&[':', '=']) {
                true => pairs.push((item, self.nested_value(depth + 1)?)),
                false => items.push(item),
            }
            if !self.take(&[',']) && !self.rest().is_empty() && !self.rest().starts_with(close) {
                return Err(self.fault(format!("expected `,` or `{close}`")));
            }
        }
        items.shrink_to_fit();
        match items.first() {
            _ if pairs.is_empty() => Ok(Kind::List(items)),
            Some(item) => Err(item.fault("this value has no name, unlike those beside it")),
            None => Ok(Kind::Object(pairs)),
        }
    }
}
