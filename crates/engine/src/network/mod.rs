//! N-tuple networks: an afterstate's value is the sum of one weight for each tuple of its squares.

mod any;
mod built_in;
mod bundle;
mod coding;
mod file;
mod header;
mod layout;
mod lineage;
mod logistic;
mod pages;
mod prefetch;
mod vector;

pub use any::AnyNetwork;
pub use built_in::BuiltInNetwork;
use bundle::LANES;
pub use bundle::{Features, Radix};
pub use coding::Trained;
pub(crate) use file::sealed;
pub use file::{OverBudget, WeightsError, write_weights};
pub(crate) use header::read_array;
pub use header::{Experience, Header, Predicts};
pub use layout::{Layout, Pattern};
use lineage::Lineage;
pub use logistic::{logistic, logit};
pub use pages::{Pages, as_atomic_u32, as_atomic_u64};
pub use prefetch::prefetch;
pub use vector::vector_level;

use super::position::{Position, set_bits};

const BUNDLES_AT_ONCE: usize = 72;

/// A trained network. Its weights are integers, so every processor gets the very same sums.
pub struct Network {
    header: Header,
    /// What one unit of a weight stands for.
    unit: f32,
    weights: Pages<i16>,
}

impl Network {
    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn layout(&self) -> &Layout {
        &self.header.layout
    }

    /// Every weight, in the order of their indices.
    pub fn weights(&self) -> impl Iterator<Item = f32> {
        self.weights.iter().map(|&weight| f32::from(weight) * self.unit)
    }

    /// The values of the afterstates whose bit is set in `wanted`.
    #[inline]
    pub fn evaluate_some<P: Position>(&self, afterstates: [P; 4], wanted: u64) -> [f32; 4] {
        let (mut chosen, mut values) = (afterstates, [0.0; 4]);
        chosen.iter_mut().zip(set_bits(wanted)).for_each(|(slot, index)| *slot = afterstates[index as usize]);
        let mut indices = set_bits(wanted);
        self.evaluate(&chosen[..wanted.count_ones() as usize], |value| {
            values[indices.next().unwrap_or(0) as usize] = value;
        });
        values
    }

    /// Tells `each` the value of each afterstate, in order.
    #[inline]
    pub fn evaluate<P: Position>(&self, afterstates: &[P], each: impl FnMut(f32)) {
        self.evaluate_with(self.layout(), afterstates, each);
    }

    /// Memory sets the pace, so the weights of several boards are asked for before any is read.
    #[inline]
    fn evaluate_with<P: Position>(&self, layout: &Layout, afterstates: &[P], mut each: impl FnMut(f32)) {
        let (weights, bundles) = (&*self.weights, layout.bundle_count());
        let mut found = [[0; LANES]; BUNDLES_AT_ONCE];
        for batch in afterstates.chunks(BUNDLES_AT_ONCE / bundles) {
            let found = &mut found[..batch.len() * bundles];
            layout.find_features_of_all(batch, found);
            found.as_flattened().iter().for_each(|&index| prefetch(weights, index));
            for features in found.chunks_exact(bundles) {
                let sum = |indices: &[u32; LANES]| {
                    indices.iter().map(|&index| i32::from(weights[index as usize])).sum::<i32>()
                };
                each(features.iter().map(sum).sum::<i32>() as f32 * self.unit);
            }
        }
    }
}

#[cfg(test)]
mod tests;
