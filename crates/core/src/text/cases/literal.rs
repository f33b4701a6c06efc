//! Cases written as one or two values: LeetCode's lists of calls and arguments, or an object.

use alloc::format;
use alloc::vec::Vec;

use super::fields::{Fields, known_field};
use super::parts::push_moves;
use super::value::{Field, Kind, Value};
use crate::count;
use crate::text::error::Fault;
use crate::text::label::{Section, identifier, section_of};
use crate::text::number::starts_number;
use crate::words::quoted;

pub(super) const LOOKS_LIKE_JUMP: &str =
    "this is not a Snake case; it looks like input for `snake jump`";

/// Whether the bracket that starts `text` opens a case, or something that holds cases.
pub(super) fn starts_case(text: &str) -> bool {
    let inside = text[1..].trim_start_matches([' ', '\t', '\n', '\\']);
    if inside.starts_with(['"', '\'']) {
        return true;
    }
    if text.starts_with('{') {
        let name = identifier(inside);
        let is_given = inside[name.len()..].trim_start().starts_with([':', '=']);
        return known_field(name).is_some() && is_given;
    }
    inside.starts_with('{') || starts_arguments(inside)
}

/// Whether the inside of a list starts like `[3,2,[…` or like a whole case in a list of cases.
fn starts_arguments(inside: &str) -> bool {
    /// Enough for a width and a height, however they are spaced.
    const REACH: usize = 200;
    let Some(first) = inside.strip_prefix(['[', '(']) else { return false };
    let after_numbers = first.chars().take(REACH).find(|c| "[]()\"'".contains(*c));
    after_numbers.is_some_and(|c| c != ']' && c != ')')
}

#[derive(Default)]
pub(super) struct Literals<'a> {
    /// LeetCode's list of calls, while its list of arguments is still to come.
    calls: Option<Value<'a>>,
}

impl<'a> Literals<'a> {
    /// Adds the cases that `value` completes to `found`.
    pub(super) fn read(
        &mut self,
        value: Value<'a>,
        found: &mut Vec<Fields<'a>>,
    ) -> Result<(), Fault> {
        if let Some(call) = value.first().and_then(Value::word) {
            if call != "SnakeGame" {
                let cause = format!("the first call must be `SnakeGame`, not {}", quoted(call));
                return Err(value.fault(cause));
            }
            if self.calls.is_some() {
                return Err(value.fault("expected the list of arguments for the calls above"));
            }
            self.calls = Some(value);
        } else if is_arguments(&value) {
            found.push(self.arguments(value)?);
        } else if is_record(&value) {
            let mut fields = Fields::default();
            fields.set_all(value)?;
            found.push(fields);
        } else {
            for inner in contents(value)? {
                self.read(inner, found)?;
            }
        }
        Ok(())
    }

    pub(super) fn check_finished(&self) -> Result<(), Fault> {
        match &self.calls {
            Some(calls) => {
                Err(calls.fault("the list of arguments that goes with these calls is missing"))
            }
            None => Ok(()),
        }
    }

    fn arguments(&mut self, value: Value<'a>) -> Result<Fields<'a>, Fault> {
        if let Some(calls) = self.calls.take() {
            check_calls(&calls, &value)?;
        }
        let mut fields = Fields::default();
        let mut moves = Vec::new();
        for (index, arguments) in contents(value)?.into_iter().enumerate() {
            if index == 0 {
                fields.set_all(arguments)?;
                continue;
            }
            push_moves(&arguments, &mut moves)?;
            if moves.len() != index {
                return Err(arguments.fault("each move takes one direction: U, D, L or R"));
            }
        }
        fields.calls = Some(moves);
        Ok(fields)
    }
}

fn is_arguments(value: &Value) -> bool {
    let width = value.first().and_then(Value::first).and_then(Value::word);
    width.is_some_and(starts_number)
}

fn is_record(value: &Value) -> bool {
    let Kind::Object(fields) = &value.kind else { return false };
    fields.iter().any(|field| field.key.word().and_then(known_field).is_some())
}

/// The values in a list or an object, without those that are answers.
fn contents(value: Value) -> Result<Vec<Value>, Fault> {
    let fields = match value.kind {
        Kind::Word(_) => return Ok(Vec::new()),
        Kind::List(items) => return Ok(items),
        Kind::Object(fields) => fields,
    };
    let mut inner = Vec::new();
    for Field { key, value } in fields {
        let name = key.word().unwrap_or_default();
        if name == "nums" {
            return Err(key.fault(LOOKS_LIKE_JUMP));
        }
        if section_of(name) != Some(Section::Output) {
            inner.push(value);
        }
    }
    Ok(inner)
}

fn check_calls(calls: &Value, arguments: &Value) -> Result<(), Fault> {
    let names = calls.list().unwrap_or_default();
    let lists = arguments.list().unwrap_or_default();
    if let Some(other) = names.iter().skip(1).find(|name| name.word() != Some("move")) {
        return Err(other.fault("every call after the first must be `move`"));
    }
    if names.len() != lists.len() {
        let (calls, lists) = (count(names.len(), "call"), count(lists.len(), "argument list"));
        return Err(arguments.fault(format!("there are {calls} but {lists}")));
    }
    Ok(())
}
