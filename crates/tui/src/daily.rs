//! How the player has done at the board and the river of the day.

use serde::{Deserialize, Serialize};
use snake_core::{Day, count};

use crate::saves::Saves;

#[derive(Clone, Copy)]
pub(crate) enum Daily {
    Board,
    River,
}

/// One finished try.
#[derive(Serialize, Deserialize)]
pub(crate) struct Attempt {
    /// The highest is the best.
    pub(crate) rank: i64,
    pub(crate) text: String,
}

/// As stored: the last day that was finished.
#[derive(Serialize, Deserialize)]
struct Tally {
    date: String,
    streak: usize,
    best: Attempt,
}

impl Daily {
    fn setting(self) -> &'static str {
        match self {
            Self::Board => "daily-board",
            Self::River => "daily-river",
        }
    }

    fn tally(self, saves: &mut Saves) -> Option<Tally> {
        serde_json::from_str(&saves.setting(self.setting())?).ok()
    }

    pub(crate) fn note(self, day: Day, attempt: Attempt, saves: &mut Saves) {
        let date = day.to_string();
        let streak = match self.tally(saves) {
            Some(tally) if tally.date == date && tally.best.rank >= attempt.rank => return,
            Some(tally) if tally.date == date => tally.streak,
            Some(tally) if tally.date == day.previous().to_string() => tally.streak + 1,
            // Yesterday's game was finished after today's.
            Some(tally) if tally.date.parse().map(Day::previous) == Ok(day) => return,
            _ => 1,
        };
        let tally = Tally { date, streak, best: attempt };
        saves.set_setting(self.setting(), serde_json::json!(tally).to_string());
    }

    /// The best try and the streak, in a few words.
    pub(crate) fn standing(self, day: Day, saves: &mut Saves) -> String {
        match self.tally(saves) {
            Some(Tally { date, streak, best }) if date == day.to_string() => {
                format!("{day}: best {}, streak {}", best.text, count(streak, "day"))
            }
            Some(Tally { date, streak, .. }) if date == day.previous().to_string() => {
                format!("{day}: not finished, streak {}", count(streak, "day"))
            }
            _ => format!("{day}: the same for everyone today"),
        }
    }
}
