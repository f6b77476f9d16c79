//! The move to recommend, which for a person is not always the one with the highest value.

use engine::{Appraisal, Judge};
use rules::{Board, Direction, PerDirection};

use crate::Corner;
use crate::tuning::{FAR_BETTER, SMALLEST_CORNER_TILE};

/// Whether a biggest tile stands in any corner.
pub fn holds_corner(board: &Board) -> bool {
    keeps_corner(board, board)
}

/// Whether a corner that has the biggest tile of `before` has one as large `after`.
fn keeps_corner(before: &Board, after: &Board) -> bool {
    let mut corners = Corner::ALL.into_iter().map(|corner| corner.square(before));
    corners.any(|square| before.tile(square) == before.biggest_tile() && after.tile(square) >= before.tile(square))
}

/// The engine advises its best move. A model player advises the best that keeps the biggest tile in its corner,
/// unless another is far better. There is no advice once the game is over.
pub fn advised(board: &Board, appraisal: &Appraisal) -> Option<Direction> {
    let (best, highest) = appraisal.values.best()?;
    let is_for_person = appraisal.judge != Judge::Engine && appraisal.chances[best].is_some();
    let minds_corner = is_for_person && board.biggest_tile() >= Some(SMALLEST_CORNER_TILE);
    let keeps = |way| minds_corner && board.slide(way).is_some_and(|slide| keeps_corner(board, &slide.board));
    let keeping = PerDirection::from_fn(|way| appraisal.values[way].filter(|_| keeps(way)));
    let is_enough = |chance: f32| highest < (chance + FAR_BETTER).max(1.5 * chance) && (chance > 0.0 || highest == 0.0);
    Some(keeping.best().filter(|&(_, chance)| is_enough(chance)).map_or(best, |(direction, _)| direction))
}
