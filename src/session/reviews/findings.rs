//! What a review comes to, and how the history keeps that.

use coach::{Cause, Comparison, GoodMove, Habit, HabitCost, Habits, Moment, Reckoning, Story, Takeaway, TurningPoint};
use engine::exact::Solvable;
use engine::{Engine, Judge};
use rules::{Game, Shape, Turn};
use store::{
    Purpose, ReviewSummary, SavedGame, Share, SolvedStage, StoredGoodMove, StoredMoment, StoredReckoning, StoredReview,
    StoredStory, StoredTurningPoint, Summary,
};

use crate::path::habits_in;
use crate::session::message::Message;

/// The stored name of the engine where it has a solved table.
const EXACT: &str = "exact";

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// The accuracy runs from 0 to 1.
    pub accuracy: f32,
    pub habits: Habits,
    pub story: Story,
}

pub fn judge_of(verdict: &ReviewSummary) -> Option<Judge> {
    if verdict.judge == EXACT { Some(Judge::Engine) } else { Judge::named(&verdict.judge) }
}

/// Whether reviewing again would tell nothing better.
pub fn is_up_to_date(stored: &StoredReview, judge: Judge, shape: Shape) -> bool {
    let version = judge.checksum(shape);
    let is_by_judge = |story: &StoredStory| story.judge == judge.name() && story.judge_version == version;
    stored.story.as_ref().is_some_and(is_by_judge)
        && (judge_of(&stored.verdict), stored.verdict.judge_version) == (Some(judge), version)
}

impl Findings {
    /// What the rest of the session must hear when a game's own judge has found these.
    pub fn news(&self, saved: &SavedGame, judge: Judge) -> impl Iterator<Item = Message> {
        let summary = Summary::of(saved);
        let own = self.story.moments.iter().filter(|moment| saved.is_own_move(moment.index));
        let mistakes = summary.counts_for(Purpose::Puzzles).then(|| Message::Mistakes(judge, own.cloned().collect()));
        mistakes.into_iter().chain([Message::ReviewStored { counts_for_path: summary.counts_for(Purpose::Path) }])
    }

    pub fn to_stored(&self, judge: Judge, shape: Shape, solved: Vec<SolvedStage>) -> StoredReview {
        let (story, takeaway) = (&self.story, self.story.takeaway.as_ref());
        let by_key = |habits: &Habits, figure: fn(&HabitCost) -> u32| {
            habits.iter().map(|(habit, cost)| (habit.key().to_owned(), figure(cost))).collect()
        };
        StoredReview {
            verdict: ReviewSummary {
                judge: if Solvable::of(shape).is_some() { EXACT } else { judge.name() }.to_owned(),
                judge_version: judge.checksum(shape),
                accuracy: Share::of(self.accuracy),
                habits: by_key(&self.habits, |habit| habit.times as u32),
                costs: by_key(&self.habits, |habit| (habit.cost * Share::WHOLE).round() as u32),
            },
            takeaway: takeaway.map(|takeaway| takeaway.habit.key().to_owned()),
            moments: story.moments.iter().map(stored_moment).collect(),
            solved,
            story: Some(StoredStory {
                judge: judge.name().to_owned(),
                judge_version: judge.checksum(shape),
                turning_point: story.turning_point.map(|point| StoredTurningPoint {
                    index: point.index,
                    is_luck: point.cause == Cause::Luck,
                    milestone: point.milestone,
                    chance_before: Share::of(point.chance_before),
                    chance_after: Share::of(point.chance_after),
                }),
                good_move: story.good_move.as_ref().map(|good| StoredGoodMove {
                    index: good.index,
                    tempting: good.comparison.worse.direction(),
                    milestone: good.milestone,
                    chance_played: Share::of(good.chance_played),
                    chance_tempting: Share::of(good.chance_tempting),
                }),
                times: takeaway.map_or(0, |takeaway| takeaway.times),
                share: takeaway.and_then(|takeaway| takeaway.share).map(Share::of),
                is_firm: takeaway.is_some_and(|takeaway| takeaway.is_firm),
                example: takeaway.and_then(|takeaway| takeaway.example.as_ref()).map(stored_moment),
                reckoning: story.reckoning.map(|Reckoning { milestone, start, moves, luck }| {
                    let [moves, luck] = [moves, luck].map(|sum| (sum * Share::WHOLE).round() as i32);
                    StoredReckoning { milestone, start: Share::of(start), moves, luck }
                }),
            }),
        }
    }

    /// Plays the lines anew, since they follow from the boards. Fails if the review doesn't fit the game.
    pub fn from_stored(game: &Game, stored: &StoredReview, engine: &mut Engine) -> Option<Self> {
        let story = stored.story.as_ref()?;
        let mut reader = Reader { game, judge: Judge::named(&story.judge)?, engine };
        let example = fitting(story.example.as_ref(), |example| reader.moment(example))?;
        let takeaway = stored.takeaway.as_deref().and_then(Habit::named).map(|habit| Takeaway {
            habit,
            times: story.times,
            share: story.share.map(Share::fraction),
            is_firm: story.is_firm,
            example,
        });
        let habits = habits_in(&stored.verdict);
        let story = Story {
            turning_point: fitting(story.turning_point.as_ref(), |point| reader.turning_point(point))?,
            moments: stored.moments.iter().map(|moment| reader.moment(moment)).collect::<Option<_>>()?,
            good_move: fitting(story.good_move.as_ref(), |good| reader.good_move(good))?,
            takeaway,
            habits: habits.clone(),
            reckoning: story.reckoning.as_ref().map(|stored| Reckoning {
                milestone: stored.milestone,
                start: stored.start.fraction(),
                moves: stored.moves as f32 / Share::WHOLE,
                luck: stored.luck as f32 / Share::WHOLE,
            }),
        };
        Some(Self { accuracy: stored.verdict.accuracy.fraction(), habits, story })
    }
}

fn stored_moment(moment: &Moment) -> StoredMoment {
    StoredMoment {
        index: moment.index,
        better: moment.better,
        milestone: moment.milestone,
        chance_played: Share::of(moment.chance_played),
        chance_better: Share::of(moment.chance_better),
        reason: moment.habit().key().to_owned(),
        is_exception: moment.is_exception,
    }
}

/// Reads an optional part. The outer `None` means that the part is there and doesn't fit.
fn fitting<Stored, Part>(stored: Option<Stored>, read: impl FnOnce(Stored) -> Option<Part>) -> Option<Option<Part>> {
    stored.map_or(Some(None), |stored| read(stored).map(Some))
}

struct Reader<'a> {
    game: &'a Game,
    judge: Judge,
    engine: &'a mut Engine,
}

impl Reader<'_> {
    fn turn(&self, index: usize) -> Option<Turn> {
        (index < self.game.moves()).then(|| self.game.turn(index))?
    }

    fn moment(&mut self, stored: &StoredMoment) -> Option<Moment> {
        let (Turn { before: board, direction: played, .. }, habit) =
            (self.turn(stored.index)?, Habit::named(&stored.reason));
        Some(Moment {
            index: stored.index,
            board,
            played,
            better: stored.better,
            milestone: stored.milestone,
            chance_played: stored.chance_played.fraction(),
            chance_better: stored.chance_better.fraction(),
            is_exception: stored.is_exception,
            comparison: Comparison::about(self.engine, self.judge, &board, [played, stored.better], habit)?,
        })
    }

    fn turning_point(&self, stored: &StoredTurningPoint) -> Option<TurningPoint> {
        Some(TurningPoint {
            index: stored.index,
            cause: if stored.is_luck { Cause::Luck } else { Cause::Move },
            turn: self.turn(stored.index)?,
            milestone: stored.milestone,
            chance_before: stored.chance_before.fraction(),
            chance_after: stored.chance_after.fraction(),
        })
    }

    fn good_move(&mut self, stored: &StoredGoodMove) -> Option<GoodMove> {
        let turn = self.turn(stored.index)?;
        Some(GoodMove {
            index: stored.index,
            milestone: stored.milestone,
            chance_played: stored.chance_played.fraction(),
            chance_tempting: stored.chance_tempting.fraction(),
            comparison: Comparison::of(self.engine, self.judge, &turn.before, stored.tempting, turn.direction)?,
        })
    }
}
