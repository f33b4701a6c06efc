//! The user's code, with its language and its problem.

use std::path::{Path, PathBuf};

use snake_core::Problem;

use super::file::File;
use super::notebook::Cells;
use crate::language::Language;
use crate::language::outline::regex;
use crate::options::Options;

pub(crate) const NO_INPUT: &str = "The judge gives a program no standard input: it calls a function, and takes what that returns.";

#[derive(Clone)]
pub(crate) struct SourceFile {
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    /// The text with its comments and strings blanked, at the same offsets.
    pub(crate) code: String,
    pub(crate) language: Language,
    pub(crate) problem: Problem,
    pub(crate) cells: Cells,
    /// Those that a notebook's cells write.
    pub(crate) written_files: Vec<File>,
    /// The name of the solution to judge, unless it has already picked a block of notes.
    pub(crate) wanted: Option<String>,
    /// Says which block of notes was taken.
    pub(crate) note: Option<String>,
}

impl SourceFile {
    pub(super) fn new(
        path: &Path,
        text: String,
        language: Language,
        options: &Options,
    ) -> Result<Self, String> {
        let code = language.dialect().syntax.code_only(&text);
        let Some(problem) = options.problem.or_else(|| problem_of(&code)) else {
            let [jump, snake] = [Problem::Jump, Problem::Snake].map(|it| language.signature(it));
            return Err(if reads_input(&code) {
                format!("{NO_INPUT} For Jump Game II, write `{jump}`. For Snake, write `{snake}`.")
            } else {
                "it is not clear which problem it solves; add --problem snake or --problem jump"
                    .into()
            });
        };

        Ok(Self {
            path: path.into(),
            text,
            code,
            language,
            problem,
            cells: Cells::default(),
            written_files: Vec::new(),
            wanted: options.solution.clone(),
            note: None,
        })
    }

    pub(crate) fn with_text(&self, text: String) -> Self {
        Self { code: self.language.dialect().syntax.code_only(&text), text, ..self.clone() }
    }

    /// The folder that it is in, where its own modules and headers are.
    pub(crate) fn folder(&self) -> PathBuf {
        let file = std::path::absolute(&self.path).unwrap_or_default();
        file.parent().unwrap_or(&file).into()
    }
}

pub(crate) fn reads_input(code: &str) -> bool {
    regex(r"\b(input\s*\(|scanf|cin\b|[sS]tdin\b|System\.in\b|Console\.Read|fmt\.F?[sS]can|readFileSync|readline)").is_match(code)
}

fn problem_of(code: &str) -> Option<Problem> {
    let is_snake = regex(r"(?is)SnakeGame|\bfood.*\b(make_a_)?move\b").is_match(code);
    if is_snake && !regex(r"(?i)\bjump\s*\(").is_match(code) {
        Some(Problem::Snake)
    } else if !is_snake && regex(r"(?i)jump").is_match(code) {
        Some(Problem::Jump)
    } else {
        None
    }
}
