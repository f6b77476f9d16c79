//! Weights in training, which all threads update at once by temporal coherence learning.

use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use engine::network::{Features, Layout, Pages, Trained, as_atomic_u32, as_atomic_u64, prefetch};

/// A weight's summed errors, and the sum of their sizes. While its errors agree in sign the weight
/// learns quickly; when they cancel out it settles.
#[derive(Clone, Copy)]
struct Coherence {
    error: f32,
    magnitude: f32,
}

impl Coherence {
    #[inline]
    fn from_bits(bits: u64) -> Self {
        Self { error: f32::from_bits(bits as u32), magnitude: f32::from_bits((bits >> 32) as u32) }
    }

    #[inline]
    fn to_bits(self) -> u64 {
        u64::from(self.error.to_bits()) | u64::from(self.magnitude.to_bits()) << 32
    }
}

pub(crate) struct Learner {
    pub layout: Layout,
    /// The bits of an `f32` for each weight.
    pub values: Pages<u32>,
    /// The bits of a [`Coherence`] for each weight: 0 until its first update. Kept apart from the
    /// values, which are read several times as often.
    pub coherence: Pages<u64>,
}

impl Learner {
    pub(crate) fn new(layout: Layout, initial_value: f32) -> io::Result<Self> {
        let mut values = Pages::zeroed(layout.weight_count())?;
        values.fill((initial_value / layout.used(&Features::default()).len() as f32).to_bits());
        Ok(Self { values, coherence: Pages::zeroed(layout.weight_count())?, layout })
    }

    pub(crate) fn weight(&self, index: usize) -> Trained {
        Trained {
            value: f32::from_bits(self.values[index]),
            usage: Coherence::from_bits(self.coherence[index]).magnitude,
        }
    }

    /// Takes over a finished weight as if it had been learned with errors that cancelled out.
    pub(crate) fn adopt(&mut self, index: usize, weight: Trained) {
        self.values[index] = weight.value.to_bits();
        self.coherence[index] = Coherence { error: 0.0, magnitude: weight.usage }.to_bits();
    }

    pub(crate) fn share(&mut self, rate: f32) -> Shared<'_> {
        Shared {
            rate,
            least_rate: 0.0,
            layout: &self.layout,
            values: as_atomic_u32(&mut self.values),
            coherence: as_atomic_u64(&mut self.coherence),
        }
    }
}

/// The learner as its threads see it. They take no locks: an update that is lost now and then does no harm.
#[derive(Clone, Copy)]
pub(crate) struct Shared<'a> {
    pub layout: &'a Layout,
    values: &'a [AtomicU32],
    coherence: &'a [AtomicU64],
    rate: f32,
    /// No weight learns more slowly than this share of `rate`.
    least_rate: f32,
}

impl Shared<'_> {
    #[must_use]
    pub(crate) fn with_least_rate(self, least_rate: f32) -> Self {
        Self { least_rate, ..self }
    }

    #[inline]
    pub(crate) fn prefetch_values(&self, features: &Features) {
        self.layout.used(features).iter().for_each(|&index| prefetch(self.values, index));
    }

    #[inline]
    pub(crate) fn prefetch_coherence(&self, features: &Features) {
        self.layout.used(features).iter().for_each(|&index| prefetch(self.coherence, index));
    }

    #[inline]
    pub(crate) fn value(&self, features: &Features) -> f32 {
        // Four running sums, so that each addition need not wait for the last.
        let mut sums = [0.0; 4];
        for indices in self.layout.used(features).as_chunks::<4>().0 {
            for (sum, &index) in sums.iter_mut().zip(indices) {
                *sum += f32::from_bits(self.values[index as usize].load(Relaxed));
            }
        }
        sums.iter().sum()
    }

    /// Returns the value afterwards.
    #[inline]
    pub(crate) fn update(&self, features: &Features, error: f32) -> f32 {
        let indices = self.layout.used(features);
        let (share, mut sum) = (self.rate * error / indices.len() as f32, 0.0);
        for &index in indices {
            let (value, coherence) = (&self.values[index as usize], &self.coherence[index as usize]);
            let past = Coherence::from_bits(coherence.load(Relaxed));
            // The tiny term makes the rate 1 at a weight's first update, without a branch.
            let rate = (past.error.abs() + 1e-20) / (past.magnitude + 1e-20);
            let rate = if rate > self.least_rate { rate } else { self.least_rate };
            let learnt = f32::from_bits(value.load(Relaxed)) + rate * share;
            value.store(learnt.to_bits(), Relaxed);
            sum += learnt;
            coherence.store(
                Coherence { error: past.error + error, magnitude: past.magnitude + error.abs() }.to_bits(),
                Relaxed,
            );
        }
        sum
    }
}
