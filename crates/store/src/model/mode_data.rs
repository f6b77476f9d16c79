//! What a game carries for its mode.

use rules::{Mode, Tile};

use super::Day;

/// A race to a smaller tile is over in a few moves, and decided by luck.
pub const SMALLEST_TARGET: Tile = Tile::from_exponent(5);

/// A race that is left before it has made even the smallest target is no game to look back on.
pub(crate) fn is_false_start(mode: Mode, biggest_tile: Option<Tile>) -> bool {
    mode == Mode::Sprint && biggest_tile < Some(SMALLEST_TARGET)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeData {
    Classic,
    Relaxed,
    Guided,
    Daily(Day),
    /// A Sprint carries the tile at which the race ends.
    Sprint(Tile),
    /// A practice game carries the day whose Daily it repeats, if it repeats one.
    Practice(Option<Day>),
}

impl ModeData {
    /// Builds it from a file's fields, or fails with the name of a field that the mode needs.
    pub(crate) fn of(mode: Mode, day: Option<Day>, target: Option<Tile>) -> Result<Self, &'static str> {
        match mode {
            Mode::Classic => Ok(Self::Classic),
            Mode::Relaxed => Ok(Self::Relaxed),
            Mode::Guided => Ok(Self::Guided),
            Mode::Daily => day.map(Self::Daily).ok_or("day"),
            Mode::Sprint => target.map(Self::Sprint).ok_or("target"),
            Mode::Practice => Ok(Self::Practice(day)),
        }
    }

    pub(super) fn mode(self) -> Mode {
        match self {
            Self::Classic => Mode::Classic,
            Self::Relaxed => Mode::Relaxed,
            Self::Guided => Mode::Guided,
            Self::Daily(_) => Mode::Daily,
            Self::Sprint(_) => Mode::Sprint,
            Self::Practice(_) => Mode::Practice,
        }
    }
}
