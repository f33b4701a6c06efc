//! How a player has done at the daily board or the daily river.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec;

use serde::{Deserialize, Serialize};

use crate::jump::Crossing;
use crate::{Day, count};

/// One finished try.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Attempt {
    /// The highest is the best.
    rank: i64,
    /// The result in words.
    text: String,
}

impl Attempt {
    /// A game of Snake with this score.
    pub fn of_score(score: u32) -> Self {
        Self { rank: score.into(), text: score.to_string() }
    }

    /// A crossing of the river. Less help is better, and then fewer jumps.
    pub fn of_crossing(crossing: &Crossing) -> Self {
        let (jumps, help) = (crossing.jumps(), crossing.help);
        let text = [vec![count(jumps, "jump")], help.in_words()].concat().join(", ");
        let all = i64::from(help.hints) + i64::from(help.undos) + i64::from(help.restarts);
        Self { rank: -(all * crossing.nums().len() as i64 + jumps as i64), text }
    }
}

/// Each day that a player has finished. Front ends store it as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Streak {
    /// The latest such day.
    date: String,
    /// The days in a row up to that one.
    streak: usize,
    best: Attempt,
    /// The best of each day before it. That is null for a day of which only the streak was kept.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "openapi", schema(value_type = Object))]
    earlier: BTreeMap<String, Option<Attempt>>,
}

impl Streak {
    /// What `before` becomes when `attempt` is finished on `day`. Days may be finished in any order.
    pub fn after(before: Option<Self>, day: Day, attempt: Attempt) -> Self {
        let mut results = before.map(|before| before.results()).unwrap_or_default();
        let best = results.entry(day.to_string()).or_default();
        if best.as_ref().is_none_or(|best| best.rank < attempt.rank) {
            *best = Some(attempt.clone());
        }
        let latest = results.keys().rev().find_map(|date| date.parse().ok()).unwrap_or(day);
        let (date, streak) = (latest.to_string(), days_in_a_row(&results, latest));
        let best = results.remove(&date).flatten().unwrap_or(attempt);
        Self { date, streak, best, earlier: results }
    }

    /// The days in a row as of `day`, which is 0 once a day has been missed.
    pub fn days(&self, day: Day) -> usize {
        let results = self.results();
        days_in_a_row(&results, day).max(days_in_a_row(&results, day.previous()))
    }

    /// The best result of `day` in words, if it was finished.
    pub fn best(&self, day: Day) -> Option<&str> {
        let date = day.to_string();
        let best =
            if date == self.date { Some(&self.best) } else { self.earlier.get(&date)?.as_ref() };
        best.map(|best| &*best.text)
    }

    fn results(&self) -> BTreeMap<String, Option<Attempt>> {
        let mut results = self.earlier.clone();
        for day in self.date.parse().into_iter().flat_map(back_from).take(self.streak) {
            results.entry(day.to_string()).or_default();
        }
        results.insert(self.date.clone(), Some(self.best.clone()));
        results
    }
}

/// A century of days, which bounds the work that a made-up streak can cause.
fn back_from(day: Day) -> impl Iterator<Item = Day> {
    core::iter::successors(Some(day), |day| Some(day.previous())).take(36_525)
}

fn days_in_a_row(results: &BTreeMap<String, Option<Attempt>>, last: Day) -> usize {
    back_from(last).take_while(|day| results.contains_key(&day.to_string())).count()
}
