//! Chains the present stage to the later ones, whose survival was measured.

use rules::{Board, FOUR_CHANCE, Shape, Tile};

use super::evidence::{points_on, points_within};
use crate::position::set_bits;
use crate::risk::{first_large, most_large_tiles, stage_end, stage_sum};
use crate::{Profile, Staging};

/// A new 4 is a merge that scored nothing. This is what that costs for each unit of the tiles' sum.
const UNSCORED: f32 = (2.0 * FOUR_CHANCE / (1.0 + FOUR_CHANCE)) as f32;

/// Most stages that are lost have scored about this share of the points within their large tile.
const LOST_STAGE_SHARE: f32 = 0.65;

/// The network for 4×4 knows only its own play, with no search. The engine loses less often, and more so the less room
/// there is. So the risk is raised to a power, which grows by this much for each of the first three large tiles.
const POWER_A_LARGE_TILE: f32 = 0.15;

/// The engine's chance of surviving the present stage on 4×4, given a slide's searched risk. The part of that risk that
/// is `fatal` with the next tile is exact, and stays as it is.
pub fn searched_survival(board: &Board, fatal: f32, risk: f32) -> f32 {
    let power = 1.0 + POWER_A_LARGE_TILE * (stage_end(board) - 1).count_ones().min(3) as f32;
    let later = if fatal < 1.0 { ((risk - fatal) / (1.0 - fatal)).clamp(0.0, 1.0) } else { 1.0 };
    (1.0 - fatal) * (1.0 - later.powf(power))
}

/// How often the deep engine survives a stage that starts with these [large tiles](crate::risk::large_tiles). On 3×4
/// it plays as the calibration's games did.
pub fn deep_survival(shape: Shape, start: u64) -> f32 {
    let fitted = Profile::of(shape).calibration().map(|calibration| &calibration.stage_survival[..]);
    fitted.unwrap_or(Staging::of(shape).measured_survival).get(start.count_ones() as usize).copied().unwrap_or(0.0)
}

pub struct Stages {
    shape: Shape,
    end: u64,
    /// The points to come if the present stage is survived, and at most if it is lost.
    if_survived: f32,
    if_lost: f32,
}

impl Stages {
    pub fn ahead_of(board: &Board) -> Self {
        let (shape, end, sum, points) = (board.shape(), stage_end(board), board.tile_sum(), points_on(board));
        let (first, length) = (first_large(shape), stage_sum(shape));
        let sum_until = |end: u64| (end * length).saturating_sub(sum) as f32;
        let points_until = |end| {
            let at_end: f32 = set_bits(end).map(|bit| points_within(first + bit as u8)).sum();
            (at_end - points - UNSCORED * sum_until(end)).max(0.0)
        };
        let lost_stage = LOST_STAGE_SHARE * points_within(first);
        let if_lost = lost_stage * (sum_until(end) / length as f32).min(1.0);
        let (mut stages, mut reached) = (Self { shape, end, if_survived: 0.0, if_lost }, 1.0);
        for start in end..=end.max(stages.last_start()) {
            let lost = reached * (1.0 - stages.survival_from(start));
            stages.if_survived += lost * (points_until(start) + lost_stage);
            reached -= lost;
        }
        stages
    }

    /// With every large tile up to the largest possible on the board, no further stage can be survived.
    fn last_start(&self) -> u64 {
        (2 << most_large_tiles(self.shape)) - 1
    }

    fn survival_from(&self, start: u64) -> f32 {
        if start < self.last_start() { deep_survival(self.shape, start) } else { 0.0 }
    }

    /// The chance of making `tile` once the present stage is survived.
    pub fn later_chance(&self, tile: Tile) -> f32 {
        (self.end..tile.value() / stage_sum(self.shape)).map(|start| self.survival_from(start)).product()
    }

    /// Given the chance of surviving the present stage, and the network's risk, which tells how soon a loss would come.
    pub fn further_points(&self, survival: f32, risk: f32) -> f32 {
        survival * self.if_survived + (1.0 - survival) * (1.0 - risk) * self.if_lost
    }
}
