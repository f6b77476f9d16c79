//! The engine at depth 1 on packed 4×4 boards. There a move takes well under a microsecond, and going
//! through the general board would double that.

use super::evaluator::{bare_values, holds_hard_tile};
use super::network::Network;
use super::position::{Afterstate, Packed, Position};

#[derive(Clone, Copy)]
pub struct Reflex<'a>(pub(super) &'a Network);

impl Reflex<'_> {
    /// The slide that the engine would choose. `None` if the game is over, or has tiles that must be halved first.
    #[inline]
    pub(super) fn choose(self, board: Packed<4>) -> Option<Afterstate<Packed<4>>> {
        if holds_hard_tile(board.cells()) {
            return None;
        }
        let slides = board.slides();
        let values = bare_values(self.0, board, &slides);
        // The first of equals, as everywhere.
        let better = |first: usize, second: usize| [first, second][usize::from(values[second] > values[first])];
        Some(slides.0[better(better(0, 1), better(2, 3))]).filter(|slide| slide.position != board)
    }
}
