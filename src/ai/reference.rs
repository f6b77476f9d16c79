//! The two reference agents, after the ZHAW report fardage/2048-AI. Both value a board by its snake sum.

use std::sync::LazyLock;

use super::Agent;
use super::position::{Cells, Packed, Position, set_bits};
use crate::rules::{Board, PerDirection, PerShape, Shape};

/// The heuristic's reward for each tile that a slide removes, as a share of the corner's weight.
/// The report gives no size; `docs/engine.md` says how this one was tuned. Its penalty for a slide
/// that changes nothing is infinite here: such a slide is never considered.
const REWARD_PER_TILE: f64 = 1.0 / 16.0;

/// Face values weighted by powers of two that fall along a snake from the top left.
struct Snake {
    weights: Vec<f64>,
    /// For packed 4×4 boards: the sum of each pair of squares, by the byte that holds them.
    pair_sums: Vec<[f64; 256]>,
}

static SNAKES: LazyLock<PerShape<Snake>> = LazyLock::new(|| PerShape::from_fn(Snake::new));

fn face(exponent: u8) -> f64 {
    (1i64 << exponent & !1) as f64
}

impl Snake {
    fn new(size: Shape) -> Self {
        let side = size.columns();
        let weight = |square: usize| {
            let (row, column) = (square / side, square % side);
            let along = row * side + if row % 2 == 0 { column } else { side - 1 - column };
            (1u64 << (size.square_count() - 1 - along)) as f64
        };
        let weights: Vec<_> = (0..size.square_count()).map(weight).collect();
        let pair_sums = |&[low, high]: &[f64; 2]| {
            std::array::from_fn(|byte| face(byte as u8 & 15) * low + face(byte as u8 >> 4) * high)
        };
        Self { pair_sums: weights.as_chunks().0.iter().map(pair_sums).collect(), weights }
    }

    #[inline]
    fn sum<P: Position>(&self, position: &P) -> f64 {
        match position.cells() {
            Cells::Nibbles(bits) => {
                self.pair_sums[..8].iter().zip(bits.to_le_bytes()).map(|(sums, byte)| sums[usize::from(byte)]).sum()
            }
            Cells::Bytes(exponents) => {
                self.weights.iter().zip(exponents).map(|(weight, &exponent)| face(exponent) * weight).sum()
            }
        }
    }

    /// The mean, over a 2 on each empty square, of the best reply; a lost game counts as nothing.
    fn expected_sum<P: Position>(&self, afterstate: P, spawns: u8) -> f64 {
        let empty = afterstate.empty_slots();
        let mut total = 0.0;
        for slot in set_bits(empty) {
            let position = afterstate.with_exponent(slot, 1);
            let replies = position.slides().0.into_iter().filter(|slide| slide.position != position);
            total += replies.map(|slide| self.value(slide.position, spawns - 1)).fold(0.0, f64::max);
        }
        total / f64::from(empty.count_ones())
    }

    #[inline]
    fn value<P: Position>(&self, afterstate: P, spawns: u8) -> f64 {
        if spawns == 0 { self.sum(&afterstate) } else { self.expected_sum(afterstate, spawns) }
    }

    fn move_values<P: Position>(&self, position: P, spawns: u8) -> PerDirection<Option<f64>> {
        PerDirection(
            position.slides().0.map(|slide| (slide.position != position).then(|| self.value(slide.position, spawns))),
        )
    }
}

pub struct Heuristic;

impl Agent for Heuristic {
    fn values(&mut self, board: &Board) -> PerDirection<Option<f64>> {
        let snake = &SNAKES[board.shape()];
        let reward = REWARD_PER_TILE * snake.weights[0];
        let value = |after: Board| snake.sum(&after) + reward * (after.empty_count() - board.empty_count()) as f64;
        PerDirection(board.slides().0.map(|slide| slide.map(|slide| value(slide.board))))
    }
}

pub struct Expectimax {
    /// Counts spawns. `None` is the report's rule: 3 with at most four empty squares, else 2.
    pub depth: Option<u8>,
}

impl Agent for Expectimax {
    fn values(&mut self, board: &Board) -> PerDirection<Option<f64>> {
        let spawns = self.depth.unwrap_or(if board.empty_count() <= 4 { 3 } else { 2 });
        let snake = &SNAKES[board.shape()];
        if board.shape() == Shape::Four && board.top_exponent() + spawns < 15 {
            snake.move_values(Packed::<4>::from_board(board), spawns)
        } else {
            snake.move_values(*board, spawns)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_snake_has_the_reports_weights() {
        let exponents: Vec<_> = Snake::new(Shape::Four).weights.iter().map(|weight| weight.log2() as u8).collect();
        assert_eq!(exponents, [15, 14, 13, 12, 8, 9, 10, 11, 7, 6, 5, 4, 0, 1, 2, 3]);
    }
}
