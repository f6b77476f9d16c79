//! One 32-bit number for a 3×3 board and its seven images.

use std::sync::LazyLock;

use crate::ai::position::{Packed, Position};
use crate::rules::{Shape, Square, Symmetry};

/// No game gets past 1024, so a board is a number of nine digits in base 11.
pub const MAX_EXPONENT: u8 = 10;
const RADIX: u32 = MAX_EXPONENT as u32 + 1;
const ROWS: u32 = RADIX.pow(3);

/// The smallest number among a board's images.
pub type Key = u32;

/// A board's number under each symmetry.
#[derive(Clone, Copy, Default)]
pub struct Images([u32; 8]);

impl Images {
    #[inline]
    fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|symmetry| self.0[symmetry].wrapping_add(other.0[symmetry])))
    }

    #[inline]
    pub fn key(self) -> Key {
        self.0.into_iter().fold(u32::MAX, u32::min)
    }
}

pub struct Keys {
    /// What each packed row adds to the images, for each of the three rows.
    rows: [Vec<Images>; 3],
    /// The packed row for each three digits.
    packed_rows: Vec<u16>,
}

pub static KEYS: LazyLock<Keys> = LazyLock::new(|| {
    let row_images = |row: usize, bits: u32| {
        Images(std::array::from_fn(|symmetry| {
            (0..3).fold(0, |number: u32, column| {
                let place =
                    Shape::Three.transform(Square::new(row * 3 + column), Symmetry::ALL[symmetry]).index() as u32;
                number.wrapping_add((bits >> (4 * column) & 15).wrapping_mul(RADIX.pow(place)))
            })
        }))
    };
    let pack = |digits: u32| (digits % RADIX) | (digits / RADIX % RADIX) << 4 | (digits / RADIX / RADIX) << 8;
    Keys {
        rows: std::array::from_fn(|row| (0..1 << 12).map(|bits| row_images(row, bits)).collect()),
        packed_rows: (0..ROWS).map(|digits| pack(digits) as u16).collect(),
    }
});

impl Keys {
    /// The board must have no exponent above [`MAX_EXPONENT`].
    #[inline(always)]
    pub fn images(&self, board: Packed<3>) -> Images {
        let row = |row: usize| self.rows[row][(board.0 >> (12 * row)) as usize & 0xFFF];
        row(0).plus(row(1)).plus(row(2))
    }

    #[inline]
    pub fn key(&self, board: Packed<3>) -> Key {
        self.images(board).key()
    }

    /// The key of the board with these images, after a tile appears in an empty slot.
    #[inline]
    pub fn key_with_tile(&self, images: Images, slot: u32, exponent: u8) -> Key {
        images.plus(self.rows[slot as usize / 12][usize::from(exponent) << (slot % 12)]).key()
    }

    #[inline]
    pub fn board(&self, key: Key) -> Packed<3> {
        let row = |digits: u32| u64::from(self.packed_rows[digits as usize]);
        Packed(row(key % ROWS) | row(key / ROWS % ROWS) << 12 | row(key / ROWS / ROWS) << 24)
    }
}

#[inline]
pub fn top_exponent(board: Packed<3>) -> u8 {
    (0..9).map(|square| board.exponent(4 * square)).fold(0, u8::max)
}
