//! What search and training need of a board, and the packed boards that provide it quickly.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};
use rules::{Board, Direction, MAX_SQUARES, PerDirection, Shape, Square, Tile, slide_line};

/// [`rules::SPAWNS`] in the precision of the searches.
pub const SPAWNS: [(u8, f32); 2] = [(1, rules::SPAWNS[0].1 as f32), (2, rules::SPAWNS[1].1 as f32)];

/// A board after a slide, before the new tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Afterstate<P> {
    pub position: P,
    pub points: f32,
}

/// A bit for each slide that changes `position`.
#[inline(always)]
pub fn legal_mask<P: Position>(position: P, slides: &PerDirection<Afterstate<P>>) -> u64 {
    (0..4).fold(0, |mask, index| mask | u64::from(slides.0[index].position != position) << index)
}

/// The chance that the new tile ends the game.
#[inline]
pub fn losing_chance<P: Position>(afterstate: P) -> f32 {
    let empty = afterstate.empty_slots();
    if empty.count_ones() != 1 {
        return 0.0;
    }
    let ends = |&(exponent, _): &(u8, f32)| {
        let position = afterstate.with_exponent(empty.trailing_zeros(), exponent);
        legal_mask(position, &position.slides()) == 0
    };
    SPAWNS.iter().filter(|spawn| ends(spawn)).fold(0.0, |sum, (_, chance)| sum + chance)
}

/// The squares of a position, in the form that it can hand over without copying.
#[derive(Clone, Copy)]
pub enum Cells<'a> {
    /// Four bits a square, square 0 lowest.
    Nibbles(u64),
    Bytes(&'a [u8; MAX_SQUARES]),
}

pub trait Position: Copy + Eq + Send + Sync {
    /// Squares are addressed by *slots*: the square's number times this.
    const SLOT_STRIDE: u32;

    fn from_board(board: &Board) -> Self;

    /// The result of each slide. A blocked one leaves the position as it is.
    fn slides(&self) -> PerDirection<Afterstate<Self>>;

    /// A bit for the slot of each empty square.
    fn empty_slots(&self) -> u64;

    fn exponent(&self, slot: u32) -> u8;

    #[must_use]
    fn with_exponent(self, slot: u32, exponent: u8) -> Self;

    /// Identifies the position in a cache.
    fn key(&self) -> u64;

    fn cells(&self) -> Cells<'_>;

    #[inline]
    fn top_exponent(&self) -> u8 {
        match self.cells() {
            Cells::Nibbles(bits) => bits.to_le_bytes().iter().fold(0, |top, pair| top.max(pair & 15).max(pair >> 4)),
            Cells::Bytes(exponents) => exponents.iter().fold(0, |top, &exponent| top.max(exponent)),
        }
    }

    /// The same tiles on a general board, which must be of this position's shape.
    fn to_board(&self, shape: Shape) -> Board {
        shape.squares().fold(Board::empty(shape), |board, square| {
            let slot = square.index() as u32;
            board.with_exponent(slot, self.exponent(slot * Self::SLOT_STRIDE))
        })
    }
}

/// A key's place in a table of 2^`bits` entries.
#[inline]
pub fn slot_of(key: u64, bits: u32) -> usize {
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - bits)) as usize
}

/// The numbers of the set bits, lowest first.
#[inline]
pub fn set_bits(mut mask: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros());
        mask &= mask.wrapping_sub(1);
        bit
    })
}

impl Position for Board {
    const SLOT_STRIDE: u32 = 1;

    fn from_board(board: &Board) -> Self {
        *board
    }

    fn slides(&self) -> PerDirection<Afterstate<Self>> {
        PerDirection::from_fn(|direction| match self.slide(direction) {
            Some(slide) => Afterstate { position: slide.board, points: slide.points as f32 },
            None => Afterstate { position: *self, points: 0.0 },
        })
    }

    fn empty_slots(&self) -> u64 {
        self.empty_mask()
    }

    fn exponent(&self, slot: u32) -> u8 {
        self.exponents()[slot as usize]
    }

    fn with_exponent(self, slot: u32, exponent: u8) -> Self {
        self.with_tile(Square::new(slot as usize), (exponent > 0).then(|| Tile::from_exponent(exponent)))
    }

    fn key(&self) -> u64 {
        self.padded_exponents().as_chunks::<4>().0.iter().fold(1, |hash: u64, four| {
            let product = u128::from(hash ^ u64::from(u32::from_le_bytes(*four))) * 0x9E37_79B9_7F4A_7C15;
            product as u64 ^ (product >> 64) as u64
        })
    }

    fn cells(&self) -> Cells<'_> {
        Cells::Bytes(self.padded_exponents())
    }
}

/// A board of up to 4×4 at four bits a square. It can't hold a 65536, so callers must rule that tile out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Packed<const ROWS: usize, const COLUMNS: usize = ROWS>(pub u64);

#[derive(Clone, Copy)]
struct RowSlides {
    left: u16,
    right: u16,
    /// A row scores the same in both directions.
    points: u32,
}

type RowTable = Box<[RowSlides; 1 << 16]>;

static ROWS_OF_TWO: LazyLock<RowTable> = LazyLock::new(row_table::<2>);
static ROWS_OF_THREE: LazyLock<RowTable> = LazyLock::new(row_table::<3>);
static ROWS_OF_FOUR: LazyLock<RowTable> = LazyLock::new(row_table::<4>);

fn row_table<const N: usize>() -> RowTable {
    let pack = |line: [u8; N]| line.iter().rev().fold(0, |row, &exponent| row << 4 | u16::from(exponent.min(15)));
    let reversed = |mut line: [u8; N]| {
        line.reverse();
        line
    };
    let rows: Vec<_> = (0..=u16::MAX)
        .map(|row| {
            let line = std::array::from_fn(|place| (row >> (4 * place) & 15) as u8);
            let (left, points) = slide_line(line, |_, _| {});
            let (right, _) = slide_line(reversed(line), |_, _| {});
            RowSlides { left: pack(left), right: pack(reversed(right)), points: points as u32 }
        })
        .collect();
    rows.try_into().unwrap_or_else(|_| unreachable!("there is one entry for each u16"))
}

impl<const ROWS: usize, const COLUMNS: usize> Packed<ROWS, COLUMNS> {
    const ROW_BITS: usize = 4 * COLUMNS;
    const ALL_SLOTS: u64 = 0x1111_1111_1111_1111 >> (64 - 4 * ROWS * COLUMNS);

    /// Swaps rows with columns. A rectangle is treated as the top of a square whose other rows are empty.
    #[inline(always)]
    fn transposed(bits: u64) -> u64 {
        let swap = |bits: u64, mask: u64, distance: u32| {
            let differing = (bits ^ bits >> distance) & mask;
            bits ^ differing ^ differing << distance
        };
        if COLUMNS == 3 {
            swap(swap(bits, 0x00F0_00F0, 8), 0x0F00, 16)
        } else {
            swap(swap(bits, 0x0000_F0F0_0000_F0F0, 12), 0x0000_0000_FF00_FF00, 24)
        }
    }

    /// Slides `count` rows of `length` squares left and right.
    #[inline(always)]
    fn slide_rows(bits: u64, count: usize, length: usize) -> ([u64; 2], f32) {
        let table: &RowTable = match length {
            2 => &ROWS_OF_TWO,
            3 => &ROWS_OF_THREE,
            _ => &ROWS_OF_FOUR,
        };
        let (mut left, mut right, mut points) = (0, 0, 0);
        for row in 0..count {
            let shift = row * Self::ROW_BITS;
            let slides = table[(bits >> shift) as usize & ((1 << Self::ROW_BITS) - 1)];
            left |= u64::from(slides.left) << shift;
            right |= u64::from(slides.right) << shift;
            points += slides.points;
        }
        ([left, right], points as f32)
    }
}

impl Packed<4> {
    /// The smallest of the board's eight rotations and reflections, which is the same for all of them.
    #[inline]
    pub fn least_image(self) -> Self {
        let swap = |bits: u64, mask: u64, distance: u32| (bits & mask) << distance | bits >> distance & mask;
        let upended = |bits: u64| swap(bits.rotate_left(32), 0x0000_FFFF_0000_FFFF, 16);
        let half_turned = |bits: u64| swap(bits.swap_bytes(), 0x0F0F_0F0F_0F0F_0F0F, 4);
        let least =
            |bits: u64| [bits, upended(bits)].map(|bits| bits.min(half_turned(bits))).into_iter().fold(bits, u64::min);
        Self(least(self.0).min(least(Self::transposed(self.0))))
    }
}

impl<const ROWS: usize, const COLUMNS: usize> Position for Packed<ROWS, COLUMNS> {
    const SLOT_STRIDE: u32 = 4;

    #[inline]
    fn from_board(board: &Board) -> Self {
        debug_assert!(Some(board.shape()) == Shape::new(ROWS, COLUMNS) && board.top_exponent() < 16);
        let squeeze = |eight: [u8; 8]| {
            let bytes = u64::from_le_bytes(eight);
            let pairs = (bytes | bytes >> 4) & 0x00FF_00FF_00FF_00FF;
            let fours = (pairs | pairs >> 8) & 0x0000_FFFF_0000_FFFF;
            (fours | fours >> 16) & 0xFFFF_FFFF
        };
        let eights = board.padded_exponents().as_chunks::<8>().0;
        Self(squeeze(eights[0]) | squeeze(eights[1]) << 32)
    }

    #[inline(always)]
    fn slides(&self) -> PerDirection<Afterstate<Self>> {
        let ([left, right], across) = Self::slide_rows(self.0, ROWS, COLUMNS);
        let ([up, down], upright) = Self::slide_rows(Self::transposed(self.0), COLUMNS, ROWS);
        PerDirection::from_fn(|direction| {
            let (bits, points) = match direction {
                Direction::Up => (Self::transposed(up), upright),
                Direction::Right => (right, across),
                Direction::Down => (Self::transposed(down), upright),
                Direction::Left => (left, across),
            };
            Afterstate { position: Self(bits), points }
        })
    }

    #[inline]
    fn empty_slots(&self) -> u64 {
        let halves = self.0 | self.0 >> 2;
        !(halves | halves >> 1) & Self::ALL_SLOTS
    }

    #[inline]
    fn exponent(&self, slot: u32) -> u8 {
        (self.0 >> slot & 15) as u8
    }

    #[inline]
    fn with_exponent(self, slot: u32, exponent: u8) -> Self {
        Self(self.0 & !(15 << slot) | u64::from(exponent) << slot)
    }

    #[inline]
    fn key(&self) -> u64 {
        self.0
    }

    #[inline]
    fn cells(&self) -> Cells<'_> {
        Cells::Nibbles(self.0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rules::testing::{board_of, seeded};

    use super::*;

    fn assert_packed_agrees<const ROWS: usize, const COLUMNS: usize>(board: Board) {
        let packed = Packed::<ROWS, COLUMNS>::from_board(&board);
        for (fast, plain) in packed.slides().0.into_iter().zip(Position::slides(&board).0) {
            assert_eq!(fast, Afterstate { position: Packed::from_board(&plain.position), points: plain.points });
        }
        let empty: Vec<_> = set_bits(packed.empty_slots()).map(|slot| slot as usize / 4).collect();
        assert_eq!(empty, board.empty_squares().map(|square| square.index()).collect::<Vec<_>>());
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn packed_boards_follow_the_rules(three in board_of(Shape::Three, 14), four in board_of(Shape::Four, 14)) {
            assert_packed_agrees::<3, 3>(three);
            assert_packed_agrees::<4, 4>(four);
        }

        #[test]
        fn packed_rectangles_follow_the_rules(two in board_of(Shape::TwoByFour, 14), three in board_of(Shape::ThreeByFour, 14)) {
            assert_packed_agrees::<2, 4>(two);
            assert_packed_agrees::<3, 4>(three);
        }
    }
}
