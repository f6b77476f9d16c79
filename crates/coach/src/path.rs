//! What a player's last games say: the tile to aim at, their corner, and the habit to work on.

use rules::Game;

use crate::tuning::LEAST_CORNER_SHARE;
use crate::{Corner, Focus, Habits, Ladder};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    pub ladder: Ladder,
    pub corner: Option<Corner>,
    /// Each focus that was at stake, with the mean share of moves that heeded it, the most needed first.
    needs: Vec<(Focus, f32)>,
}

impl Path {
    /// The path is read from this many of the last games.
    pub const GAMES: usize = 3;

    /// `lately` are the last games, each with what its habits cost if it was reviewed.
    ///
    /// The need for a focus is what its slips cost, times how far short of its bar they fell.
    pub fn of(ladder: Ladder, lately: &[(Game, Habits)]) -> Self {
        let mean_share = |focus: Focus| {
            let shares: Vec<_> = lately.iter().filter_map(|(game, _)| focus.share_in(game)).collect();
            (!shares.is_empty()).then(|| (focus, shares.iter().sum::<f32>() / shares.len() as f32))
        };
        let urgency = |&(focus, share): &(Focus, f32)| {
            let costs = lately.iter().flat_map(|(_, costs)| focus.habits().iter().filter_map(|habit| costs.get(habit)));
            let cost: f32 = costs.map(|habit| habit.cost).sum();
            let shortfall = (1.0 - share / focus.bar()).max(0.0);
            (focus == Focus::Corner && share < LEAST_CORNER_SHARE, cost * shortfall, shortfall, cost)
        };
        let mut needs: Vec<_> = Focus::ALL.into_iter().filter_map(mean_share).collect();
        needs.sort_by(|a, b| urgency(b).partial_cmp(&urgency(a)).unwrap_or(std::cmp::Ordering::Equal));
        Self { ladder, corner: Corner::of_games(lately.iter().map(|(game, _)| game)), needs }
    }

    /// The focus to take up after `last`, with how well it has been heeded lately. It is the same again only if no
    /// other was at stake, as for a player who never holds a corner.
    pub fn focus_after(&self, last: Option<Focus>) -> Option<(Focus, f32)> {
        self.needs.iter().copied().min_by_key(|&(focus, _)| Some(focus) == last)
    }
}
