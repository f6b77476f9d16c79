//! The board as a risk network of tuples sees it, and what a move on it adds to the risk.
//!
//! Squares are compared sixteen at a time, as the nibbles of one number.

use rules::{Board, Shape};

use super::stage::{first_large, large_tiles};
use crate::position::{Packed, Position, set_bits};

/// On 4×4, a loss counts this much less for each move that it lies ahead. So even where the network
/// has never seen a stage survived, it learns to last longer.
const DISCOUNT: f32 = 0.998;

/// On 4×4, a made-up risk at every move for each tile from 512 up that is out of order. Disorder kills
/// later than the discount lets the network see.
const TOLL: f32 = 0.0003;

const HIGH_BITS: u64 = 0x8888_8888_8888_8888;

/// A board whose smallest large tile is the smallest that there can be, whose next is twice that, and so on.
/// So one network serves every stage of the game.
pub type Ranked<const ROWS: usize> = Packed<ROWS, 4>;

pub trait Rankable<const ROWS: usize>: Position {
    fn ranked(&self) -> Ranked<ROWS>;

    /// The board with its tiles halved as far as it takes to pack them, in the same order.
    fn squeezed(&self) -> Packed<ROWS, 4>;
}

/// `large_tiles` are the board's, and `first` the exponent of their lowest bit.
const fn rank(exponent: u8, large_tiles: u64, first: u8) -> u8 {
    if exponent < first {
        return exponent;
    }
    let rank = first + (large_tiles & ((1 << (exponent - first)) - 1)).count_ones() as u8;
    if rank < 15 { rank } else { 15 }
}

/// Packs a board of `ROWS` rows, with each large tile replaced by its rank.
pub fn ranks_of<const ROWS: usize>(board: &Board) -> Ranked<ROWS> {
    let (large, exponents) = (large_tiles(board), board.exponents().iter().rev());
    Packed(
        exponents
            .fold(0, |nibbles, &exponent| nibbles << 4 | u64::from(rank(exponent, large, Ranked::<ROWS>::FIRST_LARGE))),
    )
}

/// Only on 4×4 do games outgrow a packed board.
impl Rankable<4> for Board {
    fn ranked(&self) -> Ranked<4> {
        ranks_of(self)
    }

    fn squeezed(&self) -> Packed<4> {
        let values = self.exponents().iter().fold(0u64, |values, &exponent| values | 1 << exponent);
        let squeeze =
            |exponent: u8| exponent.min(15u8.saturating_sub((values >> exponent >> 1).count_ones() as u8).max(1));
        Packed(self.exponents().iter().rfold(0, |nibbles, &exponent| nibbles << 4 | u64::from(squeeze(exponent))))
    }
}

impl<const ROWS: usize> Rankable<ROWS> for Packed<ROWS, 4> {
    #[inline]
    fn ranked(&self) -> Self {
        let by_large_tiles = &const {
            let (mut ranks, mut index) = ([[0; 16]; 128], 0);
            while index < 128 * 16 {
                ranks[index / 16][index % 16] = rank((index % 16) as u8, (index / 16) as u64, Self::FIRST_LARGE);
                index += 1;
            }
            ranks
        };
        let slots = at_least(self.0, Self::FIRST_LARGE) >> 3;
        let values = set_bits(slots).fold(0, |values, slot| values | 1 << self.exponent(slot));
        let ranks = &by_large_tiles[values >> Self::FIRST_LARGE & 127];
        set_bits(slots).fold(*self, |board, slot| board.with_exponent(slot, ranks[usize::from(self.exponent(slot))]))
    }

    #[inline]
    fn squeezed(&self) -> Self {
        *self
    }
}

/// The high bit of each nibble that is at least `exponent`, which must be from 8 to 15.
#[inline]
const fn at_least(nibbles: u64, exponent: u8) -> u64 {
    nibbles & ((nibbles & !HIGH_BITS) + (HIGH_BITS >> 3) * (16 - exponent as u64)) & HIGH_BITS
}

impl<const ROWS: usize> Ranked<ROWS> {
    pub(super) const FIRST_LARGE: u8 = first_large(Shape::new(ROWS, 4).expect("a ranked board has a shape"));

    /// The exponent of the tile that is half the smallest large one. Order matters from this tile up.
    const HALF_LARGE: u8 = Self::FIRST_LARGE - 1;

    /// A stage on 3×4 has half the moves, so each counts double.
    const PACE: f32 = (1 << (Ranked::<4>::FIRST_LARGE - Self::FIRST_LARGE)) as f32;

    /// Whether two equal tiles from [`Self::HALF_LARGE`] up wait to merge. Without such a pair, slides keep the ranks.
    #[inline]
    pub fn has_waiting_pair(self) -> bool {
        let (mut seen, mut twice) = (0u32, 0);
        for value in set_bits(at_least(self.0, Self::HALF_LARGE) >> 3).map(|slot| 1 << self.exponent(slot)) {
            twice |= seen & value;
            seen |= value;
        }
        twice != 0
    }

    /// Counts the tiles from [`Self::HALF_LARGE`] up that have a smaller neighbour on their way to the corner. It takes
    /// the corner and the ways, straight or winding, that give the lowest count.
    #[inline]
    pub fn disorder(self) -> u32 {
        let (nibbles, counted) = (self.0, at_least(self.0, Self::HALF_LARGE));
        // Right only where our own nibble has its high bit set, as all counted ones do.
        let above = |neighbours: u64| counted & !(neighbours & ((neighbours | HIGH_BITS) - (nibbles & !HIGH_BITS)));
        let (left, right) = (above(nibbles << 4) & 0x8880_8880_8880_8880, above(nibbles >> 4) & 0x0888_0888_0888_0888);
        let (up, down) = (above(nibbles << 16) & !0xFFFF, above(nibbles >> 16) & u64::MAX >> (16 * (5 - ROWS)));
        let straight = [left | up, left | down, right | up, right | down];
        if straight.contains(&0) {
            return 0;
        }
        let winding = |one: u64, other: u64, lines: u64| [one & lines | other & !lines, other & lines | one & !lines];
        let (rows, columns) = (winding(left, right, 0xFFFF_0000_FFFF), winding(up, down, 0x0F0F_0F0F_0F0F_0F0F));
        let snakes = [rows.map(|way| [way | up, way | down]), columns.map(|way| [way | left, way | right])];
        straight.iter().chain(snakes.as_flattened().as_flattened()).map(|tiles| tiles.count_ones()).min().unwrap_or(0)
    }

    /// This afterstate's risk, from the mean risk of the best slide after each new tile.
    ///
    /// Time stands still while a pair waits, or putting its merge off would look safe. A certain loss stays one.
    #[inline]
    pub fn risk_before(self, later: f32) -> f32 {
        if later > 0.9999 {
            return 1.0;
        }
        let discounted = if self.has_waiting_pair() { later } else { (1.0 - Self::PACE * (1.0 - DISCOUNT)) * later };
        discounted + Self::PACE * TOLL * self.disorder() as f32 * (1.0 - discounted)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rules::testing::{board, board_of, seeded};

    use super::*;

    #[test]
    fn large_tiles_become_their_ranks() {
        assert_eq!(board("0019 00bb 0000 0egh").ranked(), Packed::from_board(&board("0019 00aa 0000 0bcd")));
    }

    #[test]
    fn blocks_and_snakes_are_orderly() {
        let boards = [
            "1000 0000 19ab 2cde",
            "0000 0000 a912 bcde",
            "eb00 da00 c900 0000",
            "0000 0000 1200 b1de",
            "0000 0c00 00b0 0000",
        ];
        assert_eq!(boards.map(|text| board(text).ranked().disorder()), [0, 0, 0, 1, 2]);
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn packed_and_general_boards_have_the_same_ranks(board in board_of(Shape::Four, 15), wide in board_of(Shape::ThreeByFour, 15)) {
            prop_assert_eq!(Packed::<4>::from_board(&board).ranked(), board.ranked());
            prop_assert_eq!(Packed::<3, 4>::from_board(&wide).ranked(), ranks_of(&wide));
        }

        #[test]
        fn disorder_is_the_same_in_every_image(board in prop_oneof![board_of(Shape::Four, 15), board_of(Shape::ThreeByFour, 13)]) {
            let disorder = |board: &Board| match board.shape() {
                Shape::Four => ranks_of::<4>(board).disorder(),
                _ => ranks_of::<3>(board).disorder(),
            };
            for &symmetry in board.shape().symmetries() {
                prop_assert_eq!(disorder(&board.image(symmetry)), disorder(&board));
            }
        }

        #[test]
        fn without_a_waiting_pair_slides_keep_the_ranks(board in board_of(Shape::Four, 15)) {
            let ranked = board.ranked();
            for (direction, slide) in board.slides().present().filter(|_| !ranked.has_waiting_pair()) {
                prop_assert_eq!(ranked.slides()[direction].position, slide.board.ranked());
            }
        }
    }
}
