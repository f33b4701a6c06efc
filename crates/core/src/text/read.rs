//! The ways in.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::decode::{Decoder, ReadResult, Source, normalised, source};
use super::document::{Document, MAX_DOCUMENT_MIB};
use super::error::{ErrorKind, Fault, Place, TextError};
use super::game::{Case, cells, push_letters};
use super::games::games;
use super::stream::ArrayReader;
use super::value::{Value, list_end};
use crate::Problem;
use crate::snake::{Cell, Direction};

/// An array that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JumpCase {
    /// The longest jump from each cell.
    pub nums: Vec<u32>,
    /// What is probably a slip, such as a stated output that is wrong.
    pub warnings: Vec<String>,
}

/// Reads text that holds exactly one array.
pub fn read_jump_case(text: &str) -> Result<JumpCase, TextError> {
    let mut reader = ArrayReader::new(source(text.as_bytes()));
    let mut nums = Vec::new();
    reader.next_array(|cells| nums.extend_from_slice(cells))?;
    let warnings = reader.warnings().into();
    if reader.next_array(|_| {})? {
        return Err(reader.second_array());
    }
    Ok(JumpCase { nums, warnings })
}

/// Like [`read_jump_case`], for a caller who has nobody to show warnings to.
pub fn read_array(text: &str) -> Result<Vec<u32>, TextError> {
    Ok(read_jump_case(text)?.nums)
}

/// Reads text that holds exactly one case or record.
///
/// ```
/// let case = snake_core::text::read_case(r#"[[3,2,[[0,1]]],["R"],["D"]]"#)?;
/// assert_eq!(case.record.finish().score(), 1);
/// # Ok::<(), snake_core::text::TextError>(())
/// ```
pub fn read_case(text: &str) -> Result<Case, TextError> {
    let mut source = source(text.as_bytes());
    Ok(read_games(&mut |buffer| Ok(source(buffer)), 1)?.swap_remove(0))
}

/// Reads every case in a [source](super). There is at least one, or an error.
pub fn read_cases<R: ReadResult>(
    mut source: impl FnMut(&mut [u8]) -> R,
) -> Result<Vec<Case>, TextError> {
    read_games(&mut |buffer| source(buffer).into_result(), usize::MAX)
}

fn read_games(bytes: Source, most: usize) -> Result<Vec<Case>, TextError> {
    let (mut decoder, mut text) = (Decoder::default(), String::new());
    decoder.read_all(MAX_DOCUMENT_MIB, bytes, &mut text)?;
    let document = Document::new(&text);
    let error = |fault| decoder.explain(document.error(fault));
    let all = games(&document).map_err(error)?;
    if let Some(second) = all.get(most) {
        return Err(error(Fault::new(
            second.at..second.at + 1,
            "a second case starts here; give one at a time",
        )));
    }
    if all.is_empty() {
        let (cause, kind) = match ArrayReader::new(source(text.as_bytes())).next_array(|_| {}) {
            Ok(_) => {
                ("this is an array for Jump Game II, and not a Snake case", ErrorKind::OtherProblem)
            }
            Err(_) => (
                r#"no case found; try something like [[3,2,[[1,2],[0,1]]],["R"],["D"]]"#,
                ErrorKind::NoCase,
            ),
        };
        return Err(error(Fault::new(0..0, cause).of_kind(kind)));
    }
    let lines = document.lines_of(&all);
    let mut cases = Vec::new();
    for (mut found, line) in all.into_iter().zip(lines) {
        found.case.warnings.append(&mut found.warnings);
        cases.push(Case { line, ..found.case });
    }
    Ok(cases)
}

/// Reads a list of cells such as `[[1,2],[0,1]]`. The outer brackets may be left out.
pub fn read_cells(text: &str) -> Result<Vec<Cell>, TextError> {
    let text = normalised(text.trim());
    let inside = text.get(1..).unwrap_or_default().trim_start();
    let has_outer = text.starts_with(['[', '(', '{']) && inside.starts_with(['[', '(', '{', ']']);
    let text = if has_outer { text } else { format!("[{text}]") };
    let read = || match list_end(&text, 0)? {
        end if end < text.len() => Err(Fault::new(end..text.len(), "this is outside the list")),
        end => cells(&Value::of(&text, 0..end)),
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
///
/// ```
/// use snake_core::{Problem, text::problem_of};
///
/// assert_eq!(problem_of("[[1,2],[3]]"), Problem::Jump);
/// assert_eq!(problem_of("[[3,2,[]],[R]]"), Problem::Snake);
/// ```
pub fn problem_of(text: &str) -> Problem {
    let is_jump = || ArrayReader::new(source(text.as_bytes())).next_array(|_| {}).is_ok();
    match read_cases(source(text.as_bytes())) {
        Ok(_) => Problem::Snake,
        Err(error) if error.kind == ErrorKind::Invalid && !is_jump() => Problem::Snake,
        Err(_) => Problem::Jump,
    }
}
