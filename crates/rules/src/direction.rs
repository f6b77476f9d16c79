//! The four directions of a slide.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.name() == name)
    }

    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// The square at `place` in line number `line`, counted from the edge that the tiles slide to.
    #[inline(always)]
    pub(crate) const fn square(self, rows: usize, columns: usize, line: usize, place: usize) -> Square {
        Square::new(match self {
            Self::Up => place * columns + line,
            Self::Right => line * columns + columns - 1 - place,
            Self::Down => (rows - 1 - place) * columns + line,
            Self::Left => line * columns + place,
        })
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One value for each direction, in the order of [`Direction::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerDirection<T>(pub [T; 4]);

impl<T> PerDirection<T> {
    #[inline]
    pub fn from_fn(make: impl FnMut(Direction) -> T) -> Self {
        Self(Direction::ALL.map(make))
    }
}

impl<T: Copy> PerDirection<Option<T>> {
    /// The directions that have a value.
    pub fn present(&self) -> impl Iterator<Item = (Direction, T)> + use<T> {
        Direction::ALL.into_iter().zip(self.0).filter_map(|(direction, value)| Some((direction, value?)))
    }
}

impl<T: Copy + PartialOrd> PerDirection<Option<T>> {
    /// The direction with the highest value; the first of equals.
    #[inline]
    pub fn best(&self) -> Option<(Direction, T)> {
        self.present().reduce(|best, next| if next.1 > best.1 { next } else { best })
    }
}

impl<T> Index<Direction> for PerDirection<T> {
    type Output = T;

    fn index(&self, direction: Direction) -> &T {
        &self.0[direction as usize]
    }
}

impl<T> IndexMut<Direction> for PerDirection<T> {
    fn index_mut(&mut self, direction: Direction) -> &mut T {
        &mut self.0[direction as usize]
    }
}
