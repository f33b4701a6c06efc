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

/// One that LeetCode has and the judge can't supply.
pub(super) struct Library {
    /// A pattern for the compiler's errors when it is wanted.
    pub(super) sign: &'static str,
    /// Its name and how to get it.
    pub(super) advice: &'static str,
}

pub(super) const LIBRARIES: [Library; 4] = [
    Library {
        sign: "UT_hash_handle",
        advice: "uthash, which LeetCode has: install it (uthash-dev on Debian), or put uthash.h beside the file",
    },
    Library {
        sign: r"github.com/emirpasic/gods|undefined: (array(list|stack|queue)|(singly|doubly)linkedlist|linkedlist(stack|queue)|(hash|tree|linkedhash)(set|map)|(redblack|avl)tree|binaryheap|priorityqueue|circularbuffer)\b",
        advice: "the gods package, which LeetCode has. The judge builds with the standard library alone, \
            so use container/list, or `go get github.com/emirpasic/gods` in a module of your own",
    },
    Library {
        sign: "(import|crate|module|crate or module) `itertools",
        advice: "the itertools crate, which LeetCode has. The judge builds with rustc alone, so \
            use the standard library's iterators, or `cargo add itertools` in a project of your own",
    },
    Library {
        sign: r"(import|crate|module|crate or module) `(rand|regex)\b",
        advice: "the rand or regex crate, which LeetCode has. The judge builds with rustc alone, so \
            do without it, or `cargo add` it in a project of your own",
    },
];

/// The ways to build a text, the best first. Without a solution, they only check the text.
pub(super) fn recipes(job: &Job) -> Result<Vec<Recipe>, JudgeError> {
    match job.source.language {
        Language::Python => python::recipes(job),
        Language::Cpp => cpp::recipes(job),
        Language::Java => java::recipes(job),
        Language::JavaScript => Ok(vec![javascript::recipe(job, "judged.js")?]),
        Language::Rust => rust::recipes(job),
        Language::Go => go::recipes(job),
        Language::TypeScript => typescript::recipes(job),
        Language::C => c::recipes(job),
        Language::CSharp => csharp::recipes(job),
    }
}

/// A repair that only one language needs.
pub(super) fn repair(failure: &BuildFailure) -> Option<Repair> {
    match failure.source.language {
        Language::Python => python::bracket_old_prints(failure),
        Language::Java => java::repair(failure),
        Language::Rust => rust::drop_own_solution_import(failure),
        Language::Go => go::repair(failure),
        Language::TypeScript => typescript::pass_over_other_errors(failure),
        _ => None,
    }
}

/// What a compiler or a crash printed, without what is of no use to the user.
pub(super) fn tidy(language: Language, output: &str) -> String {
    match language {
        Language::C | Language::Cpp => native::tidy(output),
        Language::Java => output.replace(java::IMPORTS, ""),
        Language::Rust => rust::without_warnings(output),
        Language::Go => go::tidy(output),
        _ => output.into(),
    }
}
