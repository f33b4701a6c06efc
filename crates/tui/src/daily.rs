//! How the player has done at the board and the river of the day.

use serde::{Deserialize, Serialize};
use snake_core::jump::Help;
use snake_core::{Attempt, Day, Streak, count};

use crate::saves::Saves;

const HINTS_SETTING: &str = "daily-river-hints";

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
    pub(crate) fn note(self, day: Day, attempt: Attempt, saves: &mut Saves) -> String {
        let streak = Streak::after(self.streak(saves), day, attempt);
        saves.set_setting(self.setting, serde_json::json!(streak).to_string());
        self.standing(day, saves)
    }

    /// The best try and the streak, in a few words.
    pub(crate) fn standing(self, day: Day, saves: &mut Saves) -> String {
        let Some(streak) = self.streak(saves).filter(|streak| streak.days(day) > 0) else {
            return format!("{day}: the same for everyone today");
        };
        let best = streak.best(day).map_or("not finished".into(), |best| format!("best {best}"));
        format!("{day}: {best}, streak {}", count(streak.days(day), "day"))
    }
}

/// What the player has had of a day's river. It is kept, so that opening it again forgives nothing.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct RiverHelp {
    pub(crate) date: String,
    /// Those from which a hint has been given.
    pub(crate) stones: Vec<usize>,
    #[serde(default)]
    pub(crate) help: Help,
}

impl RiverHelp {
    pub(crate) fn of(day: Day, saves: &mut Saves) -> Self {
        let stored = saves.setting(HINTS_SETTING).and_then(|json| serde_json::from_str(&json).ok());
        stored.filter(|stored: &Self| stored.date == day.to_string()).unwrap_or_default()
    }

    pub(crate) fn save(&self, saves: &mut Saves) {
        saves.set_setting(HINTS_SETTING, serde_json::json!(self).to_string());
    }
}
