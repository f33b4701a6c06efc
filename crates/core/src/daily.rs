//! The board and the river that a date names. A released day's never change.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use crate::jump::Difficulty;
use crate::snake::{Board, Level, Speed};
use crate::words::quoted;

const YEARS: RangeInclusive<u32> = 1970..=9999;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// A date in UTC, written `2026-01-31`, and what everyone plays on it.
///
/// ```
/// let day: snake_core::Day = "2026-01-31".parse()?;
/// assert_eq!(day.seed(), 20_260_131);
/// assert_eq!(day.board().to_string(), "24×16 pillars");
/// # Ok::<(), snake_core::BadDate>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    since_1970: u32,
}

/// Text that names no day.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a date such as 2026-01-31")]
pub struct BadDate(String);

struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Day {
    /// The speed of every day's game.
    pub const SPEED: Speed = Speed::Normal;
    /// The difficulty of every day's river.
    pub const DIFFICULTY: Difficulty = Difficulty::Hard;

    /// The day that holds this Unix time.
    pub fn at(seconds: u64) -> Self {
        let last = u64::from(days_before(YEARS.end() + 1, 1) - 1);
        Self { since_1970: (seconds / SECONDS_A_DAY).min(last) as u32 }
    }

    /// The day before, which is the one that a streak goes on from.
    #[must_use]
    pub fn previous(self) -> Self {
        Self { since_1970: self.since_1970.saturating_sub(1) }
    }

    /// The seed of its food and its river: the date's digits.
    pub fn seed(self) -> u32 {
        let Date { year, month, day } = self.date();
        year * 10_000 + month * 100 + day
    }

    /// Each day of the week has its own.
    pub fn board(self) -> Board {
        let open = || Board::new(20, 15).expect("a test builds each day's board");
        // 1970 began on a Thursday.
        match self.since_1970 % 7 {
            0 => Level::Rooms.board(),
            1 => Level::Arena.board(),
            2 => Level::Pillars.board(),
            3 => Level::Zigzag.board(),
            4 => open(),
            5 => open().with_wrap(true),
            _ => Level::Cross.board(),
        }
    }

    fn date(self) -> Date {
        let mut date = Date { year: *YEARS.start(), month: 1, day: self.since_1970 + 1 };
        while date.day > days_in(date.year, date.month) {
            date.day -= days_in(date.year, date.month);
            date.year += date.month / 12;
            date.month = date.month % 12 + 1;
        }
        date
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 if is_leap => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

fn days_before(year: u32, month: u32) -> u32 {
    let first_months = |year, months| (1..=months).map(|month| days_in(year, month)).sum::<u32>();
    let whole_years: u32 = (*YEARS.start()..year).map(|year| first_months(year, 12)).sum();
    whole_years + first_months(year, month - 1)
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Date { year, month, day } = self.date();
        write!(formatter, "{year}-{month:02}-{day:02}")
    }
}

impl FromStr for Day {
    type Err = BadDate;

    fn from_str(text: &str) -> Result<Self, BadDate> {
        let parts: Result<Vec<u32>, _> = text.trim().splitn(3, '-').map(str::parse).collect();
        if let Ok(&[year, month, day]) = parts.as_deref()
            && YEARS.contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day)
        {
            return Ok(Self { since_1970: days_before(year, month) + day - 1 });
        }
        Err(BadDate(quoted(text)))
    }
}
