//! Games of Snake whose values are given by name, as in a record or `width = 3, height = 2, …`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::Fault;
use super::game::{Fields, field, is_direction, is_moves};
use super::games::{Attempt, Certainty};
use super::label::{Label, is_one_of};
use super::literals::{Literal, Shape};
use super::prefix::assigns;
use super::reading::Found;
use super::rows::starts_row;
use super::tokens::{Kind, Token};
use super::value::Value;
use super::whole::NEAR;
use crate::snake::Record;
use crate::words::quoted;

/// Those that a table of tests, or a request to the server, has beside a case.
const OTHER_NAMES: &str = "name expected output trace svg from limit";
const MOST_WARNINGS: usize = 5;

pub(super) struct Named<'a> {
    /// Those that have `moves`, and those that are refused if the text has no game.
    pub(super) attempts: Vec<Attempt>,
    /// Boards with their food, whose moves may follow in code.
    pub(super) setups: Vec<Fields<'a>>,
}

pub(super) fn in_names<'a>(text: &str, literals: &[Literal<'a>]) -> Named<'a> {
    let unknown: Vec<Token> = literals.iter().filter_map(unknown_name).collect();
    let mut named = Named { attempts: Vec::new(), setups: Vec::new() };
    for fields in groups(text, literals) {
        let has = |name| fields.get(name).is_some();
        let has_setup = has("width") && has("height") && (has("food") || has("seed"));
        let certainty = match (has("moves"), has_setup) {
            (true, true) => Certainty::Sure,
            (true, false) if has("width") || has("food") => Certainty::Likely,
            _ if has("moves") || has("width") || is_a_record(&fields) => Certainty::Unlikely,
            _ => continue,
        };
        let attempt = Attempt::new(fields.span.clone(), read(&fields, &unknown));
        named.attempts.push(Attempt { certainty, ..attempt });
        if has_setup && !has("moves") {
            named.setups.push(fields);
        }
    }
    named
}

/// A newer record may have no other field that this release knows.
fn is_a_record(fields: &Fields) -> bool {
    let is_json = |value: &Value| value.first.previous().previous().is("\"");
    fields.get("version").is_some_and(|value| value.first.is_number() && is_json(value))
}

fn groups<'a>(text: &str, literals: &[Literal<'a>]) -> Vec<Fields<'a>> {
    let mut groups: Vec<Fields> = Vec::new();
    let mut end = 0;
    for literal in literals {
        let Some(name) = literal.name.filter(|name| name.token.start() >= end) else { continue };
        let Some(field) = field(name.token.text()) else { continue };
        let Some(value) = value_for(field, literal) else { continue };
        let start = name.token.start();
        let is_new = |group: &Fields| starts_another_game(group, field, &text[end..start]);
        let mut group = groups.pop_if(|group| !is_new(group)).unwrap_or_default();
        if !name.is_assigned && group.get(field).is_some() {
            groups.push(group);
            continue;
        }
        end = value.last.end();
        group.span = if group.named.is_empty() { start..end } else { group.span.start..end };
        group.add(field, value);
        groups.push(group);
    }
    groups
}

/// Whether `field` belongs to a game after `group`, when `between` parts them.
fn starts_another_game(group: &Fields, field: &str, between: &str) -> bool {
    let is_complete = group.get("moves").is_some() && group.named.len() > 3;
    between.contains('}')
        || between.contains("\n\n") && is_complete
        || between.contains('\n') && group.get(field).is_some()
}

/// `None` if the literal is no value of that field, as in `self.width = width`.
fn value_for<'a>(field: &str, literal: &Literal<'a>) -> Option<Value<'a>> {
    let value = literal.value;
    let name = literal.name?;
    let is_list = value.is_list() && literal.shape != Shape::Call;
    let is_single = literal.shape == Shape::Single;
    let is_plain = value.first.is_quote()
        || starts_row(value.first)
        || value.first.is_one_of("true false null none");
    let fits = match field {
        _ if !name.is_assigned && !name.token.is_one_of("width height food moves") => false,
        "food" if !name.is_assigned => is_list,
        "moves" if is_list => is_moves(&value) || value.first.next() == value.last,
        "moves" if is_single => {
            value.first.is_quote()
                || is_moves(&value)
                || value.written().starts_with(['U', 'D', 'L', 'R'])
        }
        "version" => is_single && value.word()?.parse::<u32>().is_ok(),
        "food" | "walls" => is_list || is_single && is_plain,
        _ => is_single && is_plain,
    };
    let is_bare_moves = field == "moves" && is_single && !value.first.is_quote();
    fits.then(|| if is_bare_moves { with_later_moves(value) } else { value })
}

/// Bare moves go on for as long as the words are moves, as in `R, D, R`. A single letter on the
/// same line is one of them too, so that a typo is blamed.
fn with_later_moves(mut value: Value<'_>) -> Value<'_> {
    loop {
        let on_the_line = value.last.next().skip(|token| token.is(","));
        let next = on_the_line.skip(|token| token.is(",\n"));
        let is_letter = next == on_the_line && next.is_word() && next.text().len() == 1;
        let is_move = next.is_word() && (is_direction(next.text()) || is_moves(&Value::at(next)));
        if !(is_move || is_letter) || assigns(next.next()) {
            return value;
        }
        value.last = next;
    }
}

fn unknown_name<'a>(literal: &Literal<'a>) -> Option<Token<'a>> {
    let name = literal.name.filter(|name| name.is_assigned)?.token;
    let is_known = field(name.text()).is_some() || is_one_of(name.text(), OTHER_NAMES);
    (!is_known && name.text().is_ascii() && Label::at(name).is_none()).then_some(name)
}

fn read(fields: &Fields, unknown: &[Token]) -> Result<Found<Record>, Fault> {
    for (field, value) in &fields.named {
        if is_followed_by_more(value) {
            return Err(value.fault(format!("{field} takes one plain value, and this is more")));
        }
    }
    let at = fields.named[0].1.first.start();
    let mut found = fields.finish(at)?;
    if fields.get("moves").is_none() {
        return Err(Fault::at(at, "this case has no moves"));
    }
    found.warnings.splice(0..0, unknown_fields(fields, unknown));
    Ok(found)
}

/// As in `1,000` or `"R" * 2`.
pub(super) fn is_followed_by_more(value: &Value) -> bool {
    let (sign, operand) = (value.last.next(), value.last.next().next());
    let is_grouped = sign.is(",") && operand.is_number() && operand.touches_previous();
    let is_operand = operand.is_number() || operand.is("\"[");
    is_grouped && !value.is_list() || sign.is("*+-/") && is_operand
}

/// A warning for each of the `unknown` names that is on the lines of a game, in its braces.
fn unknown_fields(fields: &Fields, unknown: &[Token]) -> Vec<String> {
    let (first, last) = (fields.named[0].1.first, fields.named[fields.named.len() - 1].1.last);
    let is_inside = |token: &Token| !token.is("}") && token.kind() != Kind::Edge;
    let start = first.earlier_on_line().take(NEAR).take_while(is_inside).last().unwrap_or(first);
    let end = last.next().rest_of_line().take(NEAR).take_while(is_inside).last().unwrap_or(last);
    let from_start = &unknown[unknown.partition_point(|&name| name < start)..];
    let mut names: Vec<Token> = from_start
        .iter()
        .copied()
        .take_while(|&name| name <= end)
        .take(2 * MOST_WARNINGS)
        .collect();
    // A name is there twice if its value is both a number and a row.
    names.dedup();
    names.truncate(MOST_WARNINGS);
    let warning =
        |name: Token| format!("the field {} is unknown and was ignored", quoted(name.text()));
    names.into_iter().map(warning).collect()
}
