//! Which squares a network looks at, and where each combination of their tiles has its weight.

use std::ops::Range;

use rules::{MAX_SQUARES, Shape, Square};

use super::bundle::{Bundle, Features, LANES, MAX_BUNDLES, MAX_TUPLE, Radix};
use super::vector::{VectorPath, is_portable};
use crate::position::{Cells, Position};

/// A tuple of squares, with one table of weights that all its images share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub radix: Radix,
    pub squares: Vec<u8>,
}

impl Pattern {
    /// Reads squares written in base 36, as in `012345`.
    pub fn of(radix: Radix, squares: &str) -> Self {
        Self { radix, squares: squares.chars().filter_map(|digit| Some(digit.to_digit(36)? as u8)).collect() }
    }

    pub fn table_length(&self) -> usize {
        (self.radix as usize).pow(self.squares.len() as u32)
    }

    /// What an exponent at a place of the tuple adds to the index within the table.
    ///
    /// An index has the two low bits of every exponent at its bottom and their high bits above. Small
    /// tiles change from move to move while large ones stay, so play keeps to fewer pages of memory.
    pub fn index_part(&self, place: usize, exponent: u8) -> u32 {
        let digit = u32::from(exponent.min(self.radix as u8 - 1));
        (digit % 4) << (2 * place) | (digit / 4 * (self.radix as u32 / 4).pow(place as u32)) << (2 * self.squares.len())
    }
}

/// The patterns of an n-tuple network, with their tables one after another.
#[derive(Clone)]
pub struct Layout {
    shape: Shape,
    patterns: Vec<Pattern>,
    bundles: Vec<Bundle>,
    vector_path: Option<VectorPath>,
}

impl Layout {
    /// `None` unless the patterns are 1 to 12 tuples, all of four or all of six squares of the board.
    /// A rectangle's patterns come in pairs of one radix, since it takes two to fill a [`Bundle`].
    pub fn new(shape: Shape, patterns: Vec<Pattern>) -> Option<Self> {
        let length = patterns.first()?.squares.len();
        let fits = |Pattern { squares, .. }: &Pattern| {
            squares.len() == length && squares.iter().all(|&square| usize::from(square) < shape.square_count())
        };
        if ![4, MAX_TUPLE].contains(&length) || patterns.len() > MAX_BUNDLES || !patterns.iter().all(fits) {
            return None;
        }
        let mut layout = Self { shape, patterns, bundles: Vec::new(), vector_path: None };
        let tables: Vec<_> = layout.tables().collect();
        layout.bundles = tables
            .chunks(LANES / shape.symmetries().len())
            .map(|tables| bundle(shape, tables))
            .collect::<Option<_>>()?;
        if shape.square_count() <= 16 && !is_portable() {
            layout.vector_path = Some(VectorPath::new(&layout.bundles));
        }
        Some(layout)
    }

    /// The same layout without the vector path.
    #[cfg(test)]
    pub fn portable(&self) -> Self {
        Self { vector_path: None, ..self.clone() }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn patterns(&self) -> &[Pattern] {
        &self.patterns
    }

    /// Each pattern with the indices of its weights.
    pub fn tables(&self) -> impl Iterator<Item = (&Pattern, Range<usize>)> {
        self.patterns.iter().scan(0, |end, pattern| {
            let start = std::mem::replace(end, *end + pattern.table_length());
            Some((pattern, start..*end))
        })
    }

    pub fn weight_count(&self) -> usize {
        self.patterns.iter().map(Pattern::table_length).sum()
    }

    pub(super) fn bundle_count(&self) -> usize {
        self.bundles.len()
    }

    /// The part of `features` that this layout fills.
    #[inline]
    pub fn used<'a>(&self, features: &'a Features) -> &'a [u32] {
        features[..self.bundles.len()].as_flattened()
    }

    #[inline]
    pub fn find_features(&self, cells: Cells, features: &mut [[u32; LANES]]) {
        match (cells, &self.vector_path) {
            (Cells::Nibbles(nibbles), Some(path)) => path.find_features(std::iter::once(nibbles), features),
            _ => self.find_features_portably(cells, features),
        }
    }

    /// Fills `features` with the bundles of each board in turn.
    #[inline]
    pub(super) fn find_features_of_all<P: Position>(&self, boards: &[P], features: &mut [[u32; LANES]]) {
        match (boards.first().map(P::cells), &self.vector_path) {
            // A packed board's key is its nibbles.
            (Some(Cells::Nibbles(_)), Some(path)) => path.find_features(boards.iter().map(P::key), features),
            _ => {
                for (board, features) in boards.iter().zip(features.chunks_exact_mut(self.bundles.len())) {
                    self.find_features_portably(board.cells(), features);
                }
            }
        }
    }

    fn find_features_portably(&self, cells: Cells, features: &mut [[u32; LANES]]) {
        // As long as a byte can count, so that indexing by square needs no bounds check.
        let mut digits = [0; 256];
        match cells {
            Cells::Nibbles(nibbles) => {
                for (square, digit) in digits[..16].iter_mut().enumerate() {
                    *digit = (nibbles >> (4 * square) & 15) as u8;
                }
            }
            Cells::Bytes(bytes) => digits[..MAX_SQUARES].copy_from_slice(&bytes.map(|exponent| exponent.min(15))),
        }
        for (bundle, indices) in self.bundles.iter().zip(features) {
            *indices = bundle.table_starts;
            for (squares, parts) in bundle.squares.iter().zip(&bundle.index_parts) {
                for (index, &square) in indices.iter_mut().zip(squares) {
                    *index += parts[usize::from(digits[usize::from(square)] & 15)];
                }
            }
        }
    }
}

/// All images of these patterns, if they make eight of one radix.
fn bundle(shape: Shape, tables: &[(&Pattern, Range<usize>)]) -> Option<Bundle> {
    let (symmetries, first) = (shape.symmetries(), tables.first()?.0);
    if tables.len() * symmetries.len() != LANES || tables.iter().any(|(pattern, _)| pattern.radix != first.radix) {
        return None;
    }
    let table = |lane: usize| &tables[lane / symmetries.len()];
    let image = |place: usize, lane: usize| {
        shape.transform(Square::new(table(lane).0.squares[place].into()), symmetries[lane % symmetries.len()])
    };
    let places = 0..first.squares.len();
    Some(Bundle {
        radix: first.radix,
        table_starts: std::array::from_fn(|lane| table(lane).1.start as u32),
        squares: places.clone().map(|place| std::array::from_fn(|lane| image(place, lane).index() as u8)).collect(),
        index_parts: places.map(|place| std::array::from_fn(|digit| first.index_part(place, digit as u8))).collect(),
    })
}
