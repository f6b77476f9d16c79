//! Perfect play on 3×3: a solver, and the table that it leaves on disk.

mod build;
mod key;
mod solver;
mod table;

pub use build::{BuildError, build, remove};
pub use table::{TABLE_BYTES, Table, TableError};

use crate::rules::Tile;

/// The tiles whose chances the solver finds.
pub const MILESTONES: [Tile; 3] = [Tile::from_exponent(8), Tile::from_exponent(9), Tile::from_exponent(10)];

/// The index of the first milestone above a board's biggest tile.
fn next_milestone(top_exponent: u8) -> Option<usize> {
    MILESTONES.iter().position(|tile| tile.exponent() > top_exponent)
}

#[cfg(test)]
mod tests;
