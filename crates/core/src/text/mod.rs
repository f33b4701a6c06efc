//! The one reader for text as people type, paste and save it.
//!
//! There are two routes. A text that is all `data` or a `table` is read strictly, and `stream`ed if
//! it is long. Anything else is a `document`. That is cut into `tokens`, and one pass over those
//! collects its `literals`. The rules in `arrays` and `games` then choose among the literals, and a
//! `reading` says what they chose and what they passed over.

mod arrays;
mod blocks;
mod calls;
mod data;
mod decode;
mod document;
mod error;
mod game;
mod games;
mod html;
mod label;
mod leetcode;
mod level;
mod list;
mod literals;
mod number;
mod prefix;
mod read;
mod reading;
mod records;
mod rows;
mod scanner;
mod stream;
mod table;
mod tokens;
mod value;
mod whole;

pub use decode::{Source, decode, source};
pub use error::{ErrorKind, TextError};
pub use html::without_markup;
pub use level::read_level;
pub use read::{AnyCase, problem_of, read_any, read_cases, read_cells, read_moves, read_text};
pub use reading::{Case, Mention, Reading};
pub use stream::ArrayReader;
