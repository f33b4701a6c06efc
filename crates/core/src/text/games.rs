//! Which of a document's games are cases of Snake. `docs/rules.md` states these rules.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::ops::Range;

use super::calls::in_code;
use super::document::Document;
use super::error::Fault;
use super::label::Label;
use super::leetcode::in_lists;
use super::literals::Literals;
use super::reading::{Found, Reading};
use super::records::in_names;
use crate::snake::Record;

/// How surely something is meant as a game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// It has no moves, and counts only if the text has nothing better.
    Unlikely,
    /// Code, or named values of which one is missing. A fault in it is passed over if the text has
    /// a sure game, since a statement's explanation is often cut short.
    Likely,
    /// LeetCode's lists, or a record.
    Sure,
}

/// Something that was read as a game.
pub(super) struct Attempt {
    /// Its board and food.
    pub(super) span: Range<usize>,
    pub(super) read: Result<Found<Record>, Fault>,
    pub(super) certainty: Certainty,
}

impl Attempt {
    pub(super) fn new(span: Range<usize>, read: Result<Found<Record>, Fault>) -> Self {
        Self { span, read, certainty: Certainty::Sure }
    }
}

pub(super) struct Games<'a> {
    document: &'a Document,
    labels: &'a [Label<'a>],
    /// In the order of the text.
    attempts: Vec<Attempt>,
    best: Certainty,
}

impl<'a> Games<'a> {
    pub(super) fn find(document: &'a Document, found: &'a Literals<'a>) -> Self {
        let named = in_names(document.text(), &found.all);
        let in_code = in_code(&document.tokens, &found.all, named.setups);
        let mut attempts = in_lists(&found.all);
        // Values with no moves, beside a game, are some program's own.
        let has_game = !attempts.is_empty()
            || named.attempts.iter().any(|attempt| attempt.certainty > Certainty::Unlikely);
        let is_kept = |named: &Attempt| match named.certainty {
            Certainty::Sure => true,
            Certainty::Likely => in_code.is_empty(),
            Certainty::Unlikely => in_code.is_empty() && !has_game,
        };
        attempts.extend(named.attempts.into_iter().filter(is_kept));
        attempts.extend(in_code);
        let best = attempts.iter().map(|it| it.certainty).max().unwrap_or(Certainty::Unlikely);
        attempts.sort_by_key(|attempt| attempt.span.start);
        Self { document, labels: &found.labels, attempts, best }
    }

    /// Whether it has nothing that is likely to be a game.
    pub(super) fn is_empty(&self) -> bool {
        self.best == Certainty::Unlikely
    }

    pub(super) fn has_attempts(&self) -> bool {
        !self.attempts.is_empty()
    }

    pub(super) fn has_a_value_at(&self, at: usize) -> bool {
        let earlier = &self.attempts[..self.attempts.partition_point(|it| it.span.start <= at)];
        !self.is_empty() && earlier.last().is_some_and(|attempt| attempt.span.contains(&at))
    }

    pub(super) fn read(self) -> Result<Reading<Record>, Fault> {
        let cut_short = self.cut_short();
        let (mut cases, mut passed_over) = (Vec::new(), Vec::new());
        for (index, attempt) in self.attempts.into_iter().enumerate() {
            let is_doubtful =
                attempt.certainty == Certainty::Unlikely && self.best > attempt.certainty;
            match attempt.read {
                Ok(found) if !is_doubtful && !cut_short.contains(&index) => cases.push(found),
                Err(fault) if attempt.certainty == self.best => return Err(fault),
                _ => passed_over.push(self.document.mention(attempt.span)),
            }
        }
        Ok(Reading::new(self.document, self.labels, cases, passed_over))
    }

    /// The indices of the games in code that make only the first moves of the sure game before
    /// them, as a statement's explanation may.
    fn cut_short(&self) -> BTreeSet<usize> {
        let mut indices = BTreeSet::new();
        let mut sure: Option<&Record> = None;
        for (index, attempt) in self.attempts.iter().enumerate() {
            let Ok(Found { value: record, .. }) = &attempt.read else { continue };
            if attempt.certainty == Certainty::Sure {
                sure = Some(record);
            } else if sure.is_some_and(|whole| is_start_of(record, whole)) {
                indices.insert(index);
            }
        }
        indices
    }

    pub(super) fn read_line(self, line: u64) -> Result<Reading<Record>, Fault> {
        let mut cases = Vec::new();
        for attempt in self.attempts {
            if self.document.line_of(attempt.span.start) == line {
                cases.push(attempt.read?);
            }
        }
        Ok(Reading::new(self.document, self.labels, cases, Vec::new()))
    }
}

fn is_start_of(part: &Record, whole: &Record) -> bool {
    let has_fewer_moves =
        part.moves.len() < whole.moves.len() && whole.moves.starts_with(&part.moves);
    has_fewer_moves && part.board == whole.board && part.food == whole.food
}
