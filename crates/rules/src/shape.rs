//! The boards that can be played on: their rows, columns, goals, lines and symmetries.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Direction, Square, Tile};

struct Definition {
    rows: usize,
    columns: usize,
    goal: Tile,
}

/// Work that is compiled once for each shape, so that its loops have constant lengths.
pub(crate) trait ForShape {
    type Output;

    fn run<const ROWS: usize, const COLUMNS: usize>(self) -> Self::Output;
}

macro_rules! shapes {
    ($($name:ident: $rows:literal x $columns:literal, goal $goal:literal;)*) => {
        /// A board's rows and columns, ordered by the number of squares. Files hold its [key](Self::key).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(try_from = "String", into = "String")]
        pub enum Shape {
            $($name,)*
        }

        impl Shape {
            pub const COUNT: usize = [$(Self::$name),*].len();
            pub const ALL: [Self; Self::COUNT] = [$(Self::$name),*];

            pub const fn new(rows: usize, columns: usize) -> Option<Self> {
                match (rows, columns) {
                    $(($rows, $columns) => Some(Self::$name),)*
                    _ => None,
                }
            }

            #[inline]
            const fn definition(self) -> &'static Definition {
                const TABLE: &[Definition] = &[$(Definition {
                    rows: $rows,
                    columns: $columns,
                    goal: Tile::from_exponent(u64::ilog2($goal) as u8),
                }),*];
                &TABLE[self as usize]
            }

            /// The name in files and on the command line, such as `3x4`.
            pub const fn key(self) -> &'static str {
                match self {
                    $(Self::$name => concat!($rows, "x", $columns),)*
                }
            }

            #[inline]
            pub(crate) fn specialise<Work: ForShape>(self, work: Work) -> Work::Output {
                match self {
                    $(Self::$name => work.run::<$rows, $columns>(),)*
                }
            }
        }
    };
}

shapes! {
    TwoByFour:   2 x 4, goal 128;
    Three:       3 x 3, goal 256;
    ThreeByFour: 3 x 4, goal 1024;
    Four:        4 x 4, goal 2048;
    Five:        5 x 5, goal 2048;
    Six:         6 x 6, goal 8192;
}

/// One of the rotations and reflections that map a board onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The first four also fit a rectangle; the rest swap rows with columns.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Left becomes right.
    pub const FLIP: Self = Self(1);

    /// The smallest clockwise rotation that fits the shape: a quarter turn, or a half turn for a rectangle.
    pub const fn turn_of(shape: Shape) -> Self {
        Self(if shape.side().is_some() { 6 } else { 3 })
    }

    /// The slide that does on a board's image what `direction` does on the board.
    pub const fn apply_to(self, direction: Direction) -> Direction {
        use Direction::{Down, Left, Right, Up};
        let is_mirrored = self.0 & if direction.is_vertical() { 2 } else { 1 } != 0;
        let is_forward = matches!(direction, Right | Down) != is_mirrored;
        match (direction.is_vertical() != (self.0 & 4 != 0), is_forward) {
            (true, true) => Down,
            (true, false) => Up,
            (false, true) => Right,
            (false, false) => Left,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the boards are {}", Shape::ALL.map(Shape::key).join(", "))]
pub struct UnknownShape;

impl Shape {
    pub fn from_side(side: usize) -> Option<Self> {
        Self::new(side, side)
    }

    #[inline]
    pub const fn rows(self) -> usize {
        self.definition().rows
    }

    #[inline]
    pub const fn columns(self) -> usize {
        self.definition().columns
    }

    /// The length of a square board's side, or `None` for a rectangle.
    pub const fn side(self) -> Option<usize> {
        if self.rows() == self.columns() { Some(self.rows()) } else { None }
    }

    pub const fn goal(self) -> Tile {
        self.definition().goal
    }

    #[inline]
    pub const fn square_count(self) -> usize {
        self.rows() * self.columns()
    }

    /// Lists the squares row by row from the top left.
    pub fn squares(self) -> impl ExactSizeIterator<Item = Square> + Clone {
        (0..self.square_count()).map(Square::new)
    }

    /// The square in a row and column counted from 0, if the board has one there.
    pub const fn square_at(self, row: usize, column: usize) -> Option<Square> {
        if row < self.rows() && column < self.columns() {
            Some(Square::new(row * self.columns() + column))
        } else {
            None
        }
    }

    pub const fn row_of(self, square: Square) -> usize {
        square.index() / self.columns()
    }

    pub const fn column_of(self, square: Square) -> usize {
        square.index() % self.columns()
    }

    /// The row and the column as people count them, from 1.
    pub const fn place_of(self, square: Square) -> (usize, usize) {
        (self.row_of(square) + 1, self.column_of(square) + 1)
    }

    /// The lines that slide in `direction`, each starting at the edge that its tiles slide to.
    pub fn lines(self, direction: Direction) -> impl Iterator<Item = impl Iterator<Item = Square>> {
        let (rows, columns) = (self.rows(), self.columns());
        let (lines, length) = if direction.is_vertical() { (columns, rows) } else { (rows, columns) };
        (0..lines).map(move |line| (0..length).map(move |place| direction.square(rows, columns, line, place)))
    }

    /// A square board has eight symmetries, and a rectangle four. The first changes nothing.
    pub const fn symmetries(self) -> &'static [Symmetry] {
        Symmetry::ALL.split_at(if self.side().is_some() { 8 } else { 4 }).0
    }

    /// Where `square` lands under one of this shape's [symmetries](Self::symmetries).
    pub const fn transform(self, square: Square, Symmetry(bits): Symmetry) -> Square {
        debug_assert!((bits as usize) < self.symmetries().len());
        let (row, column) = (self.row_of(square), self.column_of(square));
        let column = if bits & 1 == 0 { column } else { self.columns() - 1 - column };
        let row = if bits & 2 == 0 { row } else { self.rows() - 1 - row };
        Square::new(if bits & 4 == 0 { row * self.columns() + column } else { column * self.columns() + row })
    }
}

#[expect(clippy::derivable_impls, reason = "the variants come from the table")]
impl Default for Shape {
    fn default() -> Self {
        Self::Four
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}×{}", self.rows(), self.columns()))
    }
}

/// Reads `3x4`, `3×4`, and `4` for 4×4.
impl FromStr for Shape {
    type Err = UnknownShape;

    fn from_str(text: &str) -> Result<Self, UnknownShape> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let shape = || Self::new(rows.parse().ok()?, columns.parse().ok()?);
        shape().ok_or(UnknownShape)
    }
}

impl TryFrom<String> for Shape {
    type Error = UnknownShape;

    fn try_from(key: String) -> Result<Self, UnknownShape> {
        key.parse()
    }
}

impl From<Shape> for String {
    fn from(shape: Shape) -> Self {
        shape.key().to_owned()
    }
}

/// One value for each shape. It has no stored form, so that a new shape can't make a file unreadable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerShape<T>([T; Shape::COUNT]);

impl<T> PerShape<T> {
    /// Makes one in a static, as in `PerShape::new([const { OnceLock::new() }; _])`.
    pub const fn new(values: [T; Shape::COUNT]) -> Self {
        Self(values)
    }

    pub fn from_fn(make: impl FnMut(Shape) -> T) -> Self {
        Self(Shape::ALL.map(make))
    }
}

impl<T> Index<Shape> for PerShape<T> {
    type Output = T;

    fn index(&self, shape: Shape) -> &T {
        &self.0[shape as usize]
    }
}

impl<T> IndexMut<Shape> for PerShape<T> {
    fn index_mut(&mut self, shape: Shape) -> &mut T {
        &mut self.0[shape as usize]
    }
}
