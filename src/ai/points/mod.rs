//! The engine on the boards whose networks predict points.

mod evaluator;
mod search;

#[cfg(test)]
pub use evaluator::evaluate;
pub use search::{Memory, search};
