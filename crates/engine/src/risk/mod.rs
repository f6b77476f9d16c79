//! The engine on 4×4 and 3×4, whose networks predict the risk of losing soon. `docs/engine.md` explains it.

mod corrections;
mod ranks;
mod search;
mod stage;

pub use corrections::{Corrections, Draft, Key};
pub use ranks::{Rankable, Ranked, disorder, ranks_of};
pub(crate) use search::{Evaluator, FOUR_ROWS, Plan, Search, THREE_ROWS, safest};
pub use stage::{first_large, hardest_stage, large_tiles, most_large_tiles, stage_end, stage_sum};
