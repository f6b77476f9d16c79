//! The vector path for 6-tuples on packed boards, chosen at run time, and cache prefetching.
//!
//! `docs/engine.md` has the benchmark that pays for the unsafe code.
#![allow(unsafe_code)]

pub use platform::{Avx2, prefetch};

#[cfg(target_arch = "x86_64")]
mod platform {
    use std::arch::x86_64::*;

    use bytemuck::must_cast;

    use super::super::layout::{Features, MAX_PATTERNS, MAX_TUPLE, SYMMETRIES};
    use crate::ai::position::set_bits;

    /// Starts loading `items[index]` into the second-level cache, which can wait for twice as many
    /// lines at once as the first. Any index is harmless.
    #[inline(always)]
    pub fn prefetch<T>(items: &[T], index: u32) {
        // SAFETY: a prefetch is only a hint and never faults, and every x86-64 processor has it.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(items.as_ptr().wrapping_add(index as usize).cast()) }
    }

    #[derive(Clone, Copy)]
    struct Pattern {
        /// Byte shuffles that put one symmetry's squares into each of eight 32-bit lanes.
        first_four: __m256i,
        last_two: __m256i,
        table_start: __m256i,
    }

    /// The powers of a base that make one number of each lane's six digits.
    #[derive(Clone, Copy)]
    struct PlaceValues {
        within_pairs: __m256i,
        first_two_pairs: __m256i,
        last_pair: __m256i,
    }

    impl PlaceValues {
        fn of(base: i32) -> Self {
            Self {
                within_pairs: must_cast([(base << 8 | 1) as i16; 16]),
                first_two_pairs: must_cast([base.pow(2) << 16 | 1; 8]),
                last_pair: must_cast([base.pow(4); 8]),
            }
        }

        #[inline]
        #[target_feature(enable = "avx2")]
        fn number(&self, digits: __m256i, pattern: &Pattern) -> __m256i {
            let pairs = |shuffle| _mm256_maddubs_epi16(_mm256_shuffle_epi8(digits, shuffle), self.within_pairs);
            _mm256_add_epi32(
                _mm256_madd_epi16(pairs(pattern.first_four), self.first_two_pairs),
                _mm256_madd_epi16(pairs(pattern.last_two), self.last_pair),
            )
        }
    }

    /// A value of this type exists only if the processor has AVX2.
    #[derive(Clone)]
    pub struct Avx2 {
        largest_digit: __m256i,
        low: PlaceValues,
        high: PlaceValues,
        patterns: Vec<Pattern>,
        /// Above every index.
        weight_count: usize,
    }

    impl Avx2 {
        pub fn detect(radix: u8, images: &[[[u8; SYMMETRIES]; MAX_TUPLE]]) -> Option<Self> {
            const ZERO_BYTE: u8 = 0x80;
            let lanes = |places: &[[u8; SYMMETRIES]]| -> __m256i {
                must_cast(std::array::from_fn::<u8, 32, _>(|byte| {
                    places.get(byte % 4).map_or(ZERO_BYTE, |squares| squares[byte / 4])
                }))
            };
            let table_length = usize::from(radix).pow(MAX_TUPLE as u32);
            let patterns = images.iter().enumerate().map(|(number, image)| Pattern {
                first_four: lanes(&image[..4]),
                last_two: lanes(&image[4..]),
                table_start: must_cast([(number * table_length) as u32; 8]),
            });
            is_x86_feature_detected!("avx2").then(|| Self {
                largest_digit: must_cast([radix - 1; 32]),
                low: PlaceValues::of(4),
                high: PlaceValues::of(i32::from(radix / 4)),
                patterns: patterns.collect(),
                weight_count: images.len() * table_length,
            })
        }

        #[inline]
        pub fn find_features(&self, nibbles: u64, features: &mut Features) {
            // SAFETY: `self` proves that the processor has AVX2.
            unsafe { self.store_indices(nibbles, features) }
        }

        /// Adds up each board's weights. `weights` needs one spare entry at its end.
        #[inline]
        pub fn sum_weights(&self, weights: &[i16], boards: impl Iterator<Item = u64>, each: impl FnMut(i32)) {
            assert!(weights.len() > self.weight_count);
            // SAFETY: `self` proves that the processor has AVX2, and the length was just checked.
            unsafe { self.gather_sums(weights, boards, each) }
        }

        /// The same for the boards whose bit is set in `wanted`, when their weights are not in the cache.
        #[inline]
        pub fn sum_cold_weights(&self, weights: &[i16], boards: [u64; 4], wanted: u64) -> [i32; 4] {
            assert!(weights.len() > self.weight_count);
            // SAFETY: as in `sum_weights`.
            unsafe { self.prefetch_and_gather(weights, boards, wanted) }
        }

        #[target_feature(enable = "avx2")]
        fn store_indices(&self, nibbles: u64, features: &mut Features) {
            for (slot, indices) in features.iter_mut().zip(self.indices(nibbles)) {
                *slot = must_cast(indices);
            }
        }

        /// # Safety
        /// `weights` must be longer than `weight_count`.
        #[target_feature(enable = "avx2")]
        unsafe fn gather_sums(&self, weights: &[i16], boards: impl Iterator<Item = u64>, mut each: impl FnMut(i32)) {
            for nibbles in boards {
                // SAFETY: the indices are ours, and the caller vouches for the length.
                each(unsafe { gather_sum(weights, self.indices(nibbles)) });
            }
        }

        /// # Safety
        /// `weights` must be longer than `weight_count`.
        #[target_feature(enable = "avx2")]
        unsafe fn prefetch_and_gather(&self, weights: &[i16], boards: [u64; 4], wanted: u64) -> [i32; 4] {
            let mut found = [[_mm256_setzero_si256(); MAX_PATTERNS]; 4];
            for board in set_bits(wanted).map(|board| board as usize) {
                for (slot, indices) in found[board].iter_mut().zip(self.indices(boards[board])) {
                    *slot = indices;
                    must_cast::<_, [u32; 8]>(indices).into_iter().for_each(|index| prefetch(weights, index));
                }
            }
            let mut sums = [0; 4];
            for board in set_bits(wanted).map(|board| board as usize) {
                // SAFETY: the indices are ours, and the caller vouches for the length.
                sums[board] = unsafe { gather_sum(weights, found[board][..self.patterns.len()].iter().copied()) };
            }
            sums
        }

        /// For each pattern, an index for each symmetry. Digits are clamped, so all are below `weight_count`.
        #[inline]
        #[target_feature(enable = "avx2")]
        fn indices(&self, nibbles: u64) -> impl Iterator<Item = __m256i> {
            let packed = _mm256_set1_epi64x(nibbles as i64);
            let bytes =
                _mm256_and_si256(_mm256_unpacklo_epi8(packed, _mm256_srli_epi16::<4>(packed)), _mm256_set1_epi8(15));
            let digits = _mm256_min_epu8(bytes, self.largest_digit);
            let low_bits = _mm256_and_si256(digits, _mm256_set1_epi8(3));
            let high_bits = _mm256_and_si256(_mm256_srli_epi16::<2>(digits), _mm256_set1_epi8(3));
            self.patterns.iter().map(move |pattern| {
                let (low, high) = (self.low.number(low_bits, pattern), self.high.number(high_bits, pattern));
                _mm256_add_epi32(pattern.table_start, _mm256_or_si256(low, _mm256_slli_epi32::<12>(high)))
            })
        }
    }

    /// # Safety
    /// Each index, and the one after it, must lie in `weights`: a gather reads 32 bits.
    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn gather_sum(weights: &[i16], indices: impl Iterator<Item = __m256i>) -> i32 {
        let mut sums = _mm256_setzero_si256();
        for indices in indices {
            // SAFETY: the caller vouches for the indices.
            let pairs = unsafe { _mm256_i32gather_epi32::<2>(weights.as_ptr().cast(), indices) };
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi32(1)));
        }
        must_cast::<_, [i32; 8]>(sums).iter().sum()
    }
}

#[cfg(not(target_arch = "x86_64"))]
mod platform {
    use super::super::layout::{Features, MAX_TUPLE, SYMMETRIES};

    pub fn prefetch<T>(_items: &[T], _index: u32) {}

    /// No value of this type exists on other processors.
    #[derive(Clone)]
    pub enum Avx2 {}

    impl Avx2 {
        pub fn detect(_radix: u8, _images: &[[[u8; SYMMETRIES]; MAX_TUPLE]]) -> Option<Self> {
            None
        }

        pub fn find_features(&self, _nibbles: u64, _features: &mut Features) {
            match *self {}
        }

        pub fn sum_weights(&self, _weights: &[i16], _boards: impl Iterator<Item = u64>, _each: impl FnMut(i32)) {
            match *self {}
        }

        pub fn sum_cold_weights(&self, _weights: &[i16], _boards: [u64; 4], _wanted: u64) -> [i32; 4] {
            match *self {}
        }
    }
}
