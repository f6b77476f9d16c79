//! The analysis board as the player left it.

use formats::analysis::{self, AnalysisError};
use formats::steps;
use rules::{Direction, GameTree};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftAnalysis {
    /// When it was left, in seconds since 1970.
    pub(super) date: i64,
    /// The position and its lines, as [`formats::analysis`] writes them.
    analysis: String,
    /// The moves that lead to the cursor, and the slide after them whose tile is awaited.
    cursor: String,
    slid: Option<Direction>,
    pub shows_values: bool,
}

impl LeftAnalysis {
    pub fn new(tree: &GameTree, shows_values: bool, date: i64) -> Self {
        let way_back: Vec<_> =
            std::iter::successors(tree.move_to(tree.cursor()), |later| tree.move_to(later.from)).collect();
        let cursor = steps::write(way_back.iter().rev().map(|one| one.turn.into()));
        let slid = tree.half_move().map(|(_, direction)| direction);
        Self { date, analysis: analysis::write(tree), cursor, slid, shows_values }
    }

    /// The cursor goes as far as its moves are sound.
    pub fn tree(&self) -> Result<GameTree, AnalysisError> {
        let mut tree = analysis::read(&self.analysis)?;
        let mut way = steps::parse(&self.cursor).unwrap_or_default().into_iter();
        if way.all(|step| tree.slide(step.direction) && tree.place_tile(step.spawn).is_some()) {
            self.slid.map(|direction| tree.slide(direction));
        }
        Ok(tree)
    }
}
