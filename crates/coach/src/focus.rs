//! How well a rule was followed. It is read from the boards with no judge, so it names no move.

use std::iter::Sum;

use rules::{Direction, Game, Turn};

use crate::story::turns_with_homes;
use crate::tuning::{CLEAR_CHANGE, SMALLEST_KEPT_CORNER};
use crate::{Breach, Home, Rule};

/// The moves in which a rule was at stake, and how many of them followed it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heed {
    pub followed: u32,
    pub moves: u32,
}

impl Heed {
    pub fn of(rule: Rule, game: &Game) -> Self {
        let telling =
            turns_with_homes(game).filter(|(turn, _)| turn.before.biggest_tile() >= Some(SMALLEST_KEPT_CORNER));
        let at_stake = telling.filter_map(|(turn, home)| is_followed(rule, &turn, home));
        at_stake.map(|is_followed| Self { followed: is_followed.into(), moves: 1 }).sum()
    }

    pub fn share(self) -> f32 {
        self.followed as f32 / self.moves.max(1) as f32
    }

    /// Whether the share has risen by more than chance would give, by the usual test of two proportions.
    pub fn is_clearly_above(self, before: Self) -> bool {
        let pooled = [self, before].into_iter().sum::<Self>().share();
        let variance = pooled * (1.0 - pooled) * (1.0 / self.moves as f32 + 1.0 / before.moves as f32);
        self.share() - before.share() > CLEAR_CHANGE * variance.sqrt()
    }
}

impl Sum for Heed {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, one| Self {
            followed: sum.followed.saturating_add(one.followed),
            moves: sum.moves.saturating_add(one.moves),
        })
    }
}

/// A rule is at stake where some slide clearly breaks it, and the player's broke no earlier one.
fn is_followed(rule: Rule, turn: &Turn, home: Home) -> Option<bool> {
    let choice = home.choose(&turn.before)?;
    let breaks = |slide| {
        choice.broken_by(slide) == Some(rule)
            && Breach::of(&turn.before, home, slide, choice.direction).is_some_and(|breach| !breach.is_slight())
    };
    let is_reached = choice.broken_by(turn.direction).is_none_or(|broken| broken >= rule);
    (is_reached && Direction::ALL.into_iter().any(breaks)).then(|| !breaks(turn.direction))
}
