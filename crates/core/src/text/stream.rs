//! Reads arrays one at a time, in little memory if the text is all data.

use alloc::format;
use alloc::vec::{IntoIter, Vec};
use core::mem::take;

use super::data::Piece;
use super::decode::{Decoder, Source};
use super::document::MAX_DOCUMENT_MIB;
use super::error::{ErrorKind, Fault, Place, TextError};
use super::number::is_placeholder;
use super::read::arrays_in_document;
use super::reading::{Case, Mention, Reading};
use super::scanner::Scanner;
use crate::grouped;
use crate::jump::{Greedy, MAX_CELLS};

/// A text that is data for this long is taken to be data to its end.
const TRIAL_BYTES: usize = 128 << 10;
/// The most text that may go by in data without a number.
const MAX_GAP_MIB: usize = 1;
const MAX_STREAMED_CELLS: usize = 1_000_000_000;
pub(super) const NO_ARRAY: &str = "no array found; try something like [2,3,1,1,4]";

/// Reads the arrays in a text, however long they are. As an iterator, it gives each one whole.
pub struct ArrayReader<'a> {
    decoder: Decoder<'a>,
    /// The arrays of a document, which is read whole.
    found: Option<IntoIter<Case<Vec<u32>>>>,
    passed_over: Vec<Mention>,
    scanner: Scanner,
    /// The offset and the place at which the decoder's text starts.
    base: usize,
    origin: Place,
    /// Points at the start of the array in hand, once the text with that is gone.
    earlier: Option<TextError>,
}

impl<'a> ArrayReader<'a> {
    /// A text with no array is an error. With a `line`, only the lists on that line are read.
    pub fn new(source: Source<'a>, line: Option<u64>) -> Result<Self, TextError> {
        let mut decoder = Decoder::new(source);
        decoder.read_past(TRIAL_BYTES)?;
        let piece = Piece { text: &decoder.text, base: 0, is_last: decoder.has_ended };
        let (scanner, as_data) = (Scanner::new(piece), try_as_data(piece));
        let (mut found, mut passed_over) = (None, Vec::new());
        if as_data.is_err() || line.is_some() {
            decoder.read_all(MAX_DOCUMENT_MIB)?;
            let reading = arrays_in_document(&decoder.text, line, as_data.err());
            let reading = reading.map_err(|error| decoder.explain(error))?;
            (found, passed_over) = (Some(reading.cases.into_iter()), reading.passed_over);
        }
        let origin = Place::default();
        Ok(Self { decoder, found, passed_over, scanner, base: 0, origin, earlier: None })
    }

    /// The lists of a document that were not taken for cases.
    pub fn passed_over(&self) -> &[Mention] {
        &self.passed_over
    }

    /// Reads every array whole.
    pub fn read_all(mut self) -> Result<Reading<Vec<u32>>, TextError> {
        let passed_over = take(&mut self.passed_over);
        Ok(Reading { cases: self.collect::<Result<_, _>>()?, passed_over })
    }

    /// Solves the next array as its cells go by, so that it need not fit in memory.
    pub fn next_solved(&mut self) -> Result<Option<Case<Greedy>>, TextError> {
        self.next_into(Greedy::push, MAX_STREAMED_CELLS)
    }

    /// Makes a value of the next array, by giving it to `add` some cells at a time.
    fn next_into<T: Default>(
        &mut self,
        add: fn(&mut T, &[u32]),
        most_cells: usize,
    ) -> Result<Option<Case<T>>, TextError> {
        let mut value = T::default();
        if let Some(found) = &mut self.found {
            let Some(case) = found.next() else { return Ok(None) };
            add(&mut value, &case.value);
            return Ok(Some(case.map(|_| value)));
        }
        let mut cells = 0;
        loop {
            let (text, is_last) = (&self.decoder.text, self.decoder.has_ended);
            let read = self.scanner.next(Piece { text, base: self.base, is_last });
            let has_ended = read.map_err(|fault| self.locate(fault))?;
            let data = &mut self.scanner.data;
            // One number by itself may yet turn out to be a count.
            if has_ended || data.cells.len() > 1 {
                add(&mut value, &data.cells);
                cells += data.cells.len();
                data.cells.clear();
            }
            if cells > most_cells {
                let cause =
                    format!("the limit on this array is {} cells", grouped(most_cells as u64));
                return Err(self.locate(self.scanner.data.fault(cause)));
            }
            if has_ended || is_last {
                let warnings = take(&mut data.warnings);
                return Ok(has_ended.then_some(Case { value, warnings, mention: None }));
            }
            self.advance()?;
        }
    }

    /// Drops what has been read, and reads the next piece.
    fn advance(&mut self) -> Result<(), TextError> {
        let data = &self.scanner.data;
        if self.base + self.decoder.text.len() - data.last_number > MAX_GAP_MIB << 20 {
            let cause = format!("the limit on a stretch with no number is {MAX_GAP_MIB} MiB");
            return Err(self.locate(Fault::at(data.offset, cause)));
        }
        if data.start >= self.base {
            self.earlier = Some(self.locate(data.fault("")));
        }
        let read = data.offset - self.base;
        self.origin = self.origin.after(self.decoder.text.drain(..read).as_str());
        self.base += read;
        self.decoder.read_past(self.decoder.text.len())
    }

    fn locate(&self, mut fault: Fault) -> TextError {
        if let Some(earlier) = self.earlier.clone().filter(|_| fault.span.start < self.base) {
            return self.decoder.explain(TextError { cause: fault.cause, ..earlier });
        }
        fault.span = fault.span.start - self.base..fault.span.end - self.base;
        self.decoder.explain(fault.locate(&self.decoder.text, self.origin))
    }
}

impl Iterator for ArrayReader<'_> {
    type Item = Result<Case<Vec<u32>>, TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_into(Vec::extend_from_slice, MAX_CELLS).transpose()
    }
}

/// The fault is what to say if no array is found in the text as a document either. Its kind is
/// `Invalid` if the text is only numbers and marks.
fn try_as_data(piece: Piece) -> Result<(), Fault> {
    let mut trial = Scanner::new(piece);
    let has_words = piece.text[trial.data.offset..].contains(char::is_alphabetic);
    let mut read = Ok(true);
    while let Ok(true) = read {
        read = trial.next(piece);
    }
    let has_cells = !trial.data.cells.is_empty();
    let is_one_line =
        !piece.text.trim().contains('\n') && !piece.text.starts_with(char::is_alphabetic);
    let blames_a_placeholder =
        |fault: &Fault| piece.text.get(fault.span.clone()).is_some_and(is_placeholder);
    match read {
        Ok(_) if has_cells => Ok(()),
        Err(fault) if !has_words && fault.kind == ErrorKind::Invalid => Err(fault),
        Err(fault) if has_cells || is_one_line || blames_a_placeholder(&fault) => {
            Err(fault.of_kind(ErrorKind::NoCase))
        }
        _ => Err(Fault::new(0..0, NO_ARRAY).of_kind(ErrorKind::NoCase)),
    }
}
