//! Backs values up into a layer from the two after it. An open board gets its expectimax value. A leaf gets the
//! network's value, corrected by how the open boards that the network rated alike turned out.

use rayon::prelude::*;

use super::layer::{CODES, FIRST_OPEN, Layer, Worth, larger, log_odds_of};
use crate::network::logistic;
use crate::position::{Position, SPAWNS};

/// Leaves are compared with the open boards whose codes are in the same bin.
const BINS: usize = 64;
const BIN_WIDTH: usize = CODES / BINS;

/// An open board's part in that correction shrinks by this factor for each layer that it lies ahead.
const FADING: f32 = 0.7;

#[derive(Clone, Copy, Default)]
struct Bin {
    boards: f32,
    log_odds: f32,
    chance: f32,
}

pub(super) struct Backup {
    bins: [Bin; BINS],
    /// The network's odds of surviving, for each code.
    odds: [f32; CODES],
}

fn odds(chance: f32) -> f32 {
    chance.max(1e-6) / (1.0 - chance).max(1e-6)
}

impl Backup {
    pub(super) fn new() -> Self {
        Self { bins: [Bin::default(); BINS], odds: std::array::from_fn(|code| odds(logistic(-log_odds_of(code)))) }
    }

    /// Layers must come from the last to the first.
    pub(super) fn value<P: Position>(&mut self, layer: &mut Layer<P>, later: [&Layer<P>; 2]) {
        let mut worths = std::mem::take(&mut layer.worths);
        let (shared, open) = worths.split_at_mut(FIRST_OPEN.into());
        open.par_iter_mut().enumerate().with_min_len(1024).for_each(|(number, worth)| {
            let (replies, mut total) = (layer.replies_of(number), Worth::default());
            for both in replies {
                for ((slides, later), (_, chance)) in both.iter().zip(later).zip(SPAWNS) {
                    let best =
                        slides.map(|entry| later.worths[usize::from(entry)]).into_iter().fold(Worth::default(), best);
                    total = Worth {
                        chance: total.chance + chance * best.chance,
                        proven: total.proven + chance * best.proven,
                    };
                }
            }
            let squares = replies.len() as f32;
            *worth = Worth { chance: (total.chance / squares).min(1.0), proven: (total.proven / squares).min(1.0) };
        });
        self.learn_from(&layer.codes, open);
        self.correct(&mut shared[..CODES]);
        layer.worths = worths;
    }

    fn learn_from(&mut self, codes: &[u16], worths: &[Worth]) {
        for Bin { boards, log_odds, chance } in &mut self.bins {
            // The sums drop straight to zero, because subnormal numbers are slow.
            let fading = if *boards > 1e-3 { FADING } else { 0.0 };
            [boards, log_odds, chance].into_iter().for_each(|sum| *sum *= fading);
        }
        for (&code, worth) in codes.iter().zip(worths) {
            let bin = &mut self.bins[usize::from(code) / BIN_WIDTH];
            bin.boards += 1.0;
            bin.log_odds += log_odds_of(code.into());
            bin.chance += worth.chance;
        }
    }

    fn correct(&self, leaves: &mut [Worth]) {
        let telling: Vec<_> = (0..BINS).filter(|&bin| self.bins[bin].boards > 2.0).collect();
        for (bin, (leaves, network)) in leaves.chunks_mut(BIN_WIDTH).zip(self.odds.chunks(BIN_WIDTH)).enumerate() {
            let Some(&nearest) = telling.iter().min_by_key(|other| other.abs_diff(bin)) else { return };
            let Bin { boards, log_odds, chance } = self.bins[nearest];
            let factor = odds(chance / boards) / odds(logistic(-log_odds / boards));
            leaves.iter_mut().zip(network).for_each(|(leaf, odds)| leaf.chance = factor * odds / (1.0 + factor * odds));
        }
    }
}

/// Maximises each figure separately, since the bound may come from another plan than the estimate.
#[inline]
fn best(one: Worth, other: Worth) -> Worth {
    Worth { chance: larger(one.chance, other.chance), proven: larger(one.proven, other.proven) }
}
