//! The loops and conditions that a call is inside, as indentation shows them.

use alloc::vec::Vec;

use super::tokens::{Kind, Token};

const KEYWORDS: [&str; 7] = ["for", "foreach", "while", "loop", "if", "elif", "else"];
/// They make a loop wherever they stand.
const METHODS: [&str; 3] = ["forEach", "for_each", "map"];

struct Block<'a> {
    keyword: Token<'a>,
    indent: usize,
}

/// Goes through a document once, as far as it is asked to.
pub(super) struct Blocks<'a> {
    next: Token<'a>,
    line_start: usize,
    /// The column of the first word on this line, once there has been one.
    indent: Option<usize>,
    open: Vec<Block<'a>>,
}

impl<'a> Blocks<'a> {
    pub(super) fn new(first: Token<'a>) -> Self {
        Self { next: first, line_start: 0, indent: None, open: Vec::new() }
    }

    /// The keyword of the innermost block round the call whose arguments `bracket` opens.
    pub(super) fn round(&mut self, bracket: Token<'a>) -> Option<Token<'a>> {
        while self.next < bracket {
            self.visit(self.next);
            self.next = self.next.next();
        }
        // Python puts the keyword last in `[game.move(d) for d in moves]`.
        let after = bracket.group_end().next();
        let after = if after.is(")") { after.next() } else { after };
        if KEYWORDS.contains(&after.text()) {
            return Some(after);
        }
        self.open.last().map(|block| block.keyword)
    }

    fn visit(&mut self, token: Token<'a>) {
        if token.kind() == Kind::LineEnd {
            (self.line_start, self.indent) = (token.end(), None);
        }
        if !token.is_word() {
            return;
        }
        let starts_statement = self.indent.is_none() || token.previous().is(";{}");
        if self.indent.is_none() {
            let indent = token.start() - self.line_start;
            while self.open.pop_if(|block| block.indent >= indent).is_some() {}
        }
        let indent = *self.indent.get_or_insert(token.start() - self.line_start);
        let is_method = token.previous().is(".") && METHODS.contains(&token.text());
        if is_method || starts_statement && KEYWORDS.contains(&token.text()) {
            self.open.push(Block { keyword: token, indent });
        }
    }
}
