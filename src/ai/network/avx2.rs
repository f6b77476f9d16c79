//! The vector path for 6-tuples on packed boards, chosen at run time, and cache prefetching.
//!
//! `docs/engine.md` has the benchmark that pays for the unsafe code.
#![allow(unsafe_code)]

pub use platform::{Avx2, prefetch};

#[cfg(target_arch = "x86_64")]
mod platform {
    use std::arch::x86_64::*;

    use bytemuck::must_cast;

    use super::super::layout::{Features, MAX_TUPLE, SYMMETRIES};

    /// Starts loading `items[index]` into the second-level cache, which can wait for twice as many
    /// lines at once as the first. Any index is harmless.
    #[inline(always)]
    pub fn prefetch<T>(items: &[T], index: u32) {
        // SAFETY: a prefetch is only a hint and never faults, and every x86-64 processor has it.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(items.as_ptr().wrapping_add(index as usize).cast()) }
    }

    /// Byte shuffles that put one symmetry's squares into each of eight 32-bit lanes.
    #[derive(Clone, Copy)]
    struct Shuffles {
        first_four: __m256i,
        last_two: __m256i,
    }

    /// A value of this type exists only if the processor has AVX2.
    #[derive(Clone)]
    pub struct Avx2 {
        radix: u8,
        patterns: Vec<Shuffles>,
    }

    impl Avx2 {
        pub fn detect(radix: u8, images: &[[[u8; SYMMETRIES]; MAX_TUPLE]]) -> Option<Self> {
            const ZERO_BYTE: u8 = 0x80;
            let lanes = |places: &[[u8; SYMMETRIES]]| -> __m256i {
                must_cast(std::array::from_fn::<u8, 32, _>(|byte| {
                    places.get(byte % 4).map_or(ZERO_BYTE, |squares| squares[byte / 4])
                }))
            };
            let patterns =
                images.iter().map(|image| Shuffles { first_four: lanes(&image[..4]), last_two: lanes(&image[4..]) });
            is_x86_feature_detected!("avx2").then(|| Self { radix, patterns: patterns.collect() })
        }

        #[inline]
        pub fn find_features(&self, nibbles: u64, features: &mut Features) {
            // SAFETY: `self` proves that the processor has AVX2.
            unsafe { self.store_indices(nibbles, features) }
        }

        /// Adds up each board's weights. `weights` needs one spare entry at its end.
        pub fn sum_weights(&self, weights: &[i16], boards: impl Iterator<Item = u64>, each: impl FnMut(i32)) {
            assert!(weights.len() > self.patterns.len() * usize::from(self.radix).pow(MAX_TUPLE as u32));
            // SAFETY: `self` proves that the processor has AVX2, and the length was just checked.
            unsafe { self.gather_sums(weights, boards, each) }
        }

        #[target_feature(enable = "avx2")]
        fn store_indices(&self, nibbles: u64, features: &mut Features) {
            let mut features = features.iter_mut();
            self.for_each_pattern(nibbles, |indices| {
                if let Some(slot) = features.next() {
                    *slot = must_cast(indices);
                }
            });
        }

        /// # Safety
        /// `weights` must be longer than the patterns' tables together.
        #[target_feature(enable = "avx2")]
        unsafe fn gather_sums(&self, weights: &[i16], boards: impl Iterator<Item = u64>, mut each: impl FnMut(i32)) {
            for nibbles in boards {
                let mut sums = _mm256_setzero_si256();
                self.for_each_pattern(nibbles, |indices| {
                    // SAFETY: digits are clamped below the radix, so each index is inside its table.
                    // The gather reads the entry after it as well, which the spare one covers.
                    let pairs = unsafe { _mm256_i32gather_epi32::<2>(weights.as_ptr().cast(), indices) };
                    sums = _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi32(1)));
                });
                each(must_cast::<_, [i32; 8]>(sums).iter().sum());
            }
        }

        #[inline]
        #[target_feature(enable = "avx2")]
        fn for_each_pattern(&self, nibbles: u64, mut visit: impl FnMut(__m256i)) {
            let radix = i32::from(self.radix);
            let packed = _mm256_set1_epi64x(nibbles as i64);
            let bytes =
                _mm256_and_si256(_mm256_unpacklo_epi8(packed, _mm256_srli_epi16::<4>(packed)), _mm256_set1_epi8(15));
            let digits = _mm256_min_epu8(bytes, _mm256_set1_epi8(radix as i8 - 1));
            let low_bits = _mm256_and_si256(digits, _mm256_set1_epi8(3));
            let high_bits = _mm256_and_si256(_mm256_srli_epi16::<2>(digits), _mm256_set1_epi8(3));
            let table_length = _mm256_set1_epi32(radix.pow(6));
            let mut table_start = _mm256_setzero_si256();
            for shuffles in &self.patterns {
                // Reads each lane's six digits as one number.
                let number = |digits, base: i32| {
                    let pairs = |shuffle| {
                        _mm256_maddubs_epi16(
                            _mm256_shuffle_epi8(digits, shuffle),
                            _mm256_set1_epi16((base << 8 | 1) as i16),
                        )
                    };
                    let first_four =
                        _mm256_madd_epi16(pairs(shuffles.first_four), _mm256_set1_epi32(base.pow(2) << 16 | 1));
                    _mm256_add_epi32(
                        first_four,
                        _mm256_madd_epi16(pairs(shuffles.last_two), _mm256_set1_epi32(base.pow(4))),
                    )
                };
                let within_table =
                    _mm256_or_si256(number(low_bits, 4), _mm256_slli_epi32::<12>(number(high_bits, radix / 4)));
                visit(_mm256_add_epi32(table_start, within_table));
                table_start = _mm256_add_epi32(table_start, table_length);
            }
        }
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
    }
}
