//! The method: six rules that a person can follow. The steady player plays by them, and the coach speaks of them.

mod choice;
mod home;
mod rule;

pub use choice::{Choice, largest_merge};
pub use home::Home;
pub use rule::{BIG, Rule};

#[cfg(test)]
mod tests;
