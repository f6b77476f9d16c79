//! A day of the player's calendar, and the Daily game that belongs to it.

use std::fmt;

use jiff::civil::Date;
use rules::Tile;
use serde::{Deserialize, Serialize};

/// A date, which is stored as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub Date);

impl Day {
    /// The date's digits, so 20261225 for 25 December 2026. Every release must deal the same Daily.
    pub fn seed(self) -> u64 {
        let Self(date) = self;
        (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())) as u64
    }

    pub fn before(self) -> Option<Self> {
        self.0.yesterday().ok().map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The tile that earns it in a Daily.
    pub const fn tile(self) -> Tile {
        Tile::from_exponent(match self {
            Self::Bronze => 9,
            Self::Silver => 10,
            Self::Gold => 11,
        })
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
