//! A document as words, numbers and marks, with each bracket tied to its partner.
//!
//! Strings and comments are not skipped, since an example is often in one.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::iter::successors;
use core::ops::Range;

use super::label::is_one_of;
use super::value::{MAX_NESTING, closer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// In a script that has no spaces, each character is one.
    Word,
    /// It starts with a digit. A sign is a mark.
    Number,
    Opener,
    Closer,
    Mark,
    LineEnd,
    /// One stands before the text and one after it, so that every token has neighbours.
    Edge,
}

struct Stored {
    start: u32,
    end: u32,
    /// The index of the bracket that pairs with this one, or 0.
    partner: u32,
    kind: Kind,
    comment_depth: u8,
}

pub(super) struct Tokens {
    pub(super) text: String,
    all: Vec<Stored>,
}

impl Tokens {
    /// `written` is `text` at the same offsets, but with all the marks that start comments.
    pub(super) fn new(text: String, written: &str) -> Self {
        let edge = |at: usize| Stored {
            start: at as u32,
            end: at as u32,
            partner: 0,
            kind: Kind::Edge,
            comment_depth: 0,
        };
        let mut all = vec![edge(0)];
        let mut comments = Comments::default();
        let mut at = 0;
        while let Some(first) = text[at..].chars().next() {
            comments.enter(written.as_bytes(), at, first);
            if first == ' ' || first == '\t' {
                at += 1;
                continue;
            }
            let kind = kind_of(first);
            let end = at + length_of(kind, &text[at..], first);
            let comment_depth = comments.depth(at);
            all.push(Stored { start: at as u32, end: end as u32, partner: 0, kind, comment_depth });
            at = end;
        }
        all.push(edge(at));
        pair_brackets(&mut all, text.as_bytes());
        Self { text, all }
    }

    pub(super) fn first(&self) -> Token<'_> {
        Token { tokens: self, index: 1 }
    }
}

fn kind_of(first: char) -> Kind {
    match first {
        '\n' => Kind::LineEnd,
        '[' | '(' | '{' => Kind::Opener,
        ']' | ')' | '}' => Kind::Closer,
        '0'..='9' => Kind::Number,
        _ if first == '_' || first.is_alphabetic() => Kind::Word,
        _ => Kind::Mark,
    }
}

/// Chinese, Japanese and Korean, and the punctuation that goes with them.
pub(super) fn is_wide(character: char) -> bool {
    character >= '\u{2e80}'
}

fn length_of(kind: Kind, text: &str, first: char) -> usize {
    if !matches!(kind, Kind::Word | Kind::Number) || is_wide(first) {
        return first.len_utf8();
    }
    for (at, character) in text.char_indices().skip(1) {
        let is_in_word = character == '_' || character.is_alphanumeric() && !is_wide(character);
        let is_decimal_point = kind == Kind::Number
            && character == '.'
            && text[at + 1..].starts_with(|next: char| next.is_ascii_digit());
        if !is_in_word && !is_decimal_point {
            return at;
        }
    }
    text.len()
}

/// A closer pairs with the nearest opener of its kind. Any openers between them are never closed.
fn pair_brackets(all: &mut [Stored], text: &[u8]) {
    let mut open: Vec<u32> = Vec::new();
    for index in 0..all.len() {
        if all[index].kind == Kind::Opener {
            open.push(index as u32);
        } else if all[index].kind == Kind::Closer {
            let bracket = |index: usize| text[all[index].start as usize];
            let mut nearest = open.iter().rev().take(MAX_NESTING);
            let unclosed = nearest.position(|&it| closer(bracket(it as usize)) == bracket(index));
            let Some(unclosed) = unclosed else { continue };
            let place = open.len() - 1 - unclosed;
            all[index].partner = open[place];
            all[open[place] as usize].partner = index as u32;
            open.truncate(place);
        }
    }
}

/// The comments that the text is inside at some point. There are two where a commented example
/// has a comment of its own.
#[derive(Default)]
struct Comments {
    on_this_line: u8,
    /// Where the latest `/*` is closed, or `usize::MAX` until that is known.
    block_end: usize,
}

impl Comments {
    fn enter(&mut self, written: &[u8], at: usize, character: char) {
        let previous = at.checked_sub(1).map_or(b' ', |before| written[before]);
        let starts_line_comment = match written[at..] {
            [b'/', b'/', ..] => !b":/".contains(&previous),
            [b'#', b' ' | b'a'..=b'z', ..] => !previous.is_ascii_alphanumeric() && previous != b'#',
            _ => false,
        };
        if character == '\n' {
            self.on_this_line = 0;
        } else if starts_line_comment {
            self.on_this_line = self.on_this_line.saturating_add(1);
        } else if written[at..].starts_with(b"/*") {
            self.block_end = usize::MAX;
        } else if written[at..].starts_with(b"*/") && at < self.block_end {
            self.block_end = at + "*/".len();
        }
    }

    fn depth(&self, at: usize) -> u8 {
        self.on_this_line.saturating_add(u8::from(at < self.block_end))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    tokens: &'a Tokens,
    index: usize,
}

impl PartialEq for Token<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl PartialOrd for Token<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        self.index.partial_cmp(&other.index)
    }
}

impl<'a> Token<'a> {
    fn stored(self) -> &'a Stored {
        &self.tokens.all[self.index]
    }

    pub(super) fn kind(self) -> Kind {
        self.stored().kind
    }

    pub(super) fn start(self) -> usize {
        self.stored().start as usize
    }

    pub(super) fn end(self) -> usize {
        self.stored().end as usize
    }

    pub(super) fn span(self) -> Range<usize> {
        self.start()..self.end()
    }

    pub(super) fn text(self) -> &'a str {
        self.text_through(self)
    }

    pub(super) fn text_through(self, last: Self) -> &'a str {
        &self.tokens.text[self.start()..last.end()]
    }

    /// The rest of the document, from this token on.
    pub(super) fn text_onward(self) -> &'a str {
        &self.tokens.text[self.start()..]
    }

    pub(super) fn next(self) -> Self {
        Self { index: (self.index + 1).min(self.tokens.all.len() - 1), ..self }
    }

    pub(super) fn previous(self) -> Self {
        Self { index: self.index.saturating_sub(1), ..self }
    }

    pub(super) fn partner(self) -> Option<Self> {
        let index = self.stored().partner as usize;
        (index > 0).then_some(Self { index, ..self })
    }

    /// The closer, if this is an opener that has one. Any other token is its own end.
    pub(super) fn group_end(self) -> Self {
        self.partner().filter(|&partner| partner > self).unwrap_or(self)
    }

    /// This token and those after it, to the end of its line.
    pub(super) fn rest_of_line(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |token| Some(token.next())).take_while(|token| !token.is_line_edge())
    }

    /// The tokens before this one on its line, the nearest first.
    pub(super) fn earlier_on_line(self) -> impl Iterator<Item = Self> {
        successors(Some(self.previous()), |token| Some(token.previous()))
            .take_while(|token| !token.is_line_edge())
    }

    /// The first token from this one on that is not to be skipped.
    pub(super) fn skip(mut self, is_skipped: impl Fn(Self) -> bool) -> Self {
        while self.kind() != Kind::Edge && is_skipped(self) {
            self = self.next();
        }
        self
    }

    /// The same, going backwards.
    pub(super) fn skip_back(mut self, is_skipped: impl Fn(Self) -> bool) -> Self {
        while self.kind() != Kind::Edge && is_skipped(self) {
            self = self.previous();
        }
        self
    }

    /// Whether it is one of these ASCII marks or brackets.
    pub(super) fn is(self, marks: &str) -> bool {
        matches!(self.text().as_bytes(), [mark] if marks.as_bytes().contains(mark))
    }

    /// In any letter case. `words` are parted by spaces.
    pub(super) fn is_one_of(self, words: &str) -> bool {
        self.is_word() && is_one_of(self.text(), words)
    }

    pub(super) fn is_word(self) -> bool {
        self.kind() == Kind::Word
    }

    pub(super) fn is_number(self) -> bool {
        self.kind() == Kind::Number
    }

    pub(super) fn is_quote(self) -> bool {
        self.is("\"'")
    }

    pub(super) fn is_line_edge(self) -> bool {
        matches!(self.kind(), Kind::LineEnd | Kind::Edge)
    }

    /// Whether no space parts it from the token before it.
    pub(super) fn touches_previous(self) -> bool {
        self.previous().end() == self.start()
    }

    pub(super) fn is_in_a_comment(self) -> bool {
        self.stored().comment_depth > 0
    }

    /// Whether it is in more comments than `other` is.
    pub(super) fn is_comment_to(self, other: Self) -> bool {
        self.stored().comment_depth > other.stored().comment_depth
    }

    /// Whether it only sets other text apart: a line end, a quote, emphasis or a code fence.
    pub(super) fn is_decoration(self) -> bool {
        let names_a_language = self.is_word()
            && self.tokens.text[..self.start()].ends_with("```")
            && self.next().is_line_edge();
        self.is("\n\"'*$`") || names_a_language
    }
}
