//! What is kept, as the program holds it in memory. Nothing here touches the disk.

mod agent_name;
mod day;
mod kept;
mod learning;
mod left_analysis;
mod mode_data;
mod practice;
mod records;
mod review;
mod save;
pub(crate) mod saved_game;
mod settings;
mod slot;
mod state;

pub use agent_name::AgentName;
pub use day::{Day, Medal};
pub use kept::{Kept, KeptId, KeptPositions, LONGEST_KEPT_NAME};
pub use learning::*;
pub use left_analysis::LeftAnalysis;
pub(crate) use mode_data::is_false_start;
pub use mode_data::{ModeData, SMALLEST_TARGET};
pub use practice::{NoTiles, Practice};
pub use records::{DayResult, RaceResult, Records};
pub use review::*;
pub use save::Save;
pub use saved_game::{Ending, GameId, GameKind, GoalAnswer, SavedGame, ToBeat, now, random_seed};
pub use settings::*;
pub use slot::Slot;
pub(crate) use state::Contents;
pub use state::{Change, State};
