//! How a game went: at most three cards in its order, and one rule to take into the next game.

mod choosing;
mod course;

use std::collections::BTreeMap;

use engine::Judge;
use rules::Game;

pub(crate) use self::choosing::turns_with_homes;
pub use self::course::{Course, Fate};
use crate::review::Review;
use crate::tuning::MOST_CARDS;
use crate::{Moment, Rule};

/// How often each rule was broken at a cost.
pub type Habits = BTreeMap<Rule, usize>;

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// The index of the move that the card is about.
    pub index: usize,
    pub theme: Theme,
    /// The engine's cards have no rule.
    pub rule: Option<Rule>,
    /// What the card asks. Only a card about the corner may have no better slide to show.
    pub moment: Option<Moment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// The corner was lost for good, by the card's move or by the one that it forced.
    CornerLost {
        is_next_move: bool,
    },
    NoCorner,
    Slip,
    WellPlayed,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    /// The cards are in the order of the game.
    pub cards: Vec<Card>,
    /// The engine's games have no course, since it gives up the corner on purpose.
    pub course: Option<Course>,
    pub habits: Habits,
    pub takeaway: Option<Rule>,
}

impl Story {
    /// `review` must have every move.
    pub fn of(game: &Game, review: &Review) -> Self {
        let (moments, habits) = choosing::moments_and_habits(game, review);
        Self::of_moments(game, review.judge(), moments, habits)
    }

    /// The moments must be in the game's order. All else follows from them and the boards, so only they are stored.
    pub fn of_moments(game: &Game, judge: Judge, moments: Vec<Moment>, habits: Habits) -> Self {
        let course = (judge != Judge::Engine).then(|| Course::of(game));
        let fate = course.as_ref().map_or(Fate::Held, |course| course.fate);
        let mut cards: Vec<_> =
            moments.into_iter().take(MOST_CARDS).map(|moment| Card::of(moment, fate, game)).collect();
        if !cards.iter().any(Card::is_about_corner) {
            cards.extend(Card::without_question(fate, game));
            cards.sort_by_key(|card| card.index);
        }
        let mut story = Self { cards, course, habits, takeaway: None };
        story.takeaway = story.most_needed_rule(game.moves());
        story
    }

    /// The rule that lost the corner, or else that of the slips which was broken most often.
    fn most_needed_rule(&self, moves: usize) -> Option<Rule> {
        // Without a corner the later rules have nothing to build on.
        if 2 * self.course.as_ref()?.moves_held() < moves {
            return Some(Rule::KeepCorner);
        }
        let slips = self.cards.iter().filter(|card| card.theme != Theme::WellPlayed);
        slips.max_by_key(|card| (card.is_about_corner(), card.rule.and_then(|rule| self.habits.get(&rule))))?.rule
    }

    /// The card where the plan broke, or else that of the costliest slip.
    pub fn turning_point(&self) -> Option<&Card> {
        let cost = |card: &Card| card.moment.as_ref().map_or(0.0, Moment::cost);
        let slips = self.cards.iter().filter(|card| card.theme == Theme::Slip);
        self.cards.iter().find(|card| card.is_about_corner()).or(slips.max_by(|a, b| cost(a).total_cmp(&cost(b))))
    }

    /// The moments at which there was a better slide.
    pub fn slips(&self) -> impl Iterator<Item = &Moment> {
        self.cards.iter().filter(|card| card.theme != Theme::WellPlayed).filter_map(|card| card.moment.as_ref())
    }
}

impl Card {
    fn of(mut moment: Moment, fate: Fate, game: &Game) -> Self {
        let (index, rule) = (moment.index, moment.comparison.rule());
        let slip = game.turn(index).filter(|turn| turn.direction == moment.worse());
        let theme = match fate {
            _ if slip.is_none() => Theme::WellPlayed,
            _ if !rule.is_some_and(|rule| fate.is_caused_by(game, index, rule)) => Theme::Slip,
            Fate::Lost(last) => Theme::CornerLost { is_next_move: index < last },
            Fate::Held | Fate::NeverHeld => Theme::NoCorner,
        };
        if let Some(turn) = slip {
            moment.comparison.show_as_played(turn);
        }
        Self { index, theme, rule, moment: Some(moment) }
    }

    /// A corner that goes in the last few moves of a lost game went because the board was lost, so it has no card.
    fn without_question(fate: Fate, game: &Game) -> Option<Self> {
        let (index, theme) = match fate {
            Fate::Lost(index) if !choosing::is_at_the_end(game, index) => {
                (index, Theme::CornerLost { is_next_move: false })
            }
            Fate::NeverHeld => (game.moves().checked_sub(1)?, Theme::NoCorner),
            Fate::Lost(_) | Fate::Held => return None,
        };
        let is_forced = theme != Theme::NoCorner && course::is_cornered(&game.standing_after(index).board);
        Some(Self { index, theme, rule: Some(if is_forced { Rule::StayFree } else { Rule::KeepCorner }), moment: None })
    }

    fn is_about_corner(&self) -> bool {
        matches!(self.theme, Theme::CornerLost { .. } | Theme::NoCorner)
    }
}
