//! What a review comes to, and how the history keeps that.

use coach::{Fate, Habits, Moment, Story, Theme, rule_stored_as};
use engine::Judge;
use engine::exact::Solvable;
use rules::{Game, Shape};
use store::{Gist, Purpose, ReviewSummary, SavedGame, Share, SolvedStage, StoredMoment, StoredReview, Summary};

use crate::session::message::Message;

/// The stored name of the engine where it has a solved table.
const EXACT: &str = "exact";

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// The accuracy runs from 0 to 1.
    pub accuracy: f32,
    pub story: Story,
}

pub fn judge_of(verdict: &ReviewSummary) -> Option<Judge> {
    if verdict.judge == EXACT { Some(Judge::Engine) } else { Judge::named(&verdict.judge) }
}

/// Whether an earlier release had the game reviewed by another judge than its own, whose figures don't compare.
pub fn has_other_judge(game: &Summary) -> bool {
    game.review.as_ref().and_then(judge_of).is_some_and(|judge| judge != Judge::like_player(&game.last_board, None))
}

/// The slips that an earlier release counted go to the rules that work against them.
pub fn habits_in(verdict: &ReviewSummary) -> Habits {
    let mut habits = Habits::new();
    for (rule, times) in verdict.habits.iter().filter_map(|(name, &times)| Some((rule_stored_as(name)?, times))) {
        *habits.entry(rule).or_default() += times as usize;
    }
    habits
}

/// Whether reviewing again would tell nothing better.
pub fn is_up_to_date(StoredReview { verdict, .. }: &StoredReview, judge: Judge, shape: Shape) -> bool {
    (judge_of(verdict), verdict.judge_version) == (Some(judge), judge.checksum(shape))
        && (judge == Judge::Engine || verdict.gist.is_some())
}

impl Findings {
    /// What the rest of the session must hear when a game's own judge has found these.
    pub fn news(&self, saved: &SavedGame, judge: Judge) -> impl Iterator<Item = Message> {
        let summary = Summary::of(saved);
        let own = self.story.slips().filter(|moment| saved.is_own_move(moment.index));
        let mistakes = summary.counts_for(Purpose::Puzzles).then(|| Message::Mistakes(judge, own.cloned().collect()));
        mistakes.into_iter().chain([Message::ReviewStored { counts_for_path: summary.counts_for(Purpose::Path) }])
    }

    pub fn gist(&self) -> Option<Gist> {
        self.story.course.as_ref().map(|course| match course.fate {
            Fate::Held => Gist::Held(course.moves_held()),
            Fate::Lost(index) => Gist::Lost(index),
            Fate::NeverHeld => Gist::NeverHeld,
        })
    }

    pub fn to_stored(&self, judge: Judge, shape: Shape, solved: Vec<SolvedStage>) -> StoredReview {
        let moments = self.story.cards.iter().filter_map(|card| {
            let moment = card.moment.as_ref()?;
            let [chance_played, chance_better] = moment.chances.map(Share::of);
            Some(StoredMoment {
                index: moment.index,
                better: moment.better(),
                milestone: moment.milestone,
                chance_played,
                chance_better,
                reason: moment.comparison.rule().map(|rule| rule.key().to_owned()).unwrap_or_default(),
                tempting: (card.theme == Theme::WellPlayed).then(|| moment.worse()),
            })
        });
        StoredReview {
            verdict: ReviewSummary {
                judge: if Solvable::of(shape).is_some() { EXACT } else { judge.name() }.to_owned(),
                judge_version: judge.checksum(shape),
                accuracy: Share::of(self.accuracy),
                habits: self.story.habits.iter().map(|(rule, &times)| (rule.key().to_owned(), times as u32)).collect(),
                gist: self.gist(),
            },
            takeaway: self.story.takeaway.map(|rule| rule.key().to_owned()),
            moments: moments.collect(),
            solved,
        }
    }

    /// Fails if the review doesn't fit the game.
    pub fn from_stored(game: &Game, judge: Judge, stored: &StoredReview) -> Option<Self> {
        let moment = |stored: &StoredMoment| {
            let played = (stored.index < game.moves()).then(|| game.turn(stored.index))??.direction;
            let slides = [stored.tempting.unwrap_or(played), stored.better];
            let chances = [stored.chance_played, stored.chance_better].map(Share::fraction);
            Moment::in_game(game, judge, stored.index, slides, stored.milestone, chances)
        };
        let moments = stored.moments.iter().map(moment).collect::<Option<_>>()?;
        let story = Story::of_moments(game, judge, moments, habits_in(&stored.verdict));
        Some(Self { accuracy: stored.verdict.accuracy.fraction(), story })
    }
}
