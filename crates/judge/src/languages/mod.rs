//! One file for each language: how its code reads, and how it becomes a program that answers cases.
//!
//! Every harness reads one case a line from the file named by `JUDGE_CASES`. That is the length and
//! the cells for Jump; or the width, the height, the count of food, its cells and the moves for
//! Snake. It answers on a line of the file named by `JUDGE_RESULTS`:
//!
//! - `ready`, once, after any `note TEXT` lines; or `compile_error` if there is nothing to run;
//! - then for each case `= ANSWERS`, `runtime_error` or `memory_limit`;
//! - or at any time `missing ADVICE`, if the machine lacks a library.

mod c;
mod cpp;
mod csharp;
mod dialect;
mod go;
mod java;
mod javascript;
mod native;
mod python;
mod rust;
mod typescript;

use std::path::Path;

pub(crate) use dialect::Dialect;
#[cfg(unix)]
pub(crate) use dialect::{Job, Purpose, Recipe, Step};
use snake_core::named_choices;
use snake_core::text::Problem;

use crate::outline::regex;

/// A language that the judge can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// Python 3.9 or later.
    Python,
    /// C++, to the newest standard that the compiler has.
    Cpp,
    /// Java.
    Java,
    /// JavaScript, on Node.
    JavaScript,
    /// Rust, in the newest edition that builds it.
    Rust,
    /// Go.
    Go,
    /// TypeScript, on Node.
    TypeScript,
    /// C.
    C,
    /// C#, on .NET.
    CSharp,
}
named_choices!(Language {
    Python => "python",
    Cpp => "cpp",
    Java => "java",
    JavaScript => "javascript",
    Rust => "rust",
    Go => "go",
    TypeScript => "typescript",
    C => "c",
    CSharp => "csharp",
});

impl Language {
    pub(crate) fn dialect(self) -> &'static Dialect {
        match self {
            Self::Python => &python::DIALECT,
            Self::Cpp => &cpp::DIALECT,
            Self::Java => &java::DIALECT,
            Self::JavaScript => &javascript::DIALECT,
            Self::Rust => &rust::DIALECT,
            Self::Go => &go::DIALECT,
            Self::TypeScript => &typescript::DIALECT,
            Self::C => &c::DIALECT,
            Self::CSharp => &csharp::DIALECT,
        }
    }

    /// The usual name and the text of a file to start from.
    pub fn starter(self, problem: Problem) -> (&'static str, &'static str) {
        let starter = self.dialect().starter.of(problem);
        (starter.name, starter.text)
    }

    /// The language that the extension of `path` names.
    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        let names_it =
            |language: &Self| language.dialect().extensions.contains(&extension.as_str());
        Self::ALL.iter().copied().find(names_it)
    }

    /// By the file's extension, or by its text if that says nothing.
    pub(crate) fn of(path: &Path, text: &str) -> Option<Self> {
        use Language::{C, CSharp, Cpp, Go, Java, JavaScript, Python, Rust, TypeScript};
        if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("txt")) {
            return Self::of_file(path);
        }
        // Of two that look alike, the one with the narrower sign is asked first.
        [Python, Rust, Go, Cpp, C, CSharp, Java, TypeScript, JavaScript]
            .into_iter()
            .find(|language| regex(language.dialect().sign).is_match(text))
    }

    /// As in `.py .cpp`.
    pub(crate) fn extensions() -> String {
        let usual =
            Self::ALL.iter().map(|language| format!(".{}", language.dialect().extensions[0]));
        usual.collect::<Vec<_>>().join(" ")
    }
}
