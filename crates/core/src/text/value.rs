//! A value in a document: a word, a quoted string, or a list in brackets.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::iter::successors;
use core::ops::Range;

use super::error::Fault;
use super::prefix::{assigns, function_of, is_wrapper, type_start};
use super::tokens::{Kind, Token, is_wide};

pub(super) const MAX_NESTING: usize = 32;
/// The methods that give the same value in another type.
pub(super) const CONVERSIONS: &str =
    "to_string to_owned to_vec into toArray toList toIntArray clone copy";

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

/// With its quotes or brackets, but not its type. One that is never closed is only its first token.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub(super) first: Token<'a>,
    pub(super) last: Token<'a>,
}

pub(super) struct Item<'a> {
    pub(super) name: Option<&'a str>,
    pub(super) value: Value<'a>,
}

impl<'a> Value<'a> {
    pub(super) fn at(first: Token<'a>) -> Self {
        let last = if first.kind() == Kind::Opener {
            first.group_end()
        } else if first.is_quote() {
            first.next().rest_of_line().find(|it| it.text() == first.text()).unwrap_or(first)
        } else {
            word_end(first)
        };
        Self { first, last }
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.first.start()..self.last.end()
    }

    pub(super) fn written(&self) -> &'a str {
        self.first.text_through(self.last)
    }

    pub(super) fn is_list(&self) -> bool {
        self.first.kind() == Kind::Opener
    }

    /// Without its quotes. `None` for a list.
    pub(super) fn word(&self) -> Option<&'a str> {
        (!self.is_list()).then(|| self.written().trim_matches(['"', '\'', ' ']))
    }

    pub(super) fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::new(self.span(), cause)
    }

    pub(super) fn check_closed(&self) -> Result<(), Fault> {
        let at = self.first.start();
        if self.first == self.last && self.is_list() {
            Err(never_closed(self.first.text().as_bytes()[0], at))
        } else if self.first == self.last && self.first.is_quote() {
            Err(Fault::at(at, "this quote is never closed"))
        } else {
            Ok(())
        }
    }

    /// As it is written, with spaces in place of its comments.
    pub(super) fn without_comments(&self) -> String {
        let (written, start) = (self.written(), self.first.start());
        let mut code = String::new();
        let mut token = self.first;
        while token <= self.last && token.kind() != Kind::Edge {
            if self.is_comment(token) && token.kind() != Kind::LineEnd {
                code += &written[code.len()..token.start() - start];
                code += &" ".repeat(token.text().len());
            }
            token = token.next();
        }
        code += &written[code.len()..];
        code
    }

    fn is_comment(&self, token: Token) -> bool {
        token.is_comment_to(self.first) && token != self.last
    }

    /// The first token from `token` on that is neither a line end nor in a comment.
    fn skip_blanks(&self, token: Token<'a>) -> Token<'a> {
        token.skip(|it| it.kind() == Kind::LineEnd || self.is_comment(it))
    }

    /// The tokens of a list itself. A list inside it gives only its opener.
    pub(super) fn own_tokens(self) -> impl Iterator<Item = Token<'a>> {
        let first = self.skip_blanks(self.first.next());
        successors(Some(first), move |token| Some(self.skip_blanks(token.group_end().next())))
            .take_while(move |&token| token < self.last)
    }

    /// Those of a list. A word has none.
    pub(super) fn items(&self) -> Result<Vec<Item<'a>>, Fault> {
        self.check_closed()?;
        let mut items = Vec::new();
        if !self.is_list() {
            return Ok(items);
        }
        let mut token = self.skip_blanks(self.first.next());
        while token < self.last {
            let first = token;
            let mut last = None;
            while token < self.last && !token.is(",") {
                let end = self.part_end(token)?;
                last = Some(end);
                token = self.skip_blanks(end.next());
            }
            items.push(Item::between(first, last.ok_or_else(|| unexpected(token))?)?);
            if token < self.last {
                token = self.skip_blanks(token.next());
            }
        }
        Ok(items)
    }

    /// The end of the string or the inner list that `token` opens, or else that token.
    fn part_end(&self, token: Token<'a>) -> Result<Token<'a>, Fault> {
        if !token.is_quote() && token.kind() != Kind::Opener {
            return Ok(token);
        }
        let mut part = Self::at(token);
        if part.last > self.last {
            part.last = part.first;
        }
        part.check_closed()?;
        Ok(part.last)
    }
}

/// The last token of a bare value such as `-1.5`, `#N/A` or `...`.
fn word_end(first: Token<'_>) -> Token<'_> {
    let goes_on = |token: Token| {
        let is_inside = matches!(token.kind(), Kind::Word | Kind::Number | Kind::Mark)
            && !token.is(",;\"'`=:")
            && !token.text().starts_with(is_wide);
        is_inside && token.touches_previous()
    };
    let last = first.next().skip(goes_on).previous();
    // A full stop ends a sentence, but more say that something was left out.
    let has_full_stop = last > first && last.is(".") && !last.previous().is(".");
    if has_full_stop { last.previous() } else { last }
}

fn unexpected(token: Token) -> Fault {
    Fault::at(token.start(), "expected a value, a comma or a closing bracket")
}

impl<'a> Item<'a> {
    fn between(mut first: Token<'a>, last: Token<'a>) -> Result<Self, Fault> {
        let mut name = None;
        if first.is_word() && assigns(first.next()) && first.next() < last {
            name = Some(first.text());
            first = first.next().next().skip(|token| token.kind() == Kind::LineEnd);
        }
        let last = before_conversion(last).filter(|&it| it >= first).unwrap_or(last);
        if let Some(list) = list_between(first, last) {
            return Ok(Self { name, value: list });
        }
        // An enum's variant, as in `Direction::Up`.
        let is_path = first.is_word() && first.next().is(":") && first.next().next().is(":");
        let value = Value::at(if is_path { first.next().next().next() } else { first });
        if value.last == last {
            Ok(Self { name, value })
        } else {
            Err(unexpected(value.last.next()))
        }
    }
}

/// The token before `.to_string()` or the like, if `last` ends that.
fn before_conversion(last: Token<'_>) -> Option<Token<'_>> {
    let method = function_of(last.partner()?)?;
    (method.is_one_of(CONVERSIONS) && method.previous().is("."))
        .then(|| method.previous().previous())
}

/// The list, if these tokens are nothing but one and its type.
fn list_between<'a>(first: Token<'a>, last: Token<'a>) -> Option<Value<'a>> {
    let bracket = last.partner().filter(|&it| it == first || type_start(it) == first)?;
    if function_of(bracket).is_none() {
        Some(Value::at(bracket))
    } else if is_wrapper(bracket) {
        Some(Value::at(if bracket.next().is("[{") { bracket.next() } else { bracket }))
    } else {
        None
    }
}
