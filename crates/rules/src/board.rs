//! A position: which tile stands on which square.

use crate::shape::ForShape;
use crate::{Direction, PerDirection, Shape, Spawn, Square, Symmetry, Tile, slide_line};

pub const MAX_SQUARES: usize = Shape::ALL[Shape::COUNT - 1].square_count();

/// The tiles of a board may add up to less than 2 to this power. That is far above any real game
/// (2^38), and slides keep the sum, so no tile or score can overflow.
const SUM_LIMIT_EXPONENT: u8 = 48;

/// Each square holds an exponent, or 0 if it is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    cells: [u8; MAX_SQUARES],
    shape: Shape,
}

/// A board after its tiles slid and before the new tile appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub board: Board,
    pub points: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("{0} squares are the wrong number for this board")]
    SquareCount(usize),
    #[error("its tiles are too large: together they must stay below 2^{SUM_LIMIT_EXPONENT}")]
    TooLarge,
}

impl Board {
    pub const fn empty(shape: Shape) -> Self {
        Self { cells: [0; MAX_SQUARES], shape }
    }

    pub fn from_exponents(shape: Shape, exponents: &[u8]) -> Result<Self, BoardError> {
        if exponents.len() != shape.square_count() {
            return Err(BoardError::SquareCount(exponents.len()));
        }
        let mut board = Self::empty(shape);
        board.cells[..exponents.len()].copy_from_slice(exponents);
        if board.top_exponent() >= SUM_LIMIT_EXPONENT || board.tile_sum() >= 1 << SUM_LIMIT_EXPONENT {
            return Err(BoardError::TooLarge);
        }
        Ok(board)
    }

    pub const fn shape(&self) -> Shape {
        self.shape
    }

    pub fn exponents(&self) -> &[u8] {
        &self.cells[..self.shape.square_count()]
    }

    /// The exponents, then zeros: a fixed length lets hot loops drop their bounds checks.
    pub const fn padded_exponents(&self) -> &[u8; MAX_SQUARES] {
        &self.cells
    }

    pub fn tile(&self, square: Square) -> Option<Tile> {
        self.exponents()
            .get(square.index())
            .filter(|&&exponent| exponent > 0)
            .map(|&exponent| Tile::from_exponent(exponent))
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Square, Tile)> {
        self.shape.squares().filter_map(|square| Some((square, self.tile(square)?)))
    }

    #[must_use]
    pub fn with_tile(mut self, square: Square, tile: Option<Tile>) -> Self {
        self.cells[..self.shape.square_count()][square.index()] = tile.map_or(0, Tile::exponent);
        self
    }

    #[must_use]
    pub fn with_spawn(self, spawn: Spawn) -> Self {
        self.with_tile(spawn.square(), Some(spawn.tile()))
    }

    /// Finds the new tile that is all that another board has more than this one.
    pub fn spawn_to(&self, other: &Self) -> Option<Spawn> {
        let square = Square::new(self.exponents().iter().zip(other.exponents()).position(|(old, new)| old != new)?);
        let spawn = Spawn::new(square, other.tile(square) == Some(Tile::FOUR));
        (self.tile(square).is_none() && self.with_spawn(spawn) == *other).then_some(spawn)
    }

    /// The board mirrored or turned by one of its shape's symmetries.
    #[must_use]
    pub fn image(&self, symmetry: Symmetry) -> Self {
        let place = |image: Self, (square, tile)| image.with_tile(self.shape.transform(square, symmetry), Some(tile));
        self.tiles().fold(Self::empty(self.shape), place)
    }

    /// Bit `n` is set if square `n` is empty.
    #[inline]
    pub fn empty_mask(&self) -> u64 {
        const LOW_BITS: u32 = 0x0101_0101;
        let mut mask = 0;
        for (index, four) in self.cells.as_chunks::<4>().0.iter().enumerate() {
            // Exponents are below 128, so adding 127 sets a byte's top bit unless it was zero.
            let empty = !(u32::from_le_bytes(*four) + 127 * LOW_BITS) >> 7 & LOW_BITS;
            // The product moves the four flags next to each other, in its top byte.
            mask |= u64::from(empty.wrapping_mul(0x0102_0408) >> 24) << (4 * index);
        }
        mask & ((1 << self.shape.square_count()) - 1)
    }

    pub fn empty_count(&self) -> usize {
        self.empty_mask().count_ones() as usize
    }

    pub fn empty_squares(&self) -> impl Iterator<Item = Square> {
        self.shape.squares().filter(|&square| self.cells[square.index()] == 0)
    }

    #[inline]
    pub fn top_exponent(&self) -> u8 {
        self.cells.iter().fold(0, |top, &exponent| top.max(exponent))
    }

    pub fn biggest_tile(&self) -> Option<Tile> {
        Some(self.top_exponent()).filter(|&top| top > 0).map(Tile::from_exponent)
    }

    pub fn tile_sum(&self) -> u64 {
        self.exponents().iter().map(|&exponent| 1 << exponent & !1).sum()
    }

    /// The result of sliding, or `None` if nothing would move.
    #[inline]
    pub fn slide(&self, direction: Direction) -> Option<Slide> {
        self.slide_watched(direction, |_, _| {})
    }

    pub fn slides(&self) -> PerDirection<Option<Slide>> {
        PerDirection::from_fn(|direction| self.slide(direction))
    }

    pub fn is_over(&self) -> bool {
        Direction::ALL.into_iter().all(|direction| self.slide(direction).is_none())
    }

    /// Like [`Self::slide`], and tells `moved` the old and new square of every tile.
    pub fn slide_watched(&self, direction: Direction, moved: impl FnMut(Square, Square)) -> Option<Slide> {
        self.shape.specialise(Sliding { board: self, direction, moved })
    }
}

struct Sliding<'a, Watcher> {
    board: &'a Board,
    direction: Direction,
    moved: Watcher,
}

impl<Watcher: FnMut(Square, Square)> ForShape for Sliding<'_, Watcher> {
    type Output = Option<Slide>;

    fn run<const ROWS: usize, const COLUMNS: usize>(self) -> Option<Slide> {
        if self.direction.is_vertical() {
            self.slide_lines::<ROWS>(COLUMNS, ROWS, COLUMNS)
        } else {
            self.slide_lines::<COLUMNS>(ROWS, ROWS, COLUMNS)
        }
    }
}

impl<Watcher: FnMut(Square, Square)> Sliding<'_, Watcher> {
    #[inline(always)]
    fn slide_lines<const LENGTH: usize>(self, lines: usize, rows: usize, columns: usize) -> Option<Slide> {
        let Self { board, direction, mut moved } = self;
        let mut slide = Slide { board: *board, points: 0 };
        let mut changed = false;
        for line in 0..lines {
            let squares: [Square; LENGTH] = std::array::from_fn(|place| direction.square(rows, columns, line, place));
            let before = squares.map(|square| board.cells[square.index()]);
            let (after, points) = slide_line(before, |from, to| moved(squares[from], squares[to]));
            for (square, exponent) in squares.into_iter().zip(after) {
                slide.board.cells[square.index()] = exponent;
            }
            slide.points += points;
            changed |= after != before;
        }
        changed.then_some(slide)
    }
}
