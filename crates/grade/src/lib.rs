//! Marks a class, and gives no mark under 100 without evidence.
//!
//! 1. `archive` lists the download, and `roster` shares its files out by the names of the `sites`.
//! 2. For each student, `unpack` reads their files and `assess` judges them. The `runner` does that
//!    on every core, and what it finds is `saved` for the next run.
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
mod runner;
mod saved;
mod sites;
mod unpack;

pub use archive::is_clutter;
pub use assess::Assessor;
pub use csv_text::csv_line;
pub use finding::{Assessment, Status};
pub use roster::{Class, Student};
pub use row::{Columns, Row, rows};
pub use rubric::Rubric;
pub use runner::run_in_order;
pub use sites::Site;

fn regex(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("the patterns are fixed, and tests use each")
}

/// It may differ between releases.
fn hash_of(value: impl std::hash::Hash) -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
