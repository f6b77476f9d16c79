//! Gives a small board one 32-bit key, which it shares with its *images*: its rotations and reflections.

use std::sync::OnceLock;

use rules::{Board, Shape};

use super::Solvable;

/// No game gets past 1024, so a board is a number of up to nine digits in base 11.
pub(super) const MAX_EXPONENT: u8 = 10;
pub(super) const RADIX: u32 = MAX_EXPONENT as u32 + 1;
pub(super) const PIECES: u32 = RADIX.pow(3);

/// The smallest number among a board's images.
pub(super) type Key = u32;

/// A board's number under each symmetry.
#[derive(Clone, Copy, Default)]
pub(super) struct Images([u32; 8]);

impl Images {
    #[inline]
    fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|symmetry| self.0[symmetry].wrapping_add(other.0[symmetry])))
    }

    #[inline]
    pub(super) fn key(self) -> Key {
        self.0.into_iter().fold(u32::MAX, u32::min)
    }
}

/// Reads a packed board of up to nine squares in pieces of three.
pub(super) struct Keys {
    /// What each packed piece adds to the images, for each of the three pieces.
    pieces: [Vec<Images>; 3],
    /// The packed piece for each three digits.
    packed_pieces: Vec<u16>,
}

impl Keys {
    pub(super) fn of(solvable: Solvable) -> &'static Self {
        static KEYS: [OnceLock<Keys>; Solvable::ALL.len()] = [const { OnceLock::new() }; _];
        KEYS[solvable as usize].get_or_init(|| Self::new(solvable.shape()))
    }

    fn new(shape: Shape) -> Self {
        let piece_images = |piece: usize, bits: u32| {
            // A rectangle has each of its four images twice.
            Images(std::array::from_fn(|image| {
                let symmetry = shape.symmetries()[image % shape.symmetries().len()];
                (0..).zip(shape.squares().skip(3 * piece).take(3)).fold(0, |number: u32, (digit, square)| {
                    let place = shape.transform(square, symmetry).index() as u32;
                    number.wrapping_add((bits >> (4 * digit) & 15).wrapping_mul(RADIX.pow(place)))
                })
            }))
        };
        let pack = |digits: u32| (digits % RADIX) | (digits / RADIX % RADIX) << 4 | (digits / RADIX / RADIX) << 8;
        Self {
            pieces: std::array::from_fn(|piece| (0..1 << 12).map(|bits| piece_images(piece, bits)).collect()),
            packed_pieces: (0..PIECES).map(|digits| pack(digits) as u16).collect(),
        }
    }

    /// The board must have no exponent above [`MAX_EXPONENT`].
    #[inline(always)]
    pub(super) fn images(&self, nibbles: u64) -> Images {
        let piece = |piece: usize| self.pieces[piece][(nibbles >> (12 * piece)) as usize & 0xFFF];
        piece(0).plus(piece(1)).plus(piece(2))
    }

    #[inline]
    pub(super) fn key(&self, nibbles: u64) -> Key {
        self.images(nibbles).key()
    }

    pub(super) fn key_of(&self, board: &Board) -> Key {
        self.key(board.exponents().iter().rev().fold(0, |nibbles, &exponent| nibbles << 4 | u64::from(exponent)))
    }

    /// The key of the board with these images, after a tile appears in an empty slot.
    #[inline]
    pub(super) fn key_with_tile(&self, images: Images, slot: u32, exponent: u8) -> Key {
        images.plus(self.pieces[slot as usize / 12][usize::from(exponent) << (slot % 12)]).key()
    }

    #[inline]
    pub(super) fn nibbles(&self, key: Key) -> u64 {
        let piece = |digits: u32| u64::from(self.packed_pieces[digits as usize]);
        piece(key % PIECES) | piece(key / PIECES % PIECES) << 12 | piece(key / PIECES / PIECES) << 24
    }
}

#[inline]
pub(super) fn top_exponent(nibbles: u64) -> u8 {
    (0..9).map(|square| (nibbles >> (4 * square) & 15) as u8).fold(0, u8::max)
}
