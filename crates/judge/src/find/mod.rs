//! From a file of any kind to the list of solutions in it.

mod file;
mod finding;
mod fingerprint;
mod ipython;
mod load;
mod notebook;
mod notes;
mod rivals;
mod solutions;
mod source;

pub(crate) use self::file::File;
pub(crate) use self::finding::Finding;
pub use self::load::Input;
pub(crate) use self::load::neighbour;
pub(crate) use self::notebook::Cells;
pub(crate) use self::rivals::rivals;
pub use self::solutions::{Solution, Solutions, find};
pub(crate) use self::source::{NO_INPUT, SourceFile, reads_input};
