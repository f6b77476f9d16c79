//! Chooses what to tell a player: lines that show a move at work, reasons that are true of the boards, and the story
//! of a game.
//!
//! Internal to twenty48: any release may change it.

mod breach;
pub mod challenges;
mod claim;
mod comparison;
mod corner;
mod endgames;
mod focus;
mod fours;
mod habit;
mod hint;
mod ladder;
mod lessons;
mod line;
mod moment;
mod order;
mod path;
mod plan;
mod reasons;
mod regain;
mod remark;
pub mod review;
mod story;
mod tries;
mod tuning;
mod verdict;

pub use breach::{Breach, Fact};
pub use claim::Claim;
pub use comparison::{Comparison, Consequence};
pub use corner::Corner;
pub use endgames::{Aim, Endgame, Formation};
pub use engine::method::{BIG, Choice, Home, Rule};
pub use focus::Focus;
pub use fours::{foreign_four_share, four_share};
pub use habit::Habit;
pub use hint::{Hint, Why};
pub use ladder::Ladder;
pub use lessons::{Lesson, Taught};
pub use line::{Line, Promise};
pub use moment::Moment;
pub use path::Path;
pub use plan::Plan;
pub use reasons::{Explanation, Reason, Safe, explain};
pub use regain::Way;
pub use remark::Remark;
pub use story::{
    Cause, GoodMove, HabitCost, Habits, Reckoning, Story, Takeaway, TurningPoint, costliest_habits, habits_of,
};
pub use tries::promising_line;

#[cfg(test)]
mod tests;
