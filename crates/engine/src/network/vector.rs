//! Finds the weights of a packed board with vector instructions, eight tuples at a time.
//!
//! The arithmetic is written once, and compiled for Arm's Neon and for each level of x86-64. It gives the same indices
//! as [`Pattern::index_part`](super::Pattern::index_part) does.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x16, i32x8, u8x32, u64x4};

use super::bundle::{Bundle, LANES, MAX_TUPLE};

/// Whether the user has asked for the portable code, whatever the processor.
pub(super) fn is_portable() -> bool {
    std::env::var_os("TWENTY48_PORTABLE").is_some()
}

/// The best instructions that this processor has, or else those that all of its kind have.
#[inline]
pub fn vector_level() -> Level {
    static LEVEL: LazyLock<Level> = LazyLock::new(|| if is_portable() { Level::baseline() } else { Level::new() });
    *LEVEL
}

/// Two neighbouring places of a bundle's tuples. Each 32-bit lane has one tuple, and 16 bits for each place.
#[derive(Clone, Copy)]
struct PairOfPlaces {
    squares: [u8; 4 * LANES],
    /// What a unit of an exponent's two low bits adds to the index's low part, and likewise for the high bits.
    low_values: [i16; 2 * LANES],
    high_values: [i16; 2 * LANES],
}

impl PairOfPlaces {
    /// A place beyond the end of a short tuple has the value 0, and so adds nothing.
    fn new(bundle: &Bundle, first_place: usize) -> Self {
        let place = |half: usize| Some(first_place + half % 2).filter(|&place| place < bundle.squares.len());
        let powers = |base: i16| std::array::from_fn(|half| place(half).map_or(0, |place| base.pow(place as u32)));
        Self {
            squares: std::array::from_fn(|byte| place(byte / 2).map_or(0, |place| bundle.squares[place][byte / 4])),
            low_values: powers(4),
            high_values: powers(bundle.radix as i16 / 4),
        }
    }
}

#[derive(Clone, Copy)]
struct VectorBundle {
    pairs: [PairOfPlaces; MAX_TUPLE / 2],
    table_starts: [i32; LANES],
    largest_exponent: [u8; 4 * LANES],
    /// How many bits the index's low part takes.
    low_bits: u32,
}

#[derive(Clone)]
pub(super) struct VectorPath {
    level: Level,
    bundles: Vec<VectorBundle>,
}

impl VectorPath {
    pub(super) fn new(bundles: &[Bundle]) -> Self {
        let bundles = bundles.iter().map(|bundle| VectorBundle {
            pairs: std::array::from_fn(|pair| PairOfPlaces::new(bundle, 2 * pair)),
            table_starts: bundle.table_starts.map(u32::cast_signed),
            largest_exponent: [bundle.radix as u8 - 1; _],
            low_bits: 2 * bundle.squares.len() as u32,
        });
        Self { level: vector_level(), bundles: bundles.collect() }
    }

    /// Fills `features` with the bundles of each board in turn. It takes several boards, since choosing the
    /// instructions for each alone would cost a twentieth of a search's time.
    #[inline]
    pub(super) fn find_features(&self, boards: impl Iterator<Item = u64>, features: &mut [[u32; LANES]]) {
        dispatch!(self.level, simd => {
            for (nibbles, features) in boards.zip(features.chunks_exact_mut(self.bundles.len())) {
                self.store_indices(simd, nibbles, features);
            }
        });
    }

    #[inline(always)]
    fn store_indices<S: Simd>(&self, simd: S, nibbles: u64, features: &mut [[u32; LANES]]) {
        // Each half of the vector gets the whole board, a byte for each square, since a shuffle stays within its half.
        let packed = u64x4::splat(simd, nibbles);
        let board = packed.bitcast::<u8x32<S>>().zip_low((packed >> 4).bitcast::<u8x32<S>>()) & 15;
        for (bundle, indices) in self.bundles.iter().zip(features) {
            let board = board.min(bundle.largest_exponent);
            let (mut low, mut high) = (i32x8::splat(simd, 0), i32x8::splat(simd, 0));
            for pair in &bundle.pairs {
                // Both bytes of a place hold its exponent. The first gives the low bits, and the second the high ones.
                let exponents: i16x16<S> = board.swizzle_dyn_within_blocks(pair.squares).bitcast();
                low += (exponents & 3).pairwise_dot_product(pair.low_values);
                high += (exponents >> 10).pairwise_dot_product(pair.high_values);
            }
            let within_table = low + (high << bundle.low_bits);
            *indices = (within_table + i32x8::load_array(simd, bundle.table_starts)).cast_unsigned().to_array();
        }
    }
}
