//! The anchors of Snake's cases in a document.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::code::{check_unchanged, check_whole, is_in_a_block};
use super::document::{Case, Document, Found};
use super::error::Fault;
use super::game::{Fields, field, push_letters};
use super::label::is_one_of;
use super::number::starts_number;
use super::value::{Value, bracket_after_type, last_word, list_end, never_closed, word};
use crate::count;
use crate::snake::Record;
use crate::words::quoted;

/// Those that a table of tests, or a request to the server, has beside a case.
const OTHER_NAMES: &str = "name expected output trace svg from limit";
const MOST_WARNINGS: usize = 5;

type Games = Result<Vec<Found<Record>>, Fault>;

/// LeetCode's lists. Failing that, records and named values, and failing that, code.
pub(super) fn games(document: &Document) -> Result<Vec<Case<Record>>, Fault> {
    let mut all = in_lists(document)?;
    if all.is_empty() {
        // Values with no moves are a fault only if no code goes on to use them.
        all = match in_names(document) {
            Ok(named) if !named.is_empty() => named,
            Ok(_) => in_code(document)?,
            Err(fault) => match in_code(document)? {
                coded if coded.is_empty() => return Err(fault),
                coded => coded,
            },
        };
    }
    Ok(document.cases(all, |record| {
        let mut game = record.start();
        let scores: String = game.scores(&record.moves).map(|score| format!(",{score}")).collect();
        format!("[null{scores}]")
    }))
}

/// Whether `text` starts as LeetCode's arguments do: `[[3,2,[` or `[[3,2],["R"`.
fn starts_arguments(text: &str) -> bool {
    let Some(inside) = text[1..].trim_start().strip_prefix('[').map(str::trim_start) else {
        return false;
    };
    let after = inside
        .trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace() || ",.-".contains(c));
    let second = after.trim_start_matches([']', ',', ' ', '[', '"', '\'']);
    let has_two_numbers =
        inside[..inside.len() - after.len()].trim_end_matches([',', ' ']).contains(',');
    starts_number(inside)
        && has_two_numbers
        && (after.starts_with('[') || after.starts_with("],") && is_one_of(word(second), "u d l r"))
}

fn in_lists(document: &Document) -> Games {
    let text = &document.text;
    let mut all = Vec::new();
    let mut calls: Option<Value> = None;
    let mut searched = 0;
    for (at, _) in text.match_indices('[') {
        if at < searched {
            continue;
        }
        let first = text[at + 1..].trim_start();
        if first.starts_with(['"', '\'']) && word(first[1..].trim_start()) == "SnakeGame" {
            searched = calls.insert(Value::at(text, at)?).span.end;
        } else if starts_arguments(&text[at..]) {
            let end =
                list_end(text, at).map_err(|fault| missing_bracket(text, at).unwrap_or(fault))?;
            all.push(from_lists(&Value { text, span: at..end }, calls.take())?);
            searched = end;
        }
    }
    if let Some(calls) = calls {
        return Err(calls.fault("the list of arguments that goes with these calls is missing"));
    }
    Ok(all)
}

/// The arguments have a known shape, so the first bracket that is too deep shows which is left open.
fn missing_bracket(text: &str, start: usize) -> Option<Fault> {
    let mut open = Vec::new();
    for (offset, bracket) in text[start..].match_indices(['[', ']']) {
        let at = start + offset;
        let is_move =
            text[at + 1..].trim_start_matches([' ', '"', '\'']).starts_with(char::is_alphabetic);
        match bracket {
            "]" => _ = open.pop()?,
            _ if open.len() >= if is_move { 2 } else { 4 } => {
                return Some(never_closed(b'[', *open.last()?));
            }
            _ => open.push(at),
        }
    }
    None
}

fn from_lists(arguments: &Value, calls: Option<Value>) -> Result<Found<Record>, Fault> {
    let start = calls.as_ref().unwrap_or(arguments).span.start;
    let lists = arguments.items()?;
    if let Some(names) = calls.map(|calls| calls.items()).transpose()? {
        if let Some((_, other)) = names.iter().skip(1).find(|(_, name)| name.word() != Some("move"))
        {
            return Err(other.fault("every call after the first must be `move`"));
        }
        if names.len() != lists.len() {
            let (calls, lists) = (count(names.len(), "call"), count(lists.len(), "argument list"));
            return Err(arguments.fault(format!("there are {calls} but {lists}")));
        }
    }
    let mut fields = Fields::construct(&lists[0].1, Ok)?;
    for (_, call) in &lists[1..] {
        fields.call(call)?;
    }
    fields.span = start..arguments.span.end;
    fields.finish(arguments.span.start)
}

fn in_names(document: &Document) -> Games {
    let text = &document.text;
    let mut groups: Vec<Fields> = Vec::new();
    let mut unknown = Vec::new();
    let mut end = 0;
    for (start, name) in document.words(0) {
        let given = document.assigned(start + name.len());
        let Some(at) = given.filter(|_| start >= end && !name.is_empty()) else { continue };
        let Some(field) = field(name) else {
            if document.label_at(start).is_none() && !is_one_of(name, OTHER_NAMES) {
                unknown.push(start);
            }
            continue;
        };
        let Some(value) = field_value(document, field, at)? else { continue };
        let between = &text[end..start];
        end = value.span.end;
        let ends_before = |case: &Fields| {
            between.contains('}')
                || between.contains("\n\n") && case.get("moves").is_some() && case.named.len() > 3
                || between.contains('\n') && case.get(field).is_some()
        };
        let mut case = groups.pop_if(|case| !ends_before(case)).unwrap_or_default();
        if case.get(field).is_some() {
            return Err(value.fault(format!("{field} is given twice")));
        }
        case.span = if case.named.is_empty() { start..end } else { case.span.start..end };
        case.named.push((field, value));
        groups.push(case);
    }
    // Values with no moves are some program's own, unless they are alone or in a newer record.
    if groups.iter().any(|case| case.get("moves").is_some()) {
        groups.retain(|case| case.get("moves").is_some());
    } else {
        groups.retain(|case| case.get("width").is_some() || text.starts_with(r#"{"version":"#));
    }
    let mut all = Vec::new();
    for case in groups {
        let mut found = case.finish(case.named[0].1.span.start)?;
        found.warnings.splice(0..0, unknown_fields(document, &unknown, &case));
        all.push(found);
    }
    Ok(all)
}

/// A warning for each of the names at the offsets `unknown` that is on the lines of `case`.
fn unknown_fields(document: &Document, unknown: &[usize], case: &Fields) -> Vec<String> {
    let before = document.before(case.span.start).rsplit('}').next().unwrap_or_default();
    let after = document.after(case.span.end).split('}').next().unwrap_or_default();
    let first = unknown.partition_point(|&at| at < case.span.start - before.len());
    let near = unknown[first..].iter().take_while(|&&at| at < case.span.end + after.len());
    let names = near.take(MOST_WARNINGS).map(|&at| quoted(word(&document.text[at..])));
    names.map(|name| format!("the field {name} is unknown and was ignored")).collect()
}

/// `None` if it is no literal, as in `self.width = width`.
fn field_value<'a>(
    document: &'a Document,
    field: &str,
    at: usize,
) -> Result<Option<Value<'a>>, Fault> {
    let text = &document.text;
    let rest = &text[at..];
    let is_moves = |word: &str| !word.is_empty() && push_letters(word, 0, &mut Vec::new()).is_ok();
    let list = bracket_after_type(text, at)
        .map(|at| text[at..].trim_start_matches(['[', '(', '{', ' ', '\n']));
    let is_quoted = rest.starts_with(['"', '\'']);
    let is_literal = match (field, list) {
        ("moves", Some(inside)) => {
            inside.starts_with(']') || is_moves(word(inside.trim_start_matches(['"', '\''])))
        }
        ("moves", None) => {
            is_quoted || rest.starts_with(['U', 'D', 'L', 'R']) || is_moves(word(rest))
        }
        (_, Some(_)) => is_one_of(field, "food walls"),
        _ => is_quoted || starts_number(rest) || is_one_of(word(rest), "true false null none"),
    };
    if !is_literal {
        return Ok(None);
    }
    let mut value = Value::at(text, at)?;
    // Bare moves go on for as long as the words are moves, as in `R, D, R`.
    while field == "moves" && !value.is_list() && !is_quoted {
        let next = text[value.span.end..].trim_start_matches([' ', ',', '\n']);
        let end = text.len() - next.len() + word(next).len();
        let is_on_the_line = !text[value.span.end..end].contains('\n') && word(next).len() == 1;
        if !(is_moves(word(next)) || is_on_the_line) || document.assigned(end).is_some() {
            break;
        }
        value.span.end = end;
    }
    let after = document.after(value.span.end);
    let is_more = after.strip_prefix(',').is_some_and(starts_number)
        || after.trim_start().strip_prefix(['*', '+', '-', '/']).is_some_and(|it| {
            starts_number(it.trim_start()) || it.trim_start().starts_with(['"', '['])
        });
    if is_more {
        return Err(value.fault(format!("{field} takes one plain value, and this is more")));
    }
    Ok(Some(value))
}

fn in_code(document: &Document) -> Games {
    let mut variables = BTreeMap::new();
    let mut all = Vec::new();
    for (start, name) in document.words(0) {
        variables.extend(document.assigned(start + name.len()).map(|at| (name, at)));
        let Some((declared, arguments)) = constructor(&document.text, start) else { continue };
        let Some(mut game) = construct(document, &arguments, &variables)? else { continue };
        let statement = document.before(start).rsplit(';').next().unwrap_or_default();
        let target = statement.split(['=', ':']).next().filter(|_| statement.contains('='));
        let variable = declared.unwrap_or(last_word(target.unwrap_or_default().trim_end()));
        // LeetCode's files end with a comment that shows a game with no values.
        let may_be_a_pattern = !all.is_empty() && !arguments.written().contains(char::is_numeric);
        match add_moves(document, variable, &mut game) {
            Err(_) if may_be_a_pattern && game.span == arguments.span => continue,
            added => added?,
        }
        game.span.start = start - statement.len();
        all.push(game.finish(arguments.span.start)?);
    }
    Ok(all)
}

/// Adds the moves that are made before the next game is, to the `game` that `variable` holds.
fn add_moves(document: &Document, variable: &str, game: &mut Fields) -> Result<(), Fault> {
    let text = &document.text;
    let words =
        document.words(game.span.end).take_while(|&(at, _)| constructor(text, at).is_none());
    for (start, name) in words.filter(|(_, name)| is_one_of(name, "move make_a_move")) {
        let (open, before) = (start + name.len(), document.before(start).trim_end_matches("r#"));
        let receiver = before.strip_suffix('.').or(before.strip_suffix("->"));
        let Some(receiver) = receiver.filter(|_| text[open..].starts_with('(')) else { continue };
        let arguments = Value { text, span: open..list_end(text, open)? };
        let is_literal = arguments.written().contains(['"', '\'']);
        let is_own = last_word(receiver) == variable || variable.is_empty();
        let is_apart = document.is_in_a_comment(start) != document.is_in_a_comment(game.span.start);
        if !is_own && !is_literal || is_apart || start < game.span.end {
            continue;
        }
        let refuse = |cause: &str| Err(arguments.fault(cause));
        if !is_own {
            return refuse("this moves another game; finish one before making the next");
        }
        if is_in_a_block(document, game.span.end, start..arguments.span.end) {
            return refuse("a loop or a condition can't be followed here; write out each move");
        }
        if !is_literal {
            return refuse("this is not a direction; write each move in quotes, as in move(\"R\")");
        }
        game.call(&arguments)?;
    }
    Ok(())
}

/// The arguments of a call that makes a game, if one is at `start`. C++ puts a variable before them.
fn constructor(text: &str, start: usize) -> Option<(Option<&str>, Value<'_>)> {
    let name =
        Some(word(&text[start..])).filter(|it| is_one_of(it, "SnakeGame Snake Constructor"))?;
    let rest = text[start + name.len()..].trim_start_matches("::new");
    let declared = rest.strip_prefix(' ').map(word).filter(|name| !name.is_empty());
    let at = text.len() - rest.len() + declared.map_or(0, |name| name.len() + 1);
    let close = text[at..].starts_with('(').then(|| list_end(text, at).ok())??;
    Some((declared, Value { text, span: at..close }))
}

/// `None` if the arguments have no known values, as in a definition.
fn construct<'a>(
    document: &'a Document,
    arguments: &Value<'a>,
    variables: &BTreeMap<&str, usize>,
) -> Result<Option<Fields<'a>>, Fault> {
    let resolve = |value: Value<'a>| {
        let Some(name) = value.word().filter(|word| !starts_number(word)) else { return Ok(value) };
        let unknown = || value.fault(format!("{} has no plain value", quoted(name)));
        let at = variables.get(name.trim_start_matches('&')).ok_or_else(unknown)?;
        let given = Value::at(&document.text, *at)?;
        if !given.is_list() && !starts_number(given.written()) {
            return Err(unknown());
        }
        check_whole(document, given.span.clone())?;
        check_unchanged(document, name, given.span.end.min(value.span.start)..value.span.start)?;
        Ok(given)
    };
    let is_meant = starts_number(arguments.written()[1..].trim_start());
    match Fields::construct(arguments, resolve) {
        Err(fault) if is_meant || !arguments.span.contains(&fault.span.start) => Err(fault),
        fields => Ok(fields.ok()),
    }
}
