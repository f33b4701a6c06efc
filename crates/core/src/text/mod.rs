//! The one reader for text as people type, paste and save it.
//!
//! Large inputs come from a *source*: a function that fills the buffer it is given and returns
//! how many bytes it wrote, 0 at the end. It may return a `Result`, as `|buffer| file.read(buffer)`
//! does. The encoding is detected.
//!
//! Whatever might be data is used, warned about or refused: it is never dropped in silence.
//!
//! Text goes through the modules in this order, and each imports only from those before it:
//!
//! 1. `decode` makes characters of bytes, and `input` makes those plain.
//! 2. `lexer` makes a token of every character, and `parser` nests the tokens of one statement. It
//!    streams a long `row` of numbers, and hands a `table` to the CSV reader.
//! 3. `grammar` says what a value, an assignment and a call look like.
//! 4. `reader` gives every token of a statement its meaning, and `found` collects the cases.

mod decode;
mod error;
mod found;
mod game;
mod gap;
mod grammar;
mod html;
mod input;
mod label;
mod level;
mod lexer;
mod number;
mod parser;
mod read;
mod reader;
mod row;
mod table;
mod token;

pub use decode::ReadResult;
#[doc(hidden)]
pub use decode::decode;
pub use error::TextError;
pub use game::Case;
pub use html::without_markup;
pub use input::source;
pub use level::read_level;
pub use read::{
    ArrayReader, JumpCase, problem_of, read_array, read_case, read_cases, read_cells,
    read_jump_case, read_moves,
};
