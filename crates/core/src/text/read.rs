//! The ways in.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::arrays::Arrays;
use super::decode::{Decoder, Source, normalised, source};
use super::document::{Document, MAX_DOCUMENT_MIB};
use super::error::{ErrorKind, Fault, Place, TextError};
use super::game::{cells, push_letters};
use super::games::Games;
use super::literals::Literals;
use super::reading::{Case, Mention, Reading};
use super::stream::{ArrayReader, NO_ARRAY};
use super::tokens::Tokens;
use super::value::Value;
use crate::Problem;
use crate::snake::{Cell, Direction, Record};

/// A case of either problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyCase {
    /// The longest jump from each cell.
    Jump(Vec<u32>),
    /// A board, its food and the moves.
    Snake(Box<Record>),
}

impl AnyCase {
    /// The one that it is a case of.
    pub fn problem(&self) -> Problem {
        match self {
            Self::Jump(_) => Problem::Jump,
            Self::Snake(_) => Problem::Snake,
        }
    }
}

/// Reads every case of Snake, or with a `line`, those that start on it. There is at least one, or
/// an error.
pub fn read_cases(bytes: Source, line: Option<u64>) -> Result<Reading<Record>, TextError> {
    let mut decoder = Decoder::new(bytes);
    decoder.read_all(MAX_DOCUMENT_MIB)?;
    let document = Document::new(&decoder.text);
    games_in(&document, line).map_err(|fault| decoder.explain(document.error(fault)))
}

fn games_in(document: &Document, line: Option<u64>) -> Result<Reading<Record>, Fault> {
    let literals = Literals::collect(&document.tokens)?;
    let games = Games::find(document, &literals);
    if let Some(line) = line {
        return games.read_line(line).and_then(|it| require_a_case(it, document, line));
    }
    if games.has_attempts() {
        return games.read();
    }
    if !Arrays::find(document, &literals, &games).is_empty() {
        let cause = "this is an array for Jump Game II, and not a Snake case";
        return Err(Fault::new(0..0, cause).of_kind(ErrorKind::OtherProblem));
    }
    let cause = r#"no case found; try something like [[3,2,[[1,2],[0,1]]],["R"],["D"]]"#;
    Err(Fault::new(0..0, cause).of_kind(ErrorKind::NoCase))
}

/// `as_data` is why the text could not be read as data, which is the error if it has no array.
pub(super) fn arrays_in_document(
    text: &str,
    line: Option<u64>,
    as_data: Option<Fault>,
) -> Result<Reading<Vec<u32>>, TextError> {
    let document = Document::new(text);
    arrays_in(&document, line, as_data).map_err(|fault| document.error(fault))
}

fn arrays_in(
    document: &Document,
    line: Option<u64>,
    as_data: Option<Fault>,
) -> Result<Reading<Vec<u32>>, Fault> {
    let literals = Literals::collect(&document.tokens)?;
    let games = Games::find(document, &literals);
    let arrays = Arrays::find(document, &literals, &games);
    if let Some(line) = line {
        return arrays.read_line(line).and_then(|it| require_a_case(it, document, line));
    }
    if arrays.is_empty() && games.has_attempts() {
        let fault = Fault::new(0..0, "this is a Snake case, and not an array for Jump Game II");
        return Err(fault.of_kind(ErrorKind::OtherProblem));
    }
    let is_data = |fault: &Fault| fault.kind == ErrorKind::Invalid && games.is_empty();
    match as_data {
        Some(fault) if arrays.is_empty() || is_data(&fault) && !arrays.has_landmarks => Err(fault),
        _ => arrays.read(),
    }
}

fn require_a_case<T>(
    reading: Reading<T>,
    document: &Document,
    line: u64,
) -> Result<Reading<T>, Fault> {
    if !reading.cases.is_empty() {
        return Ok(reading);
    }
    let at = document.line_start(line);
    Err(Fault::new(at..at, format!("no case starts on line {line}")).of_kind(ErrorKind::NoCase))
}

/// The text that [`read_any`] takes, from bytes in any encoding.
pub fn read_text(bytes: Source) -> Result<String, TextError> {
    let mut decoder = Decoder::new(bytes);
    decoder.read_all(MAX_DOCUMENT_MIB)?;
    Ok(decoder.text)
}

/// Reads the cases of both problems, in the order of the text. If only one problem's can be read,
/// the line at fault in the other's is listed as passed over.
pub fn read_any(text: &str, line: Option<u64>) -> Result<Reading<AnyCase>, TextError> {
    let games =
        read_cases(source(text), line).map(|it| it.map(|game| AnyCase::Snake(Box::new(game))));
    let arrays = ArrayReader::new(source(text), line).and_then(ArrayReader::read_all);
    let mut reading = match (games, arrays.map(|it| it.map(AnyCase::Jump))) {
        (Ok(mut games), Ok(arrays)) => {
            games.cases.extend(arrays.cases);
            games.passed_over.extend(arrays.passed_over);
            games
        }
        (Ok(mut reading), Err(error)) | (Err(error), Ok(mut reading)) => {
            if error.kind == ErrorKind::Invalid {
                reading.passed_over.push(Mention::new(error.line, &error.excerpt));
            }
            reading
        }
        (Err(error), Err(_)) if error.kind == ErrorKind::Invalid => return Err(error),
        (Err(error), Err(other)) if other.cause == NO_ARRAY => {
            return Err(TextError { cause: format!("{}, or [2,3,1,1,4]", error.cause), ..error });
        }
        (Err(_), Err(error)) => return Err(error),
    };
    reading.cases.sort_by_key(|case: &Case<_>| case.mention.as_ref().map(|it| it.line));
    reading.passed_over.sort_by_key(|mention| mention.line);
    Ok(reading)
}

/// Reads a list of cells such as `[[1,2],[0,1]]`. The outer brackets may be left out.
pub fn read_cells(text: &str) -> Result<Vec<Cell>, TextError> {
    let text = normalised(text.trim());
    let inside = text.get(1..).unwrap_or_default().trim_start();
    let has_outer = text.starts_with(['[', '(', '{']) && inside.starts_with(['[', '(', '{', ']']);
    let text = if has_outer { text } else { format!("[{text}]") };
    let tokens = Tokens::new(text.clone(), &text);
    let list = Value::at(tokens.first());
    let read = list.check_closed().and_then(|()| match list.last.end() {
        end if end < text.len() => Err(Fault::new(end..text.len(), "this is outside the list")),
        _ => cells(&list),
    });
    read.map_err(|fault| fault.locate(&text, Place::default()))
}

/// Reads moves such as `RDRULU`, `r, d, r` or `["right","down"]`.
pub fn read_moves(text: &str) -> Result<Vec<Direction>, TextError> {
    let text = normalised(text);
    let mut moves = Vec::new();
    push_letters(&text, 0, &mut moves).map_err(|fault| fault.locate(&text, Place::default()))?;
    Ok(moves)
}

/// The problem whose reader takes `text`. If neither does, it is the one whose refusal will say
/// more about what is wrong.
pub fn problem_of(text: &str) -> Problem {
    let is_jump = || ArrayReader::new(source(text), None).is_ok();
    match read_cases(source(text), None) {
        Ok(_) => Problem::Snake,
        Err(error) if error.kind == ErrorKind::Invalid && !is_jump() => Problem::Snake,
        Err(_) => Problem::Jump,
    }
}
