//! Chooses what to tell a player: lines that show a move at work, the rules that it follows or breaks, and the story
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
pub mod guide;
mod hint;
mod ladder;
mod lessons;
mod line;
mod moment;
mod old_names;
mod path;
mod plan;
mod regain;
mod remark;
pub mod review;
mod story;
mod tuning;
mod verdict;

pub use breach::{Breach, Fact, is_expelled, sure_slide};
pub use claim::{Claim, Step};
pub use comparison::Comparison;
pub use corner::Corner;
pub use endgames::{Aim, Endgame, Formation};
pub use engine::method::{BIG, Choice, Home, Rule};
pub use focus::Heed;
pub use fours::{foreign_four_share, four_share};
pub use hint::{Hint, Why};
pub use ladder::Ladder;
pub use lessons::Taught;
pub use line::{Line, Promise};
pub use moment::Moment;
pub use old_names::{earlier_lessons, rule_stored_as};
pub use path::Path;
pub use plan::{Plan, is_pinned, is_safe};
pub use regain::Way;
pub use remark::Remark;
pub use story::{Card, Course, Fate, Habits, Story, Theme};

#[cfg(test)]
mod tests;
