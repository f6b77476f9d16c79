//! A game in play with the records that it counts toward, and how two that disagree become one.

use super::{GameKind, Records, SavedGame, ToBeat};

/// A game and its records share a file, so that a crash can't count the game twice or not at all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub records: Records,
    pub game: Option<SavedGame>,
}

impl Save {
    /// Updates the date, the records and the game's `archived` flag, after a change to the game.
    pub fn commit(&mut self, date: i64) {
        if let Some(saved) = &mut self.game {
            saved.date = date;
            saved.archived = saved.is_at_longest_ending() || (saved.archived && saved.future.is_some());
        }
        self.count();
    }

    pub(crate) fn count(&mut self) {
        if let Some(game) = &mut self.game {
            self.records.count(game);
        }
    }

    /// The game in play is counted afresh at its next move, so that the records agree with each other.
    pub fn reset_records(&mut self) {
        self.records = Records::default();
        if let Some(game) = &mut self.game {
            (game.counted, game.goal_counted, game.to_beat) = (false, false, ToBeat::default());
        }
    }

    /// Whether it has neither a move nor a record.
    pub(crate) fn is_blank(&self) -> bool {
        self.records == Records::default() && self.game.as_ref().is_none_or(|saved| saved.line().moves() == 0)
    }

    /// Keeps the better of each record, and one of the two games. Returns the other game, unless the one that was kept
    /// has all its moves.
    pub(crate) fn merge(&mut self, mut other: Self) -> Option<SavedGame> {
        if other.claim_against(self) > self.claim_against(&other) {
            std::mem::swap(self, &mut other);
        }
        self.records.merge(other.records);
        other.game.filter(|displaced| !self.has_all_of(displaced))
    }

    fn has_all_of(&self, other: &SavedGame) -> bool {
        self.game.as_ref().is_some_and(|saved| saved.id == other.id && saved.has_moves_of(other))
    }

    /// How much its game should stay in play rather than `rival`'s. Each reason weighs more than all after it.
    fn claim_against(&self, rival: &Self) -> Option<impl Ord + use<>> {
        let saved = self.game.as_ref()?;
        let is_later_game = |later: &SavedGame| later.id != saved.id && later.date >= saved.date;
        let was_left = rival.records.game_ids.contains(&saved.id) && rival.game.as_ref().is_some_and(is_later_game);
        let goes_further = rival.game.as_ref().is_some_and(|other| self.has_all_of(other)) && !rival.has_all_of(saved);
        let is_under_way = saved.game.moves() > 0 && !saved.archived;
        let choices = (saved.undos, saved.kind == GameKind::Assisted, saved.goal_answer.is_some());
        Some((
            goes_further,
            !was_left,
            is_under_way && !rival.has_all_of(saved),
            saved.game.moves(),
            choices,
            saved.date,
        ))
    }
}
