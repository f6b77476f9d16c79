//! Decides when a game in play solves again, and how much. Solving from the board that was really reached gains more
//! than solving widely in advance.

use super::Stage;
use super::stage::OVERTIME_LAYERS;

/// With more parked tiles than this, the stage is all but over and the last solve serves.
const MOST_PARKED: usize = 7;

/// This is made when the odds of losing have doubled, since earlier passes did not expect play to get there.
pub(super) const RESCUE: Refinement = Refinement { work: 2400, reach: 64 };

/// Most lines have ended after twice this many layers of a stage's overtime, so each further span halves the width.
/// More would only raise the proven bound, which play doesn't need.
const OVERTIME_SPAN: usize = 8;

/// A few passes from the present board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Refinement {
    /// The sum of their widths.
    work: usize,
    /// How many layers the passes look ahead.
    reach: usize,
}

impl Refinement {
    /// Reaches to the end of the stage. It is narrow while there is room, since few choices matter then.
    fn of_stage(parked_tiles: usize) -> Self {
        let work = match parked_tiles {
            ..=4 => 400,
            5 => 800,
            _ => 4800,
        };
        Self { work, reach: Stage::LAYERS }
    }

    /// Each pass's width in each layer, given how many `layers` are left up to the end of the overtime.
    pub(super) fn passes(self, layers: usize) -> [Vec<usize>; 4] {
        let halvings =
            |layer: usize| ((layer + OVERTIME_LAYERS).saturating_sub(layers) / OVERTIME_SPAN).saturating_sub(1);
        [8, 8, 4, 2].map(|parts| {
            (0..layers.min(self.reach)).map(|layer| (self.work / parts).div_ceil(1 << halvings(layer))).collect()
        })
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Pace {
    /// The number of [parked tiles](Stage::parked_tiles) when the stage was last solved to its end.
    parked_tiles: usize,
    /// The least odds of losing since the last refinement.
    calm: f32,
}

/// The odds are damped at both extremes, since solving gains nothing where a stage is all but won or lost.
fn odds_of_losing(chance: f32) -> f32 {
    (1.003 - chance) / (chance + 0.1)
}

impl Pace {
    /// Says what to solve, if anything, on a board whose best slide has this chance.
    pub(super) fn refinement_for(&mut self, parked_tiles: usize, chance: f32) -> Option<Refinement> {
        if parked_tiles.min(MOST_PARKED) > self.parked_tiles {
            self.parked_tiles = parked_tiles;
            return Some(Refinement::of_stage(parked_tiles));
        }
        self.calm = self.calm.min(odds_of_losing(chance));
        (odds_of_losing(chance) > 2.0 * self.calm).then_some(RESCUE)
    }

    /// Takes the chance that a refinement has found as the new baseline.
    pub(super) fn restart_at(&mut self, chance: f32) {
        self.calm = odds_of_losing(chance);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refinements<const N: usize>(boards: [(usize, f32); N]) -> [usize; N] {
        let mut pace = Pace::default();
        boards.map(|(parked_tiles, chance)| {
            pace.refinement_for(parked_tiles, chance)
                .inspect(|_| pace.restart_at(chance))
                .map_or(0, |refinement| refinement.work)
        })
    }

    #[test]
    fn each_further_parked_tile_brings_one_solve_of_the_stage() {
        assert_eq!(refinements([4, 4, 5, 4, 5, 6, 7, 8].map(|tiles| (tiles, 0.9))), [400, 0, 800, 0, 0, 4800, 4800, 0]);
    }

    #[test]
    fn a_refinement_narrows_only_once_most_lines_have_ended() {
        let [first, .., last] = Refinement::of_stage(5).passes(512 + OVERTIME_LAYERS);
        assert_eq!(([0, 527, 528, 536, 591].map(|layer| first[layer]), last[0]), ([100, 100, 50, 25, 1], 400));
        assert_eq!(RESCUE.passes(300)[0], [300; 64]);
    }

    #[test]
    fn a_rescue_comes_once_when_the_odds_of_losing_have_doubled_from_their_least() {
        let chances = [0.8, 0.7, 0.9, 0.79, 0.7, 0.5];
        assert_eq!(refinements(chances.map(|chance| (5, chance))), [800, 0, 0, RESCUE.work, 0, RESCUE.work]);
    }
}
