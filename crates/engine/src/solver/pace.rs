//! When a game solves, and how much. Work on what has happened buys more than work on all that might.

use super::Stage;
use super::stage::OVERTIME_LAYERS;

/// With more parked tiles the stage is all but over, and the last solve serves.
const MOST_PARKED: usize = 7;

/// Where the odds of losing have doubled, earlier passes had thought play unlikely to come.
pub(super) const RESCUE: Refinement = Refinement { work: 2400, reach: 64 };

/// Most lines have ended two such spans into a stage's overtime, and from there on each halves the width. The rest would
/// only serve the proof, which play doesn't need.
const OVERTIME_SPAN: usize = 8;

/// A few passes from the present board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Refinement {
    /// The sum of their widths.
    work: usize,
    /// In layers.
    reach: usize,
}

impl Refinement {
    /// To the end of the stage. With room, few choices matter.
    fn of_stage(parked_tiles: usize) -> Self {
        let work = match parked_tiles {
            ..=4 => 400,
            5 => 800,
            _ => 4800,
        };
        Self { work, reach: Stage::LAYERS }
    }

    /// For each pass its width in each layer, of so many up to the end of the overtime.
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
    /// The [parked tiles](Stage::parked_tiles) when the stage was last solved to its end.
    parked_tiles: usize,
    /// The least odds of losing since the last refinement.
    calm: f32,
}

/// Drawn in from both ends, since nothing is gained where a stage is all but won or lost.
fn odds_of_losing(chance: f32) -> f32 {
    (1.003 - chance) / (chance + 0.1)
}

impl Pace {
    /// For a board whose best slide has this chance.
    pub(super) fn refinement_for(&mut self, parked_tiles: usize, chance: f32) -> Option<Refinement> {
        if parked_tiles.min(MOST_PARKED) > self.parked_tiles {
            self.parked_tiles = parked_tiles;
            return Some(Refinement::of_stage(parked_tiles));
        }
        self.calm = self.calm.min(odds_of_losing(chance));
        (odds_of_losing(chance) > 2.0 * self.calm).then_some(RESCUE)
    }

    /// With the chance that a refinement has found.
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
