//! What a player's last games say: the tile to aim at, their corner, and the rule to work on.

use rules::Game;

use crate::{Corner, Heed, Ladder, Rule};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    pub ladder: Ladder,
    pub corner: Option<Corner>,
    /// Each rule with how well it was followed, the most needed first.
    needs: Vec<(Rule, Heed)>,
}

impl Path {
    /// The path is read from this many of the last games.
    pub const GAMES: usize = 3;

    /// `lately` are the last games, the newest first, each with the rule that its story ended on.
    ///
    /// Those rules are needed most, and after them the ones that were broken most often.
    pub fn of(ladder: Ladder, lately: &[(Game, Option<Rule>)]) -> Self {
        let heed = |rule| (rule, lately.iter().map(|(game, _)| Heed::of(rule, game)).sum::<Heed>());
        let mut needs = Rule::ALL.map(heed).to_vec();
        needs.sort_by_key(|&(rule, heed)| {
            let age = lately.iter().position(|&(_, takeaway)| takeaway == Some(rule));
            (age.unwrap_or(usize::MAX), std::cmp::Reverse(heed.moves - heed.followed))
        });
        Self { ladder, corner: Corner::of_games(lately.iter().map(|(game, _)| game)), needs }
    }

    pub fn heed(&self, rule: Rule) -> Heed {
        self.needs.iter().filter(|&&(other, _)| other == rule).map(|&(_, heed)| heed).sum()
    }

    /// The rule to take up next. The one that has just been `kept` comes again only if no other was broken.
    pub fn focus_after(&self, kept: Option<Rule>) -> Option<Rule> {
        let broken = self.needs.iter().filter(|(_, heed)| heed.followed < heed.moves).map(|&(rule, _)| rule);
        broken.min_by_key(|&rule| Some(rule) == kept).filter(|_| !self.ladder.is_beyond_the_rules())
    }
}
