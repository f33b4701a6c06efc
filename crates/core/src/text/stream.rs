//! Reads arrays one at a time, in little memory if the text is all data.

use alloc::format;
use alloc::vec::{IntoIter, Vec};
use core::mem::take;

use super::arrays::{anchored, unanchored};
use super::data::Piece;
use super::decode::{Decoder, Source};
use super::document::{Case, Document, MAX_DOCUMENT_MIB};
use super::error::{ErrorKind, Fault, Place, TextError};
use super::games::games;
use super::scanner::Scanner;
use crate::grouped;
use crate::jump::{Greedy, MAX_CELLS, min_jumps};

/// A text that is data for this long is taken to be data to its end.
const TRIAL_BYTES: usize = 128 << 10;
/// The most text that may go by in data without a number.
const MAX_GAP_MIB: usize = 1;
const MAX_STREAMED_CELLS: usize = 1_000_000_000;
const NO_ARRAY: &str = "no array found; try something like [2,3,1,1,4]";

/// Reads the arrays in a text, however long they are. As an iterator, it gives each one whole.
pub struct ArrayReader<'a> {
    decoder: Decoder<'a>,
    /// The arrays of a document, which is read whole.
    found: Option<IntoIter<Case<Vec<u32>>>>,
    scanner: Scanner,
    /// The offset and the place at which the decoder's text starts.
    base: usize,
    origin: Place,
    /// Points at the start of the array in hand, once the text with that is gone.
    earlier: Option<TextError>,
}

impl<'a> ArrayReader<'a> {
    /// A text with no array is an error.
    pub fn new(source: Source<'a>) -> Result<Self, TextError> {
        let mut decoder = Decoder::new(source);
        decoder.read_past(TRIAL_BYTES)?;
        let piece = Piece { text: &decoder.text, base: 0, is_last: decoder.has_ended };
        let (scanner, mut found) = (Scanner::new(piece), None);
        if let Err(fault) = try_as_data(piece) {
            decoder.read_all(MAX_DOCUMENT_MIB)?;
            let document = Document::new(&decoder.text);
            let error = |fault| decoder.explain(document.error(fault));
            found = Some(in_document(&document, fault).map_err(error)?.into_iter());
        }
        Ok(Self { decoder, found, scanner, base: 0, origin: Place::default(), earlier: None })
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
            let Some(Case { value: nums, warnings, line }) = found.next() else { return Ok(None) };
            add(&mut value, &nums);
            return Ok(Some(Case { value, warnings, line }));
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
                return Ok(has_ended.then_some(Case { value, warnings, line: None }));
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
    match read {
        Ok(_) if has_cells => Ok(()),
        Err(fault) if !has_words && fault.kind == ErrorKind::Invalid => Err(fault),
        Err(fault) if has_cells || is_one_line => Err(fault.of_kind(ErrorKind::NoCase)),
        _ => Err(Fault::new(0..0, NO_ARRAY).of_kind(ErrorKind::NoCase)),
    }
}

fn in_document(document: &Document, as_data: Fault) -> Result<Vec<Case<Vec<u32>>>, Fault> {
    let mut arrays = anchored(document)?;
    if arrays.is_empty() && !games(document).is_ok_and(|games| games.is_empty()) {
        let fault = Fault::new(0..0, "this is a Snake case, and not an array for Jump Game II");
        return Err(fault.of_kind(ErrorKind::OtherProblem));
    }
    if arrays.is_empty() && as_data.kind == ErrorKind::NoCase {
        arrays = unanchored(document)?;
    }
    let answer = |nums: &Vec<u32>| min_jumps(nums).map_or("-1".into(), |jumps| format!("{jumps}"));
    if arrays.is_empty() { Err(as_data) } else { Ok(document.cases(arrays, answer)) }
}
