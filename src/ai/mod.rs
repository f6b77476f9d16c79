//! Everything that plays or values moves: the agents, the engine, its trainer and the 3×3 solver.

mod agent;
mod engine;
mod evaluator;
pub mod exact;
mod network;
mod playout;
mod position;
mod reference;
mod reflex;
mod search;
pub mod train;

pub use agent::{Agent, AgentKind};
pub use engine::{Appraisal, Basis, Engine, Knowledge, MAX_DEPTH};
pub use network::Network;
pub use playout::Playout;

#[cfg(test)]
mod tests;
