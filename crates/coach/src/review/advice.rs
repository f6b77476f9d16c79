//! The move to recommend, which for a person is not always the one with the highest value.

use engine::{Appraisal, Judge};
use rules::{Board, Direction, PerDirection};

use crate::order::Order;
use crate::tuning::{FAR_BETTER, SMALLEST_CORNER_TILE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub direction: Direction,
    /// The advice gives up the corner although another move keeps it.
    pub is_exception: bool,
}

pub fn holds_corner(board: &Board) -> bool {
    Order::of(board).holds_corner()
}

/// The engine advises its best move. A model player advises the best that keeps the biggest tile in its corner,
/// unless another is far better. There is no advice once the game is over.
pub fn advised(board: &Board, appraisal: &Appraisal) -> Option<Advice> {
    let (best, highest) = appraisal.values.best()?;
    let is_for_person = appraisal.judge != Judge::Engine && appraisal.chances[best].is_some();
    let minds_corner = is_for_person && board.biggest_tile() >= Some(SMALLEST_CORNER_TILE);
    let order = Order::of(board);
    let keeping = PerDirection::from_fn(|way| appraisal.values[way].filter(|_| minds_corner && order.is_kept_by(way)));
    Some(match keeping.best() {
        Some((direction, chance))
            if highest < (chance + FAR_BETTER).max(1.5 * chance) && (chance > 0.0 || highest == 0.0) =>
        {
            Advice { direction, is_exception: false }
        }
        kept => Advice { direction: best, is_exception: kept.is_some() },
    })
}
