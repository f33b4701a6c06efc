use alloc::string::String;
use alloc::vec::Vec;

use crate::snake::Record;

/// A Snake case that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The board, food and moves.
    pub record: Record,
    /// What was left out of the text, or is probably a slip, such as food off the board.
    pub warnings: Vec<String>,
}

/// Adds the warning that the record itself calls for.
impl From<Record> for Case {
    fn from(record: Record) -> Self {
        let warnings = record.food_warning().into_iter().collect();
        Self { record, warnings }
    }
}
