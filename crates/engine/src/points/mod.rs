//! The engine on the boards whose networks predict points.

mod evaluator;
mod search;
mod trap;

#[cfg(test)]
pub(crate) use evaluator::evaluate;
pub(crate) use evaluator::unevenness;
pub(crate) use search::{GENERAL, Search, packed};
pub(crate) use trap::Escapes;
