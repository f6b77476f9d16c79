//! The one interface of everything that plays. An agent sees a board, never the seed of its spawns.

use std::fmt;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::reference::{Expectimax, Heuristic};
use super::reflex::Reflex;
use super::{Engine, Knowledge};
use crate::cancel::Cancel;
use crate::rules::{Board, Direction, PerDirection, below};

pub trait Agent: Send {
    /// A value for each legal move, in the agent's own measure.
    fn values(&mut self, board: &Board) -> PerDirection<Option<f64>>;

    /// A legal move, or `None` if the game is over.
    fn choose(&mut self, board: &Board) -> Option<Direction> {
        self.values(board).best().map(|(direction, _)| direction)
    }

    /// A quicker way to the same choices on 4×4, if the agent has one.
    fn reflex(&self) -> Option<Reflex<'_>> {
        None
    }

    /// Restarts any dice that the agent throws, so that a game can be played again.
    fn reseed(&mut self, _seed: u64) {}
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum AgentKind {
    /// Any legal move
    Random,
    /// The slide that leaves the best snake of tiles
    Heuristic,
    /// The best snake a few moves ahead
    Expectimax,
    /// A trained network under search; perfect on 3×3 after `solve`
    #[default]
    Engine,
}

impl AgentKind {
    /// `depth` replaces the agent's own choice, if it searches.
    pub fn create(self, depth: Option<u8>, knowledge: &Knowledge, cancel: &Cancel) -> Box<dyn Agent> {
        match self {
            Self::Random => Box::new(Random(Xoshiro256PlusPlus::seed_from_u64(0))),
            Self::Heuristic => Box::new(Heuristic),
            Self::Expectimax => Box::new(Expectimax { depth }),
            Self::Engine => Box::new(EngineAgent { engine: Engine::new(knowledge.clone(), cancel.clone()), depth }),
        }
    }
}

impl fmt::Display for AgentKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Random => "random",
            Self::Heuristic => "heuristic",
            Self::Expectimax => "expectimax",
            Self::Engine => "engine",
        })
    }
}

struct Random(Xoshiro256PlusPlus);

impl Agent for Random {
    /// The chance that each move is chosen.
    fn values(&mut self, board: &Board) -> PerDirection<Option<f64>> {
        let slides = board.slides();
        let chance = 1.0 / slides.present().count() as f64;
        PerDirection(slides.0.map(|slide| slide.map(|_| chance)))
    }

    fn choose(&mut self, board: &Board) -> Option<Direction> {
        let slides = board.slides();
        slides.present().nth(below(&mut self.0, slides.present().count())).map(|(direction, _)| direction)
    }

    fn reseed(&mut self, seed: u64) {
        self.0 = Xoshiro256PlusPlus::seed_from_u64(seed);
    }
}

struct EngineAgent {
    engine: Engine,
    depth: Option<u8>,
}

impl Agent for EngineAgent {
    #[inline]
    fn values(&mut self, board: &Board) -> PerDirection<Option<f64>> {
        let depth = self.depth.unwrap_or_else(|| Engine::default_depth(board));
        PerDirection(self.engine.appraise(board, depth).values.0.map(|value| value.map(f64::from)))
    }

    fn reflex(&self) -> Option<Reflex<'_>> {
        (self.depth == Some(1)).then(|| self.engine.reflex())
    }
}
