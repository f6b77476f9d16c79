//! The player's path, as the history and the stored focus give it. The window and `status` both read it here.

use coach::{Focus, Habit, HabitCost, Habits, Ladder, Path};
use store::{History, Learning, Purpose, ReviewSummary, Share, StoredFocus, Summary};

/// A focus is done once it has been kept in the first number of games, or has had the second.
const GAMES_TO_KEEP: usize = 3;
const MOST_GAMES: usize = 10;

/// No aim is higher than this, since even the best play is sometimes forced to break a habit.
const HIGHEST_AIM: f32 = 0.95;

/// Takes the games oldest first, and gives those that count for the path newest first.
fn counted(games: &[Summary]) -> impl Iterator<Item = &Summary> {
    games.iter().rev().filter(|game| game.counts_for(Purpose::Path))
}

pub fn ladder(games: &[Summary]) -> Ladder {
    Ladder::of(counted(games).filter_map(|game| game.biggest_tile))
}

/// Reads the last few of the history's `games`.
pub fn read(history: &History, games: &[Summary]) -> Path {
    let with_costs = |game: &Summary| {
        Some((history.read(game.id).ok()?.game, game.review.as_ref().map(habits_in).unwrap_or_default()))
    };
    Path::of(ladder(games), &counted(games).filter_map(with_costs).take(Path::GAMES).collect::<Vec<_>>())
}

/// A review that was stored without costs gives each habit a cost of 0.
pub fn habits_in(verdict: &ReviewSummary) -> Habits {
    let habit = |(key, &times): (&String, &u32)| {
        let cost = verdict.costs.get(key).map_or(0.0, |&cost| cost as f32 / Share::WHOLE);
        Some((Habit::named(key)?, HabitCost { times: times as usize, cost }))
    };
    verdict.habits.iter().filter_map(habit).collect()
}

/// A focus, with the games that it has had.
#[derive(Clone, Copy)]
pub struct FocusRun<'a> {
    pub focus: Focus,
    pub stored: &'a StoredFocus,
}

impl<'a> FocusRun<'a> {
    /// Gives the latest run first.
    pub fn all(learning: &'a Learning) -> impl Iterator<Item = Self> {
        learning.focuses.values().rev().filter_map(|stored| Some(Self { focus: Focus::named(&stored.name)?, stored }))
    }

    /// There is no present run after one is done, until the next is taken up.
    pub fn present(learning: &'a Learning) -> Option<Self> {
        Self::all(learning).next().filter(|run| run.kept() < GAMES_TO_KEEP && run.stored.games.len() < MOST_GAMES)
    }

    /// The share of heeded moves that keeps the focus: its bar, or the player's earlier level if that was higher.
    pub fn aim(self) -> f32 {
        self.focus.bar().max(self.stored.before.fraction().min(HIGHEST_AIM))
    }

    /// The shares are compared in whole percent, as the player sees them.
    pub fn is_kept_by(self, share: Share) -> bool {
        (100.0 * share.fraction()).round() >= (100.0 * self.aim()).round()
    }

    pub fn kept(self) -> usize {
        self.stored.games.values().filter(|&&share| self.is_kept_by(share)).count()
    }
}

/// The focus to take up now, if there is none at present.
pub fn next_focus(learning: &Learning, path: &Path) -> Option<StoredFocus> {
    let last = FocusRun::all(learning).next().map(|run| run.focus);
    let (focus, share) = path.focus_after(last).filter(|_| FocusRun::present(learning).is_none())?;
    Some(StoredFocus { name: focus.key().to_owned(), before: Share::of(share), ..StoredFocus::default() })
}

#[cfg(test)]
mod tests {
    use rules::{Mode, Shape, Tile};
    use store::{GameId, GameKind, SavedGame};

    use super::*;

    fn past(exponent: u8) -> Summary {
        let summary = Summary::of(&SavedGame::deal(Shape::Four, 1, GameKind::Ordinary));
        Summary { biggest_tile: Some(Tile::from_exponent(exponent)), is_whole: true, ..summary }
    }

    #[test]
    fn only_whole_unaided_games_of_classic_and_daily_count() {
        let others = [
            Summary { is_whole: false, ..past(12) },
            Summary { kind: GameKind::Assisted, ..past(12) },
            Summary { kind: GameKind::Imported, ..past(12) },
            Summary { mode: Mode::Relaxed, ..past(12) },
            Summary { shape: Shape::Five, ..past(12) },
        ];
        for other in others {
            let usual = ladder(&[Summary { mode: Mode::Daily, ..past(8) }, other]).usual_tile();
            assert_eq!(usual.map(Tile::value), Some(256));
        }
    }

    #[test]
    fn a_player_who_is_over_the_bar_is_held_to_their_own_level() {
        let aim = |before| {
            let stored = StoredFocus { before: Share(before), ..StoredFocus::default() };
            FocusRun { focus: Focus::Edge, stored: &stored }.aim()
        };
        assert_eq!([aim(3000), aim(8000), aim(10_000)], [Focus::Edge.bar(), 0.8, HIGHEST_AIM]);
    }

    #[test]
    fn a_focus_is_done_after_three_kept_games_or_ten_in_all() {
        let lasts = |kept: u64, all: u64| {
            let games = (0..all).map(|game| (GameId(game), Share(if game < kept { 9200 } else { 9100 }))).collect();
            let mut learning = Learning::default();
            learning.add_focus(StoredFocus { name: Focus::Corner.key().to_owned(), games, ..StoredFocus::default() });
            FocusRun::present(&learning).is_some()
        };
        assert_eq!([lasts(0, 0), lasts(2, 9), lasts(3, 3), lasts(2, 10)], [true, true, false, false]);
    }
}
