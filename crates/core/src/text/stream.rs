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
const TRIAL_BYTES: usize = 256 << 10;
/// The most text that may go by in data without a number.
const MAX_GAP_MIB: usize = 1;
const MAX_STREAMED_CELLS: usize = 1_000_000_000;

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
        let (scanner, mut trial) = (Scanner::new(piece), Scanner::new(piece));
        let mut read = Ok(true);
        while let Ok(true) = read {
            read = trial.next(piece);
        }
        let has_cells = !trial.data.cells.is_empty();
        let mut found = None;
        if read.is_err() || !has_cells {
            decoder.read_all(MAX_DOCUMENT_MIB)?;
            let document = Document::new(&decoder.text);
            // Text that is only numbers and marks is data, whatever is wrong with it.
            let is_data = read.as_ref().is_err_and(|fault| fault.kind == ErrorKind::Invalid)
                && !decoder.text[scanner.data.offset..].contains(char::is_alphabetic);
            let arrays = in_document(&document, is_data)
                .map_err(|fault| decoder.explain(document.error(fault)))?;
            if arrays.is_empty() {
                let text = &decoder.text;
                let is_one_line =
                    !text.trim().contains('\n') && !text.starts_with(char::is_alphabetic);
                let nothing = Fault::new(0..0, "no array found; try something like [2,3,1,1,4]");
                let fault = read.err().filter(|_| is_data || has_cells || is_one_line);
                return Err(
                    decoder.explain(fault.unwrap_or(nothing).locate(text, Place::default()))
                );
            }
            found = Some(arrays.into_iter());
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
            let piece = Piece {
                text: &self.decoder.text,
                base: self.base,
                is_last: self.decoder.has_ended,
            };
            let has_ended = self.scanner.next(piece).map_err(|fault| self.locate(fault))?;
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
                return Err(self.locate(Fault::at(self.scanner.data.start, cause)));
            }
            if has_ended || piece.is_last {
                return Ok(has_ended.then(|| Case {
                    value,
                    warnings: take(&mut data.warnings),
                    line: None,
                }));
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
            self.earlier = Some(self.locate(Fault::at(data.start, "")));
        }
        self.origin =
            self.origin.after(self.decoder.text.drain(..data.offset - self.base).as_str());
        self.base = data.offset;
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

/// If it `is_data` with a fault, only an anchor can show that an array is meant.
fn in_document(document: &Document, is_data: bool) -> Result<Vec<Case<Vec<u32>>>, Fault> {
    let mut arrays = anchored(document)?;
    if arrays.is_empty() && !games(document).is_ok_and(|games| games.is_empty()) {
        let fault = Fault::new(0..0, "this is a Snake case, and not an array for Jump Game II");
        return Err(fault.of_kind(ErrorKind::OtherProblem));
    }
    if arrays.is_empty() && !is_data {
        arrays = unanchored(document)?;
    }
    Ok(document
        .cases(arrays, |nums| min_jumps(nums).map_or("-1".into(), |jumps| format!("{jumps}"))))
}
