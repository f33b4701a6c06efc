//! Reads arrays one at a time, in little memory if the text is all data.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::{IntoIter, Vec};

use super::arrays::{anchored, unanchored};
use super::data::Data;
use super::decode::{Decoder, ReadResult, Source, has};
use super::document::{Document, Found, MAX_DOCUMENT_MIB};
use super::error::{ErrorKind, Fault, Place, TextError};
use super::games::games;
use super::number::is_placeholder;
use super::table::Table;

/// A text that is data for this long is taken to be data to its end.
const TRIAL_BYTES: usize = 256 << 10;
/// The most text that may go by in data without a number.
const MAX_GAP_MIB: usize = 1;
const SECOND: &str = "a second array starts here; give one at a time";

/// Reads the arrays in a [source](super), however long they are.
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
    source: S,
    stream: Stream,
}

impl<S: FnMut(&mut [u8]) -> R, R: ReadResult> ArrayReader<S> {
    /// A reader at the start of `source`.
    pub fn new(source: S) -> Self {
        Self { source, stream: Stream::default() }
    }

    /// Gives the next array to `sink`, some cells at a time, and returns whether there was one.
    /// A text with no array at all is an error. After an error, discard what `sink` was given.
    pub fn next_array(&mut self, mut sink: impl FnMut(&[u32])) -> Result<bool, TextError> {
        let next = self.stream.next(&mut |buffer| (self.source)(buffer).into_result(), &mut sink);
        next.map_err(|error| self.stream.decoder.explain(error))
    }

    /// What is probably a slip about the last array, such as a stated output that is wrong.
    pub fn warnings(&self) -> &[String] {
        &self.stream.warnings
    }

    /// The line that the last array came from, if the text held more than its arrays.
    pub fn line(&self) -> Option<u64> {
        self.stream.line
    }

    /// The error for the last array, where only one is wanted.
    pub(super) fn second_array(&self) -> TextError {
        let fault = Fault::new(self.stream.at..self.stream.at + 1, SECOND);
        match &self.stream.route {
            Route::Document(document, ..) => document.error(fault),
            _ => self.stream.locate(fault),
        }
    }
}

#[derive(Default)]
enum Route {
    #[default]
    Undecided,
    Data(Option<Box<Table>>),
    Document(Document, IntoIter<Found<Vec<u32>>>, IntoIter<Option<u64>>),
}

#[derive(Default)]
struct Stream {
    decoder: Decoder,
    route: Route,
    data: Data,
    /// The piece in hand, which starts at the offset `base` and the place `origin`.
    text: String,
    base: usize,
    origin: Place,
    /// How much of that piece, and how many of the data's cells, have been passed on.
    fed: usize,
    given: usize,
    /// The offset at which the last cell was read.
    last_cell: usize,
    /// Points at the start of the array in hand, once the piece with that is gone.
    earlier: Option<TextError>,
    /// It waits until the arrays before it have been given.
    failure: Option<TextError>,
    /// These three are about the last array.
    at: usize,
    line: Option<u64>,
    warnings: Vec<String>,
}

impl Stream {
    fn next(&mut self, source: Source, sink: &mut dyn FnMut(&[u32])) -> Result<bool, TextError> {
        self.warnings.clear();
        loop {
            match &mut self.route {
                Route::Undecided => self.decide(source)?,
                Route::Document(_, arrays, lines) => {
                    let Some(found) = arrays.next() else { return Ok(false) };
                    sink(&found.case);
                    (self.at, self.line, self.warnings) =
                        (found.at, lines.next().flatten(), found.warnings);
                    return Ok(true);
                }
                Route::Data(_) => {
                    let end = self.data.ends.pop_front();
                    let length = end
                        .as_ref()
                        .map_or(self.data.cells.len(), |end| end.cells - self.data.taken);
                    sink(&self.data.cells[self.given..length]);
                    self.given = length;
                    if let Some(end) = end {
                        self.at = end.at;
                        self.warnings.extend(self.data.warning.take());
                        return Ok(true);
                    }
                    if let Some(error) = &self.failure {
                        return Err(error.clone());
                    }
                    if self.decoder.has_ended {
                        return Ok(false);
                    }
                    self.advance(source)?;
                }
            }
        }
    }

    fn decide(&mut self, source: Source) -> Result<(), TextError> {
        self.decoder.read_past(TRIAL_BYTES, source, &mut self.text)?;
        let (heading, table) = heading(&self.text);
        (self.fed, self.route) = (heading, Route::Data(table.map(Box::new)));
        let as_data = self.feed();
        let has_cells = !self.data.cells.is_empty();
        if as_data.is_ok() && has_cells {
            return Ok(());
        }
        self.decoder.read_all(MAX_DOCUMENT_MIB, source, &mut self.text)?;
        let document = Document::new(&self.text);
        let mut arrays = anchored(&document).map_err(|fault| document.error(fault))?;
        if arrays.is_empty() && !games(&document).is_ok_and(|games| games.is_empty()) {
            let fault = Fault::new(0..0, "this is a Snake case, and not an array for Jump Game II");
            return Err(document.error(fault.of_kind(ErrorKind::OtherProblem)));
        }
        let fault = as_data.err();
        // Text that is only numbers and marks is data, whatever is wrong with it.
        let is_data = fault.as_ref().is_some_and(|it| it.kind != ErrorKind::NotData)
            && !self.text[heading..].contains(char::is_alphabetic);
        if arrays.is_empty() && !is_data {
            arrays = unanchored(&document).map_err(|fault| document.error(fault))?;
        }
        if arrays.is_empty() {
            let is_near = is_data
                || has_cells
                || self.text.trim().lines().count() == 1
                    && !self.text.starts_with(char::is_alphabetic);
            let nothing = Fault::new(0..0, "no array found; try something like [2,3,1,1,4]");
            return Err(self
                .locate(fault.filter(|_| is_near).unwrap_or(nothing.of_kind(ErrorKind::NoCase))));
        }
        let lines = document.lines_of(&arrays);
        self.route = Route::Document(document, arrays.into_iter(), lines.into_iter());
        Ok(())
    }

    /// Drops what has been read, and reads the next piece.
    fn advance(&mut self, source: Source) -> Result<(), TextError> {
        let start = self.data.row.at;
        if start >= self.base {
            self.earlier = Some(self.locate(Fault::new(start..start + 1, "")));
        }
        self.origin = self.origin.after(&self.text[..self.fed]);
        self.text.drain(..self.fed);
        (self.base, self.fed) = (self.base + self.fed, 0);
        if !self.data.cells.is_empty() {
            self.last_cell = self.base;
        }
        self.data.taken += core::mem::take(&mut self.given);
        self.data.cells.clear();
        self.decoder.read_past(self.text.len(), source, &mut self.text)?;
        let mut fed = self.feed();
        if self.base + self.text.len() - self.last_cell > MAX_GAP_MIB << 20 {
            let cause =
                alloc::format!("the limit on a stretch with no number is {MAX_GAP_MIB} MiB");
            fed = Err(Fault::new(self.base..self.base, cause));
        }
        self.failure = fed.err().map(|fault| self.locate(fault));
        Ok(())
    }

    /// Passes on as much of the piece as can't end inside a number.
    fn feed(&mut self) -> Result<(), Fault> {
        let rest = &self.text[self.fed..];
        let is_inside_quotes =
            |end: usize| rest[..end].bytes().fold(false, |odd, byte| odd ^ (byte == b'"'));
        let line_end = has(rest, |byte| byte == b'\n').then(|| rest.rfind('\n')).flatten();
        let cut = match line_end.or_else(|| rest.rfind([',', ';', ' ', '\t', ']'])) {
            _ if self.decoder.has_ended => rest.len(),
            Some(at) if !rest[at..].starts_with('\n') && is_inside_quotes(at) => {
                rest[..at].rfind('"').unwrap_or(0)
            }
            cut => cut.map_or(0, |at| at + 1),
        };
        let (piece, base) = (&rest[..cut], self.base + self.fed);
        self.fed += cut;
        match &mut self.route {
            Route::Data(Some(table)) => table.feed(piece, base, &mut self.data)?,
            _ => self.data.feed(piece, base)?,
        }
        match &mut self.route {
            _ if !self.decoder.has_ended => Ok(()),
            Route::Data(Some(table)) => table.finish(&mut self.data),
            _ => self.data.finish(),
        }
    }

    fn locate(&self, mut fault: Fault) -> TextError {
        if let Some(earlier) = self.earlier.clone().filter(|_| fault.span.start < self.base) {
            return TextError { cause: fault.cause, ..earlier };
        }
        fault.span =
            fault.span.start.saturating_sub(self.base)..fault.span.end.saturating_sub(self.base);
        fault.locate(&self.text, self.origin)
    }
}

/// The length of what comes before the numbers: titles, a table's header, or `nums =`.
fn heading(text: &str) -> (usize, Option<Table>) {
    let mut length = 0;
    let mut is_comment = false;
    for line in text.split_inclusive('\n') {
        if let Some(table) = Table::new(line.trim_end_matches('\n')) {
            return (length + line.len(), Some(table));
        }
        if let Some(value) =
            line.strip_prefix("nums").and_then(|rest| rest.trim_start().strip_prefix('='))
        {
            return (length + line.len() - value.len(), None);
        }
        // A row of `#` beside a comment is a banner, and not a number that was too wide for its column.
        let is_banner = is_comment || text[length + line.len()..].starts_with("# ");
        let is_title = !line.contains(|c: char| c.is_ascii_digit() || "=:({".contains(c))
            && !line.trim_start().starts_with(['[', '`']);
        if !is_title || is_placeholder(line) && !is_banner {
            break;
        }
        is_comment = line.starts_with("# ");
        length += line.len();
    }
    (length, None)
}
