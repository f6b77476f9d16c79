//! Chooses what to tell a player: reasons that are true of the boards, a few key moments, and one takeaway.

mod habit;
mod moments;
mod order;
mod reasons;

pub use habit::Habit;
pub use moments::{Coaching, Moment, Takeaway};
pub use reasons::{Explanation, Hint, Reason, Why, explain};

#[cfg(test)]
mod tests;
