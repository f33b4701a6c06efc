//! The one pass over a document. It collects every literal with what stands before it, and every
//! label, and leaves the choice among them to `arrays` and `games`.

use alloc::format;
use alloc::vec::Vec;

use super::error::Fault;
use super::label::Label;
use super::leetcode::starts_arguments;
use super::prefix::{
    Name, assigns, function_of, is_wrapper, name_of, one_of_several_targets, type_start,
};
use super::rows::{Row, starts_row, table_at};
use super::tokens::{Kind, Token, Tokens};
use super::value::Value;
use crate::grouped;

const MAX_LITERALS: usize = 3_000_000;
/// Each takes as long to set up as a thousand bytes take to read.
const MAX_TABLES: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// `[2,3,1]`, or with a slip, `[2,o,1]`. An empty list is one too.
    Numbers { count: usize, has_slip: bool },
    /// The same with no brackets, on one line or several.
    Row { count: usize, has_slip: bool },
    /// CSV with a `nums` column.
    Table,
    /// LeetCode's arguments for Snake: `[[3,2,[[1,2]]],["R"]]`.
    Arguments,
    /// The brackets of a call.
    Call,
    /// Brackets that hold anything else.
    Brackets,
    /// A number, a word or a string that has a name.
    Single,
}

pub(super) struct Literal<'a> {
    pub(super) value: Value<'a>,
    pub(super) shape: Shape,
    /// Where its type, its function or its opening quote starts.
    pub(super) start: Token<'a>,
    pub(super) name: Option<Name<'a>>,
    /// The index of the literal that it is an item or an argument of.
    pub(super) parent: Option<usize>,
    /// The index of the label whose paragraph it is in.
    pub(super) label: Option<usize>,
}

impl<'a> Literal<'a> {
    pub(super) fn name(&self) -> Option<&'a str> {
        self.name.map(|name| name.token.text())
    }
}

/// Both lists are in the order of the text.
#[derive(Default)]
pub(super) struct Literals<'a> {
    pub(super) all: Vec<Literal<'a>>,
    pub(super) labels: Vec<Label<'a>>,
}

impl<'a> Literals<'a> {
    pub(super) fn collect(tokens: &'a Tokens) -> Result<Self, Fault> {
        let mut pass = Pass::default();
        let mut token = tokens.first();
        while token.kind() != Kind::Edge {
            let refuse = |what: &str, most: usize| {
                let cause =
                    format!("the limit on {what} in a document is {}", grouped(most as u64));
                Err(Fault::new(token.span(), cause))
            };
            if pass.found.all.len() > MAX_LITERALS {
                return refuse("lists, calls and values", MAX_LITERALS);
            }
            if pass.tables > MAX_TABLES {
                return refuse("tables", MAX_TABLES);
            }
            token = pass.visit(token);
        }
        Ok(pass.found)
    }
}

#[derive(Default)]
struct Pass<'a> {
    found: Literals<'a>,
    /// The indices of the literals whose brackets are open.
    open: Vec<usize>,
    label: Option<usize>,
    /// No row is looked for before this offset, which an earlier search has reached.
    rows_end: usize,
    tables: usize,
}

impl<'a> Pass<'a> {
    /// Returns the next token to visit.
    fn visit(&mut self, token: Token<'a>) -> Token<'a> {
        self.close_what_ends_at(token);
        if token.previous().is_line_edge()
            && let Some(table) = table_at(token)
        {
            self.add(table, Shape::Table, token);
            self.tables += 1;
            return table.last.next();
        }
        if let Some(label) = Label::at(token) {
            self.label = Some(self.found.labels.len());
            self.found.labels.push(label);
            return label.after;
        }
        if token.kind() == Kind::Opener {
            return self.visit_brackets(token);
        }
        if token.start() >= self.rows_end && starts_row(token) {
            self.visit_row(token);
        }
        if starts_single(token) {
            self.add(Value::at(token), Shape::Single, token);
        }
        token.next()
    }

    fn close_what_ends_at(&mut self, token: Token<'a>) {
        let all = &self.found.all;
        while self.open.pop_if(|&mut index| all[index].value.last < token).is_some() {}
        let is_blank_line = token.is("\n") && token.previous().is("\n");
        if is_blank_line && self.label.is_some_and(|it| self.found.labels[it].value < token) {
            self.label = None;
        }
    }

    fn visit_brackets(&mut self, bracket: Token<'a>) -> Token<'a> {
        let value = Value::at(bracket);
        let Some(shape) = shape_of(value) else { return bracket.next() };
        self.add(value, shape, type_start(bracket));
        if matches!(shape, Shape::Arguments | Shape::Numbers { has_slip: false, .. }) {
            return value.last.next();
        }
        self.open.push(self.found.all.len() - 1);
        bracket.next()
    }

    /// In the middle of a sentence, it takes three numbers to make a row.
    fn visit_row(&mut self, first: Token<'a>) {
        let before = first.previous().skip_back(|token| token.is("*$`"));
        let follows_label = self.label.is_some_and(|it| self.found.labels[it].value == first);
        let is_set_apart = before.is_line_edge() || assigns(before) || follows_label;
        if !is_set_apart && self.parent_of(first).is_some() {
            return;
        }
        let row = Row::at(first, is_set_apart);
        self.rows_end = row.value.last.end();
        let fewest = match (is_set_apart, row.ends_its_line && !row.has_slip) {
            (true, true) => 1,
            (true, false) => 2,
            (false, _) => 3,
        };
        if row.opening_numbers >= fewest || is_set_apart && row.numbers > 2 && row.ends_its_line {
            self.add(row.value, Shape::Row { count: row.numbers, has_slip: row.has_slip }, first);
        }
    }

    fn add(&mut self, value: Value<'a>, shape: Shape, start: Token<'a>) {
        let (name, parent) = (name_of(start, value.first), self.parent_of(start));
        self.found.all.push(Literal { value, shape, start, name, parent, label: self.label });
    }

    fn parent_of(&self, start: Token<'a>) -> Option<usize> {
        let &index = self.open.last()?;
        let opener = self.found.all[index].value.first;
        let is_blank = |token: Token| token.is("\n") || token.is_comment_to(start);
        let before = start.previous().skip_back(is_blank);
        (before == opener || before.is(",")).then_some(index)
    }
}

/// Whatever is assigned, and what follows a word in `width 3`, `moves RD` and `for way in "RD"`.
fn starts_single(token: Token) -> bool {
    let is_blank = |token: Token| token.is("\n*$`");
    if is_blank(token) {
        return false;
    }
    let before = token.previous().skip_back(is_blank);
    let is_moves = || token.text().bytes().all(|letter| b"UDLR".contains(&letter));
    let is_string = token.is_quote() && !token.touches_previous();
    let is_assigned = assigns(before) || one_of_several_targets(token).is_some();
    is_assigned || token.previous().is_word() && (token.is_number() || is_string || is_moves())
}

/// `None` for brackets that hold no value, such as those of a subscript, a type or a link.
fn shape_of(value: Value) -> Option<Shape> {
    let bracket = value.first;
    if starts_arguments(bracket) {
        return Some(Shape::Arguments);
    }
    if value.last == bracket {
        let is_cut_off = starts_row(bracket.next()) && bracket.next().next().is(",\n");
        return is_cut_off.then_some(Shape::Numbers { count: 1, has_slip: true });
    }
    if is_wrapper(bracket) && bracket.next().is("[{") {
        return None;
    }
    if function_of(bracket).is_some() && !is_wrapper(bracket) {
        return Some(Shape::Call);
    }
    let tally = Tally::of(value);
    if is_type_or_link(value) || is_subscript(bracket) && tally.numbers < 3 {
        return None;
    }
    Some(tally.shape(bracket))
}

/// `nums[0]` or `grid[0][1]`.
fn is_subscript(bracket: Token) -> bool {
    let before = bracket.previous();
    let is_indexed = before.is_word() && before.text().is_ascii() || before.is("])");
    bracket.is("[") && bracket.touches_previous() && is_indexed && !before.is_one_of("nums food")
        || before.is_word() && bracket.touches_previous() && bracket.next().next().is("]")
}

/// `[]int`, `new[] {`, `Array(5) [` or `[1](address)`.
fn is_type_or_link(value: Value) -> bool {
    let after = value.last.next();
    let is_size = value.first.next().next() >= value.last;
    let is_go_type = after.touches_previous()
        && (after.is_word() && after.text().is_ascii() || after.is("[") && after.next().is("]"));
    let is_link = value.first.is("[") && after.is("(") && after.touches_previous();
    let is_in_a_type = after.kind() == Kind::Opener && type_start(after) <= value.first;
    is_size && is_go_type || is_link || is_in_a_type
}

/// What a list holds at its own level.
#[derive(Default)]
struct Tally {
    numbers: usize,
    words: usize,
    lists: usize,
    commas: usize,
    odd_marks: usize,
}

impl Tally {
    fn of(list: Value) -> Self {
        let mut tally = Self::default();
        for token in list.own_tokens() {
            match token.kind() {
                Kind::Number => tally.numbers += 1,
                Kind::Word => tally.words += 1,
                Kind::Opener => tally.lists += 1,
                _ if token.is(",") => tally.commas += 1,
                _ if token.is(";\"'+") || token.is(".") && !token.next().is(".") => {}
                _ => tally.odd_marks += 1,
            }
        }
        tally
    }

    fn shape(&self, bracket: Token) -> Shape {
        let others = self.words + self.lists;
        let is_clean = others == 0 && self.odd_marks == 0;
        let opens_with_number = bracket.next().is_number() && bracket.next().next().is(",");
        let is_mostly_numbers = self.numbers > others.max(1);
        let is_square_with_a_typo = bracket.is("[")
            && self.lists == 0
            && (opens_with_number || self.numbers >= self.words.max(1) && self.commas > 0);
        let is_lone_negative = bracket.is("[") && self.numbers == 1 && others == 0;
        if is_clean || is_mostly_numbers || is_square_with_a_typo || is_lone_negative {
            Shape::Numbers { count: self.numbers, has_slip: !is_clean }
        } else {
            Shape::Brackets
        }
    }
}
