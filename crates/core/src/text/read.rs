//! The ways in: each runs the parser and the reader over a text.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::decode::{ByteSource, Decoder, ReadResult};
use super::error::{ErrorKind, Fault, Place, Problem, TextError};
use super::found::{Content, Found, NOT_UNDER_LABEL, Naming, Position};
use super::game::{Case, cell, cells, push_letters};
use super::grammar::{first_values, value};
use super::input::{normalised, source};
use super::parser::{LongRow, MAX_NESTING, Parsed, Parser, parse_all};
use super::reader::Reader;
use super::token::Token;
use crate::snake::{Cell, Direction, Record};

/// The most text that may go by without a number, among arrays.
const MAX_PROSE_MIB: usize = 1;
const MAX_SNAKE_TEXT_MIB: usize = 32;

/// An array that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct JumpCase {
    /// The longest jump from each cell.
    pub nums: Vec<u32>,
    /// What was left out of the text, or might have been meant another way.
    pub warnings: Vec<String>,
}

/// The cases of one problem in a source.
struct Finder<S> {
    parser: Parser<S>,
    reader: Reader,
    problem: Problem,
    /// A fault in what may turn out to be only the prose before an input label.
    doubt: Option<TextError>,
    /// Where the other problem was first met, found while that text was still in hand.
    other_problem: Option<TextError>,
    has_ended: bool,
}

impl<S: ByteSource> Finder<S> {
    fn new(source: S, problem: Problem) -> Self {
        let parser = match problem {
            Problem::Jump => Parser::new(source, MAX_PROSE_MIB, false),
            Problem::Snake => Parser::new(source, MAX_SNAKE_TEXT_MIB, true),
        };
        Self {
            parser,
            reader: Reader::new(problem),
            problem,
            doubt: None,
            other_problem: None,
            has_ended: false,
        }
    }

    /// The start of a long array goes to `sink`, and the rest is returned.
    fn next(&mut self, sink: &mut dyn FnMut(&[u32])) -> Result<Option<Found>, TextError> {
        loop {
            if let Some(found) =
                self.doubt.is_none().then(|| self.reader.cases.take_ready()).flatten()
            {
                return Ok(Some(found));
            }
            if self.has_ended {
                return self.check_any_found().map(|()| None);
            }
            let read = self.read_statement(sink);
            self.parser.lexer.input.decoder.check_source()?;
            if self.other_problem.is_none() {
                self.other_problem =
                    self.reader.other_problem.clone().map(|fault| self.error(fault));
            }
            let is_under_label = self.reader.position() == Position::UnderLabel;
            if is_under_label
                && self.reader.cases.last_is_placed()
                && let Some(doubt) = self.doubt.take()
            {
                self.reader
                    .cases
                    .warnings
                    .add(|| format!("line {} was left out, {NOT_UNDER_LABEL}", doubt.line));
            }
            let Err(fault) = read else { continue };
            let may_be_prose = !is_under_label
                && !self.reader.cases.last_is_placed()
                && fault.kind != ErrorKind::Limit;
            if fault.problem.is_some_and(|problem| problem != self.problem) && !self.has_ended {
                self.reader.other_problem.get_or_insert(fault.clone().other_problem());
                let line = self.error(fault).line;
                self.reader
                    .cases
                    .warnings
                    .add(|| format!("line {line} was left out, as it is no part of a case"));
            } else if may_be_prose && !self.has_ended {
                self.doubt = self.doubt.take().or_else(|| Some(self.error(fault)));
            } else {
                let earlier = self.doubt.take().filter(|_| !is_under_label);
                return Err(earlier.unwrap_or_else(|| self.error(fault)));
            }
        }
    }

    fn read_statement(&mut self, sink: &mut dyn FnMut(&[u32])) -> Result<(), Fault> {
        let mut streamed = false;
        let mut sink = |cells: &[u32]| {
            streamed = true;
            sink(cells);
        };
        let mut long_row = match self.problem {
            Problem::Jump if !self.reader.expects_input() => LongRow::Keep,
            Problem::Jump if self.reader.cases.is_empty() => LongRow::Stream(&mut sink),
            Problem::Jump => LongRow::Wait,
            Problem::Snake => LongRow::Keep,
        };
        match self.parser.statement(&mut long_row).map_err(Fault::limit)? {
            Parsed::Statement(tokens) => {
                let read = self.reader.read_statement(&tokens);
                // What has been handed on can't be taken back.
                if streamed && !self.reader.has_streamed_array() {
                    read.map_err(Fault::limit)?;
                    return Err(tokens[0]
                        .fault("this long list is not the whole of an array; paste only the array")
                        .limit());
                }
                if streamed { read.map_err(Fault::limit) } else { read }
            }
            Parsed::Waiting => {
                self.reader.cases.displace(Naming::Unnamed, self.reader.position());
                self.reader.cases.release_all();
                self.has_ended = self.doubt.is_some() && !self.reader.cases.is_empty();
                Ok(())
            }
            Parsed::End => {
                self.has_ended = true;
                self.reader.finish()
            }
        }
    }

    fn check_any_found(&mut self) -> Result<(), TextError> {
        if let Some(doubt) = self.doubt.clone() {
            return Err(doubt);
        }
        if self.reader.cases.has_had_any() {
            return Ok(());
        }
        let cause = match (self.problem, self.reader.cases.warnings.0.first()) {
            (Problem::Jump, Some(warning)) => format!("no array found; {warning}"),
            (Problem::Jump, None) => "no array found; try something like [2,3,1,1,4]".into(),
            (Problem::Snake, Some(warning)) => format!("no case found; {warning}"),
            (Problem::Snake, None) => {
                r#"no case found; try something like [[3,2,[[1,2],[0,1]]],["R"],["D"]]"#.into()
            }
        };
        let fault = Fault { kind: ErrorKind::NoCase, ..self.parser.lexer.fault_here(cause) };
        Err(self.other_problem.clone().unwrap_or_else(|| self.error(fault)))
    }

    fn error(&self, fault: Fault) -> TextError {
        self.parser.lexer.input.error(fault)
    }
}

/// Reads one array after another from a [source](super). One of any length takes the same memory.
///
/// ```
/// use snake_core::jump::Greedy;
/// use snake_core::text::{ArrayReader, source};
///
/// let mut reader = ArrayReader::new(source(b"nums = [2,3,1,1,4]"));
/// let mut greedy = Greedy::default();
/// assert!(reader.next_array(|cells| greedy.push(cells))?);
/// assert_eq!(greedy.jumps(), Some(Ok(2)));
/// # Ok::<(), snake_core::text::TextError>(())
/// ```
pub struct ArrayReader<S> {
    finder: Finder<S>,
    warnings: Vec<String>,
    /// Where the last array starts.
    span: core::ops::Range<usize>,
}

impl<S: FnMut(&mut [u8]) -> R, R: ReadResult> ArrayReader<S> {
    /// A reader at the start of `source`.
    pub fn new(source: S) -> Self {
        Self { finder: Finder::new(source, Problem::Jump), warnings: Vec::new(), span: 0..0 }
    }

    /// Gives the next array to `sink`, some cells at a time, and returns whether there was one.
    /// A text with no array at all is an error. After an error, discard what `sink` was given.
    pub fn next_array(&mut self, mut sink: impl FnMut(&[u32])) -> Result<bool, TextError> {
        let found = self.finder.next(&mut sink)?;
        self.warnings = core::mem::take(&mut self.finder.reader.cases.warnings.0);
        let Some(Found { content: Content::Array(row), warnings, span, .. }) = found else {
            return Ok(false);
        };
        sink(&row.cells);
        self.warnings.extend(warnings);
        self.span = span;
        Ok(true)
    }

    /// What the last call of [`next_array`](Self::next_array) left out or had doubts about. The
    /// call that finds no more arrays can have some too.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The first of the [`warnings`](Self::warnings).
    pub fn warning(&self) -> Option<&str> {
        self.warnings.first().map(String::as_str)
    }
}

/// Reads text that holds exactly one array.
pub fn read_jump_case(text: &str) -> Result<JumpCase, TextError> {
    let mut reader = ArrayReader::new(source(text.as_bytes()));
    let mut nums = Vec::new();
    reader.next_array(|cells| nums.extend_from_slice(cells))?;
    let mut warnings = core::mem::take(&mut reader.warnings);
    if reader.next_array(|_| {})? {
        return Err(reader
            .finder
            .error(Fault::new(reader.span, "a second array starts here; give one at a time")));
    }
    warnings.append(&mut reader.warnings);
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
    Ok(read_games(source(text.as_bytes()), 1)?.swap_remove(0))
}

/// Reads every case in a [source](super). There is at least one, or an error.
pub fn read_cases<R: ReadResult>(
    source: impl FnMut(&mut [u8]) -> R,
) -> Result<Vec<Case>, TextError> {
    read_games(source, usize::MAX)
}

fn read_games(bytes: impl ByteSource, most: usize) -> Result<Vec<Case>, TextError> {
    let mut decoder = Decoder::new(bytes);
    let text = decoder.read_all(MAX_SNAKE_TEXT_MIB)?;
    match exact_records(&text).filter(|cases| cases.len() <= most) {
        Some(cases) => Ok(cases),
        None => {
            find_games(&text, most).map_err(|error| error.in_encoding(decoder.unusual_encoding()))
        }
    }
}

fn find_games(text: &str, most: usize) -> Result<Vec<Case>, TextError> {
    let mut finder = Finder::new(source(text.as_bytes()), Problem::Snake);
    let mut cases: Vec<Case> = Vec::new();
    while let Some(Found { content: Content::Game(mut case), span, warnings, .. }) =
        finder.next(&mut |_| {})?
    {
        if cases.len() == most {
            return Err(
                finder.error(Fault::new(span, "a second case starts here; give one at a time"))
            );
        }
        case.warnings.extend(warnings);
        cases.push(case);
    }
    if let Some(last) = cases.last_mut() {
        last.warnings.append(&mut finder.reader.cases.warnings.0);
    }
    Ok(cases)
}

/// Records as programs write them, which serde reads much the faster. `None` if anything else is
/// there, such as an answer to check, or brackets that serde would pass over however deep they go.
fn exact_records(text: &str) -> Option<Vec<Case>> {
    let mut depth: usize = 0;
    for byte in text.trim_start().strip_prefix('{')?.bytes() {
        depth = (depth + usize::from(b"[{".contains(&byte)))
            .saturating_sub(usize::from(b"]}".contains(&byte)));
        if depth + 1 >= MAX_NESTING {
            return None;
        }
    }
    let records = serde_json::Deserializer::from_str(text).into_iter::<Record>();
    records
        .map(|record| record.ok().map(Case::from))
        .collect::<Option<_>>()
        .filter(|_| !text.contains("[null"))
}

/// Reads a list of cells such as `[[1,2],[0,1]]`. The outer brackets may be left out.
pub fn read_cells(text: &str) -> Result<Vec<Cell>, TextError> {
    let text = normalised(text);
    loose_cells(&text).map_err(|fault| fault.locate(&text, Place::default()))
}

fn loose_cells(text: &str) -> Result<Vec<Cell>, Fault> {
    let mut tokens: Vec<Token> = parse_all(text)?.concat();
    tokens.retain(|token| !token.is_separator());
    match value(&tokens) {
        Some(only)
            if only.length == tokens.len()
                && first_values(only.token).all(|item| item.group().is_some()) =>
        {
            cells(only.token)
        }
        _ => tokens.iter().map(cell).collect(),
    }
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
    let Err(as_snake) = read_cases(source(text.as_bytes())) else { return Problem::Snake };
    let mut reader = ArrayReader::new(source(text.as_bytes()));
    loop {
        match reader.next_array(|_| {}) {
            Ok(true) => {}
            Err(as_jump) if as_jump.is_other_problem() || as_snake.kind == ErrorKind::Invalid => {
                return Problem::Snake;
            }
            _ => return Problem::Jump,
        }
    }
}
