//! The network for 4×4, which has a hidden layer. It predicts the risk of losing the present stage.
//!
//! A board selects rows of weights. Their sum is squared where it is positive, and goes through one more layer. All
//! arithmetic is in integers, so every processor gets the very same values. `docs/engine.md` explains it.

mod file;
mod view;

use std::io;

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x32, i32x16};
use support::memory;

pub(crate) use self::file::VERSION;
pub use self::view::{ROWS, SCATTERED, SELECTED, StageKind, View};
use crate::network::{Experience, Pages, logistic, logit, prefetch, vector_level};
use crate::position::Packed;

/// How many weights a row has, and how many units the hidden layer has.
pub const WIDTH: usize = 64;
pub const UNITS: usize = 32;

/// What 1 is in a row's weights, and in a head's.
pub const ROW_ONE: f32 = 1024.0;
pub const HEAD_ONE: f32 = 2048.0;

/// A sum beyond this is squared as if it were this.
pub const CEILING: f32 = 2.0;

pub const HEADS: usize = 4;

/// So many boards are valued at a time.
const BATCH: usize = 16;

pub type Row = [[i16; 32]; WIDTH / 32];

/// The layers after the sum of the rows.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Head {
    /// For each two neighbouring inputs, each unit's two weights.
    pub weights: [[[i16; 2]; UNITS]; WIDTH / 2],
    pub biases: [i32; UNITS],
    pub output: [i16; UNITS],
    /// The sum of the rows also goes straight to the output.
    pub shortcut: Row,
}

impl StageKind {
    /// Stages with up to two large tiles share a head, and so do those with five or more.
    pub fn head(self) -> usize {
        self.large_tiles().clamp(2, HEADS + 1) - 2
    }
}

pub struct HiddenNetwork {
    pub rows: Pages<Row>,
    pub heads: Box<[Head; HEADS]>,
    /// For each kind of stage, the log-odds of losing it from a good start.
    pub good_starts: [f32; StageKind::COUNT],
    pub experience: Experience,
}

impl HiddenNetwork {
    pub fn blank() -> io::Result<Self> {
        memory::ensure_room(size_of::<Row>() * ROWS)?;
        let (rows, heads) = (Pages::zeroed(ROWS)?, Box::new(Zeroable::zeroed()));
        Ok(Self { rows, heads, good_starts: [0.0; _], experience: Experience::default() })
    }

    /// Tells `each` the log-odds of losing after each afterstate, in order. Given a [`View::stage_end`], it is about
    /// that stage. Otherwise it is about each board's own.
    #[inline]
    pub fn evaluate(&self, afterstates: &[Packed<4>], stage_end: Option<u8>, mut each: impl FnMut(f32)) {
        let mut views = [View::BLANK; BATCH];
        for batch in afterstates.chunks(BATCH) {
            let views = &mut views[..batch.len()];
            View::of_all(batch, views);
            for (view, log_odds) in views.iter().zip(self.log_odds(views)) {
                let is_beyond = stage_end.is_some_and(|end| end != view.stage_end);
                each(if is_beyond { self.log_odds_of_ending(view.kind, log_odds) } else { log_odds });
            }
        }
    }

    /// A stage that has been survived is lost in part, by half of what the next one starts worse than a good start.
    /// Nothing else would keep the tiles in order, and more would drown the risks of the easy stages. A trace of the
    /// next stage's risk ranks the good starts too.
    #[cold]
    pub(crate) fn log_odds_of_ending(&self, next: StageKind, log_odds: f32) -> f32 {
        let (risk, good) = (logistic(log_odds), logistic(self.good_starts[next.index()]));
        logit(((risk - good) / (1.0 - good) / 2.0).max(risk / 4096.0))
    }

    /// Each step is made for all boards before the next, so that the processor can overlap their work.
    fn log_odds(&self, views: &[View]) -> [f32; BATCH] {
        let (rows, mut log_odds) = (&self.rows[..ROWS], [0.0; BATCH]);
        let second_halves = bytemuck::cast_slice::<_, Row>(&rows.as_flattened()[1..2 * ROWS - 1]);
        for view in views {
            for &row in &view.rows[..SCATTERED] {
                prefetch(rows, row);
                prefetch(second_halves, row);
            }
        }
        dispatch!(vector_level(), simd => {
            let mut sums = [[i16x32::splat(simd, 0); WIDTH / 32]; BATCH];
            for (view, sum) in views.iter().zip(&mut sums) {
                let [mut first, mut second] = [i16x32::splat(simd, 0); WIDTH / 32];
                for &row in &view.rows {
                    first += i16x32::load_array_ref(simd, &rows[row as usize][0]);
                    second += i16x32::load_array_ref(simd, &rows[row as usize][1]);
                }
                *sum = [first, second];
            }
            let mut squares = [[i32x16::splat(simd, 0); WIDTH / 32]; BATCH];
            for (&sum, square) in sums[..views.len()].as_flattened().iter().zip(squares.as_flattened_mut()) {
                let sum = sum.clamp(0, (CEILING * ROW_ONE) as i16 - 1);
                let (low, high) = sum.widening_mul(sum);
                *square = (low >> 10).narrow(high >> 10).bitcast();
            }
            for ((view, (sum, squares)), log_odds) in views.iter().zip(sums.iter().zip(&squares)).zip(&mut log_odds) {
                *log_odds = self.heads[view.kind.head()].apply(simd, sum, squares) as f32 / (ROW_ONE * HEAD_ONE);
            }
        });
        log_odds
    }
}

impl Head {
    /// Each lane of `squares` holds two neighbouring inputs.
    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, sum: &[i16x32<S>; WIDTH / 32], squares: &[i32x16<S>; WIDTH / 32]) -> i32 {
        let mut units = [i32x16::from_slice(simd, &self.biases[..16]), i32x16::from_slice(simd, &self.biases[16..])];
        for (squares, weights) in squares.iter().zip(self.weights.as_chunks::<16>().0) {
            for (&pair, weights) in squares.as_slice().iter().zip(weights) {
                let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
                for (units, weights) in units.iter_mut().zip(weights.as_flattened().as_chunks().0) {
                    *units += pair.pairwise_dot_product(i16x32::load_array_ref(simd, weights));
                }
            }
        }
        let mut total = (units[0] >> 11).saturating_narrow(units[1] >> 11).max(0).pairwise_dot_product(self.output);
        for (sum, &weights) in sum.iter().zip(&self.shortcut) {
            total += sum.pairwise_dot_product(weights);
        }
        total.reduce_sum()
    }
}

#[cfg(test)]
mod tests;
