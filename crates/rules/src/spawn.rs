//! New tiles, as a frozen function of a game's seed and the place in the game.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::{Board, Opening, Shape, Square, Tile};

const ONE_FOUR_IN: usize = 10;

/// The share of new tiles that are a 4.
pub const FOUR_CHANCE: f64 = 1.0 / ONE_FOUR_IN as f64;

/// The exponent of each new tile, with its chance.
pub const SPAWNS: [(u8, f64); 2] = [(1, 1.0 - FOUR_CHANCE), (2, FOUR_CHANCE)];

/// A 2 or a 4 appearing on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    square: Square,
    four: bool,
}

impl Spawn {
    pub const fn new(square: Square, four: bool) -> Self {
        Self { square, four }
    }

    pub const fn square(self) -> Square {
        self.square
    }

    pub const fn is_four(self) -> bool {
        self.four
    }

    pub const fn tile(self) -> Tile {
        if self.four { Tile::FOUR } else { Tile::TWO }
    }
}

/// Deals a game's new tiles. It has no state, so neither undo nor a relaunch can change a spawn.
///
/// Saved games depend on the exact arithmetic here, and a test pins it. It uses only the raw output
/// of a generator that `rand` promises not to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealer {
    key: u64,
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        // Scrambled, so that neighbouring seeds don't give the same draws a move apart.
        Self { key: Xoshiro256PlusPlus::seed_from_u64(seed).next_u64() }
    }

    pub fn opening(self, shape: Shape) -> Opening {
        let empty = Board::empty(shape);
        let first = self.draw(0, empty.empty_mask());
        let second = self.draw(1, empty.with_spawn(first).empty_mask());
        Opening::dealt(shape, [first, second])
    }

    /// The tile that follows a slide, given how many moves came before it.
    /// `empty_mask` is the slid board's, which always has an empty square.
    #[inline]
    pub fn spawn(self, moves_made: usize, empty_mask: u64) -> Spawn {
        self.draw(moves_made as u64 + 2, empty_mask)
    }

    #[inline]
    fn draw(self, place: u64, mut empty_mask: u64) -> Spawn {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.key.wrapping_add(place));
        let four = draws_four(&mut rng);
        for _ in 0..below(&mut rng, empty_mask.count_ones() as usize) {
            empty_mask &= empty_mask - 1;
        }
        Spawn::new(Square::new(empty_mask.trailing_zeros() as usize), four)
    }
}

#[inline]
pub fn draws_four(rng: &mut impl Rng) -> bool {
    below(rng, ONE_FOUR_IN) == 0
}

/// A uniform number below `bound`. Unlike `rand`'s own ranges, it will never change.
#[inline]
pub fn below(rng: &mut impl Rng, bound: usize) -> usize {
    ((u128::from(rng.next_u64()) * bound as u128) >> 64) as usize
}
