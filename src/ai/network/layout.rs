//! Which squares a network looks at, and where each combination of their tiles has its weight.

use super::avx2::Avx2;
use crate::ai::position::Cells;
use crate::rules::{MAX_SQUARES, Shape, Square, Symmetry};

pub const SYMMETRIES: usize = 8;
pub const MAX_PATTERNS: usize = 12;
pub const MAX_TUPLE: usize = 6;

/// For each pattern, the index of its weight under each symmetry.
pub type Features = [[u32; SYMMETRIES]; MAX_PATTERNS];

/// Set this environment variable to use the portable code on any processor.
const PORTABLE_VARIABLE: &str = "TWENTY48_PORTABLE";

/// The shape of an n-tuple network: tuples of squares, each with a table shared by its eight images.
///
/// An index has the two low bits of every exponent at its bottom and their high bits above. Small
/// tiles change from move to move while large ones stay, so play keeps to fewer pages of memory.
#[derive(Clone)]
pub struct Layout {
    size: Shape,
    /// Exponents from 0 up to one below this are told apart; larger ones count as the largest.
    radix: u8,
    patterns: Vec<Vec<u8>>,
    /// For each pattern and each place in its tuple, the square under each symmetry.
    images: Vec<[[u8; SYMMETRIES]; MAX_TUPLE]>,
    /// [`Self::index_part`] for each place and exponent.
    index_parts: [[u32; 16]; MAX_TUPLE],
    avx2: Option<Avx2>,
}

impl Layout {
    /// `None` unless the patterns are 1 to 12 tuples, all of four or all of six squares of the board.
    pub fn new(size: Shape, radix: u8, patterns: Vec<Vec<u8>>) -> Option<Self> {
        let length = patterns.first()?.len();
        let fits = |pattern: &Vec<u8>| {
            pattern.len() == length && pattern.iter().all(|&square| usize::from(square) < size.square_count())
        };
        if ![12, 16].contains(&radix)
            || ![4, MAX_TUPLE].contains(&length)
            || patterns.len() > MAX_PATTERNS
            || !patterns.iter().all(fits)
        {
            return None;
        }
        let images: Vec<_> = patterns
            .iter()
            .map(|pattern| {
                let mut image = [[0; SYMMETRIES]; MAX_TUPLE];
                for (squares, &square) in image.iter_mut().zip(pattern) {
                    *squares = Symmetry::ALL
                        .map(|symmetry| size.transform(Square::new(square.into()), symmetry).index() as u8);
                }
                image
            })
            .collect();
        let vectorisable = size <= Shape::Four && length == MAX_TUPLE && std::env::var_os(PORTABLE_VARIABLE).is_none();
        let avx2 = if vectorisable { Avx2::detect(radix, &images) } else { None };
        let mut layout = Self { size, radix, patterns, images, index_parts: Default::default(), avx2 };
        layout.index_parts =
            std::array::from_fn(|place| std::array::from_fn(|exponent| layout.index_part(place, exponent as u8)));
        Some(layout)
    }

    /// The same layout without the vector path.
    #[cfg(test)]
    pub fn portable(&self) -> Self {
        Self { avx2: None, ..self.clone() }
    }

    pub fn shape(&self) -> Shape {
        self.size
    }

    pub fn radix(&self) -> u8 {
        self.radix
    }

    pub fn patterns(&self) -> &[Vec<u8>] {
        &self.patterns
    }

    pub fn tuple_length(&self) -> usize {
        self.patterns[0].len()
    }

    /// The number of weights of one pattern.
    pub fn table_length(&self) -> usize {
        usize::from(self.radix).pow(self.tuple_length() as u32)
    }

    /// What an exponent at a place of the tuple adds to the index within its table.
    pub fn index_part(&self, place: usize, exponent: u8) -> u32 {
        let (low, high) = (u32::from(exponent % 4), u32::from(exponent / 4));
        low << (2 * place) | (high * u32::from(self.radix / 4).pow(place as u32)) << (2 * self.tuple_length())
    }

    pub fn weight_count(&self) -> usize {
        self.table_length() * self.patterns.len()
    }

    pub(super) fn avx2(&self) -> Option<&Avx2> {
        self.avx2.as_ref()
    }

    /// The part of `features` that this layout fills.
    #[inline]
    pub fn used<'a>(&self, features: &'a Features) -> &'a [u32] {
        features[..self.images.len()].as_flattened()
    }

    #[inline]
    pub fn find_features(&self, cells: Cells, features: &mut Features) {
        match (cells, &self.avx2) {
            (Cells::Nibbles(nibbles), Some(avx2)) => avx2.find_features(nibbles, features),
            _ => self.find_features_portably(cells, features),
        }
    }

    fn find_features_portably(&self, cells: Cells, features: &mut Features) {
        // As long as a byte can count, so that indexing by square needs no bounds check.
        let mut digits = [0; 256];
        match cells {
            Cells::Nibbles(nibbles) => {
                for (square, digit) in digits[..16].iter_mut().enumerate() {
                    *digit = (nibbles >> (4 * square) & 15) as u8;
                }
            }
            Cells::Bytes(bytes) => digits[..MAX_SQUARES].copy_from_slice(bytes),
        }
        for digit in &mut digits[..MAX_SQUARES] {
            *digit = (*digit).min(self.radix - 1);
        }
        let (length, table_length) = (self.tuple_length(), self.table_length());
        for (pattern, (image, indices)) in self.images.iter().zip(features).enumerate() {
            *indices = [(pattern * table_length) as u32; SYMMETRIES];
            for (squares, parts) in image[..length].iter().zip(&self.index_parts) {
                for (index, &square) in indices.iter_mut().zip(squares) {
                    *index += parts[usize::from(digits[usize::from(square)] & 15)];
                }
            }
        }
    }
}
