//! The four board sizes and their goals.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Tile;

/// The side of a square board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Shape {
    Three = 3,
    #[default]
    Four = 4,
    Five = 5,
    Six = 6,
}

impl Shape {
    pub const ALL: [Self; 4] = [Self::Three, Self::Four, Self::Five, Self::Six];

    pub fn from_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.side() == side)
    }

    pub fn from_squares(squares: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.squares() == squares)
    }

    pub const fn side(self) -> usize {
        self as usize
    }

    pub const fn squares(self) -> usize {
        self.side() * self.side()
    }

    pub const fn goal(self) -> Tile {
        Tile::from_exponent(match self {
            Self::Three => 8,
            Self::Four | Self::Five => 11,
            Self::Six => 13,
        })
    }

    /// Where `square` lands under one of the board's eight rotations and reflections.
    pub const fn transform(self, square: usize, symmetry: usize) -> usize {
        let last = self.side() - 1;
        let (row, column) = (square / self.side(), square % self.side());
        let column = if symmetry & 1 == 0 { column } else { last - column };
        let row = if symmetry & 2 == 0 { row } else { last - row };
        if symmetry & 4 == 0 { row * self.side() + column } else { column * self.side() + row }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}

impl TryFrom<u8> for Shape {
    type Error = String;

    fn try_from(side: u8) -> Result<Self, String> {
        Self::from_side(side.into()).ok_or_else(|| format!("{side}×{side} boards aren't supported; sizes are 3 to 6"))
    }
}

impl From<Shape> for u8 {
    fn from(shape: Shape) -> Self {
        shape as Self
    }
}

/// One value for each board shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PerShape<T>(pub [T; 4]);

impl<T> PerShape<T> {
    pub fn from_fn(make: impl FnMut(Shape) -> T) -> Self {
        Self(Shape::ALL.map(make))
    }
}

impl<T> Index<Shape> for PerShape<T> {
    type Output = T;

    fn index(&self, shape: Shape) -> &T {
        &self.0[shape.side() - 3]
    }
}

impl<T> IndexMut<Shape> for PerShape<T> {
    fn index_mut(&mut self, shape: Shape) -> &mut T {
        &mut self.0[shape.side() - 3]
    }
}
