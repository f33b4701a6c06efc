//! What was read from a text and what was passed over, in a form that a person can check.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use serde::Serialize;

use super::document::Document;
use super::label::{Label, Section};
use super::value::Value;
use crate::jump::min_jumps;
use crate::snake::Record;
use crate::words::quoted;
use crate::{first_few, printable, shortened};

const LONGEST_MENTION: usize = 60;
/// How many bytes after a case its output may be stated.
const NEAR: usize = 300;

/// The cases of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading<T> {
    /// In the order of the text.
    pub cases: Vec<Case<T>>,
    /// The lists and games that were not taken for cases. Each can be read by its line.
    pub passed_over: Vec<Mention>,
}

/// A case that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case<T> {
    /// The array, or the record of a game.
    pub value: T,
    /// What is probably a slip, such as a stated output that is wrong.
    pub warnings: Vec<String>,
    /// Where it came from, if the text held more than its cases.
    pub mention: Option<Mention>,
}

/// A case or a list in a document.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Mention {
    /// Counted from 1.
    pub line: u64,
    /// The case or the list, shortened and safe to print.
    pub text: String,
    /// The later lines that have the same case, which is answered once.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub repeats: Vec<u64>,
}

impl Mention {
    pub(super) fn new(line: u64, text: &str) -> Self {
        Self { line, text: printable(&shortened(text, LONGEST_MENTION)), repeats: Vec::new() }
    }
}

impl fmt::Display for Mention {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_REPEATS: usize = 5;
        write!(formatter, "{} on line {}", self.text, self.line)?;
        if !self.repeats.is_empty() {
            let lines: Vec<String> = self.repeats.iter().map(u64::to_string).collect();
            write!(formatter, " (and {})", first_few(&lines, MOST_REPEATS))?;
        }
        Ok(())
    }
}

/// A case, and where it is in a document.
pub(super) struct Found<T> {
    pub(super) value: T,
    /// From its name to its end.
    pub(super) span: Range<usize>,
    /// Where its value starts.
    pub(super) at: usize,
    pub(super) warnings: Vec<String>,
}

/// What a reading needs to know of either problem's cases.
pub(super) trait Solvable {
    /// Two cases have the same one only if they are the same.
    fn description(&self) -> String;

    /// As LeetCode prints it.
    fn answer(&self) -> String;
}

impl Solvable for Vec<u32> {
    fn description(&self) -> String {
        format!("{self:?}").replace(' ', "")
    }

    fn answer(&self) -> String {
        min_jumps(self).map_or("-1".into(), |jumps| jumps.to_string())
    }
}

impl Solvable for Record {
    fn description(&self) -> String {
        let board = &self.board;
        let moves = if self.moves.is_empty() { "none".into() } else { self.letters() };
        let food: Vec<String> = self.food.iter().map(ToString::to_string).collect();
        let mut text = format!("{}×{}, moves {moves}", board.width(), board.height());
        text += &format!(", food [{}]", food.join(","));
        if let Some(seed) = self.seed {
            text += &format!(", seed {seed}");
        }
        if board.wraps() {
            text += ", wrap";
        }
        for wall in board.walls() {
            text += &format!(", wall {wall}");
        }
        text
    }

    fn answer(&self) -> String {
        let mut game = self.start();
        let scores: String = game.scores(&self.moves).map(|score| format!(",{score}")).collect();
        format!("[null{scores}]")
    }
}

impl<T> Reading<T> {
    pub(super) fn map<U>(self, change: impl Fn(T) -> U) -> Reading<U> {
        let cases = self.cases.into_iter().map(|case| case.map(&change)).collect();
        Reading { cases, passed_over: self.passed_over }
    }

    /// A text that is nothing but cases gives each of them, so that a script can count on it.
    /// In any other, each case says where it is, and one that is repeated is answered once.
    pub(super) fn new(
        document: &Document,
        labels: &[Label],
        mut all: Vec<Found<T>>,
        passed_over: Vec<Mention>,
    ) -> Self
    where
        T: Solvable,
    {
        check_stated_outputs(&mut all, labels);
        let has_more = has_more_than(document.text(), &all);
        let mut cases: Vec<Case<T>> = Vec::new();
        let mut places: BTreeMap<String, usize> = BTreeMap::new();
        for Found { value, at, warnings, .. } in all {
            if !has_more {
                cases.push(Case { value, warnings, mention: None });
                continue;
            }
            let (line, description) = (document.line_of(at), value.description());
            if let Some(&place) = places.get(&description) {
                cases[place].add_repeat(line, warnings);
            } else {
                cases.push(Case {
                    value,
                    warnings,
                    mention: Some(Mention::new(line, &description)),
                });
                places.insert(description, cases.len() - 1);
            }
        }
        Self { cases, passed_over }
    }
}

impl<T> Case<T> {
    /// The same case with another value.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Case<U> {
        Case { value: change(self.value), warnings: self.warnings, mention: self.mention }
    }

    fn add_repeat(&mut self, line: u64, warnings: Vec<String>) {
        if self.warnings.is_empty() {
            self.warnings = warnings;
        }
        if let Some(mention) = &mut self.mention
            && line > *mention.repeats.last().unwrap_or(&mention.line)
        {
            mention.repeats.push(line);
        }
    }
}

fn has_more_than<T>(text: &str, all: &[Found<T>]) -> bool {
    let mut end = 0;
    for Found { span, .. } in all {
        if text.get(end..span.start).is_some_and(|gap| gap.contains(char::is_alphanumeric)) {
            return true;
        }
        end = end.max(span.end);
    }
    text[end..].contains(char::is_alphanumeric)
}

/// Warns of each case whose stated output is not its answer.
fn check_stated_outputs<T: Solvable>(all: &mut [Found<T>], labels: &[Label]) {
    for index in 0..all.len() {
        let span = all[index].span.clone();
        // One output can't be matched with several cases that share an input.
        let shares_input = index > 0 && all[index - 1].span.end > span.start;
        let next = all.get(index + 1).map_or(usize::MAX, |next| next.span.start);
        let stated = stated_output(labels, span.end..next.min(span.end + NEAR));
        let Some(stated) = stated.filter(|_| !shares_input) else { continue };
        let answer = all[index].value.answer();
        if stated != answer {
            let (stated, answer) = (quoted(&stated), quoted(&answer));
            let warning =
                format!("the text gives the output as {stated}, but the answer is {answer}");
            all[index].warnings.push(warning);
        }
    }
}

/// The output that a label in `range` states, if it looks like an answer.
fn stated_output(labels: &[Label], range: Range<usize>) -> Option<String> {
    let first = labels.partition_point(|label| label.first.start() < range.start);
    let mut stated = None;
    for label in labels[first..].iter().take_while(|label| label.first.start() < range.end) {
        match label.section {
            Section::Output if stated.is_none() => stated = Some(label.value),
            Section::Expected => stated = Some(label.value),
            Section::Input | Section::Example | Section::Prose if stated.is_some() => break,
            _ => {}
        }
    }
    let value = Value::at(stated?);
    let is_scores = value.is_list() && value.first.next().text() == "null";
    let is_flat = is_scores && value.own_tokens().all(|token| token.partner().is_none());
    let stated = if is_flat { value.written() } else { value.word()? };
    let stated = stated.trim_matches('*').replace([' ', '\n'], "");
    let is_answer = is_flat || stated.parse::<i64>().is_ok() || stated.parse::<bool>().is_ok();
    is_answer.then_some(stated)
}
