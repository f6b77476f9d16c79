//! Trains the networks by self-play, and calibrates them.
//!
//! Internal to twenty48: any release may change it.

mod audit;
mod calibrate;
mod checkpoint;
mod hidden;
mod learner;
mod recipe;
mod selfplay;
mod stages;
mod starts;
mod steady;
mod tuples;

use std::io::{self, Write};
use std::ops::Range;

pub use audit::{Audit, Tenth};
pub use calibrate::calibrate;
pub use checkpoint::{MAGIC as CHECKPOINT_MAGIC, read_checkpoint};
use engine::Judge;
use engine::network::{AnyNetwork, Experience, OverBudget};
use rules::Shape;

use crate::hidden::HiddenTrainer;
use crate::recipe::Recipe;
use crate::tuples::Trainer;

#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub played: Experience,
    pub skill: Skill,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Skill {
    /// The mean score of the games from an empty board, without restarts and detours.
    MeanScore(f64),
    /// The share of stages that were played to their end, among those from the network's own boards.
    Survival(f64),
    /// The share of a model player's own games that made the goal, or a peer's tile.
    Goals(f64),
}

/// A network in training.
pub trait Training: Send {
    fn shape(&self) -> Shape;

    /// How many games the built-in network had.
    fn planned_games(&self) -> u64;

    /// All training so far, earlier runs included.
    fn experience(&self) -> Experience;

    /// Plays one round of at most `game_limit` games on the current thread pool.
    fn play_round(&mut self, game_limit: u64) -> Round;

    fn write_checkpoint(&self, out: &mut dyn Write) -> io::Result<()>;

    fn weights_file(&self) -> Result<Vec<u8>, OverBudget>;
}

/// Begins as the judge's built-in network began. `None` on a board that the judge doesn't know.
pub fn begin(judge: Judge, shape: Shape) -> Option<io::Result<Box<dyn Training>>> {
    if (judge, shape) == (Judge::Engine, Shape::Four) {
        return Some(HiddenTrainer::new().map(boxed));
    }
    Some(Trainer::new(Recipe::of_judge(judge, shape)?).map(boxed))
}

/// Goes on from a network, at its place in the schedule. It lacks the learning rates, so a checkpoint does better.
pub fn resume(network: &AnyNetwork) -> io::Result<Box<dyn Training>> {
    match network {
        AnyNetwork::Tuples(network) => Trainer::from_network(network).map(boxed),
        AnyNetwork::Hidden(network) => HiddenTrainer::from_network(network).map(boxed),
    }
}

fn boxed(training: impl Training + 'static) -> Box<dyn Training> {
    Box::new(training)
}

fn pieces(whole: Range<u64>, length: u64) -> Vec<Range<u64>> {
    whole.clone().step_by(length as usize).map(|start| start..whole.end.min(start + length)).collect()
}

#[cfg(test)]
mod tests;
