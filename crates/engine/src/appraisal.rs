//! What is asked of the engine about a board, and what it answers.

use rules::{Board, Direction, Game, PerDirection, Shape, Symmetry, Tile};

use crate::calibration::BuiltInCalibration;
use crate::solver::{Estimate, Status};
use crate::steady::Player;
use crate::{Peer, Profile};

pub const MAX_DEPTH: u8 = 12;

/// Part of the engine's checksum. Raise it when its answers change although its networks and calibrations don't.
const METHOD: u32 = 1;

/// How hard to think. None of these looks at a clock, so the same question always gets the same answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    /// The search takes a few milliseconds.
    #[default]
    Usual,
    /// The search looks this many slides ahead. At 1 it asks only the network.
    Depth(u8),
    /// The search goes as deep as it can by expanding about this many afterstates. A peer makes this many play-outs.
    Nodes(u64),
}

impl Effort {
    pub fn depth_or_usual(depth: Option<u8>) -> Self {
        depth.map_or(Self::Usual, Self::Depth)
    }
}

/// Who is assumed to play on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Judge {
    /// The agent `steady`, a model of a careful person.
    Steady,
    /// A model of a person who makes one tile in half of their games. That tile is its milestone.
    Peer(Peer),
    /// The engine, or perfect play where the board is solved.
    #[default]
    Engine,
}

impl Judge {
    /// Those that can judge a game of any length, which the peers can't.
    pub const ALL: [Self; 2] = [Self::Steady, Self::Engine];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().chain(Peer::ALL.map(Self::Peer)).find(|judge| judge.name() == name)
    }

    /// Chooses the judge for a player on this board, in the window and in the commands. On 4×4 it is the peer of the
    /// board's next tile, or of the player's `next_tile` if that is larger, and beyond the peers the engine.
    pub fn like_player(board: &Board, next_tile: Option<Tile>) -> Self {
        match Peer::reaching_from(board, next_tile) {
            Some(peer) => Self::Peer(peer),
            None if board.shape() != Peer::SHAPE && Self::Steady.knows(board.shape()) => Self::Steady,
            None => Self::Engine,
        }
    }

    /// A game is judged for a player who was reaching for the tile after its biggest.
    pub fn for_game(game: &Game) -> Self {
        Self::like_player(game.board(), None)
    }

    /// The model of a person whose chances it gives on this board.
    pub fn player(self, shape: Shape) -> Option<Player> {
        match self {
            Self::Steady if self.knows(shape) => Some(Player::on(shape)),
            Self::Peer(peer) if self.knows(shape) => Some(peer.player()),
            _ => None,
        }
    }

    pub fn knows(self, shape: Shape) -> bool {
        match self {
            Self::Steady => Profile::of(shape).steady.is_some(),
            Self::Peer(_) => shape == Peer::SHAPE,
            Self::Engine => true,
        }
    }

    /// Changes with the networks and the calibration behind its answers, so that stored answers can be told to be stale.
    pub fn checksum(self, shape: Shape) -> u32 {
        let profile = Profile::of(shape);
        match (self, &profile.steady) {
            (Self::Steady, Some(steady)) => steady.network.checksum(),
            (Self::Peer(peer), _) if peer.needs_engine() => peer.judge().checksum() ^ profile.network.checksum(),
            (Self::Peer(peer), _) => peer.judge().checksum(),
            _ => {
                profile.network.checksum()
                    ^ profile.calibration.as_ref().map_or(0, BuiltInCalibration::checksum)
                    ^ METHOD
            }
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Steady => "steady",
            Self::Peer(peer) => peer.name(),
            Self::Engine => "engine",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The engine stands in for a judge that doesn't know the board.
    pub judge: Judge,
    pub effort: Effort,
}

impl From<Effort> for Limits {
    fn from(effort: Effort) -> Self {
        Self { judge: Judge::Engine, effort }
    }
}

/// What an appraisal's values are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Expected further points, the move's own included.
    Points,
    /// The expected points of a player who slides at random after the searched moves, marked down for disorder. They
    /// rank the moves, but mean nothing to a player.
    CarelessPoints,
    /// The values are the chances. Once a peer's tile is made, they are instead how likely it is to take each slide.
    Chance,
}

/// Where one move's answer came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// The answer was estimated by a search this many slides deep.
    Search { depth: u8 },
    /// A solved table, for perfect play.
    Table,
    /// The stage solver.
    Solver(Estimate),
}

impl Source {
    /// Gives this source to every move that has a value.
    pub fn of_all(self, values: &PerDirection<Option<f32>>) -> PerDirection<Option<Self>> {
        PerDirection(values.0.map(|value| value.map(|_| self)))
    }
}

/// Each legal move's prospects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraisal {
    pub judge: Judge,
    /// The best move has the highest.
    pub values: PerDirection<Option<f32>>,
    pub measure: Measure,
    /// `None` if no tile is left to aim at, and then there are no chances.
    pub milestone: Option<Tile>,
    /// Each move's chance of making the milestone.
    pub chances: PerDirection<Option<f32>>,
    pub sources: PerDirection<Option<Source>>,
    /// How far the solver has got. It is `None` unless the stage is hard and the engine has a solver.
    pub solve: Option<Status>,
    /// The network can't be trusted here, and no table or solve has answered yet. No verdict may rest on it.
    pub is_rough: bool,
}

impl Appraisal {
    pub fn is_exact(&self) -> bool {
        self.source() == Some(Source::Table)
    }

    /// What the solver makes of a move.
    pub fn estimate(&self, direction: Direction) -> Option<Estimate> {
        if let Source::Solver(estimate) = self.sources[direction]? { Some(estimate) } else { None }
    }

    /// A lower bound on a move's chance, where the solver has one.
    pub fn proven(&self, direction: Direction) -> Option<f32> {
        self.estimate(direction)?.proven
    }

    /// The appraisal of the same board after it is rotated or reflected.
    #[must_use]
    pub fn image(&self, symmetry: Symmetry) -> Self {
        let mut image = *self;
        for (from, to) in Direction::ALL.map(|direction| (direction, symmetry.apply_to(direction))) {
            (image.values[to], image.chances[to]) = (self.values[from], self.chances[from]);
            image.sources[to] = self.sources[from];
        }
        image
    }

    /// The source of the best move's answer.
    pub fn source(&self) -> Option<Source> {
        self.sources[self.best()?]
    }

    pub fn best(&self) -> Option<Direction> {
        self.values.best().map(|(direction, _)| direction)
    }
}

/// The board's goal, or the next tile once that is made. `None` beyond the last that has a chance.
pub fn milestone(board: &Board) -> Option<Tile> {
    let next = board.shape().goal().max(Tile::from_exponent(board.top_exponent() + 1));
    (next <= Profile::of(board.shape()).last_milestone).then_some(next)
}

/// Each legal move's chance of `milestone`: certain if the move makes it, and otherwise as `estimate` says.
pub(crate) fn chances_of(
    milestone: Option<Tile>,
    board: &Board,
    mut estimate: impl FnMut(Direction) -> Option<f32>,
) -> PerDirection<Option<f32>> {
    PerDirection::from_fn(|direction| {
        let is_made = board.slide(direction)?.board.biggest_tile() >= Some(milestone?);
        if is_made { Some(1.0) } else { estimate(direction) }
    })
}
