//! The one interface of everything that plays. An agent sees a board, never the seed of its spawns.

use std::fmt;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rules::{Board, Direction, PerDirection, below};
use serde::{Deserialize, Serialize};
use support::Cancel;

use crate::reference::{Expectimax, Heuristic};
use crate::steady::Model;
use crate::{Effort, Engine, Forfeit, Judge, Peer, Resources};

/// All that an agent may know of its game.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    pub board: Board,
    pub score: u64,
    pub moves_made: usize,
}

pub trait Agent: Send {
    /// A value for each legal move, in the agent's own measure.
    fn values(&mut self, board: &Board) -> PerDirection<Option<f64>>;

    /// Chooses a move, or returns `None` if the game is over.
    fn choose(&mut self, board: &Board) -> Option<Direction> {
        self.values(board).best().map(|(direction, _)| direction)
    }

    /// Answers with a move in a game, or says how the agent failed. A [`Playout`](crate::Playout) checks each answer.
    fn answer(&mut self, situation: &Situation) -> Result<Direction, Forfeit> {
        self.choose(&situation.board).ok_or(Forfeit::NoMove)
    }

    /// Restarts any dice that the agent throws, so that a game can be played again.
    fn reseed(&mut self, _seed: u64) {}
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum AgentKind {
    Random,
    Heuristic,
    Expectimax,
    Steady,
    Peer(Peer),
    #[default]
    Engine,
}

impl AgentKind {
    /// The agents that play on every board. The peers play only on 4×4.
    pub const ALL: [Self; 5] = [Self::Random, Self::Heuristic, Self::Expectimax, Self::Steady, Self::Engine];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Heuristic => "heuristic",
            Self::Expectimax => "expectimax",
            Self::Steady => "steady",
            Self::Peer(peer) => peer.name(),
            Self::Engine => "engine",
        }
    }

    /// The judge that knows its chances, if there is one.
    pub fn judge(self) -> Option<Judge> {
        match self {
            Self::Random | Self::Heuristic | Self::Expectimax => None,
            Self::Steady => Some(Judge::Steady),
            Self::Peer(peer) => Some(Judge::Peer(peer)),
            Self::Engine => Some(Judge::Engine),
        }
    }

    /// `depth` replaces the agent's own choice, if it searches.
    pub fn create(self, depth: Option<u8>, resources: &Resources, cancel: &Cancel) -> Box<dyn Agent> {
        match self {
            Self::Random => Box::new(Random(Xoshiro256PlusPlus::seed_from_u64(0))),
            Self::Heuristic => Box::new(Heuristic),
            Self::Expectimax => Box::new(Expectimax { depth, cancel: cancel.clone() }),
            Self::Steady => Box::new(Model::new(None)),
            Self::Peer(peer) => Box::new(Model::new(Some(peer))),
            Self::Engine => Box::new(EngineAgent {
                engine: Engine::new(resources.clone(), cancel.clone()),
                effort: Effort::depth_or_usual(depth),
            }),
        }
    }
}

impl fmt::Display for AgentKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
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
    effort: Effort,
}

impl Agent for EngineAgent {
    fn values(&mut self, board: &Board) -> PerDirection<Option<f64>> {
        PerDirection(self.engine.appraise(board, self.effort).values.0.map(|value| value.map(f64::from)))
    }

    fn choose(&mut self, board: &Board) -> Option<Direction> {
        self.engine.choose(board, self.effort)
    }
}
