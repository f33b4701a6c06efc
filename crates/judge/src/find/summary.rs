//! What can be told of a file without running it.

use std::hash::{DefaultHasher, Hash, Hasher};

use snake_core::Problem;

use super::solution::Finding;
use super::source::SourceFile;
use crate::error::JudgeError;
use crate::language::Language;

#[derive(Clone, Debug)]
pub struct Summary {
    pub problem: Problem,
    /// Whether it has a function that looks like a solution to that.
    pub has_solution: bool,
    pub code: String,
    /// The same for code that differs only in its comments, and in spacing that has no meaning.
    pub fingerprint: u64,
    pub is_starter: bool,
}

impl Summary {
    pub(crate) fn of(source: &SourceFile) -> Result<Self, JudgeError> {
        let SourceFile { problem, language, .. } = *source;
        let own = fingerprint(&source.text, language);
        Ok(Self {
            problem,
            has_solution: Finding::new(source)?.solution.is_some(),
            code: source.text.clone(),
            fingerprint: own,
            is_starter: own == fingerprint(&language.starter(problem).1, language),
        })
    }
}

fn fingerprint(text: &str, language: Language) -> u64 {
    let syntax = &language.dialect().syntax;
    let mut hasher = DefaultHasher::new();
    for found in syntax.comments_and_strings().find_iter(text) {
        let openings = ["//", "/*", "#", "\"\"\"", "'''"];
        if !openings.iter().any(|opening| found.as_str().starts_with(opening)) {
            found.as_str().hash(&mut hasher);
        }
    }
    // The indents of the blocks that are open. How deep a line is matters, but not by how many spaces.
    let mut indents: Vec<usize> = Vec::new();
    for line in syntax.code_only(text).lines().filter(|line| !line.trim().is_empty()) {
        if syntax.indents {
            let indent = line.len() - line.trim_start().len();
            indents.retain(|&outer| outer < indent);
            indents.push(indent);
            indents.len().hash(&mut hasher);
        }
        for word in line.split_whitespace() {
            hasher.write(word.as_bytes());
        }
    }
    hasher.finish()
}
