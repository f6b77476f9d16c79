//! The rules and their names.

use rules::Tile;

/// The rules call a tile *big* from this size on. Smaller ones come and go too quickly to have a place.
pub const BIG: Tile = Tile::from_exponent(4);

/// Each rule settles only what those before it leave open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rule {
    /// Don't let the new tile end the game.
    Survive,
    /// Have the biggest tile in the home corner.
    KeepCorner,
    /// Put big tiles in the home row, from the corner out.
    BuildRow,
    /// Don't let the new tile block every slide that suits the corner.
    StayFree,
    /// Build as near the corner as two slides can along the chain, and place a big tile sooner rather than later.
    FeedChain,
    /// Line up the largest big tile that three slides can make.
    LineUp,
}

impl Rule {
    pub const ALL: [Self; 6] =
        [Self::Survive, Self::KeepCorner, Self::BuildRow, Self::StayFree, Self::FeedChain, Self::LineUp];

    /// The name in files and in JSON.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Survive => "risked_losing",
            Self::KeepCorner => "left_corner",
            Self::BuildRow => "home_row",
            Self::StayFree => "forced_out",
            Self::FeedChain => "feed_chain",
            Self::LineUp => "line_up",
        }
    }

    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.key() == key)
    }

    /// Its place in the method, from 1.
    pub const fn number(self) -> usize {
        self as usize + 1
    }
}
