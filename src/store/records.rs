//! One size's records. They only ever improve.

use serde::{Deserialize, Serialize};

use super::{GameKind, SavedGame};
use crate::rules::{Milestone, Tile};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub best_score: u64,
    pub biggest_tile: Option<Tile>,
    pub games: u64,
    pub goals: u64,
    /// For each tile, the fewest moves and the least time, which may come from different games.
    pub fastest: Vec<Milestone>,
}

impl Records {
    /// Takes in what a game has reached. Calling it again, or after an undo, counts nothing twice.
    pub fn count(&mut self, saved: &mut SavedGame) {
        if saved.kind != GameKind::Ordinary || saved.game.moves() == 0 {
            return;
        }
        let game = &saved.game;
        self.best_score = self.best_score.max(game.score());
        self.biggest_tile = self.biggest_tile.max(game.board().biggest_tile());
        if !std::mem::replace(&mut saved.counted, true) {
            self.games = self.games.saturating_add(1);
        }
        if game.goal_milestone().is_some() && !std::mem::replace(&mut saved.goal_counted, true) {
            self.goals = self.goals.saturating_add(1);
        }
        for &reached in game.milestones() {
            match self.fastest.iter_mut().find(|best| best.tile == reached.tile) {
                Some(best) => {
                    (best.moves, best.millis) = (best.moves.min(reached.moves), best.millis.min(reached.millis))
                }
                None => self.fastest.push(reached),
            }
        }
    }
}
