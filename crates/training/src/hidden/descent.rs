//! The weights in floating point, and gradient descent on them.

use std::io;

use bytemuck::{Pod, Zeroable};
use engine::dice::Dice;
use engine::hidden::{
    CEILING, HEAD_ONE, HEADS, Head, HiddenNetwork, ROW_ONE, ROWS, SELECTED, StageKind, UNITS, View, WIDTH,
};
use engine::network::{Pages, logistic, prefetch, vector_level};
use engine::position::Packed;
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16, i32x16};

use super::STORED_STEP;

/// A row learns by Adagrad, which forgets over about this many of its samples. The heads learn by Adam.
const ROW_RATE: f32 = 0.03;
const ROW_MEMORY: f32 = 1e5;
const HEAD_RATE: f32 = 7e-4;

/// A row that has seen less than this, in squared gradients, learns as if it had seen this much.
const LEAST_SEEN: f32 = 0.01;

/// The heads take a step for each batch. Within it the rows take one for each sample, a block at a time.
const BATCH: usize = 1024;
const BLOCK: usize = 32;

/// Risks are learnt by their ratios down to about this, and below it by their differences.
const LEAST_RISK: f32 = 1e-3;

/// How hard the means of the sums, and of the units, are pulled to zero. Left alone, most would drift to where they are
/// always on or always off.
const PULLS: [f32; 2] = [4e-4, 3e-3];

/// The running means of a head's values follow about so many samples.
const MEAN_MEMORY: f32 = 1000.0;

/// An afterstate, and the risk that it should be given.
pub(super) type Sample = (Packed<4>, f32);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Dense {
    weights: [[f32; UNITS]; WIDTH],
    biases: [f32; UNITS],
    output: [f32; UNITS],
    shortcut: [f32; WIDTH],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct HeadInTraining {
    dense: Dense,
    /// Adam's running means of the gradient and of its square.
    momentum: Dense,
    power: Dense,
    mean_sum: [f32; WIDTH],
    mean_input: [f32; WIDTH],
    mean_unit: [f32; UNITS],
}

/// The values and gradients of a block's samples.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
struct Block {
    sums: [[f32; WIDTH]; BLOCK],
    inputs: [[f32; WIDTH]; BLOCK],
    units: [[f32; UNITS]; BLOCK],
    unit_slopes: [[f32; UNITS]; BLOCK],
    input_slopes: [[f32; WIDTH]; BLOCK],
    errors: [f32; BLOCK],
}

pub(super) struct Descent {
    pub rows: Pages<[f32; WIDTH]>,
    /// The sum of each row's squared gradients. It is 0 until the row's first sample.
    pub seen: Pages<f32>,
    pub heads: Box<[HeadInTraining; HEADS]>,
    is_changed: Vec<bool>,
}

/// `to += times * from`.
#[inline(always)]
fn add<S: Simd, const N: usize>(simd: S, to: &mut [f32; N], times: f32, from: &[f32; N]) {
    for (to, from) in to.as_chunks_mut().0.iter_mut().zip(from.as_chunks().0) {
        *to = f32x16::load_array_ref(simd, from).mul_add(times, f32x16::load_array_ref(simd, to)).to_array();
    }
}

#[inline(always)]
fn dot<S: Simd, const N: usize>(simd: S, one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut sum = f32x16::splat(simd, 0.0);
    for (one, other) in one.as_chunks().0.iter().zip(other.as_chunks().0) {
        sum = f32x16::load_array_ref(simd, one).mul_add(*other, sum);
    }
    sum.reduce_sum()
}

/// Adds a product of matrices, four rows at a time so that no addition waits for the last.
#[inline(always)]
fn add_product<S: Simd, const N: usize, const INNER: usize>(
    simd: S,
    to: &mut [[f32; N]],
    left: impl Fn(usize, usize) -> f32,
    right: &[[f32; N]; INNER],
) {
    for (number, to) in to.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let mut sums = *to;
        for (inner, right) in right.iter().enumerate() {
            for (row, sum) in sums.iter_mut().enumerate() {
                add(simd, sum, left(4 * number + row, inner), right);
            }
        }
        *to = sums;
    }
}

#[inline(always)]
fn rounded<S: Simd>(simd: S, weights: &[f32]) -> i32x16<S> {
    (f32x16::from_slice(simd, weights) * ROW_ONE).round_ties_even().to_int()
}

impl Dense {
    fn all(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }
}

impl Descent {
    pub(super) fn new() -> io::Result<Self> {
        support::memory::ensure_room(size_of::<[f32; WIDTH]>() * ROWS)?;
        let (mut rows, mut heads) = (Pages::zeroed(ROWS)?, Box::new([HeadInTraining::zeroed(); HEADS]));
        let mut dice = Dice::new(0);
        heads[0].dense.all().fill_with(|| 0.15 * (dice.share() - 0.5));
        *heads = [heads[0]; HEADS];
        rows[ROWS - StageKind::COUNT..].fill(std::array::from_fn(|_| 0.3 * (dice.share() - 0.5)));
        Ok(Self { rows, seen: Pages::zeroed(ROWS)?, heads, is_changed: vec![true; ROWS] })
    }

    /// Takes over a finished network. A row's step tells about how much it has seen.
    pub(super) fn adopt(&mut self, network: &HiddenNetwork) {
        let real = |weight: i16| f32::from(weight) / HEAD_ONE;
        for ((own, seen), row) in self.rows.iter_mut().zip(self.seen.iter_mut()).zip(network.rows.iter()) {
            let bits = row.as_flattened().iter().fold(0, |bits, weight| bits | weight);
            *seen = if bits == 0 { 0.0 } else { (STORED_STEP / (1.5 * (1 << bits.trailing_zeros()) as f32)).powi(2) };
            *own = std::array::from_fn(|input| f32::from(row.as_flattened()[input]) / ROW_ONE);
        }
        for (own, head) in self.heads.iter_mut().zip(network.heads.iter()) {
            own.dense = Dense {
                weights: std::array::from_fn(|input| head.weights[input / 2].map(|pair| real(pair[input % 2]))),
                biases: head.biases.map(|bias| bias as f32 / (ROW_ONE * HEAD_ONE)),
                output: head.output.map(real),
                shortcut: std::array::from_fn(|input| real(head.shortcut.as_flattened()[input])),
            };
        }
    }

    /// Rounds what has changed since the last time into the network that plays.
    pub(super) fn publish(&mut self, network: &mut HiddenNetwork) {
        let rows = self.rows.iter().zip(network.rows.iter_mut()).zip(&mut self.is_changed);
        dispatch!(vector_level(), simd => {
            for ((own, row), is_changed) in rows.filter(|(_, is_changed)| **is_changed) {
                for (own, row) in own.as_chunks::<32>().0.iter().zip(row) {
                    *row = rounded(simd, &own[..16]).saturating_narrow(rounded(simd, &own[16..])).to_array();
                }
                *is_changed = false;
            }
        });
        let whole = |weight: f32| (weight * HEAD_ONE).round() as i16;
        for (HeadInTraining { dense, .. }, head) in self.heads.iter().zip(network.heads.iter_mut()) {
            let pair = |pair: usize, unit: usize| [0, 1].map(|side| whole(dense.weights[2 * pair + side][unit]));
            *head = Head {
                weights: std::array::from_fn(|inputs| std::array::from_fn(|unit| pair(inputs, unit))),
                biases: dense.biases.map(|bias| (bias * ROW_ONE * HEAD_ONE) as i32),
                output: dense.output.map(whole),
                shortcut: bytemuck::cast(dense.shortcut.map(whole)),
            };
        }
    }

    /// `pace` scales the rates.
    pub(super) fn learn(&mut self, samples: &[Sample], pace: f32) {
        let (mut views, mut block) = (vec![View::BLANK; BATCH], Box::new(Block::zeroed()));
        for batch in samples.chunks(BATCH) {
            View::of_all(&batch.iter().map(|sample| sample.0).collect::<Vec<_>>(), &mut views);
            for head in 0..HEADS {
                let own = views.iter().zip(batch).filter(|(view, _)| view.kind.head() == head);
                let own: Vec<_> = own.map(|(view, sample)| (&view.rows, sample.1)).collect();
                dispatch!(vector_level(), simd => self.learn_with_head(simd, head, &own, &mut block, pace));
            }
        }
    }

    #[inline(always)]
    fn learn_with_head<S: Simd>(&mut self, simd: S, head: usize, samples: &[Seen], block: &mut Block, pace: f32) {
        let (weights, mut slope) = (&self.heads[head].dense.weights, Dense::zeroed());
        let across: [_; UNITS] = std::array::from_fn(|unit| std::array::from_fn(|input| weights[input][unit]));
        for (number, own) in samples.chunks(BLOCK).enumerate() {
            let rows = &self.rows[..ROWS];
            for ((selected, _), sum) in own.iter().zip(&mut block.sums) {
                let mut total = [0.0; WIDTH];
                for &row in *selected {
                    add(simd, &mut total, 1.0, &rows[row as usize]);
                }
                *sum = total;
            }
            self.heads[head].differentiate(simd, own, block, &across, &mut slope);
            let mut coming = samples.iter().skip(BLOCK * (number + 1));
            for ((selected, _), slopes) in own.iter().zip(&block.input_slopes) {
                for &row in coming.next().map_or(&[][..], |(selected, _)| &selected[..]) {
                    prefetch(&self.seen, row);
                    (0..4).for_each(|line| prefetch(&self.rows.as_flattened()[16 * line..], row * WIDTH as u32));
                }
                self.step_rows(simd, selected, slopes, ROW_RATE * pace);
            }
        }
        if !samples.is_empty() {
            self.heads[head].step(simd, slope, samples.len(), HEAD_RATE * pace);
        }
    }

    #[inline(always)]
    fn step_rows<S: Simd>(&mut self, simd: S, selected: &[u32; SELECTED], slopes: &[f32; WIDTH], rate: f32) {
        let (rows, seen, is_changed) = (&mut self.rows[..ROWS], &mut self.seen[..ROWS], &mut self.is_changed[..ROWS]);
        let (slopes, mut steps) = (*slopes, [0.0; SELECTED.next_multiple_of(16)]);
        let square = dot(simd, &slopes, &slopes) / WIDTH as f32;
        for (step, &row) in steps.iter_mut().zip(selected) {
            *step = seen[row as usize] * (1.0 - 1.0 / ROW_MEMORY) + square;
            (seen[row as usize], is_changed[row as usize]) = (*step, true);
        }
        steps.iter_mut().for_each(|step| *step = -rate / (*step + LEAST_SEEN).sqrt());
        for (&step, &row) in steps.iter().zip(selected) {
            add(simd, &mut rows[row as usize], step, &slopes);
        }
    }
}

/// A sample's rows, and its risk.
type Seen<'a> = (&'a [u32; SELECTED], f32);

impl HeadInTraining {
    /// Goes forward from the block's sums, and back to their gradients, which it leaves in `input_slopes`. It adds the
    /// head's own gradient to `slope`. `across` has the weights by unit.
    #[inline(always)]
    fn differentiate<S: Simd>(
        &mut self,
        simd: S,
        samples: &[Seen],
        block: &mut Block,
        across: &[[f32; WIDTH]; UNITS],
        slope: &mut Dense,
    ) {
        let (Block { sums, inputs, units, unit_slopes, input_slopes, errors }, dense) = (block, &self.dense);
        for (input, sum) in inputs.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
            *input = sum.clamp(0.0, CEILING).powi(2);
        }
        *units = [dense.biases; BLOCK];
        add_product(simd, units, |sample, input| inputs[sample % BLOCK][input], &dense.weights);
        for sample in 0..samples.len() {
            for (mean, own) in [(&mut self.mean_sum, &sums[sample]), (&mut self.mean_input, &inputs[sample])] {
                follow(mean, own);
            }
            follow(&mut self.mean_unit, &units[sample]);
        }
        units.as_flattened_mut().iter_mut().for_each(|unit| *unit = if *unit > 0.0 { *unit } else { 0.0 });
        for ((error, sum), units) in errors.iter_mut().zip(&*sums).zip(&*units) {
            *error = dot(simd, sum, &dense.shortcut) + dot(simd, units, &dense.output);
        }
        for (error, (_, target)) in errors.iter_mut().zip(samples) {
            let risk = logistic(*error);
            *error = ((risk - target) / (risk * (1.0 - risk) + LEAST_RISK).sqrt()).clamp(-4.0, 4.0);
        }
        errors[samples.len()..].fill(0.0);

        for (((&error, sum), units), unit_slopes) in errors.iter().zip(&*sums).zip(&*units).zip(&mut *unit_slopes) {
            for ((slope, &unit), output) in unit_slopes.iter_mut().zip(units).zip(&dense.output) {
                *slope = if unit > 0.0 { error * output } else { 0.0 };
            }
            add(simd, &mut slope.biases, 1.0, unit_slopes);
            add(simd, &mut slope.output, error, units);
            add(simd, &mut slope.shortcut, error, sum);
        }
        add_product(simd, &mut slope.weights, |input, sample| inputs[sample][input % WIDTH], unit_slopes);
        *input_slopes = [[0.0; WIDTH]; BLOCK];
        add_product(simd, input_slopes, |sample, unit| unit_slopes[sample % BLOCK][unit], across);
        for ((slopes, sums), &error) in input_slopes.iter_mut().zip(&*sums).zip(&*errors) {
            for (slope, &sum) in slopes.iter_mut().zip(sums) {
                *slope *= if (sum > 0.0) & (sum < CEILING) { 2.0 * sum } else { 0.0 };
            }
            add(simd, slopes, error, &dense.shortcut);
            add(simd, slopes, PULLS[0], &self.mean_sum);
        }
    }

    /// The weights learn as if each input had its mean taken off, so that their steps don't shift the units' means.
    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S, mut slope: Dense, samples: usize, rate: f32) {
        for (weights, mean) in slope.weights.iter_mut().zip(self.mean_input) {
            add(simd, weights, -mean, &slope.biases);
        }
        add(simd, &mut slope.biases, PULLS[1] * samples as f32, &self.mean_unit);
        for ((slope, momentum), power) in slope.all().iter_mut().zip(self.momentum.all()).zip(self.power.all()) {
            // The tiny terms keep out subnormal numbers, which are slow.
            *momentum += 0.1 * (*slope - *momentum) + 1e-20;
            *power += 0.002 * (*slope * *slope - *power) + 1e-20;
            *slope = -rate * (*momentum / (power.sqrt() + 1e-6)).clamp(-1.0, 1.0);
        }
        for (steps, mean) in slope.weights.iter().zip(self.mean_input) {
            add(simd, &mut slope.biases, -mean, steps);
        }
        self.dense.all().iter_mut().zip(slope.all()).for_each(|(weight, step)| *weight += *step);
    }
}

#[inline(always)]
fn follow<const N: usize>(means: &mut [f32; N], values: &[f32; N]) {
    means.iter_mut().zip(values).for_each(|(mean, value)| *mean += (value - *mean) * (1.0 / MEAN_MEMORY) + 1e-20);
}
