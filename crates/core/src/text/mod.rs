//! The one reader for text as people type, paste and save it.
//!
//! Large inputs come from a *source*: a function that fills the buffer it is given and returns
//! how many bytes it wrote, 0 at the end. UTF-8 and UTF-16 are both understood.

mod array;
mod case;
mod error;
mod fields;
mod input;
mod level;
mod line;
mod number;
mod row;
mod table;
mod value;

pub use array::{ArrayReader, read_array};
pub use case::{Case, read_case, read_cases};
pub use error::TextError;
pub use fields::{read_cells, read_moves};
pub use level::read_level;

/// A source for bytes that are already in memory.
pub fn source(mut bytes: &[u8]) -> impl FnMut(&mut [u8]) -> usize {
    move |buffer| {
        let (now, later) = bytes.split_at(bytes.len().min(buffer.len()));
        buffer[..now.len()].copy_from_slice(now);
        bytes = later;
        now.len()
    }
}
