//! Games of Snake as LeetCode writes them: a list of calls, and a list of their arguments.

use alloc::format;
use alloc::vec::Vec;

use super::error::Fault;
use super::game::Fields;
use super::games::Attempt;
use super::literals::{Literal, Shape};
use super::reading::Found;
use super::tokens::{Kind, Token};
use super::value::{Value, never_closed};
use crate::count;
use crate::snake::Record;

/// Whether `bracket` opens `[[3,2,[` or `[[3,2],["R"`.
pub(super) fn starts_arguments(bracket: Token) -> bool {
    let inner = next_on_any_line(bracket);
    if !bracket.is("[") || !inner.is("[") {
        return false;
    }
    let mut token = inner;
    for _ in ["width", "height"] {
        let number = next_on_any_line(token).skip(|sign| sign.is("-"));
        token = next_on_any_line(number);
        if !number.is_number() || !token.is(",]") {
            return false;
        }
    }
    let after = next_on_any_line(token);
    if token.is(",") {
        return after.is("[");
    }
    after.is(",") && after.skip(|it| it.is(",[\"'\n")).is_one_of("u d l r")
}

fn next_on_any_line(token: Token<'_>) -> Token<'_> {
    token.next().skip(|it| it.kind() == Kind::LineEnd)
}

pub(super) fn in_lists(literals: &[Literal]) -> Vec<Attempt> {
    let mut attempts = Vec::new();
    let mut calls: Option<Value> = None;
    for Literal { value, shape, .. } in literals {
        if *shape == Shape::Brackets && is_list_of_calls(value) {
            calls = Some(*value);
        } else if *shape == Shape::Arguments {
            attempts.push(Attempt::new(value.span(), read(value, calls.take())));
        }
    }
    if let Some(calls) = calls {
        let fault = calls.fault("the list of arguments that goes with these calls is missing");
        attempts.push(Attempt::new(calls.span(), Err(fault)));
    }
    attempts
}

fn is_list_of_calls(list: &Value) -> bool {
    let quote = next_on_any_line(list.first);
    list.first.is("[") && quote.is_quote() && quote.next().text() == "SnakeGame"
}

fn read(arguments: &Value, calls: Option<Value>) -> Result<Found<Record>, Fault> {
    arguments.check_closed().map_err(|fault| missing_bracket(arguments.first).unwrap_or(fault))?;
    let lists = arguments.items()?;
    if let Some(calls) = calls {
        let names = calls.items()?;
        let method = names.get(1).and_then(|name| name.value.word());
        if let Some(other) = names.iter().skip(1).find(|name| name.value.word() != method) {
            return Err(other.value.fault("every call after the first must be the same"));
        }
        if names.len() != lists.len() {
            let (calls, lists) = (count(names.len(), "call"), count(lists.len(), "argument list"));
            return Err(arguments.fault(format!("there are {calls} but {lists}")));
        }
    }
    let setup = lists[0].value;
    let mut fields = Fields::of_arguments(&setup, setup.items()?)?;
    for call in &lists[1..] {
        fields.add_move(&call.value)?;
    }
    fields.span = calls.unwrap_or(*arguments).first.start()..arguments.last.end();
    fields.finish(arguments.first.start())
}

/// The arguments have a known shape, so the first bracket that is too deep shows which is left open.
fn missing_bracket(first: Token) -> Option<Fault> {
    const DEEPEST_MOVE: usize = 2;
    const DEEPEST_CELL: usize = 4;
    let mut open = Vec::new();
    let mut token = first;
    while token.kind() != Kind::Edge {
        if token.is("]") {
            open.pop()?;
        } else if token.is("[") {
            let is_move = token.next().skip(Token::is_quote).is_word();
            if open.len() >= if is_move { DEEPEST_MOVE } else { DEEPEST_CELL } {
                return Some(never_closed(b'[', *open.last()?));
            }
            open.push(token.start());
        }
        token = token.next();
    }
    None
}
