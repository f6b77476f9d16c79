//! Everything that plays or values moves: the agents, the engine, its trainer and the exact solver.

mod agent;
mod appraisal;
mod bench;
mod calibration;
mod dice;
mod engine;
pub mod exact;
mod knowledge;
mod network;
mod playout;
mod points;
mod position;
mod reference;
mod risk;
mod searched;
mod snake;
mod steady;
pub mod train;

pub use agent::{Agent, AgentKind};
pub use appraisal::{Appraisal, Basis, Effort, Judge, Limits, MAX_DEPTH, Measure, milestone};
pub use bench::{Bench, bench};
pub use engine::Engine;
pub use knowledge::Knowledge;
pub use network::{Network, Predicts};
pub use playout::Playout;
pub use position::losing_chance;
pub use snake::Snake;

#[cfg(test)]
mod tests;
