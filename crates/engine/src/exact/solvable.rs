//! The boards that are small enough to solve.

use rules::{Shape, Tile};

use crate::Profile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solvable {
    TwoByFour,
    Three,
}

impl Solvable {
    pub const ALL: [Self; 2] = [Self::TwoByFour, Self::Three];

    pub fn of(shape: Shape) -> Option<Self> {
        Profile::of(shape).solvable
    }

    pub const fn shape(self) -> Shape {
        match self {
            Self::TwoByFour => Shape::TwoByFour,
            Self::Three => Shape::Three,
        }
    }

    /// The tiles whose chances the solver finds: the goal and the two above it, of which the last is the largest possible.
    pub fn milestones(self) -> [Tile; 3] {
        [0, 1, 2].map(|step| Tile::from_exponent(self.shape().goal().exponent() + step))
    }

    /// The index of the first milestone above a board's biggest tile.
    pub(super) fn next_milestone(self, top_exponent: u8) -> Option<usize> {
        self.milestones().iter().position(|tile| tile.exponent() > top_exponent)
    }

    /// Roughly how many positions the board has, which is enough for showing progress.
    pub(super) fn rough_positions(self) -> f32 {
        match self {
            Self::TwoByFour => 5e6,
            Self::Three => 48.7e6,
        }
    }

    /// The most memory that the solver takes, which is mostly for the keys of all boards.
    pub(super) fn peak_bytes(self) -> usize {
        8 * self.rough_positions() as usize
    }

    /// The first bytes of the table's file.
    pub(super) fn magic(self) -> &'static [u8; 8] {
        match self {
            Self::TwoByFour => b"T48EX2X4",
            Self::Three => b"T48EXACT",
        }
    }
}
