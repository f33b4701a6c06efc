//! How the player has done at the board and the river of the day.

use serde::{Deserialize, Serialize};
use snake_core::jump::CrossingRecord;
use snake_core::{Attempt, Day, Streak, count};

use crate::saves::Saves;
use crate::screens::Shared;

const RIVER_SETTING: &str = "daily-river-hints";

#[derive(Clone, Copy)]
pub(crate) struct Daily {
    setting: &'static str,
}

impl Daily {
    pub(crate) const BOARD: Self = Self { setting: "daily-board" };
    pub(crate) const RIVER: Self = Self { setting: "daily-river" };

    fn streak(self, saves: &mut Saves) -> Option<Streak> {
        serde_json::from_str(&saves.setting(self.setting)?).ok()
    }

    /// Returns the new [`standing`](Self::standing).
    pub(crate) fn finish(self, day: Day, attempt: Attempt, shared: &mut Shared) -> String {
        let streak = Streak::after(self.streak(&mut shared.saves), day, attempt);
        shared.saves.set_setting(self.setting, serde_json::json!(streak).to_string());
        self.standing(day, shared)
    }

    /// The best try of `day`, and the streak as it stands today, in a few words.
    pub(crate) fn standing(self, day: Day, shared: &mut Shared) -> String {
        let streak = self.streak(&mut shared.saves);
        let days = streak.as_ref().map_or(0, |streak| streak.days(shared.today));
        match streak.as_ref().and_then(|streak| streak.best(day)) {
            Some(best) => format!("{day}: best {best}, streak {}", count(days, "day")),
            None if days > 0 => format!("{day}: not finished, streak {}", count(days, "day")),
            None => format!("{day}: the same for everyone today"),
        }
    }
}

/// The attempt at the latest day's river.
#[derive(Serialize, Deserialize)]
pub(crate) struct DailyRiver {
    date: String,
    /// An earlier release stored the hinted `stones` apart from the rest, which it called `help`.
    #[serde(default, alias = "help")]
    record: CrossingRecord,
    #[serde(default, skip_serializing)]
    stones: Vec<usize>,
}

impl DailyRiver {
    pub(crate) fn record(day: Day, saves: &mut Saves) -> Option<CrossingRecord> {
        let Self { date, mut record, stones } =
            serde_json::from_str(&saves.setting(RIVER_SETTING)?).ok()?;
        record.hinted.extend(stones);
        (date == day.to_string()).then_some(record)
    }

    pub(crate) fn keep(day: Day, record: CrossingRecord, saves: &mut Saves) {
        let river = Self { date: day.to_string(), record, stones: Vec::new() };
        saves.set_setting(RIVER_SETTING, serde_json::json!(river).to_string());
    }
}
