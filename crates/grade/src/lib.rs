//! Marks a class. By itself it gives only 100 and 0, and any other figure waits for the teacher.
//!
//! 1. `archive` lists the download, and `roster` shares its files out by the names of the `sites`.
//! 2. For each student, `unpack` reads their files, `candidates` picks the solutions in them, and
//!    `assess` judges those. What that finds is `saved` for the next run.
//! 3. Each `finding` belongs to a `group`. `mark` gives it a mark or a suggestion by the teacher's
//!    `rubric`, and that goes into a `row`.
//! 4. `export` writes the rows for the teacher, the students and the course site.

mod archive;
mod assess;
mod candidates;
mod canvas;
mod csv_text;
mod decision;
pub mod export;
mod finding;
mod group;
mod mark;
mod points;
mod roster;
mod row;
mod rubric;
mod saved;
mod sections;
mod sites;
mod starter;
mod unpack;

pub use archive::is_clutter;
pub use assess::{Assessor, Assignment};
pub use csv_text::csv_line;
pub use decision::Decision;
pub use finding::{Assessment, RowVerdict};
pub use mark::{Confirmed, Marker, Suggestion};
pub use roster::{Class, Student};
pub use row::{Columns, Row};
pub use rubric::{MarkedWork, Rubric};
pub use sites::Site;
use snake_judge::regex;
pub use starter::Starter;

/// It never changes, so it may be stored.
pub fn checksum(bytes: &[u8]) -> String {
    format!("{:08x}", rawzip::crc32(bytes))
}
