//! Everything that plays or values moves: the agents, the engine and its solvers.
//!
//! An *afterstate* is a board after a slide and before its new tile. The *milestone* is the next tile to aim for.
//!
//! The crate is internal to twenty48, and any release may change it.

mod agent;
mod appraisal;
mod bench;
pub mod calibration;
pub mod dice;
pub mod exact;
mod front;
pub mod hidden;
pub mod method;
pub mod network;
mod playout;
mod points;
pub mod position;
mod profile;
mod reference;
mod resources;
pub mod risk;
mod search;
mod series;
mod snake;
pub mod solver;
pub mod steady;

pub use agent::{Agent, AgentKind, Situation};
pub use appraisal::{Appraisal, Effort, Judge, Limits, MAX_DEPTH, Measure, Source, milestone};
pub use bench::{Bench, bench};
pub use front::{Arrival, Engine, is_network_trusted, negligible_risk};
pub use network::{AnyNetwork, Network, Predicts};
pub use playout::{Forfeit, Playout};
pub use position::losing_chance;
pub use profile::{Kind, Profile, Scale, Staging, SteadyProfile};
pub use resources::Resources;
pub use search::{Searched, Work};
pub use series::{GameResult, Series};
pub use snake::Snake;
pub use steady::Peer;

#[cfg(test)]
mod tests;
