//! How each language's file becomes a program that answers cases.
//!
//! Every harness reads one case a line from the file named by `JUDGE_CASES`, and answers on a line
//! of the one named by `JUDGE_RESULTS`:
//!
//! - `ready`, once, after any `note TEXT` lines; or `compile_error` if there is nothing to run;
//! - then for each case `= ANSWERS`, `runtime_error` or `memory_limit`.

mod cpp;
mod java;
mod rust;

use std::path::Path;

use snake_core::named_choices;

use crate::Problem;
use crate::outline::regex;
use crate::source::Source;

/// A language that the judge can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// Python 3.
    Python,
    /// C++20.
    Cpp,
    /// Java.
    Java,
    /// JavaScript, on Node.
    JavaScript,
    /// Rust 2021.
    Rust,
}
named_choices!(Language {
    Python => "python",
    Cpp => "cpp",
    Java => "java",
    JavaScript => "javascript",
    Rust => "rust",
});

/// A program and its arguments. The program is the first of its names that is on `PATH`.
#[derive(Clone)]
pub(crate) struct Step {
    pub(crate) names: &'static [&'static str],
    pub(crate) arguments: Vec<String>,
}

impl Step {
    fn new(names: &'static [&'static str], arguments: &str) -> Self {
        Self { names, arguments: arguments.split_whitespace().map(String::from).collect() }
    }
}

/// What to write and run in an empty folder.
pub(crate) struct Recipe {
    /// The first is the user's code, and messages show their own path in its place.
    pub(crate) files: Vec<(&'static str, String)>,
    /// Ways to compile, tried in turn.
    pub(crate) compile: Vec<Step>,
    pub(crate) run: Step,
}

impl Language {
    /// The usual name and the text of a file to start from.
    pub fn starter(self, problem: Problem) -> (&'static str, &'static str) {
        macro_rules! starter {
            ($jump:literal, $snake:literal) => {
                match problem {
                    Problem::Jump => ($jump, include_str!(concat!("../../starters/", $jump))),
                    Problem::Snake => ($snake, include_str!(concat!("../../starters/", $snake))),
                }
            };
        }
        match self {
            Self::Python => starter!("jump_game.py", "snake_game.py"),
            Self::Cpp => starter!("jump_game.cpp", "snake_game.cpp"),
            Self::Java => starter!("Solution.java", "SnakeGame.java"),
            Self::JavaScript => starter!("jump_game.js", "snake_game.js"),
            Self::Rust => starter!("jump_game.rs", "snake_game.rs"),
        }
    }

    /// By the file's extension, or by its text if that says nothing.
    pub(crate) fn of(path: &Path, text: &str) -> Option<Self> {
        let signs = [
            (Self::Python, "py py3", r"(?m)^\s*def \w+\(.*:"),
            (Self::Rust, "rs", r"\bfn \w+\("),
            (Self::Cpp, "cpp cc cxx c++ h hpp", r"vector\s*<"),
            (Self::Java, "java", r"\bint\s*\[\]"),
            (Self::JavaScript, "js mjs cjs", r"\b(function|const|var|let)\b"),
        ];
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let found = signs.iter().find(|(_, extensions, pattern)| match extension.as_str() {
            "" | "txt" => regex(pattern).is_match(text),
            _ => extensions.split(' ').any(|known| known == extension),
        });
        found.map(|&(language, ..)| language)
    }
}

/// `None` if the file holds nothing that looks like a solution.
pub(crate) fn recipe(source: &Source, memory_mib: u32, notes: &mut Vec<String>) -> Option<Recipe> {
    let script = |name, harness_name, harness: &str, run| Recipe {
        files: vec![(name, source.text.clone()), (harness_name, harness.into())],
        compile: Vec::new(),
        run,
    };
    match source.language {
        Language::Python => {
            let run = Step::new(&["python3", "python"], "-B -u -X utf8 harness.py");
            Some(script("judged.py", "harness.py", include_str!("../../harness/harness.py"), run))
        }
        Language::JavaScript => {
            // A heap smaller than the limit makes the collector run before the judge would stop it.
            let flags = format!(
                "--stack-size=50000 --max-old-space-size={} harness.cjs",
                memory_mib * 3 / 4
            );
            Some(script(
                "judged.js",
                "harness.cjs",
                include_str!("../../harness/harness.cjs"),
                Step::new(&["node", "nodejs"], &flags),
            ))
        }
        Language::Cpp => cpp::recipe(source, notes),
        Language::Java => java::recipe(source, memory_mib, notes),
        Language::Rust => rust::recipe(source, notes),
    }
}

/// What to say when a file holds no solution.
pub(crate) fn wanted(problem: Problem) -> &'static str {
    match problem {
        Problem::Jump => {
            "No solution was found: it needs a function or method `jump` that takes the array."
        }
        Problem::Snake => {
            "No solution was found: it needs a class such as `SnakeGame`, with a method `move`."
        }
    }
}

/// Advice for a file that has failed.
pub(crate) fn advice(source: &Source) -> Option<&'static str> {
    let python_2 = concat!(
        r"(?m)\bprint +[^\s(=]|^\s*print  +$|except +[\w.]+ *, *\w+ *:|raise +\w+ *,|<>|\b\d+L\b",
        r"|\.(has_key|iteritems)\(|\bsys\.maxint\b|(import|from) Queue\b",
    );
    let is_old = source.language == Language::Python && regex(python_2).is_match(&source.code);
    is_old
        .then_some("This looks like Python 2. The judge runs Python 3, and supplies only `xrange`.")
}

/// A compiler's or a solution's output, with the user's own file and lines in it.
pub(crate) fn as_the_user_knows_it(output: &str, copy: &str, source: &Source) -> String {
    output.replace(java::IMPORTS, "").replace(copy, &source.path.to_string_lossy())
}
