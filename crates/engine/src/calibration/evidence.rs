//! What a chance is estimated from: a move's raw value, and the situation that it was found in.

use rules::{Board, Shape, Tile};
use serde::{Deserialize, Serialize};

use crate::appraisal::milestone;
use crate::risk::{hardest_stage, large_tiles, ranks_of, stage_end, stage_sum};

/// A kind of situation, with a curve of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Case {
    /// On 3×4: surviving a stage that began with so many large tiles.
    Stage(usize),
    /// On a small board: making this tile.
    Milestone(Tile),
}

impl Case {
    /// The hardest stages share their evidence, since they are so seldom reached.
    fn of_stage(shape: Shape, large_tiles: usize) -> Self {
        Self::Stage(large_tiles.min(hardest_stage(shape) + 1))
    }

    /// Whether a play-out from `start` has succeeded once it gets to `now`.
    pub fn is_achieved(self, start: &Board, now: &Board) -> bool {
        match self {
            Self::Stage(_) => large_tiles(now) >= stage_end(start),
            Self::Milestone(tile) => now.biggest_tile() >= Some(tile),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Evidence {
    pub case: Case,
    /// The chance that the next tile ends the game. It is exact, so no curve has a say in it.
    pub fatal: f32,
    /// Rises with the move's worth if the game goes on, and is on about the scale of log-odds.
    pub raw_odds: f32,
    /// The share of the way that is still to go.
    pub remaining: f32,
    pub disorder: f32,
}

impl Evidence {
    pub fn of_risk(board: &Board, fatal: f32, risk: f32) -> Self {
        // The network's discount can put the whole risk just below its first part.
        let risk = if risk < 1.0 { ((risk - fatal) / (1.0 - fatal)).max(0.01 * risk) } else { 1.0 };
        let (end, length) = (stage_end(board), stage_sum(board.shape()));
        Self {
            case: Case::of_stage(board.shape(), (end - 1).count_ones() as usize),
            fatal,
            raw_odds: ((1.0 - risk) / risk.max(1e-9)).ln(),
            remaining: ((end * length).saturating_sub(board.tile_sum()) as f32 / length as f32).min(1.0),
            disorder: ranks_of::<3>(board).disorder().min(3) as f32,
        }
    }

    /// `None` if no milestone is left.
    pub fn of_points(board: &Board, fatal: f32, points: f32) -> Option<Self> {
        let points = if fatal < 1.0 { points / (1.0 - fatal) } else { 0.0 };
        let tile = milestone(board)?;
        let needed = (points_within(tile.exponent()) - points_on(board)).max(tile.value() as f32);
        let raw_odds = 3.0 * (points / needed).ln();
        let remaining = (2.0 - 2.0 * board.tile_sum() as f32 / tile.value() as f32).clamp(0.0, 1.0);
        Some(Self { case: Case::Milestone(tile), fatal, raw_odds, remaining, disorder: 0.0 })
    }

    /// Whether the search saw every line end the game.
    pub fn is_lost(&self) -> bool {
        self.fatal >= 1.0 || self.raw_odds == f32::NEG_INFINITY
    }
}

/// What building a tile from 2s scores.
pub(super) fn points_within(exponent: u8) -> f32 {
    f32::from(exponent.saturating_sub(1)) * (1u64 << exponent) as f32
}

pub(super) fn points_on(board: &Board) -> f32 {
    board.exponents().iter().map(|&exponent| points_within(exponent)).sum()
}
