//! Perfect play on 2×4 and 3×3: a solver, and the table that it leaves on disk.

mod build;
mod key;
mod layer;
mod solvable;
mod solver;
mod table;

pub use build::{BuildError, build, open_or_solve};
pub use solvable::Solvable;
pub use table::{Table, TableError};

#[cfg(test)]
mod tests;
