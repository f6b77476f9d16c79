//! Accuracy and habits over a player's reviewed games.

use coach::{Habit, costliest_habits};
use engine::Judge;
use store::{Purpose, ReviewSummary, SavedGame, Summary};

use super::findings::judge_of;
use crate::path::habits_in;

/// This many games are "recent".
const RECENT_GAMES: usize = 10;

/// Games that one kind of judge reviewed, oldest first. The engine's figures can't be compared with a model player's.
pub struct Trend<'a> {
    /// The judge of the latest game.
    pub judge: Judge,
    games: Vec<(&'a Summary, &'a ReviewSummary)>,
}

/// How often a habit came up in recent games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usual {
    /// The count is scaled to the length of the game that is compared with them.
    pub times: usize,
}

impl<'a> Trend<'a> {
    fn by_kind_of(judge: Judge, games: impl Iterator<Item = &'a Summary>) -> Option<Self> {
        let is_alike = |other| (other == Judge::Engine) == (judge == Judge::Engine);
        let reviewed = games.filter(|game| game.moves > 0).filter_map(|game| Some((game, game.review.as_ref()?)));
        let games: Vec<_> = reviewed.filter(|(_, verdict)| judge_of(verdict).is_some_and(is_alike)).collect();
        Some(Self { judge: judge_of(games.last()?.1)?, games })
    }

    /// Takes the kind of judge that reviewed most of `games`, if any of them is reviewed.
    pub fn of(games: impl Iterator<Item = &'a Summary> + Clone) -> Option<Self> {
        let trends = Judge::ALL.into_iter().filter_map(|judge| Self::by_kind_of(judge, games.clone()));
        trends.max_by_key(|trend| trend.games.len())
    }

    /// Each game's accuracy, from 0 to 1.
    pub fn accuracies(&self) -> Vec<f32> {
        self.games.iter().map(|(_, verdict)| verdict.accuracy.fraction()).collect()
    }

    /// The three habits that cost most in recent games.
    pub fn costliest_habits(&self) -> Vec<Habit> {
        costliest_habits(self.games.iter().rev().take(RECENT_GAMES).map(|(_, verdict)| habits_in(verdict)))
    }

    /// Each game's slips of this kind in 100 moves. A better player's games are longer, so counts would mislead.
    pub fn rates(&self, habit: Habit) -> Vec<f32> {
        self.games.iter().map(|(game, verdict)| 100.0 * times(verdict, habit) as f32 / game.moves as f32).collect()
    }
}

fn times(verdict: &ReviewSummary, habit: Habit) -> usize {
    verdict.habits.get(habit.key()).map_or(0, |&times| times as usize)
}

impl Usual {
    /// Counts in the unaided games on the same board that came just before `saved`. `history` is oldest first.
    pub fn before(saved: &SavedGame, judge: Judge, habit: Habit, history: &[Summary]) -> Option<Self> {
        let is_earlier = |game: &&Summary| {
            game.shape == saved.game.shape()
                && game.counts_for(Purpose::Plots)
                && game.date <= saved.date
                && game.id != saved.id
        };
        let games = Trend::by_kind_of(judge, history.iter().filter(is_earlier))?.games;
        let recent = &games[games.len().saturating_sub(RECENT_GAMES)..];
        let slips: usize = recent.iter().map(|(_, verdict)| times(verdict, habit)).sum();
        let moves: usize = recent.iter().map(|(game, _)| game.moves).sum();
        Some(Self { times: (slips as f64 * saved.game.moves() as f64 / moves as f64).round() as usize })
    }
}
