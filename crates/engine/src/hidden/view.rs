//! Finds the rows of weights that a board selects.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x32, i32x16, u8x64, u64x8};

use crate::network::vector_level;
use crate::position::Packed;

/// A board selects one row for each tuple, one for the way left in its stage, and one for the kind of stage.
pub const SELECTED: usize = TUPLES.len() + 2;

/// The rows of so many tuples come first. They are too many to stay in the processor's caches.
pub const SCATTERED: usize = 16;

/// What a tuple tells apart on a square.
#[derive(Clone, Copy)]
enum Sight {
    /// Each small tile, the smallest large one, and any other large one.
    Small,
    /// Anything below 256, then 256, 512 and each rank.
    Large,
    /// Each small tile and each rank.
    All,
}

/// Squares count from the corner nearest to the heavy tiles. Each four tuples share a sight, as they share a shuffle.
#[rustfmt::skip]
const TUPLES: [(Sight, &[u8]); 32] = {
    use Sight::{All, Large, Small};
    [
        (Small, &[0, 1, 2, 3]), (Small, &[4, 5, 6, 7]), (Small, &[8, 9, 10, 11]), (Small, &[12, 13, 14, 15]),
        (Small, &[0, 4, 8, 12]), (Small, &[1, 5, 9, 13]), (Small, &[2, 6, 10, 14]), (Small, &[3, 7, 11, 15]),
        (Small, &[1, 2, 5, 6]), (Small, &[2, 3, 6, 7]), (Small, &[4, 5, 8, 9]), (Small, &[5, 6, 9, 10]),
        (Small, &[6, 7, 10, 11]), (Small, &[8, 9, 12, 13]), (Small, &[9, 10, 13, 14]), (Small, &[10, 11, 14, 15]),
        (Large, &[0, 1, 2, 3]), (Large, &[4, 5, 6, 7]), (Large, &[8, 9, 10, 11]), (Large, &[12, 13, 14, 15]),
        (Large, &[0, 4, 8, 12]), (Large, &[1, 5, 9, 13]), (Large, &[2, 6, 10, 14]), (Large, &[3, 7, 11, 15]),
        (All, &[0, 1]), (All, &[2, 3]), (All, &[4, 5]), (All, &[6, 7]),
        (All, &[8, 9]), (All, &[10, 11]), (All, &[12, 13]), (All, &[14, 15]),
    ]
};

/// The way left in a stage is told exactly near its end, and otherwise in sixteens of layers.
const STEPS: usize = 56;

/// How many rows the network has.
pub const ROWS: usize = table_start(TUPLES.len()) + StageKind::COUNT / 8 * STEPS + StageKind::COUNT;

const fn table_start(tuple: usize) -> usize {
    match tuple.checked_sub(1) {
        None => 0,
        Some(before) => table_start(before) + TUPLES[before].0.radix().pow(TUPLES[before].1.len() as u32),
    }
}

impl Sight {
    const fn radix(self) -> usize {
        match self {
            Self::Small => 12,
            Self::Large => 9,
            Self::All => 16,
        }
    }

    fn digit(self, exponent: u8, large_tiles: usize) -> u8 {
        let rank = exponent.checked_sub(10).map(|bit| (large_tiles & ((1 << bit) - 1)).count_ones() as u8);
        match (self, rank) {
            (Self::Small | Self::All, None) => exponent,
            (Self::Small, Some(rank)) => 10 + rank.min(1),
            (Self::All, Some(rank)) => 10 + rank,
            (Self::Large, None) => exponent.saturating_sub(7),
            (Self::Large, Some(rank)) => 3 + rank,
        }
    }
}

/// All that the network knows of a stage: how many large tiles it began with, and how many of them its end merges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StageKind(u8);

impl StageKind {
    pub const COUNT: usize = 7 * 8;

    fn ending_at(end: u8) -> Self {
        Self((8 * (end - 1).count_ones() + end.trailing_zeros()) as u8)
    }

    /// Takes the stage's [large tiles](crate::risk::large_tiles). Those from 32768 up count as one 32768.
    pub(crate) fn starting_with(large_tiles: u64) -> Self {
        Self::ending_at(large_tiles.min(32 + large_tiles % 32) as u8 + 1)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn large_tiles(self) -> usize {
        self.index() / 8
    }
}

/// A board as the network sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub rows: [u32; SELECTED],
    /// The board's [`stage_end`](crate::risk::stage_end), up to 64.
    pub stage_end: u8,
    pub kind: StageKind,
    /// How many new 2s are missing from the stage's sum.
    pub layers_left: i32,
}

impl View {
    pub const BLANK: Self = Self { rows: [0; SELECTED], stage_end: 0, kind: StageKind(0), layers_left: 0 };

    pub fn of(board: Packed<4>) -> Self {
        let mut view = [Self::BLANK];
        Self::of_all(&[board], &mut view);
        view[0]
    }

    /// Each step is made for several boards before the next, so that the processor can overlap their work.
    pub fn of_all(boards: &[Packed<4>], views: &mut [Self]) {
        let tables = &*TABLES;
        for (boards, views) in boards.chunks(16).zip(views.chunks_mut(16)) {
            let mut totals = [(Packed(0), Totals(0)); 16];
            for (&board, totals) in boards.iter().zip(&mut totals) {
                *totals = (board, tables.totals(board));
                // Where two ways of turning the board fit equally well, all its images must still get the same.
                if totals.1.is_balanced() {
                    *totals = (board.least_image(), tables.totals(board.least_image()));
                }
            }
            dispatch!(vector_level(), simd => {
                for (&(board, totals), view) in totals[..boards.len()].iter().zip(views) {
                    tables.look(simd, board, totals, view);
                }
            });
        }
    }
}

/// Four sums over the tiles, in one word so that one addition makes them all. From the low bits up they are half the
/// tiles' sum (18 bits), their moments to the right and downwards (14 each), and the count of each large tile (3 each).
#[derive(Clone, Copy)]
struct Totals(u64);

impl Totals {
    /// The moments start in the middle of their range.
    const NONE: u64 = 1 << 31 | 1 << 45;

    fn share_of(square: usize, exponent: usize) -> u64 {
        // Each tile weighs half as much again as the one before.
        let weight = [0, 1, 1, 2, 2, 3, 5, 7, 10, 15, 23, 34, 51, 76, 114, 170][exponent];
        let [right, down] = [square % 4, square / 4].map(|line| weight * (2 * line as i64 - 3));
        let count = exponent.checked_sub(10).map_or(0, |bit| 1 << (46 + 3 * bit));
        ((1 << exponent >> 1) + (right << 18) + (down << 32) + count).cast_unsigned()
    }

    fn half_sum(self) -> i32 {
        (self.0 & 0x3_FFFF) as i32
    }

    fn moments(self) -> [i32; 2] {
        [18, 32].map(|shift| (self.0 >> shift & 0x3FFF) as i32 - 0x2000)
    }

    fn is_balanced(self) -> bool {
        let [right, down] = self.moments().map(i32::abs);
        (right == 0) | (down == 0) | (right == down)
    }

    /// The image that has the tiles' weight in its top left corner, and nearer to the top than to the left.
    fn image(self) -> usize {
        let [right, down] = self.moments();
        usize::from(right > 0) | usize::from(down > 0) << 1 | usize::from(right.abs() > down.abs()) << 2
    }

    fn large_tiles(self) -> usize {
        let counts = self.0 >> 46;
        let present = (counts | counts >> 1 | counts >> 2) & 0o111_111;
        let threes = (present | present >> 2 | present >> 4) & 0o007_007;
        ((threes | threes >> 6) & 63) as usize
    }
}

/// Sixteen tuples fill a vector, with a byte for each of their four places.
type PerVector<T> = [T; TUPLES.len() / 16];

struct Tables {
    /// What each pair of squares adds to the [`Totals`].
    shares: [[u64; 256]; 8],
    /// For each image of the board, each place's square.
    squares: [PerVector<[u8; 64]>; 8],
    /// For each set of large tiles, each exponent's digit in the sight of each four tuples.
    digits: [PerVector<[u8; 64]>; 64],
    radixes: PerVector<[i16; 32]>,
    /// What each half of a tuple counts for. A pair has no second half.
    halves: PerVector<[i16; 32]>,
    table_starts: PerVector<[i32; 16]>,
}

fn per_vector<T, const LANES: usize>(lane: impl Fn(usize) -> T) -> PerVector<[T; LANES]> {
    std::array::from_fn(|vector| std::array::from_fn(|index| lane(LANES * vector + index)))
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let square = |image: usize, place: usize| {
        let squares = TUPLES[place / 4].1;
        let square = squares[place % squares.len()];
        let (row, column) = if image & 4 == 0 { (square / 4, square % 4) } else { (square % 4, square / 4) };
        (4 * row + column) ^ [0, 3, 12, 15][image & 3]
    };
    let radix = |half: usize| TUPLES[half / 2].0.radix() as i16;
    let share =
        |pair, byte| Totals::share_of(2 * pair, byte & 15).wrapping_add(Totals::share_of(2 * pair + 1, byte >> 4));
    Tables {
        shares: std::array::from_fn(|pair| std::array::from_fn(|byte| share(pair, byte))),
        squares: std::array::from_fn(|image| per_vector(|place| square(image, place))),
        digits: std::array::from_fn(|large| per_vector(|byte| TUPLES[byte / 4].0.digit(byte as u8 % 16, large))),
        radixes: per_vector(radix),
        halves: per_vector(|half| [1, radix(half).pow(2) * i16::from(TUPLES[half / 2].1.len() > 2)][half % 2]),
        table_starts: per_vector(|tuple| table_start(tuple) as i32),
    }
});

impl Tables {
    #[inline]
    fn totals(&self, board: Packed<4>) -> Totals {
        let shares = self.shares.iter().zip(board.0.to_le_bytes()).map(|(shares, pair)| shares[usize::from(pair)]);
        Totals(shares.fold(Totals::NONE, u64::wrapping_add))
    }

    #[inline(always)]
    fn look<S: Simd>(&self, simd: S, board: Packed<4>, totals: Totals, view: &mut View) {
        let (large_tiles, image) = (totals.large_tiles(), totals.image());
        // Each quarter of the vector gets the whole board, since a shuffle stays within its quarter.
        let packed = u64x8::splat(simd, board.0);
        let board = packed.bitcast::<u8x64<S>>().zip_low((packed >> 4).bitcast::<u8x64<S>>()) & 15;
        for (vector, rows) in view.rows.as_chunks_mut::<16>().0.iter_mut().enumerate() {
            let exponents = board.swizzle_dyn_within_blocks(self.squares[image][vector]);
            let digits = u8x64::load_array_ref(simd, &self.digits[large_tiles][vector]);
            let digits: i16x32<S> = digits.swizzle_dyn_within_blocks(exponents).bitcast();
            let halves = (digits & 255) + (digits >> 8) * i16x32::load_array_ref(simd, &self.radixes[vector]);
            let starts = i32x16::load_array_ref(simd, &self.table_starts[vector]);
            *rows = (halves.pairwise_dot_product(self.halves[vector]) + starts).cast_unsigned().to_array();
        }
        view.stage_end = (large_tiles as i32 + 1).max(totals.half_sum() / 512).min(64) as u8;
        view.kind = StageKind::ending_at(view.stage_end);
        view.layers_left = 512 * i32::from(view.stage_end) - totals.half_sum();
        let step = (view.layers_left.clamp(-8, 16) + 8 + (view.layers_left.clamp(16, 512) - 16) / 16) as usize;
        view.rows[SELECTED - 2] = (const { table_start(TUPLES.len()) } + view.kind.large_tiles() * STEPS + step) as u32;
        view.rows[SELECTED - 1] = (ROWS - StageKind::COUNT + view.kind.index()) as u32;
    }
}
