//! The user's code, with its language and its problem.

use std::path::PathBuf;

use snake_core::Problem;

use super::file::File;
use super::load::Input;
use super::notebook::Cells;
use crate::language::Language;
use crate::language::outline::{blank, regex};

pub(crate) const NO_INPUT: &str = "The judge gives a program no standard input: it calls a function, and takes what that returns.";

#[derive(Clone)]
pub(crate) struct SourceFile {
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    /// The same lines as their author typed them, before any command was translated or repair made.
    pub(crate) typed: String,
    /// The text with its comments and strings blanked, at the same offsets.
    pub(crate) code: String,
    pub(crate) language: Language,
    pub(crate) problem: Problem,
    pub(crate) cells: Cells,
    /// Those that a notebook's cells write.
    pub(crate) written_files: Vec<File>,
    /// `None` takes the one that has LeetCode's names.
    pub(super) wanted: Option<Wanted>,
    /// They say which part of the file was taken.
    pub(crate) notes: Vec<String>,
}

/// One of the functions in some code.
#[derive(Clone)]
pub(super) struct Wanted {
    pub(super) name: String,
    pub(super) line: usize,
}

impl SourceFile {
    pub(super) fn new(
        input: &Input,
        text: String,
        language: Language,
        cells: Cells,
    ) -> Result<Self, String> {
        let code = code_only(&text, language, &cells);
        let Some(problem) = input.problem.or_else(|| problem_of(&code)) else {
            let [jump, snake] = [Problem::Jump, Problem::Snake].map(|it| language.signature(it));
            return Err(if reads_input(&code) {
                format!("{NO_INPUT} For Jump Game II, write `{jump}`. For Snake, write `{snake}`.")
            } else {
                "it is not clear which problem it solves; add --problem snake or --problem jump"
                    .into()
            });
        };

        Ok(Self {
            path: input.path.clone(),
            typed: text.clone(),
            text,
            code,
            language,
            problem,
            cells,
            written_files: Vec::new(),
            wanted: None,
            notes: Vec::new(),
        })
    }

    pub(crate) fn with_text(&self, text: String) -> Self {
        Self { code: code_only(&text, self.language, &self.cells), text, ..self.clone() }
    }

    /// Another file, in the same language and for the same problem.
    pub(crate) fn beside(&self, path: PathBuf, text: String) -> Self {
        let typed = text.clone();
        Self { path, typed, cells: Cells::default(), wanted: None, ..self.clone() }.with_text(text)
    }

    /// The folder that it is in, where its own modules and headers are.
    pub(crate) fn folder(&self) -> PathBuf {
        let file = std::path::absolute(&self.path).unwrap_or_default();
        file.parent().unwrap_or(&file).into()
    }
}

/// A cell that leaves a bracket open can't run, and must not hide the cells after it.
fn code_only(text: &str, language: Language, cells: &Cells) -> String {
    let mut code = String::new();
    for cell in cells.split(text) {
        let mut cell = language.dialect().syntax.code_only(cell);
        let mut open = Vec::new();
        for (at, bracket) in cell.match_indices(['(', '[', '{', ')', ']', '}']) {
            if "([{".contains(bracket) {
                open.push(at);
            } else {
                open.pop();
            }
        }
        let is_last = code.len() + cell.len() == text.len();
        if let Some(&first) = open.first().filter(|_| !is_last) {
            let end = cell.len();
            blank(&mut cell, first..end);
        }
        code += &cell;
    }
    code
}

pub(crate) fn reads_input(code: &str) -> bool {
    regex(r"\b(input\s*\(|scanf|cin\b|[sS]tdin\b|System\.in\b|Console\.Read|fmt\.F?[sS]can|readFileSync|readline)").is_match(code)
}

fn problem_of(code: &str) -> Option<Problem> {
    let is_snake =
        regex(r"(?is)SnakeGame|\bfood.*\b(make_a_)?move\b|\bwidth\b.*\bfood\b").is_match(code);
    if is_snake && !regex(r"(?i)\bjump\s*\(").is_match(code) {
        Some(Problem::Snake)
    } else if !is_snake && regex(r"(?i)jump").is_match(code) {
        Some(Problem::Jump)
    } else {
        None
    }
}
