//! From a file to the function in it that is to be judged.

mod file;
mod load;
mod notebook;
mod notes;
mod solution;
mod source;
mod summary;

pub(crate) use self::file::File;
pub(crate) use self::load::{load, neighbour};
pub(crate) use self::notebook::Cells;
pub(crate) use self::solution::Finding;
pub(crate) use self::source::{NO_INPUT, SourceFile, reads_input};
pub use self::summary::Summary;
