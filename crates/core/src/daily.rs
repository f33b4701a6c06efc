//! The board and the river that a date names. A released day's never change.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use jiff::civil::{Date, Weekday, date};
use jiff::{SignedDuration, ToSpan};

use crate::jump::Difficulty;
use crate::snake::{Board, Level, Speed};
use crate::words::quoted;

const FIRST_DAY: Date = date(1970, 1, 1);
const RECENT_DAYS: i32 = 30;

/// A date in UTC, written `2026-01-31`, and what everyone plays on it.
///
/// ```
/// let day: snake_core::Day = "2026-01-31".parse()?;
/// assert_eq!(day.seed(), 20_260_131);
/// assert_eq!(day.board().to_string(), "24×16 pillars");
/// # Ok::<(), snake_core::BadDate>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(Date);

/// Text that names no day.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a date such as 2026-01-31")]
pub struct BadDate(String);

impl Day {
    /// The speed of every day's game.
    pub const SPEED: Speed = Speed::Normal;
    /// The difficulty of every day's river.
    pub const DIFFICULTY: Difficulty = Difficulty::Hard;

    /// The day that holds this Unix time.
    pub fn at(seconds: u64) -> Self {
        let time = SignedDuration::from_secs(seconds.try_into().unwrap_or(i64::MAX));
        Self(FIRST_DAY.saturating_add(time))
    }

    /// The day whose game has these settings, if there is one.
    pub fn of_game(board: &Board, seed: u32, speed: Speed) -> Option<Self> {
        let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
        let day = Self(Date::new(year.try_into().ok()?, month as i8, day as i8).ok()?);
        (day.0 >= FIRST_DAY && speed == Self::SPEED && day.board() == *board).then_some(day)
    }

    /// Whether a game that was begun on this day may still be going on `today`.
    pub fn is_recent(self, today: Self) -> bool {
        self.0 <= today.0 && today.0 <= self.0.saturating_add(RECENT_DAYS.days())
    }

    /// The day that an attempt which was opened for this one is played for. It can be begun only
    /// `today`, and then keeps its day.
    #[must_use]
    pub fn of_attempt(self, is_begun: bool, today: Self) -> Self {
        if is_begun { self } else { today }
    }

    /// The day before, which is the one that a streak goes on from.
    #[must_use]
    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1.day()).max(FIRST_DAY))
    }

    /// The seed of its food and its river: the date's digits.
    pub fn seed(self) -> u32 {
        self.0.year() as u32 * 10_000 + self.0.month() as u32 * 100 + self.0.day() as u32
    }

    /// Each day of the week has its own.
    pub fn board(self) -> Board {
        let open = || Board::new(20, 15).expect("a test builds each day's board");
        match self.0.weekday() {
            Weekday::Monday => open(),
            Weekday::Tuesday => open().with_wrap(true),
            Weekday::Wednesday => Level::Cross.board(),
            Weekday::Thursday => Level::Rooms.board(),
            Weekday::Friday => Level::Arena.board(),
            Weekday::Saturday => Level::Pillars.board(),
            Weekday::Sunday => Level::Zigzag.board(),
        }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.0)
    }
}

impl FromStr for Day {
    type Err = BadDate;

    fn from_str(text: &str) -> Result<Self, BadDate> {
        match Date::strptime("%Y-%m-%d", text.trim()) {
            Ok(date) if date >= FIRST_DAY => Ok(Self(date)),
            _ => Err(BadDate(quoted(text))),
        }
    }
}
