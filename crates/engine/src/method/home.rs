//! The corner that a player builds from, and the edge that runs from it.

use rules::{Board, Direction, Game, Shape, Square, Symmetry};

use super::BIG;
use crate::position::Position;
use crate::snake::Snake;

/// The first symmetries give the four corners, each with its row. Any others give them with their columns.
const CORNERS: usize = 4;

/// A player builds along the corner's other edge if that holds this many times as much.
const CLEARLY_MORE: u64 = 4;

/// A corner and its *home row*, which is a column for a player who builds that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home {
    shape: Shape,
    /// The place of the symmetry that takes the top left corner and the top row here.
    symmetry: usize,
}

impl Home {
    /// The bottom left corner and its row, for a player of whom nothing is known.
    pub fn usual(shape: Shape) -> Self {
        Self { shape, symmetry: 2 }
    }

    /// That corner and its row, or the usual ones if the square is no corner.
    pub fn at(shape: Shape, corner: Square) -> Self {
        Self::corners(shape).find(|home| home.corner() == corner).unwrap_or(Self::usual(shape))
    }

    /// Each corner with its row.
    pub fn corners(shape: Shape) -> impl Iterator<Item = Self> + Clone {
        (0..CORNERS).map(move |symmetry| Self { shape, symmetry })
    }

    /// Reads the home from one board alone.
    pub fn of(board: &Board) -> Self {
        Self::fitting(board.shape(), board)
    }

    /// Takes a corner that holds the biggest tile if there is one, and otherwise the one that the tiles lean to.
    pub fn fitting<P: Position>(shape: Shape, position: &P) -> Self {
        let fits = Self::corners(shape).map(|home| (home, (home.holds(position), home.snake().sum(position))));
        let best = fits.reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map_or(Self::usual(shape), |(home, _)| home).along_fuller_edge(position)
    }

    /// The home once a game has come to `position`. The corner stays put, unless a big biggest tile stands in another
    /// and no slide brings it back.
    #[must_use]
    #[inline]
    pub fn after<P: Position>(self, position: &P) -> Self {
        let top = position.top_exponent();
        let has_top = |home: Self, position: &P| exponent_on(position, home.corner()) >= top;
        if has_top(self, position) {
            return self.along_fuller_edge(position);
        }
        let has_moved = top >= BIG.exponent()
            && Self::corners(self.shape).any(|other| has_top(other, position))
            && !position.slides().0.iter().any(|slide| has_top(self, &slide.position));
        if has_moved { Self::fitting(self.shape, position) } else { self }
    }

    /// The home on a game's present board, for a player who began it with this one.
    #[must_use]
    pub fn through(self, game: &Game) -> Self {
        self.until(game, game.moves()).after(game.board())
    }

    /// The home that the last of a game's first `moves` was made from.
    #[must_use]
    pub fn until(self, game: &Game, moves: usize) -> Self {
        let opening = game.standing_after(0).board;
        let start = if opening.biggest_tile() >= Some(BIG) { Self::of(&opening) } else { self };
        game.turns_from(0).take(moves).fold(start, |home, turn| home.after(&turn.before))
    }

    #[inline]
    fn along_fuller_edge<P: Position>(self, position: &P) -> Self {
        if self.shape.side().is_none() || exponent_on(position, self.beside_corner()[1]) < BIG.exponent() {
            return self;
        }
        let is_other_edge = |other: &Self| other.corner() == self.corner() && *other != self;
        let other = (0..Symmetry::ALL.len()).map(|symmetry| Self { symmetry, ..self }).find(is_other_edge);
        let sum = |home: Self| home.row()[1..].iter().map(|&square| 1 << exponent_on(position, square)).sum::<u64>();
        other.filter(|&other| sum(other) > CLEARLY_MORE * sum(self)).unwrap_or(self)
    }

    #[inline]
    fn snake(self) -> &'static Snake {
        &Snake::all(self.shape)[self.symmetry]
    }

    pub fn shape(self) -> Shape {
        self.shape
    }

    #[inline]
    pub fn corner(self) -> Square {
        self.snake().corner()
    }

    /// The home row, from the corner out.
    #[inline]
    pub fn row(self) -> &'static [Square] {
        self.snake().edge()
    }

    /// Where the chain runs: along the home row, and back along the next.
    #[inline]
    pub fn path(self) -> &'static [Square] {
        &self.snake().squares()[..2 * self.row().len()]
    }

    /// The corner's two neighbours: in the home row, and in the next.
    #[inline]
    pub fn beside_corner(self) -> [Square; 2] {
        [self.path()[1], self.path()[self.path().len() - 1]]
    }

    /// Whether the biggest tile is in the corner.
    #[inline]
    pub fn holds<P: Position>(self, position: &P) -> bool {
        self.snake().holds_corner(position)
    }

    /// Whether a slide leaves the biggest tile in the corner, or merges into it there.
    #[inline]
    pub fn is_kept<P: Position>(self, before: &P, after: &P) -> bool {
        self.snake().keeps_corner(before, after)
    }

    /// The slides in the order of habit: to the home row, along it to the corner, along it the other way, and away.
    #[inline]
    pub fn slides(self) -> [Direction; 4] {
        [Direction::Up, Direction::Left, Direction::Right, Direction::Down]
            .map(|direction| Symmetry::ALL[self.symmetry].apply_to(direction))
    }

    pub fn to_row(self) -> Direction {
        self.slides()[0]
    }

    pub fn to_corner(self) -> Direction {
        self.slides()[1]
    }

    pub fn away(self) -> Direction {
        self.slides()[3]
    }
}

#[inline]
pub(super) fn exponent_on<P: Position>(position: &P, square: Square) -> u8 {
    position.exponent(square.index() as u32 * P::SLOT_STRIDE)
}
