//! Which variable is a table of the fewest jumps, and the first cell at which it is wrong.
//!
//! The evidence is that the solution returns the table's entry for the whole array, on the traced
//! case and on fixed ones.

use std::collections::BTreeSet;

use snake_core::jump::min_jumps;

use super::run::{Change, Run, Stop};
use super::value::Value;
use crate::case::Case;

const FEWEST_RUNS: usize = 3;
/// A function that calls one that calls another is taken for a recursion.
const DEPTH_OF_A_RECURSION: usize = 3;

pub(super) fn fixed_arrays() -> Vec<Case> {
    [&[3, 1][..], &[2, 3, 1, 1, 4], &[2; 6]].map(|nums| Case::Jump(nums.into())).into()
}

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub(super) path: String,
    /// Whether it counts the jumps from each cell to the last, and not from the first to each.
    pub(super) counts_to_the_end: bool,
}

pub(super) struct WrongEntry {
    pub(super) cell: usize,
    pub(super) last_change: Option<Change>,
    /// The last stop at which the table is in sight.
    pub(super) last_seen: usize,
}

/// That of a list or a map.
fn entry(table: &Value, cell: usize) -> Option<&str> {
    let table = table.container()?;
    if table.keys.is_none() {
        return table.items.get(cell)?.plain();
    }
    table.entries().find(|(key, _)| key.integer() == Some(cell as i64))?.1.plain()
}

impl Table {
    pub(super) fn find(traced: &Run, fixed: &[Run]) -> Option<Self> {
        let answer_of = |run: &Run| Some(run.stops.last()?.answer()?.to_owned());
        answer_of(traced)?;
        let runs: Vec<&Run> =
            [traced].into_iter().chain(fixed).filter(|run| answer_of(run).is_some()).collect();
        if runs.len() < FEWEST_RUNS
            || BTreeSet::from_iter(runs.iter().map(|run| answer_of(run))).len() < 2
        {
            return None;
        }
        // The last stop has the names that the solution's own function gives.
        let mut paths = Vec::new();
        for variable in traced.stops.iter().rev().flat_map(Stop::paths) {
            if variable.value.container().is_some() && !paths.contains(&variable.name) {
                paths.push(variable.name);
            }
        }
        let both_ways = |path: String| {
            [false, true].map(|counts_to_the_end| Self { path: path.clone(), counts_to_the_end })
        };
        paths.into_iter().flat_map(both_ways).find(|table| {
            runs.iter().all(|run| {
                let whole = if table.counts_to_the_end { 0 } else { run.case.length() - 1 };
                let last =
                    table.last_seen(run).and_then(|index| table.entry_at(&run.stops[index], whole));
                last == answer_of(run).as_deref()
            })
        })
    }

    fn last_seen(&self, run: &Run) -> Option<usize> {
        run.stops
            .iter()
            .rposition(|stop| stop.value_at(&self.path).is_some_and(|it| it.container().is_some()))
    }

    pub(super) fn entry_at<'a>(&self, stop: &'a Stop, cell: usize) -> Option<&'a str> {
        entry(stop.value_at(&self.path)?, cell)
    }

    /// `None` for a cell that has no route.
    pub(super) fn right_entries(&self, nums: &[u32]) -> Vec<Option<usize>> {
        let part =
            |cell: usize| if self.counts_to_the_end { &nums[cell..] } else { &nums[..=cell] };
        (0..nums.len()).map(|cell| min_jumps(part(cell))).collect()
    }

    /// The first in the order in which each entry depends on those before it.
    pub(super) fn first_wrong_entry(&self, traced: &Run, fixed: &[Run]) -> Option<WrongEntry> {
        let Case::Jump(nums) = &traced.case else { return None };
        let last_seen = self.last_seen(traced)?;
        let right = self.right_entries(nums);
        let mut all_stops = fixed.iter().chain([traced]).flat_map(|run| &run.stops);
        let is_a_memo = all_stops.any(|stop| stop.depth >= DEPTH_OF_A_RECURSION);
        let mut cells = Vec::from_iter(0..nums.len());
        if self.counts_to_the_end {
            cells.reverse();
        }
        for cell in cells {
            let (Some(own), Some(right)) =
                (self.entry_at(&traced.stops[last_seen], cell), right[cell])
            else {
                continue;
            };
            let read = |stop: &Stop| self.entry_at(stop, cell).map(String::from);
            let mut changes = traced.changes(0..last_seen + 1, read);
            // A memo has no entry for a cell that was not asked about.
            let was_stored =
                changes.last().is_some_and(|change| traced.stops[change.stop].depth > 1);
            let is_unused = is_a_memo
                && (own == "-1"
                    || !was_stored
                    || changes.len() == 1 && self.is_a_list(traced, last_seen));
            if own != right.to_string() && !is_unused {
                return Some(WrongEntry { cell, last_change: changes.pop(), last_seen });
            }
        }
        None
    }

    fn is_a_list(&self, run: &Run, stop: usize) -> bool {
        run.stops[stop]
            .value_at(&self.path)
            .and_then(Value::container)
            .is_some_and(|table| table.keys.is_none())
    }
}
