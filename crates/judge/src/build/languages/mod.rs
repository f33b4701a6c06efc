//! One file for each language: how its code becomes a program that answers cases.
//!
//! Every harness reads one case a line from the file named by `JUDGE_CASES`. That is the length and
//! the cells for Jump; or the width, the height, the count of food, its cells and the moves for
//! Snake. It answers on a line of the file named by `JUDGE_RESULTS`:
//!
//! - `ready`, once, after any `note TEXT` lines; or `compile_error` if there is nothing to run;
//! - then for each case `= ANSWERS`, `runtime_error` or `memory_limit`;
//! - or at any time `missing ADVICE`, if the machine lacks a library.

/// A file in `harness`, or in one of its folders, to be written under its own name.
macro_rules! harness_file {
    ($name:literal) => {
        harness_file!("", $name)
    };
    ($folder:literal, $name:literal) => {
        File::new($name, include_str!(concat!("../../../harness/", $folder, $name)))
    };
}

mod c;
mod cpp;
mod csharp;
mod go;
mod java;
mod javascript;
mod native;
mod python;
mod rust;
mod typescript;

use super::recipe::{Job, Recipe};
use super::repair::{BuildFailure, Repair};
use crate::error::JudgeError;
use crate::language::Language;

pub(crate) struct Toolchain {
    pub(crate) libraries: &'static [Library],
    /// The ways to build a text, the best first. Without a solution, they only check the text.
    pub(crate) recipes: fn(&Job) -> Result<Vec<Recipe>, JudgeError>,
    /// A repair that only this language needs.
    pub(crate) repair: fn(&BuildFailure) -> Option<Repair>,
    /// What a compiler or a crash printed, without what is of no use to the user.
    pub(crate) tidy: fn(&str) -> String,
}

/// One that LeetCode has and the judge can't supply.
pub(crate) struct Library {
    /// A pattern for the compiler's errors when it is wanted.
    pub(crate) sign: &'static str,
    /// Its name and how to get it.
    pub(crate) advice: &'static str,
}

impl Toolchain {
    pub(crate) fn of(language: Language) -> &'static Self {
        match language {
            Language::Python => &python::TOOLCHAIN,
            Language::Cpp => &cpp::TOOLCHAIN,
            Language::Java => &java::TOOLCHAIN,
            Language::JavaScript => &javascript::TOOLCHAIN,
            Language::Rust => &rust::TOOLCHAIN,
            Language::Go => &go::TOOLCHAIN,
            Language::TypeScript => &typescript::TOOLCHAIN,
            Language::C => &c::TOOLCHAIN,
            Language::CSharp => &csharp::TOOLCHAIN,
        }
    }
}
