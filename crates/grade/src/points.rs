//! A figure out of 100.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

/// From 0 to 100, in halves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "f64")]
pub struct Points {
    halves: u32,
}

impl Points {
    pub(crate) const FULL: Self = Self::whole(100);

    pub(crate) const fn whole(points: u32) -> Self {
        Self { halves: 2 * points }
    }

    /// Each as a share of 100, to the nearest whole number.
    pub(crate) fn times(self, other: Self) -> Self {
        Self::whole((self.halves * other.halves + 200) / 400)
    }

    pub(crate) fn less(self, other: Self) -> Self {
        Self { halves: self.halves.saturating_sub(other.halves) }
    }

    pub(crate) fn as_whole(self) -> Option<u32> {
        self.halves.is_multiple_of(2).then_some(self.halves / 2)
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        Self::from(points.halves) / 2.0
    }
}

impl TryFrom<f64> for Points {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        if !(0.0..=100.0).contains(&number) || (2.0 * number).fract() != 0.0 {
            return Err("it must be a whole or half number from 0 to 100");
        }
        Ok(Self { halves: (2.0 * number) as u32 })
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(formatter)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.as_whole() {
            Some(whole) => whole.serialize(serializer),
            None => f64::from(*self).serialize(serializer),
        }
    }
}
