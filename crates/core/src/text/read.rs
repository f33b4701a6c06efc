//! The ways in.

use alloc::format;
use alloc::vec::Vec;

use super::decode::{Decoder, Source, normalised, source};
use super::document::{Case, Document, MAX_DOCUMENT_MIB};
use super::error::{ErrorKind, Fault, Place, TextError};
use super::game::{cells, push_letters};
use super::games::games;
use super::stream::ArrayReader;
use super::value::{Value, list_end};
use crate::Problem;
use crate::snake::{Cell, Direction, Record};

/// Reads every case of Snake. There is at least one, or an error.
pub fn read_cases(bytes: Source) -> Result<Vec<Case<Record>>, TextError> {
    let mut decoder = Decoder::new(bytes);
    decoder.read_all(MAX_DOCUMENT_MIB)?;
    let document = Document::new(&decoder.text);
    let error = |fault| decoder.explain(document.error(fault));
    let all = games(&document).map_err(error)?;
    if !all.is_empty() {
        return Ok(all);
    }
    if ArrayReader::new(source(&decoder.text)).is_ok() {
        let cause = "this is an array for Jump Game II, and not a Snake case";
        return Err(error(Fault::new(0..0, cause).of_kind(ErrorKind::OtherProblem)));
    }
    let cause = r#"no case found; try something like [[3,2,[[1,2],[0,1]]],["R"],["D"]]"#;
    Err(error(Fault::new(0..0, cause).of_kind(ErrorKind::NoCase)))
}

/// Reads a list of cells such as `[[1,2],[0,1]]`. The outer brackets may be left out.
pub fn read_cells(text: &str) -> Result<Vec<Cell>, TextError> {
    let text = normalised(text.trim());
    let inside = text.get(1..).unwrap_or_default().trim_start();
    let has_outer = text.starts_with(['[', '(', '{']) && inside.starts_with(['[', '(', '{', ']']);
    let text = if has_outer { text } else { format!("[{text}]") };
    let read = || match list_end(&text, 0)? {
        end if end < text.len() => Err(Fault::new(end..text.len(), "this is outside the list")),
        end => cells(&Value { text: &text, span: 0..end }),
    };
    read().map_err(|fault| fault.locate(&text, Place::default()))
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
    let is_jump = || ArrayReader::new(source(text)).is_ok();
    match read_cases(source(text)) {
        Ok(_) => Problem::Snake,
        Err(error) if error.kind == ErrorKind::Invalid && !is_jump() => Problem::Snake,
        Err(_) => Problem::Jump,
    }
}
