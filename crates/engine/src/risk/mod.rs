//! The engine on 4×4 and 3×4, whose networks predict the risk of losing soon. `docs/engine.md` explains it.

mod ranks;
mod search;
mod stage;

pub use ranks::{Rankable, Ranked, ranks_of};
pub(crate) use search::{FOUR_ROWS, Plan, Search, THREE_ROWS, safest};
pub use stage::{first_large, hardest_stage, large_tiles, most_large_tiles, stage_end, stage_sum};
