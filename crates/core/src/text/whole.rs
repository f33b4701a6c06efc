//! The reader does not run code, so a list counts only where it is a whole value.

use super::error::Fault;
use super::literals::Literal;
use super::prefix::function_of;
use super::tokens::{Kind, Token};
use super::value::{CONVERSIONS, Value};

/// How many tokens along its line an expression is followed.
pub(super) const NEAR: usize = 60;

pub(super) fn computed(value: Value) -> Fault {
    value.fault("this is code that builds a list; paste the numbers themselves")
}

/// Whether the literal is only part of an expression, as in `[1] * 5` or `sorted([2,1])`.
pub(super) fn is_computed(literal: &Literal) -> bool {
    let (before, after) = (literal.start.previous(), token_after(literal));
    is_right_operand(before)
        || is_left_operand(after)
        || is_reordered(before)
        || is_looped_over(before)
        || is_indexed_or_changed(after)
        || is_one_of_two(after)
        || is_repeat(literal)
}

/// The token after the literal, and after the closer of any `np.array(` round it.
fn token_after<'a>(literal: &Literal<'a>) -> Token<'a> {
    let before = literal.value.first.previous();
    let is_wrapped = before > literal.start && before.is("(");
    if is_wrapped { before.group_end().next() } else { literal.value.last.next() }
}

/// `5 * [1]`
fn is_right_operand(before: Token) -> bool {
    let operand = before.previous();
    before.is("+*") && (operand.is_word() || operand.is_number() || operand.is("])"))
}

/// `[1] * 5`
fn is_left_operand(after: Token) -> bool {
    let operand = after.next();
    after.is("+*") && matches!(operand.kind(), Kind::Word | Kind::Number | Kind::Opener)
}

/// `sorted([2,1])`
fn is_reordered(before: Token) -> bool {
    function_of(before).is_some_and(|function| function.is_one_of("sorted reversed"))
}

/// `[x * 2 for x in [2,1]]`
fn is_looped_over(before: Token) -> bool {
    before.text() == "in" && before.previous().previous().text() == "for"
}

/// `[2,1][1:]` or `[2,1].map(f)`
fn is_indexed_or_changed(after: Token) -> bool {
    let method = after.next();
    let is_called = after.is(".") && function_of(method.next()).is_some();
    let is_indexed = after.is("[") && !after.next().next().is(",");
    after.touches_previous() && (is_indexed || is_called && !method.is_one_of(CONVERSIONS))
}

/// `[2,1] if big else [1]`
fn is_one_of_two(after: Token) -> bool {
    after.text() == "if" && after.rest_of_line().take(NEAR).any(|token| token.text() == "else")
}

/// `vec![1; 5]`
fn is_repeat(literal: &Literal) -> bool {
    let Value { first, last } = literal.value;
    let semicolon = first.next().next();
    let is_in_code = first.previous().is("!=");
    is_in_code && first.is("[") && semicolon.is(";") && semicolon.next().next() == last
}
