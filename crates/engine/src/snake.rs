//! The winding path from a corner along which people let their tiles fall.

use std::sync::LazyLock;

use rules::{Board, PerShape, Shape, Square, Symmetry};

use crate::position::{Afterstate, Cells, Position, set_bits};

/// One such path. A board's *sum* along it weights each face value by a power of two that falls along the path.
pub struct Snake {
    squares: Vec<Square>,
    edge_length: usize,
    /// Each square's weight.
    weights: Vec<f64>,
    /// The weighted sum of each pair of squares on a packed board, indexed by the byte that holds the pair.
    pair_sums: Box<[[f64; 256]; 8]>,
}

fn face(exponent: u8) -> f64 {
    (1i64 << exponent & !1) as f64
}

impl Snake {
    /// Lists a snake for each symmetry. The first starts at the top left and runs along the top row.
    pub fn all(shape: Shape) -> &'static [Self] {
        static SNAKES: LazyLock<PerShape<Vec<Snake>>> = LazyLock::new(|| {
            PerShape::from_fn(|shape| shape.symmetries().iter().map(|&symmetry| Snake::new(shape, symmetry)).collect())
        });
        &SNAKES[shape]
    }

    /// The snake that a board is built along: from a corner that holds the biggest tile, if one does.
    pub fn of(board: &Board) -> &'static Self {
        Self::fitting(board.shape(), board)
    }

    pub(crate) fn fitting<P: Position>(shape: Shape, position: &P) -> &'static Self {
        let top = position.top_exponent();
        let fits =
            Self::all(shape).iter().map(|snake| (snake, (snake.head_exponent(position) == top, snake.sum(position))));
        fits.reduce(|best, next| if next.1 > best.1 { next } else { best })
            .map_or(&Self::all(shape)[0], |(snake, _)| snake)
    }

    fn new(shape: Shape, symmetry: Symmetry) -> Self {
        let columns = shape.columns();
        let winding = |step: usize| {
            let (row, along) = (step / columns, step % columns);
            Square::new(row * columns + if row % 2 == 0 { along } else { columns - 1 - along })
        };
        let squares: Vec<_> = (0..shape.square_count()).map(|step| shape.transform(winding(step), symmetry)).collect();
        let mut weights = vec![0.0; squares.len().max(16)];
        for (power, square) in squares.iter().rev().enumerate() {
            weights[square.index()] = (1u64 << power) as f64;
        }
        let pair_sums = |pair: usize| {
            std::array::from_fn(|byte| {
                face(byte as u8 & 15) * weights[2 * pair] + face(byte as u8 >> 4) * weights[2 * pair + 1]
            })
        };
        Self { pair_sums: Box::new(std::array::from_fn(pair_sums)), squares, edge_length: columns, weights }
    }

    /// The path's squares, starting at the corner.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub fn corner(&self) -> Square {
        self.squares[0]
    }

    /// The corner's row, or its column if the snake runs that way.
    pub fn edge(&self) -> &[Square] {
        &self.squares[..self.edge_length]
    }

    pub(crate) fn corner_weight(&self) -> f64 {
        self.weights[self.corner().index()]
    }

    /// Whether the biggest tile of `position` is in this snake's corner.
    #[inline]
    pub fn holds_corner<P: Position>(&self, position: &P) -> bool {
        self.keeps_corner(position, position)
    }

    /// Whether a slide leaves the biggest tile in this snake's corner, or merges into it there.
    #[inline]
    pub fn keeps_corner<P: Position>(&self, before: &P, after: &P) -> bool {
        self.head_exponent(before).min(self.head_exponent(after)) == before.top_exponent()
    }

    #[inline]
    fn head_exponent<P: Position>(&self, position: &P) -> u8 {
        position.exponent(self.corner().index() as u32 * P::SLOT_STRIDE)
    }

    /// A model player spends most of its time here, so the packed board's sum is written out.
    #[inline(always)]
    pub(crate) fn sum<P: Position>(&self, position: &P) -> f64 {
        match position.cells() {
            Cells::Nibbles(bits) => {
                let pair = |index: usize| self.pair_sums[index][usize::from((bits >> (8 * index)) as u8)];
                ((pair(0) + pair(1)) + (pair(2) + pair(3))) + ((pair(4) + pair(5)) + (pair(6) + pair(7)))
            }
            Cells::Bytes(exponents) => {
                self.weights.iter().zip(exponents).map(|(weight, &exponent)| face(exponent) * weight).sum()
            }
        }
    }

    /// The expected sum after `spawns` more 2s, each on any empty square and answered by the best slide. A lost game
    /// counts as 0. The search stops once `is_cancelled` says so.
    #[inline]
    pub(crate) fn expected_sum<P: Position>(&self, afterstate: P, spawns: u8, is_cancelled: &impl Fn() -> bool) -> f64 {
        if spawns == 0 || is_cancelled() {
            return self.sum(&afterstate);
        }
        let empty = afterstate.empty_slots();
        let mut total = 0.0;
        for slot in set_bits(empty) {
            let position = afterstate.with_exponent(slot, 1);
            let mut best = 0.0;
            for &Afterstate { position: reply, .. } in &position.slides().0 {
                let sum = match spawns {
                    _ if reply == position => 0.0,
                    1 => self.sum(&reply),
                    _ => self.expected_sum(reply, spawns - 1, is_cancelled),
                };
                best = if sum > best { sum } else { best };
            }
            total += best;
        }
        total / f64::from(empty.count_ones())
    }
}

#[cfg(test)]
mod tests {
    use rules::testing::board;

    use super::*;

    #[test]
    fn the_first_snake_has_the_reports_weights() {
        let exponents: Vec<_> = Snake::all(Shape::Four)[0].weights.iter().map(|weight| weight.log2() as u8).collect();
        assert_eq!(exponents, [15, 14, 13, 12, 8, 9, 10, 11, 7, 6, 5, 4, 0, 1, 2, 3]);
    }

    #[test]
    fn a_board_is_read_along_its_own_edge() {
        let edge = |text| Snake::of(&board(text)).edge().iter().map(|square| square.index()).collect::<Vec<_>>();
        assert_eq!(edge("0000 0100 0023 0789"), [15, 14, 13, 12]);
        assert_eq!(edge("9300 8100 7000 0000"), [0, 4, 8, 12]);
    }
}
