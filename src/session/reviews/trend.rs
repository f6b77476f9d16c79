//! Accuracy and habits over a player's reviewed games.

use std::cmp::Reverse;

use coach::Rule;
use engine::Judge;
use store::{ReviewSummary, Summary};

use super::findings::{habits_in, has_other_judge, judge_of};

/// This many games are "recent".
const RECENT_GAMES: usize = 10;

/// Games that one kind of judge reviewed, oldest first. The engine's figures can't be compared with a model player's.
pub struct Trend<'a> {
    /// The judge of the latest game.
    pub judge: Judge,
    games: Vec<(&'a Summary, &'a ReviewSummary)>,
}

impl<'a> Trend<'a> {
    fn by_kind_of(judge: Judge, games: impl Iterator<Item = &'a Summary>) -> Option<Self> {
        let is_alike = |other| (other == Judge::Engine) == (judge == Judge::Engine);
        let games = games.filter(|game| game.moves > 0 && !has_other_judge(game));
        let reviewed = games.filter_map(|game| Some((game, game.review.as_ref()?)));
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

    /// The three rules that were broken most often in recent games. The engine's games are held to none.
    pub fn commonest_habits(&self) -> Vec<Rule> {
        let recent = || self.games.iter().rev().take(RECENT_GAMES).filter(|_| self.judge != Judge::Engine);
        let mut counts = Rule::ALL.map(|rule| (rule, recent().map(|(_, verdict)| times(verdict, rule)).sum::<usize>()));
        counts.sort_by_key(|&(_, times)| Reverse(times));
        counts.into_iter().filter(|&(_, times)| times > 0).take(3).map(|(rule, _)| rule).collect()
    }

    /// How often each game broke the rule in 100 moves. A better player's games are longer, so counts would mislead.
    pub fn rates(&self, rule: Rule) -> Vec<f32> {
        self.games.iter().map(|(game, verdict)| 100.0 * times(verdict, rule) as f32 / game.moves as f32).collect()
    }
}

fn times(verdict: &ReviewSummary, rule: Rule) -> usize {
    habits_in(verdict).get(&rule).copied().unwrap_or(0)
}
