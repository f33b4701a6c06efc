//! A literal that may be an array of Jump Game II, with the facts that the rules ask about.

use alloc::vec::Vec;
use core::iter::successors;
use core::mem::take;

use super::data::Piece;
use super::error::Fault;
use super::label::{Label, is_one_of};
use super::literals::{Literal, Literals, Shape};
use super::prefix::{
    Position, follows_an_arrow, function_of, is_unpacked, is_wrapper, position_of,
};
use super::reading::Found;
use super::scanner::Scanner;
use super::tokens::Token;
use super::value::{MAX_NESTING, too_deep};
use super::whole::{NEAR, computed, is_computed};

/// The names of lists that are worked out from a case, or that belong to Snake.
const OTHER_NAMES: &str =
    "output out expected answer ans path route dp want result index indices food walls";

pub(super) struct List<'a> {
    pub(super) literal: &'a Literal<'a>,
    /// The list of lists that it is in, or else itself.
    pub(super) outermost: &'a Literal<'a>,
    /// The call that `outermost` is an argument of.
    call: Option<&'a Literal<'a>>,
    pub(super) label: Option<&'a Label<'a>>,
    pub(super) position: Position,
    pub(super) numbers: usize,
    pub(super) has_slip: bool,
    is_too_deep: bool,
}

impl<'a> List<'a> {
    pub(super) fn of(literal: &'a Literal<'a>, found: &'a Literals<'a>) -> Option<Self> {
        let (numbers, has_slip) = match literal.shape {
            Shape::Numbers { count, has_slip } | Shape::Row { count, has_slip } => {
                (count, has_slip)
            }
            Shape::Table => (usize::MAX, false),
            _ => return None,
        };
        let parent = |literal: &&'a Literal<'a>| literal.parent.map(|index| &found.all[index]);
        let outer_list =
            |inner: &&'a Literal<'a>| parent(inner).filter(|it| it.shape != Shape::Call);
        let nested = successors(Some(literal), outer_list).take(MAX_NESTING + 1);
        let (depth, outermost) = nested.enumerate().last()?;
        let list = Self {
            literal,
            outermost,
            call: parent(&outermost).filter(|it| it.shape == Shape::Call),
            label: literal.label.map(|index| &found.labels[index]),
            position: position_of(literal.start),
            numbers,
            has_slip,
            is_too_deep: depth == MAX_NESTING,
        };
        list.is_worth_a_mention().then_some(list)
    }

    /// `(0, 0)`, `{0}`, `[]` and a lone number are everywhere in prose and code.
    fn is_worth_a_mention(&self) -> bool {
        let first = self.literal.value.first;
        let is_meant = self.follows_input_label() || self.name().is_some_and(is_nums);
        let starts_line = self.starts_line() || self.position == Position::Captioned;
        if first.is("(") && !is_wrapper(first) {
            let is_assigned = self.literal.name.is_some_and(|name| name.is_assigned);
            self.numbers >= 3 || self.numbers == 2 && !self.has_slip && (is_meant || is_assigned)
        } else if self.is_row() {
            let is_one_cell = self.follows_input_label() && !self.counts_the_next_list();
            self.numbers >= 3 || is_one_cell || self.numbers == 2 && (is_meant || starts_line)
        } else if self.numbers == 0 {
            let is_alone = first.is("[") && starts_line && !self.is_checkbox();
            is_meant || is_alone || self.function().is_some_and(jumps)
        } else {
            self.numbers > 1 || !first.is("{") || is_meant || self.literal.start != first
        }
    }

    fn is_checkbox(&self) -> bool {
        self.literal.value.written() == "[ ]"
    }

    /// As the `5` does in a contest's `5` and then `[2,3,1,1,4]`.
    pub(super) fn counts_the_next_list(&self) -> bool {
        let next = self.literal.value.last.next();
        self.is_row() && self.numbers <= 2 && next.is("\n") && next.next().is("[")
    }

    pub(super) fn is_row(&self) -> bool {
        matches!(self.literal.shape, Shape::Row { .. })
    }

    pub(super) fn name(&self) -> Option<&'a str> {
        if self.literal.shape == Shape::Table {
            return Some("nums");
        }
        self.literal.name().or(self.outermost.name())
    }

    /// The function whose first list it is.
    pub(super) fn function(&self) -> Option<&'a str> {
        let bracket = self.call?.value.first;
        let follows_a_list = self.outermost.start.previous().previous().is("]}");
        function_of(bracket).filter(|_| !follows_a_list).map(Token::text)
    }

    pub(super) fn starts_line(&self) -> bool {
        matches!(self.position, Position::First | Position::Tagged)
    }

    /// Whether nothing but decoration parts it from its label.
    fn follows_label(&self) -> bool {
        let outermost = self.outermost;
        self.label
            .is_some_and(|it| it.value == outermost.start || it.value == outermost.value.first)
            || self.is_row() && self.label.is_some_and(|it| it.value == outermost.start.next())
    }

    pub(super) fn follows_input_label(&self) -> bool {
        self.follows_label() && self.label.is_some_and(Label::heads_an_input)
    }

    /// Whether the text says that it is an answer, a working or a part of a program.
    pub(super) fn is_something_else(&self) -> bool {
        let start = self.outermost.start;
        self.follows_label() && !self.follows_input_label()
            || self.name().is_some_and(|name| is_one_of(name, OTHER_NAMES))
            || follows_an_arrow(start)
            || self.outermost.name.is_none() && is_unpacked(start)
    }

    /// `[1] Notes on greedy methods`, but not `[0] takes no jump`.
    pub(super) fn is_footnote(&self) -> bool {
        let next = self.literal.value.last.next();
        let is_title = next.is_word() && !next.text().starts_with(char::is_lowercase);
        let is_address = next.is(":") || next.is_one_of("http https www");
        self.numbers == 1 && self.literal.value.written() != "[0]" && (is_title || is_address)
    }

    /// Whether it is `0 1 2 3` or `1 2 3 4`, as indices and the numbers of lines are.
    pub(super) fn counts_up(&self) -> bool {
        let counts_up = |found: &Found<Vec<u32>>| {
            let nums = &found.value;
            nums.len() > 2 && nums[0] <= 1 && nums.iter().zip(nums[0]..).all(|(&a, b)| a == b)
        };
        self.read().is_ok_and(|all| all.iter().all(counts_up))
    }

    pub(super) fn is_computed(&self) -> bool {
        let is_made_into_nums = self.call.and_then(Literal::name).is_some_and(is_nums)
            && self.call.is_some_and(|call| call.name.is_some_and(|name| name.is_assigned));
        self.literal.value.is_list() && (is_computed(self.literal) || is_made_into_nums)
    }

    /// Whether it is code such as `nums = [0] * n`, which has no value until a program runs.
    pub(super) fn needs_a_program(&self) -> bool {
        let mut rest = self.literal.value.last.rest_of_line().take(NEAR);
        self.is_computed() && rest.any(Token::is_word)
    }

    /// A contest's input and a table may hold several arrays.
    pub(super) fn read(&self) -> Result<Vec<Found<Vec<u32>>>, Fault> {
        let Literal { value, shape, .. } = *self.literal;
        if self.is_too_deep {
            return Err(too_deep(value.first.start()));
        }
        if self.is_computed() {
            return Err(computed(value));
        }
        value.check_closed()?;
        self.check_declared_length()?;
        let text =
            if shape == Shape::Table { value.written().into() } else { value.without_comments() };
        let piece = Piece { text: &(text + "\n"), base: value.first.start(), is_last: true };
        let nums = self.literal.name.filter(|name| is_nums(name.token.text()));
        let start = nums.map_or(self.literal.start, |name| name.token).start();
        let (mut scanner, mut all) = (Scanner::new(piece), Vec::new());
        while scanner.next(piece)? {
            let data = &mut scanner.data;
            all.push(Found {
                value: take(&mut data.cells),
                span: start..value.last.end(),
                at: data.start,
                warnings: take(&mut data.warnings),
            });
        }
        Ok(all)
    }

    /// C fills the rest of `int nums[4] = {1}` with zeros.
    fn check_declared_length(&self) -> Result<(), Fault> {
        let value = self.literal.value;
        let Some(bracket) = self.literal.name.map(|name| name.token.next()) else { return Ok(()) };
        let declared = bracket.next().text().parse::<usize>().ok();
        if value.first.is("{") && bracket.is("[") && declared.is_some_and(|it| it != self.numbers) {
            return Err(value.fault("this list does not have the length that is declared for it"));
        }
        Ok(())
    }
}

/// `nums`, `nums2`, `testNums` or `input`.
pub(super) fn is_nums(name: &str) -> bool {
    let stem = stem(name).as_bytes();
    let ending = stem.last_chunk::<4>();
    ending.is_some_and(|it| it.eq_ignore_ascii_case(b"nums")) || stem.eq_ignore_ascii_case(b"input")
}

/// A name without the number that ends it.
pub(super) fn stem(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_')
}

pub(super) fn jumps(function: &str) -> bool {
    function.as_bytes().windows(4).any(|part| part.eq_ignore_ascii_case(b"jump"))
}
