//! What a solve is about: one stage of a 4×4 game, and what its ends are worth.

use std::ops::Range;

use rules::{Board, Shape, Tile};

use super::layer::{CODES, Worth, log_odds_of};
use crate::calibration::deep_survival;
use crate::hidden::StageKind;
use crate::network::{AnyNetwork, logistic};
use crate::position::Position;
use crate::risk::{first_large, large_tiles, stage_end, stage_sum};
use crate::{Profile, milestone};

/// The solver packs its boards for this shape.
const SHAPE: Shape = Shape::Four;

const LENGTH: u64 = stage_sum(SHAPE);

const LEAST_HARD_TILES: usize = 4;

/// A stage's last merges take some moves after its sum is reached. Play that needs more is left to the network.
pub(super) const OVERTIME_LAYERS: usize = 80;

/// The layer in which the stage's sum is reached. Each layer adds 2 to the sum.
const FULL_LAYER: usize = LENGTH as usize / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// The tiles' sum in layer 0.
    first_sum: u64,
    /// It is over once the [large tiles](crate::risk::large_tiles) come to this.
    end: u64,
    makes_milestone: bool,
}

impl Stage {
    /// A stage's own sum can run a whole stage over before it counts as the next.
    pub(super) const LAYERS: usize = LENGTH as usize + OVERTIME_LAYERS + 2;

    /// Returns `None` on other boards than 4×4, and where no tile is left to aim at.
    pub fn of(board: &Board) -> Option<Self> {
        let milestone = milestone(board).filter(|_| board.shape() == SHAPE)?.value() / LENGTH;
        let end = stage_end(board);
        Some(Self { first_sum: (end - 1) * LENGTH, end: end.min(milestone), makes_milestone: end >= milestone })
    }

    /// The stage, if it [is hard](Self::is_hard).
    pub fn hard(board: &Board) -> Option<Self> {
        Self::of(board).filter(|stage| stage.is_hard())
    }

    /// A stage is *hard* if it has four large tiles or more, and only those are solved. With more room the network
    /// knows enough, and good play spreads over too many boards.
    pub fn is_hard(self) -> bool {
        self.large_tiles() >= LEAST_HARD_TILES
    }

    /// How often the deep engine survives such a stage.
    pub fn usual_survival(self) -> f32 {
        deep_survival(SHAPE, self.first_sum / LENGTH)
    }

    /// Counts the tiles that are *parked*, which only take up room for the rest of the stage. They are the large ones,
    /// then the 512 once half of the stage is left, the 256 once a quarter is, and so on.
    pub(super) fn parked_tiles(self, board: &Board) -> usize {
        self.large_tiles() + Self::halvings(self.layer_of(board))
    }

    /// How often the way left has halved by this layer.
    pub(super) fn halvings(layer: usize) -> usize {
        (FULL_LAYER / FULL_LAYER.saturating_sub(layer).max(1)).ilog2() as usize
    }

    /// How many large tiles the stage began with.
    pub fn large_tiles(self) -> usize {
        (self.first_sum / LENGTH).count_ones() as usize
    }

    /// The large tiles that it began with, from the largest down.
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        (0..u64::BITS as u8).rev().filter(move |bit| self.first_sum >> bit & 1 == 1).map(Tile::from_exponent)
    }

    /// Whether a board that has come from this stage is beyond it.
    pub fn is_survived_on(self, board: &Board) -> bool {
        large_tiles(board) >= self.end
    }

    pub fn makes_milestone(self) -> bool {
        self.makes_milestone
    }

    /// Whether its boards fit in four bits a square, at least until its last slide.
    pub(super) fn packs(self) -> bool {
        self.first_sum < 1 << 16
    }

    /// Boards with the same sum of tiles share a layer. A slide stays in it, a 2 leads to the next, and a 4 skips one.
    pub(super) fn layer_of(self, board: &Board) -> usize {
        ((board.tile_sum() - self.first_sum) / 2) as usize
    }

    /// The layers in which a solve from this board opens boards.
    pub(super) fn layers_from(self, board: &Board) -> Range<usize> {
        let first = self.layer_of(board);
        first..first.max(FULL_LAYER) + OVERTIME_LAYERS
    }

    #[inline]
    pub(super) fn is_ended_by<P: Position>(self, afterstate: P, layer: usize) -> bool {
        let sum = self.first_sum + 2 * layer as u64;
        let faces = || (0..16).map(|square| 1u64 << afterstate.exponent(square * P::SLOT_STRIDE) & !1);
        // A packed board shows 65536 as 32768, and so falls short of its sum.
        sum >= self.end * LENGTH
            && (faces().fold(0, |all, face| all | face) >> const { first_large(SHAPE) } >= self.end
                || faces().sum::<u64>() < sum)
    }

    /// Says how far ending the stage counts as survival, for each code that the network may give the last board. Making
    /// the milestone is a win. Any other end is lost in part if the next stage starts badly there. Only the network
    /// says so, and therefore only half of the rest counts as proven.
    pub(super) fn end_worths(self) -> [Worth; CODES] {
        let (network, next) = (Profile::of(SHAPE).network.get(), StageKind::starting_with(self.end));
        std::array::from_fn(|code| match network {
            AnyNetwork::Hidden(network) if !self.makes_milestone => {
                let chance = logistic(-network.log_odds_of_ending(next, log_odds_of(code)));
                Worth { chance, proven: chance / 2.0 }
            }
            _ => Worth { chance: 1.0, proven: 1.0 },
        })
    }
}
