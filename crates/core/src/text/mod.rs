//! The one reader for text as people type, paste and save it.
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
mod scanner;
mod stream;
mod table;
mod value;

pub use decode::{Source, decode, source};
pub use document::Case;
pub use error::{ErrorKind, TextError};
pub use html::without_markup;
pub use level::read_level;
pub use read::{problem_of, read_cases, read_cells, read_moves};
pub use stream::ArrayReader;
