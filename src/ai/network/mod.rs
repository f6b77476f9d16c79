//! N-tuple networks: an afterstate's value is the sum of one weight for each tuple of its squares.

mod avx2;
mod coding;
mod file;
mod layout;
mod lineage;
mod pages;

pub use avx2::prefetch;
pub use coding::Trained;
pub use file::write_weights;
pub use layout::{Features, Layout};
use lineage::Lineage;
pub use pages::{Pages, as_atomic_u32, as_atomic_u64};

use super::position::{Cells, Position, set_bits};

/// A trained network. Its weights are integers, so every processor gets the very same sums.
pub struct Network {
    layout: Layout,
    /// The points that one unit of a weight stands for.
    unit: f32,
    /// The patterns' tables one after another, and a spare entry that the vector path needs.
    weights: Pages<i16>,
}

impl Network {
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Every weight in points, in the order of their indices.
    pub fn weights(&self) -> impl Iterator<Item = f32> {
        self.weights[..self.layout.weight_count()].iter().map(|&weight| f32::from(weight) * self.unit)
    }

    /// The expected further points of the afterstates whose bit is set in `wanted`. It prefetches,
    /// which pays for boards that are new to the cache, and not inside a search, whose boards share
    /// most of their weights.
    #[inline]
    pub fn evaluate_cold<P: Position>(&self, afterstates: [P; 4], wanted: u64) -> [f32; 4] {
        if let (Some(avx2), Cells::Nibbles(_)) = (self.layout.avx2(), afterstates[0].cells()) {
            let sums = avx2.sum_cold_weights(&self.weights, afterstates.map(|board| board.key()), wanted);
            return sums.map(|sum| self.points(sum));
        }
        let mut values = [0.0; 4];
        for index in set_bits(wanted).map(|index| index as usize) {
            self.evaluate(&afterstates[index..=index], |value| values[index] = value);
        }
        values
    }

    #[inline]
    fn points(&self, sum: i32) -> f32 {
        sum.max(0) as f32 * self.unit
    }

    /// Tells `each` the expected further points of each afterstate, in order.
    #[inline]
    pub fn evaluate<P: Position>(&self, afterstates: &[P], each: impl FnMut(f32)) {
        self.evaluate_with(&self.layout, afterstates, each);
    }

    #[inline]
    fn evaluate_with<P: Position>(&self, layout: &Layout, afterstates: &[P], mut each: impl FnMut(f32)) {
        let weights = &*self.weights;
        let mut report = |sum: i32| each(self.points(sum));
        if let (Some(avx2), Some(Cells::Nibbles(_))) = (layout.avx2(), afterstates.first().map(P::cells)) {
            return avx2.sum_weights(weights, afterstates.iter().map(P::key), report);
        }
        let mut features = Features::default();
        for afterstate in afterstates {
            layout.find_features(afterstate.cells(), &mut features);
            report(layout.used(&features).iter().map(|&index| i32::from(weights[index as usize])).sum());
        }
    }
}

#[cfg(test)]
mod tests;
