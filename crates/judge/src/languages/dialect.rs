//! What the judge must know about a language.

use std::ffi::OsString;
use std::path::PathBuf;

use snake_core::text::Problem;

use crate::JudgeError;
use crate::find::Finding;
use crate::outline::{Function, Syntax, line_at};
use crate::repair::{Breakage, Repair};
use crate::source::Source;

pub(crate) struct Dialect {
    /// The usual one first.
    pub(crate) extensions: &'static [&'static str],
    /// A pattern that tells the language of a file with no extension.
    pub(crate) sign: &'static str,
    pub(crate) syntax: Syntax,
    /// A pattern for an import. It captures the `whole`, and may capture the `names` it brings.
    pub(crate) import: Option<&'static str>,
    pub(crate) signature: ForEach<&'static str>,
    pub(crate) starter: ForEach<Starter>,
    pub(crate) libraries: &'static [Library],
    /// The ways to build a text, the best first. Without a solution, they only check the text.
    pub(crate) recipes: fn(&Job) -> Result<Vec<Recipe>, JudgeError>,
    /// A repair that only this language needs.
    pub(crate) repair: fn(&Breakage) -> Option<Repair>,
    /// What a compiler or a crash printed, without what is of no use to the user.
    pub(crate) tidy: fn(&str) -> String,
    /// For a file that has failed.
    pub(crate) advice: fn(&Source) -> Option<&'static str>,
}

pub(crate) struct ForEach<T> {
    pub(super) jump: T,
    pub(super) snake: T,
}

impl<T: Copy> ForEach<T> {
    pub(crate) fn of(&self, problem: Problem) -> T {
        match problem {
            Problem::Jump => self.jump,
            Problem::Snake => self.snake,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Starter {
    pub(super) name: &'static str,
    pub(super) text: &'static str,
}

macro_rules! starters {
    ($jump:literal, $snake:literal) => {
        $crate::languages::dialect::ForEach { jump: starters!($jump), snake: starters!($snake) }
    };
    ($name:literal) => {
        $crate::languages::dialect::Starter {
            name: $name,
            text: include_str!(concat!("../../starters/", $name)),
        }
    };
}
pub(super) use starters;

/// One that LeetCode has and the judge can't supply.
pub(crate) struct Library {
    /// A pattern for the compiler's errors when it is wanted.
    pub(crate) sign: &'static str,
    /// Its name and how to get it.
    pub(crate) advice: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Checking,
    /// Without checks whose own cost grows with the case.
    Timing,
}

/// A text to build.
pub(crate) struct Job<'a> {
    pub(crate) source: &'a Source,
    pub(crate) finding: &'a Finding,
    pub(crate) is_repaired: bool,
    pub(crate) purpose: Purpose,
    pub(crate) memory_mib: u32,
}

impl Job<'_> {
    pub(super) fn solution(&self) -> Option<&Function> {
        self.finding.solution.as_ref()
    }

    /// The user's text, in a file of this name.
    pub(super) fn copy(&self, name: &str) -> File {
        File::new(name, &self.source.text)
    }

    /// What a harness that is not compiled for this solution needs to know of it.
    pub(crate) fn variables(&self) -> Vec<(&'static str, OsString)> {
        let mut variables = vec![
            ("JUDGE_PROBLEM", self.source.problem.name().into()),
            ("JUDGE_FOLDER", self.source.folder().into()),
        ];
        if let Some(solution) = self.solution() {
            variables.push(("JUDGE_OWNER", solution.path(".").into()));
            variables.push(("JUDGE_FUNCTION", solution.name.clone().into()));
            variables
                .push(("JUDGE_LINE", line_at(&self.source.code, solution.at).to_string().into()));
        }
        variables
    }
}

/// What to write and run in an empty folder.
#[derive(Clone)]
pub(crate) struct Recipe {
    /// The first is the user's code, and messages show their own path in its place.
    pub(crate) files: Vec<File>,
    pub(crate) compile: Vec<Step>,
    /// Whether a step of compiling will do, given whether it succeeded and what it printed.
    pub(crate) accepts: fn(bool, &str) -> bool,
    pub(crate) run: Step,
    /// A pattern that the errors of the first recipe must match for this one to be tried.
    pub(crate) worth_trying_after: &'static str,
    /// Whether the harness can look for LeetCode's names itself, if no solution was seen in the text.
    pub(crate) finds_usual_names: bool,
    /// For the report, if this is the recipe used.
    pub(crate) notes: Vec<String>,
}

impl Recipe {
    pub(super) fn new(files: Vec<File>, compile: Vec<Step>, run: Step) -> Self {
        Self {
            files,
            compile,
            accepts: |succeeded, _| succeeded,
            run,
            worth_trying_after: "",
            finds_usual_names: false,
            notes: Vec::new(),
        }
    }
}

#[derive(Clone)]
pub(crate) struct File {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl File {
    pub(super) fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

/// A program to run.
#[derive(Clone)]
pub(crate) struct Step {
    pub(crate) program: PathBuf,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) variables: Vec<(&'static str, String)>,
}

impl Step {
    /// `arguments` are parted by spaces.
    pub(super) fn new(program: impl Into<PathBuf>, arguments: &str) -> Self {
        let arguments = arguments.split_whitespace().map(OsString::from).collect();
        Self { program: program.into(), arguments, variables: Vec::new() }
    }

    /// With one more argument, which may hold spaces.
    pub(super) fn argument(mut self, argument: impl Into<OsString>) -> Self {
        self.arguments.push(argument.into());
        self
    }

    pub(super) fn variable(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.variables.push((name, value.into()));
        self
    }
}
