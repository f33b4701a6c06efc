//! The anchors of Snake's cases in a document.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::mem::take;

use super::code::{check_unchanged, check_whole, is_in_a_block};
use super::document::{Document, Found};
use super::error::Fault;
use super::game::{Case, Fields, field, push_letters};
use super::label::is_one_of;
use super::number::starts_number;
use super::value::{Value, bracket_after_type, last_word, list_end, never_closed, word};
use crate::count;
use crate::words::quoted;

/// Those that a table of tests, or a request to the server, has beside a case.
const OTHER_NAMES: &str = "name expected output trace svg from limit";

type Games = Result<Vec<Found<Case>>, Fault>;

const MOST_WARNINGS: usize = 5;

/// LeetCode's lists. Failing that, records and named values, and failing that, code.
pub(super) fn games(document: &Document) -> Games {
    let mut all = in_lists(document)?;
    if all.is_empty() {
        // Values with no moves are a fault only if no code goes on to use them.
        all = match (in_names(document), in_code(document)) {
            (Ok(named), _) if !named.is_empty() => named,
            (Err(fault), Ok(coded)) if coded.is_empty() => return Err(fault),
            (_, coded) => coded?,
        };
    }
    let starts: Vec<usize> = all.iter().skip(1).map(|next| next.span.start).collect();
    for (found, next) in all.iter_mut().zip(starts.into_iter().chain([document.text.len()])) {
        let record = &found.case.record;
        let answer = || {
            let mut game = record.start();
            let scores: String =
                game.scores(&record.moves).map(|score| format!(",{score}")).collect();
            format!("[null{scores}]")
        };
        found.warnings.extend(document.check_output(found.span.end, next, answer));
    }
    Ok(all)
}

fn found(fields: &Fields, first: &Value, start: usize, end: usize) -> Result<Found<Case>, Fault> {
    Ok(Found {
        case: fields.to_case(first)?,
        span: start..end,
        at: first.span.start,
        warnings: vec![],
    })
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
            let (arguments, calls) = (Value::of(text, at..end), calls.take());
            let start = calls.as_ref().map_or(at, |calls| calls.span.start);
            all.push(found(&from_lists(&arguments, calls)?, &arguments, start, end)?);
            searched = end;
        }
    }
    match calls {
        Some(calls) => {
            Err(calls.fault("the list of arguments that goes with these calls is missing"))
        }
        None => Ok(all),
    }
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

fn from_lists<'a>(arguments: &Value<'a>, calls: Option<Value>) -> Result<Fields<'a>, Fault> {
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
    Ok(fields)
}

/// A case's values, as far as they have been read.
#[derive(Default)]
struct Named<'a> {
    fields: Fields<'a>,
    start: usize,
    end: usize,
    /// The names since the last field that are no field's.
    unknown: Vec<(usize, &'a str)>,
}

fn in_names(document: &Document) -> Games {
    let text = &document.text;
    let mut all = Vec::new();
    let mut case = Named::default();
    for (start, name) in document.words() {
        let Some(at) =
            document.assigned(start + name.len()).filter(|_| start >= case.end && !name.is_empty())
        else {
            continue;
        };
        let Some(field) = field(name) else {
            if document.label_at(start).is_none() && !is_one_of(name, OTHER_NAMES) {
                case.unknown.push((start, name));
            }
            continue;
        };
        let Some(value) = field_value(document, field, at)? else { continue };
        let (is_repeated, between) = (case.fields.get(field).is_some(), &text[case.end..start]);
        let is_apart = between.contains('}')
            || between.contains("\n\n")
                && case.fields.get("moves").is_some()
                && case.fields.named.len() > 3;
        if is_repeated && !is_apart && !between.contains('\n') {
            return Err(value.fault(format!("{field} is given twice")));
        }
        if is_repeated || is_apart {
            let end = case.end;
            all.extend(take(&mut case).finish(text, false)?);
            case.end = end;
        }
        if case.fields.named.is_empty() {
            case.start = start;
            case.unknown.retain(|&(at, _)| start - at <= document.before(start).len());
        }
        case.warn_of_unknown_names();
        case.end = value.span.end;
        case.fields.named.push((field, value));
    }
    all.extend(case.finish(text, all.is_empty())?);
    Ok(all)
}

impl Named<'_> {
    fn warn_of_unknown_names(&mut self) {
        let room = MOST_WARNINGS - self.fields.warnings.len();
        let warning = |(_, name)| format!("the field {} is unknown and was ignored", quoted(name));
        self.fields.warnings.extend(self.unknown.drain(..).take(room).map(warning));
    }

    /// Values with no moves are some program's own, unless there is nothing else.
    fn finish(mut self, text: &str, is_only: bool) -> Result<Option<Found<Case>>, Fault> {
        let is_case = self.fields.get("moves").is_some()
            || is_only
                && self.fields.named.iter().any(|(name, _)| ["version", "width"].contains(name));
        let rest = text[self.end..].split(['\n', '}']).next().unwrap_or_default();
        self.unknown.retain(|&(at, _)| at < self.end + rest.len());
        self.warn_of_unknown_names();
        let first = self.fields.named.first().filter(|_| is_case);
        first.map(|(_, first)| found(&self.fields, first, self.start, self.end)).transpose()
    }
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
    let is_literal = match (field, list) {
        ("moves", Some(inside)) => {
            inside.starts_with(']') || is_moves(word(inside.trim_start_matches(['"', '\''])))
        }
        ("food" | "walls", Some(_)) => true,
        ("moves", None) => {
            rest.starts_with(['"', '\''])
                || rest.starts_with(['U', 'D', 'L', 'R'])
                || is_moves(word(rest))
        }
        (_, Some(_)) => false,
        _ => {
            rest.starts_with(['"', '\''])
                || starts_number(rest)
                || is_one_of(word(rest), "true false null none")
        }
    };
    if !is_literal {
        return Ok(None);
    }
    let mut value = Value::at(text, at)?;
    // Bare moves go on for as long as the words are moves, as in `R, D, R`.
    while field == "moves" && !value.is_list() && !rest.starts_with(['"', '\'']) {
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

/// A game that code has made.
struct Coded<'a> {
    fields: Fields<'a>,
    constructor: Value<'a>,
    variable: &'a str,
    start: usize,
    end: usize,
    /// The indent of a loop or a condition that is open.
    block: Option<usize>,
}

fn in_code(document: &Document) -> Games {
    let text = &document.text;
    let mut variables: BTreeMap<&str, usize> = BTreeMap::new();
    let mut games: Vec<Coded> = Vec::new();
    let mut is_playing = false;
    // It stands only if the text has no game.
    let mut doubt = None;
    for (start, name) in document.words() {
        let end = start + name.len();
        if let Some(at) = document.assigned(end) {
            variables.insert(name, at);
        } else if is_one_of(name, "SnakeGame Snake Constructor") {
            let Some((declared, arguments)) = constructor(text, end) else { continue };
            let fields = construct(document, &arguments, &variables)?;
            is_playing = fields.is_some();
            let statement = document.before(start).rsplit(';').next().unwrap_or_default();
            let target = statement.split(['=', ':']).next().filter(|_| statement.contains('='));
            let variable = declared.unwrap_or(last_word(target.unwrap_or_default().trim_end()));
            let (start, end) = (start - statement.len(), arguments.span.end);
            games.extend(fields.map(|fields| Coded {
                fields,
                constructor: arguments,
                variable,
                start,
                end,
                block: None,
            }));
        } else if is_one_of(name, "move make_a_move") && text[end..].starts_with('(') {
            let before = document.before(start).trim_end_matches("r#");
            let Some(receiver) =
                before.strip_suffix('.').or(before.strip_suffix("->")).map(last_word)
            else {
                continue;
            };
            let arguments = Value::of(text, end..list_end(text, end)?);
            let is_literal = arguments.written().contains(['"', '\'']);
            let Some(game) = games.last_mut().filter(|_| is_playing) else {
                if is_literal {
                    doubt.get_or_insert(
                        arguments
                            .fault("this move comes before any SnakeGame(width, height, food)"),
                    );
                }
                continue;
            };
            let is_own = receiver == game.variable || game.variable.is_empty();
            if !is_own && !is_literal
                || start < game.end
                || document.is_in_a_comment(start)
                    != document.is_in_a_comment(game.constructor.span.start)
            {
                continue;
            }
            let cause = if !is_own {
                "this moves another game; finish one before making the next"
            } else if is_in_a_block(
                document,
                game.end,
                &(start..arguments.span.end),
                &mut game.block,
            ) {
                "a loop or a condition can't be followed here; write out each move"
            } else if !is_literal {
                "this is not a direction; write each move in quotes, as in move(\"R\")"
            } else {
                game.fields.call(&arguments)?;
                game.end = arguments.span.end;
                continue;
            };
            // LeetCode's files end with a comment that shows a game with no values.
            let is_a_pattern = game.end == game.constructor.span.end
                && !game.constructor.written().contains(|c: char| c.is_ascii_digit());
            if !is_a_pattern {
                return Err(arguments.fault(cause));
            }
            doubt = Some(arguments.fault(cause));
            is_playing = games.pop().is_none();
        }
    }
    if let Some(fault) = doubt.filter(|_| games.is_empty()) {
        return Err(fault);
    }
    games.iter().map(|game| found(&game.fields, &game.constructor, game.start, game.end)).collect()
}

/// The arguments of a call whose name ends at `end`. C++ puts a variable before them.
fn constructor(text: &str, end: usize) -> Option<(Option<&str>, Value<'_>)> {
    let rest = text[end..].strip_prefix("::new").unwrap_or(&text[end..]);
    let declared = rest.strip_prefix(' ').map(word).filter(|name| !name.is_empty());
    let at = text.len() - rest.len() + declared.map_or(0, |name| name.len() + 1);
    let close = text[at..].starts_with('(').then(|| list_end(text, at).ok())??;
    Some((declared, Value::of(text, at..close)))
}

/// `None` if the arguments have no known values, as in a definition.
fn construct<'a>(
    document: &'a Document,
    arguments: &Value<'a>,
    variables: &BTreeMap<&str, usize>,
) -> Result<Option<Fields<'a>>, Fault> {
    let resolve = |value: Value<'a>| {
        let Some(name) = value.word().filter(|word| !starts_number(word)) else { return Ok(value) };
        let given =
            variables.get(name.trim_start_matches('&')).map(|&at| Value::at(&document.text, at));
        let given =
            given.transpose()?.filter(|given| given.is_list() || starts_number(given.written()));
        let given =
            given.ok_or_else(|| value.fault(format!("{} has no plain value", quoted(name))))?;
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
