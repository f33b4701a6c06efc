//! Cases spread over named values and calls: `width = 3`, `SnakeGame(3, 2, [])`, `game.move("R")`.

use alloc::format;
use alloc::vec::Vec;

use super::fields::{Fields, known_field};
use super::parts::{is_only_moves, push_moves};
use super::value::{Kind, Parser, Value};
use crate::text::error::Fault;
use crate::text::label::{identifier, is_name_part, is_one_of, last_identifier};
use crate::text::number::starts_number;
use crate::words::quoted;

const CONSTRUCTORS: [&str; 4] = ["SnakeGame", "Snake", "Constructor", "new"];
const MOVE_METHODS: [&str; 2] = ["move", "make_a_move"];
/// How far ahead to look to see what kind of thing follows.
const GLANCE: usize = 80;

#[derive(Default)]
pub(super) struct Code<'a> {
    gathered: Fields<'a>,
    /// The variable whose moves are being gathered.
    game: Option<&'a str>,
    /// Set by a loop, since a move inside one is made an unknown number of times.
    in_loop: Option<Fault>,
}

impl<'a> Code<'a> {
    /// Reads the name under the cursor, and any value or arguments that it has. Adds to `found`
    /// the case before, if this starts another.
    pub(super) fn read(
        &mut self,
        parser: &mut Parser<'a>,
        found: &mut Vec<Fields<'a>>,
    ) -> Result<(), Fault> {
        let start = parser.at;
        let name = identifier(parser.rest());
        let starts_line = parser.starts_line();
        parser.at += name.len();
        let after = parser.rest().trim_start_matches([' ', '\t']);
        if let Some(value) = assigned(after) {
            match known_field(name) {
                Some(field) => return self.named_value(field, value, parser, found),
                None if starts_literal(value) => self.gathered.ignore(name),
                None => {}
            }
        } else if starts_line && (name == "for" || name == "while") && !self.gathered.is_empty() {
            let cause = "a loop can't be followed here; write out each move";
            self.in_loop = Some(Fault::new(start..parser.at, cause));
        } else if let Some(arguments) = after.strip_prefix('(') {
            let receiver = parser.text[..start].trim_end_matches("r#");
            let receiver = receiver.strip_suffix('.').or(receiver.strip_suffix("->"));
            self.call(name, receiver.map(last_identifier), arguments.trim_start(), parser, found)?;
        }
        Ok(())
    }

    /// Adds the case that was being gathered, if any, to `found`.
    pub(super) fn finish(&mut self, found: &mut Vec<Fields<'a>>) {
        if !self.gathered.is_empty() {
            found.push(core::mem::take(self).gathered);
        }
    }

    /// The warnings that no case has taken.
    pub(super) fn into_warnings(self) -> Vec<alloc::string::String> {
        self.gathered.warnings.0
    }

    fn call(
        &mut self,
        name: &str,
        receiver: Option<&'a str>,
        arguments: &str,
        parser: &mut Parser<'a>,
        found: &mut Vec<Fields<'a>>,
    ) -> Result<(), Fault> {
        if is_one_of(name, &CONSTRUCTORS) && starts_number(arguments) {
            self.finish(found);
            self.gathered.set_all(parser.value()?)?;
            self.gathered.calls = Some(Vec::new());
            return Ok(());
        }
        let first = identifier(arguments);
        let value = assigned(arguments[first.len()..].trim_start()).unwrap_or(arguments);
        let is_quoted = value.trim_start_matches('\\').starts_with(['"', '\'']);
        if !is_one_of(name, &MOVE_METHODS) {
            let inside = glance(value).split(')').next().unwrap_or_default();
            if receiver.is_some() && is_quoted && is_only_moves(inside) {
                let warning =
                    || format!("the call of {} is not a move, and was ignored", quoted(name));
                self.gathered.warnings.add(warning);
            }
            return Ok(());
        }
        if !is_quoted {
            // Without a game, this is the method's definition or its description.
            if receiver.is_none() || self.gathered.is_empty() {
                return Ok(());
            }
            parser.at = parser.text.len() - arguments.len();
            let cause = format!(
                "{} is not a direction; write each move in quotes, as in move(\"R\")",
                quoted(glance(arguments).split([')', '\n']).next().unwrap_or_default())
            );
            return Err(parser.fault(cause));
        }
        self.make_move(parser.value()?, receiver)
    }

    fn make_move(&mut self, call: Value<'a>, receiver: Option<&'a str>) -> Result<(), Fault> {
        if self.gathered.is_empty() {
            return Err(call.fault("this move comes before any SnakeGame(width, height, food)"));
        }
        if let Some(fault) = self.in_loop.take() {
            return Err(fault);
        }
        if let Some(game) = receiver
            && *self.game.get_or_insert(game) != game
        {
            return Err(call.fault("this moves another game; finish one before making the next"));
        }
        push_moves(&call, self.gathered.calls.get_or_insert_default())
    }

    /// Reads the value of `width = 3` or `moves: R D R`, which starts `written`.
    fn named_value(
        &mut self,
        field: &'static str,
        written: &'a str,
        parser: &mut Parser<'a>,
        found: &mut Vec<Fields<'a>>,
    ) -> Result<(), Fault> {
        parser.at = parser.text.len() - written.len();
        let value = if field == "moves" && written.starts_with(char::is_alphabetic) {
            let moves = unquoted_moves(written);
            let span = parser.at..parser.at + moves.len();
            parser.at = span.end;
            Value { span, kind: Kind::Word(moves) }
        } else {
            parser.value()?
        };
        if let Some(more) = continuation(parser.rest()) {
            parser.at = parser.text.len() - more.len();
            return Err(parser.fault(format!("{field} takes one plain value, and this is more")));
        }
        if self.gathered.get(field).is_some() {
            self.finish(found);
        }
        self.gathered.set(field, value)
    }
}

/// The value after the `=` or `:` that starts `text`.
fn assigned(text: &str) -> Option<&str> {
    if text.starts_with("==") || text.starts_with("::") {
        return None;
    }
    Some(text.strip_prefix(":=").or(text.strip_prefix(['=', ':']))?.trim_start())
}

fn starts_literal(text: &str) -> bool {
    starts_number(text)
        || text.starts_with("[[")
        || text.starts_with(['"', '\''])
        || is_one_of(identifier(text), &["true", "false", "yes", "on"])
}

fn glance(text: &str) -> &str {
    &text[..text.floor_char_boundary(GLANCE)]
}

/// The moves that start `text`: up to the next field or sentence, and on over lines of only moves.
fn unquoted_moves(text: &str) -> &str {
    let Some(stop) = text.find(['\n', '#', '/', '.', '=', ':', ')', '}']) else { return text };
    if text[stop..].starts_with(['=', ':']) {
        return text[..stop].trim_end().trim_end_matches(is_name_part);
    }
    let mut end = stop;
    while let Some(below) = text[end..].strip_prefix('\n') {
        let line = below.split('\n').next().unwrap_or_default();
        if !is_only_moves(line) {
            break;
        }
        end += 1 + line.len();
    }
    &text[..end]
}

/// What follows a value on its line, if that would add to it: `* 3`, `,000` or `, "D"`.
fn continuation(after: &str) -> Option<&str> {
    let next = after.trim_start_matches([' ', '\t', ',']);
    let operand = next.strip_prefix(['*', '+']).unwrap_or(next).trim_start_matches(' ');
    let is_quoted_move = operand.starts_with(['"', '\''])
        && is_only_moves(glance(&operand[1..]).split(['"', '\'', '\n']).next().unwrap_or_default());
    let is_answer = operand.starts_with("[null") || operand.starts_with("[None");
    let is_value = starts_number(operand) || operand.starts_with('[') && !is_answer;
    (is_value || is_quoted_move).then_some(next)
}
