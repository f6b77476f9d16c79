//! The two reference agents, after the ZHAW report fardage/2048-AI. Both value a board by its snake sum.

use rules::{Board, PerDirection, Shape};
use support::Cancel;

use crate::Agent;
use crate::position::{Packed, Position};
use crate::snake::Snake;

/// The heuristic's reward for each tile that a slide removes, as a share of the corner's weight.
/// The report gives no size; `docs/engine.md` says how this one was tuned. Its penalty for a slide
/// that changes nothing is infinite here: such a slide is never considered.
const REWARD_PER_TILE: f64 = 1.0 / 16.0;

/// The reference agents always build from the top left corner.
fn snake(shape: Shape) -> &'static Snake {
    &Snake::all(shape)[0]
}

fn move_values<P: Position>(snake: &Snake, position: P, spawns: u8, cancel: &Cancel) -> PerDirection<Option<f64>> {
    let value = |after| snake.expected_sum(after, spawns, &|| cancel.is_cancelled());
    PerDirection(position.slides().0.map(|slide| (slide.position != position).then(|| value(slide.position))))
}

pub(crate) struct Heuristic;

impl Agent for Heuristic {
    fn values(&mut self, board: &Board) -> PerDirection<Option<f64>> {
        let snake = snake(board.shape());
        let reward = REWARD_PER_TILE * snake.corner_weight();
        let value = |after: Board| snake.sum(&after) + reward * (after.empty_count() - board.empty_count()) as f64;
        PerDirection(board.slides().0.map(|slide| slide.map(|slide| value(slide.board))))
    }
}

pub(crate) struct Expectimax {
    /// The number of new tiles to look ahead. `None` is the report's rule: 3 with at most four empty squares, else 2.
    pub depth: Option<u8>,
    pub cancel: Cancel,
}

impl Agent for Expectimax {
    fn values(&mut self, board: &Board) -> PerDirection<Option<f64>> {
        let spawns = self.depth.unwrap_or(if board.empty_count() <= 4 { 3 } else { 2 });
        let snake = snake(board.shape());
        if board.shape() == Shape::Four && board.top_exponent() + spawns < 15 {
            move_values(snake, Packed::<4>::from_board(board), spawns, &self.cancel)
        } else {
            move_values(snake, *board, spawns, &self.cancel)
        }
    }
}
