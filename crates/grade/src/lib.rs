//! Marks a class, and gives no mark under 100 without evidence.
//!
//! 1. `archive` lists the download, and `roster` shares its files out by the names of the `sites`.
//! 2. For each student, `unpack` reads their files and `assess` judges them. What that finds is
//!    `saved` for the next run.
//! 3. `mark` turns each `finding` into a mark by the teacher's `rubric`, and that into a `row`.
//! 4. `export` writes the rows for the teacher, the students and the course site.

mod archive;
mod assess;
mod canvas;
mod csv_text;
pub mod export;
mod finding;
mod mark;
mod roster;
mod row;
mod rubric;
mod saved;
mod sites;
mod unpack;

pub use archive::is_clutter;
pub use assess::Assessor;
pub use csv_text::csv_line;
pub use finding::Assessment;
pub use roster::{Class, Student};
pub use row::{Columns, Row, rows};
pub use rubric::Rubric;
pub use sites::Site;
use snake_judge::regex;
