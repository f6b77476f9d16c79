//! What can be said of one board in the help's terms.

use engine::Snake;
use engine::position::{Position, SPAWNS};
use rules::{Board, Direction, Square, Tile};

use crate::tuning::SMALLEST_THAT_MATTERS;

/// A board, read along the snake that its player is building.
#[derive(Clone, Copy)]
pub(crate) struct Order {
    pub board: Board,
    pub snake: &'static Snake,
}

impl Order {
    pub(crate) fn of(board: &Board) -> Self {
        Self { board: *board, snake: Snake::of(board) }
    }

    pub(crate) fn holds_corner(&self) -> bool {
        self.snake.holds_corner(&self.board)
    }

    pub(crate) fn is_kept_by(&self, direction: Direction) -> bool {
        self.board.slide(direction).is_some_and(|slide| self.snake.keeps_corner(&self.board, &slide.board))
    }

    /// How far the biggest tile is from the nearest corner, along rows and columns.
    pub(crate) fn steps_from_a_corner(&self) -> usize {
        let shape = self.board.shape();
        let from_end = |place: usize, length: usize| place.min(length - 1 - place);
        let steps =
            |square| from_end(shape.row_of(square), shape.rows()) + from_end(shape.column_of(square), shape.columns());
        self.board.biggest_tile().and_then(|top| self.squares_of(top).into_iter().map(steps).min()).unwrap_or(0)
    }

    pub(crate) fn squares_of(&self, tile: Tile) -> Vec<Square> {
        self.board.tiles().filter(|&(_, other)| other == tile).map(|(square, _)| square).collect()
    }

    pub(crate) fn edge_gaps(&self) -> Vec<Square> {
        self.snake.edge().iter().copied().filter(|&square| self.board.tile(square).is_none()).collect()
    }

    /// The tiles from the corner on, for as long as they fall.
    pub(crate) fn chain(&self) -> Vec<(Square, Tile)> {
        let mut previous = self.board.biggest_tile();
        let link = |&square: &Square| {
            previous = self.board.tile(square).filter(|&tile| tile >= SMALLEST_THAT_MATTERS && Some(tile) <= previous);
            Some((square, previous?))
        };
        self.snake.squares().iter().map_while(link).collect()
    }

    pub(crate) fn chain_sum(&self) -> u64 {
        self.chain().iter().map(|(_, tile)| tile.value()).sum()
    }

    /// How far the tiles are from falling away from the corner: the sum of what each has over a
    /// smaller neighbour that lies nearer to the corner's edge, or before it on that edge.
    pub(crate) fn uphill(&self) -> u64 {
        let value = |square| self.board.tile(square).map_or(0, Tile::value);
        let along_edge = self.snake.edge().windows(2).map(|pair| (pair[0], pair[1]));
        let behind = self.snake.squares().iter().filter_map(|&square| Some((self.towards_edge(square)?, square)));
        along_edge.chain(behind).map(|(near, far)| value(far).saturating_sub(value(near))).sum()
    }

    /// The neighbour on the side of the corner's edge.
    fn towards_edge(&self, square: Square) -> Option<Square> {
        let (squares, length) = (self.snake.squares(), self.snake.edge().len());
        let step = squares.iter().position(|&other| other == square).filter(|&step| step >= length)?;
        Some(squares[step - 2 * (step % length) - 1])
    }

    /// Tiles that one at least four times as large shuts off from the open side of the board. Each comes with that one.
    pub(crate) fn covered(&self) -> impl Iterator<Item = [(Square, Tile); 2]> {
        self.board.tiles().filter_map(|(cover, large)| {
            let square = self.towards_edge(cover)?;
            let small = self.board.tile(square)?;
            (large.exponent() >= small.exponent() + 2).then_some([(square, small), (cover, large)])
        })
    }

    /// The covered tiles that have no equal or empty neighbour to free them.
    pub(crate) fn buried(&self) -> Vec<[(Square, Tile); 2]> {
        let is_shut_in = |&[(square, small), _]: &[(Square, Tile); 2]| {
            self.neighbours(square).all(|other| self.board.tile(other).is_some_and(|tile| tile != small))
        };
        self.covered().filter(is_shut_in).collect()
    }

    fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> {
        let shape = self.board.shape();
        let (row, column) = (shape.row_of(square), shape.column_of(square));
        [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
            .into_iter()
            .filter_map(move |(row, column)| shape.square_at(row, column))
    }

    /// The squares of two such tiles that are neighbours.
    pub(crate) fn side_by_side(&self, one: Tile, other: Tile) -> Option<[Square; 2]> {
        let beside = |square| self.neighbours(square).find(|&next| self.board.tile(next) == Some(other));
        self.squares_of(one).into_iter().find_map(|square| Some([square, beside(square)?]))
    }

    pub(crate) fn has_pair_of(&self, tile: Tile) -> bool {
        self.side_by_side(tile, tile).is_some()
    }

    /// The chance that, after the new tile, every legal slide takes the biggest tile out of its corner.
    pub(crate) fn forced_out_chance(&self) -> f32 {
        let keeps = |board: &Board, direction| {
            board.slide(direction).map(|slide| Self { board: slide.board, ..*self }.holds_corner())
        };
        self.chance_that(|board| {
            Direction::ALL.into_iter().filter_map(|direction| keeps(board, direction)).max() == Some(false)
        })
    }

    fn chance_that(&self, happens: impl Fn(&Board) -> bool) -> f32 {
        let spawns = self.board.empty_squares().flat_map(|square| SPAWNS.map(|spawn| (square.index() as u32, spawn)));
        let fitting = spawns.filter(|&(slot, (exponent, _))| happens(&self.board.with_exponent(slot, exponent)));
        fitting.map(|(_, (_, chance))| chance).sum::<f32>() / self.board.empty_count() as f32
    }
}
