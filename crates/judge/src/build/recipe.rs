//! What to write, compile and run for one text.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::cache::Entry;
pub(super) use super::invocation::Invocation;
pub(super) use crate::find::File;
use crate::find::{Finding, SourceFile};
use crate::language::outline::{Function, line_at};
use crate::runner::Runner;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Checking,
    /// Without checks whose own cost grows with the case.
    Timing,
    /// Not optimised, and with all that a debugger needs.
    Debugging,
    /// The same with its checks, and run by its language's tracer.
    Tracing,
}

/// A text to build.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub(crate) source: &'a SourceFile,
    pub(crate) finding: &'a Finding,
    /// The learner's other files that it needs.
    pub(crate) companions: &'a [File],
    pub(crate) cache: Option<&'a Path>,
    pub(crate) runner: &'a Runner<'a>,
    pub(crate) is_repaired: bool,
    pub(crate) purpose: Purpose,
}

impl Job<'_> {
    pub(super) fn solution(&self) -> Option<&Function> {
        self.finding.solution.as_ref()
    }

    /// The part of a build that `build` makes from `files`, if there is a cache to keep it in.
    pub(super) fn cached(
        &self,
        version: &str,
        files: Vec<File>,
        build: Invocation,
    ) -> Option<Entry> {
        Some(Entry::new(self.cache?, version, files, build))
    }

    /// They start with `./`, so that none is taken for a flag.
    pub(super) fn companion_names(&self) -> impl Iterator<Item = String> {
        self.companions.iter().map(|file| format!("./{}", file.name))
    }

    /// `debugging` for a debugger, and otherwise `usual`.
    pub(super) fn flags(&self, usual: &'static str, debugging: &'static str) -> &'static str {
        if self.purpose == Purpose::Debugging { debugging } else { usual }
    }

    pub(super) fn is_traced(&self) -> bool {
        self.purpose == Purpose::Tracing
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
        if let Some(starts) = self.source.cells.starts() {
            variables.push(("JUDGE_CELLS", starts.into()));
        }
        if let Some(solution) = self.solution() {
            variables.push(("JUDGE_OWNER", solution.path(".").into()));
            variables.push(("JUDGE_FUNCTION", solution.name.clone().into()));
            let line = line_at(&self.source.code, solution.at);
            variables.push(("JUDGE_LINE", line.to_string().into()));
        }
        variables
    }
}

/// What to write and run in an empty folder.
#[derive(Clone)]
pub(crate) struct Recipe {
    /// The first is the user's code, and messages show their own path in its place.
    pub(crate) files: Vec<File>,
    pub(crate) compile: Vec<Invocation>,
    /// Whether a step of compiling will do, given whether it succeeded and what it printed.
    pub(crate) accepts: fn(bool, &str) -> bool,
    pub(crate) run: Invocation,
    /// A pattern that the errors of the first recipe must match for this one to be tried.
    pub(crate) worth_trying_after: &'static str,
    /// What it uses from the cache, or would use if that were ready.
    pub(crate) cached: Vec<Entry>,
    /// Programs that its own programs start.
    pub(crate) other_tools: Vec<PathBuf>,
    /// Parts of the toolchain that are not where a sandbox would expect them.
    pub(crate) tool_folders: Vec<PathBuf>,
    /// For the report, if this is the recipe used.
    pub(crate) notes: Vec<String>,
}

impl Recipe {
    pub(super) fn new(files: Vec<File>, compile: Vec<Invocation>, run: Invocation) -> Self {
        Self {
            files,
            compile,
            accepts: |succeeded, _| succeeded,
            run,
            worth_trying_after: "",
            cached: Vec::new(),
            other_tools: Vec::new(),
            tool_folders: Vec::new(),
            notes: Vec::new(),
        }
    }
}
