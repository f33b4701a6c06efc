//! The one reader for text as people type, paste and save it.
//!
//! Large inputs come from a *source*: a function that fills the buffer it is given and returns
//! how many bytes it wrote, 0 at the end. It may return a `Result`, as `|buffer| file.read(buffer)`
//! does. The encoding is detected.
//!
//! There are two routes. A text that is all `data` or a `table` is read strictly, and `stream`ed if
//! it is long. Anything else is a `document`, which is searched for the anchors of `arrays` or of
//! `games`. Only the best kind of anchor that it has counts, and the rest of it is ignored.

mod arrays;
mod code;
mod data;
mod decode;
mod document;
mod error;
mod game;
mod games;
mod html;
mod label;
mod level;
mod number;
mod read;
mod stream;
mod table;
mod value;

pub use decode::{ReadResult, decode, source};
pub use error::TextError;
pub use game::Case;
pub use html::without_markup;
pub use level::read_level;
pub use read::{
    JumpCase, problem_of, read_array, read_case, read_cases, read_cells, read_jump_case, read_moves,
};
pub use stream::ArrayReader;
