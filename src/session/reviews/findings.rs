//! What a review comes to, and how the history keeps that.

use coach::review::{Review, judge_game};
use coach::{
    Cause, Comparison, GoodMove, Habit, HabitCost, Habits, Moment, Reckoning, Story, Takeaway, TurningPoint, habits_of,
};
use engine::exact::Solvable;
use engine::{Engine, Judge, Resources};
use rules::{Game, Shape, Turn};
use store::{
    ReviewSummary, Share, SolvedStage, StoredGoodMove, StoredMoment, StoredReckoning, StoredReview, StoredStory,
    StoredTurningPoint,
};
use support::Cancel;

use crate::path::habits_in;

/// The stored name of the engine where it has a solved table.
const EXACT: &str = "exact";

/// Sums of chances are stored in hundredths of a percent, as a [`Share`] is.
const WHOLE: f32 = 10_000.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// From 0 to 1. It and the habits are by the judge's yardstick, so that games can be compared.
    pub accuracy: f32,
    pub habits: Habits,
    pub story: Story,
}

pub fn judge_of(verdict: &ReviewSummary) -> Option<Judge> {
    if verdict.judge == EXACT { Some(Judge::Engine) } else { Judge::named(&verdict.judge) }
}

/// Whether reviewing again would tell nothing better.
pub fn is_up_to_date(stored: &StoredReview, judge: Judge, shape: Shape) -> bool {
    let (verdict, yardstick) = (&stored.verdict, judge.yardstick());
    let is_by_judge = |story: &StoredStory| story.judge == judge.name() && story.judge_version == judge.checksum(shape);
    stored.story.as_ref().is_some_and(is_by_judge)
        && judge_of(verdict) == Some(yardstick)
        && verdict.judge_version == yardstick.checksum(shape)
}

impl Findings {
    /// For a peer it has the yardstick judge every move too. `None` if it is cancelled.
    pub fn of(game: &Game, review: &Review, resources: &Resources, cancel: &Cancel) -> Option<Self> {
        let yardstick = review.judge().yardstick();
        let other = (yardstick != review.judge()).then(|| {
            let mut other = Review::new(yardstick);
            judge_game(game, yardstick, resources, cancel, |batch| batch.into_iter().for_each(|one| other.push(one)));
            other
        });
        let story = Story::of(&mut Engine::new(resources.clone(), cancel.clone()), game, review);
        let (measured, is_whole) = (other.as_ref().unwrap_or(review), !cancel.is_cancelled());
        let habits = other.as_ref().map_or_else(|| story.habits.clone(), |other| habits_of(game, other));
        is_whole.then(|| Self { accuracy: measured.accuracy() as f32 / 100.0, habits, story })
    }

    pub fn to_stored(&self, judge: Judge, shape: Shape, solved: Vec<SolvedStage>) -> StoredReview {
        let (yardstick, story, takeaway) = (judge.yardstick(), &self.story, self.story.takeaway.as_ref());
        let by_key = |habits: &Habits, figure: fn(&HabitCost) -> u32| {
            habits.iter().map(|(habit, cost)| (habit.key().to_owned(), figure(cost))).collect()
        };
        StoredReview {
            verdict: ReviewSummary {
                judge: if Solvable::of(shape).is_some() { EXACT } else { yardstick.name() }.to_owned(),
                judge_version: yardstick.checksum(shape),
                accuracy: Share::of(self.accuracy),
                habits: by_key(&self.habits, |habit| habit.times as u32),
                costs: by_key(&self.habits, |habit| (habit.cost * WHOLE).round() as u32),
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
                    let [moves, luck] = [moves, luck].map(|sum| (sum * WHOLE).round() as i32);
                    StoredReckoning { milestone, start: Share::of(start), moves, luck }
                }),
            }),
        }
    }

    /// Plays the lines anew, since they follow from the boards. `None` if it doesn't fit the game, as after an edit.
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
            // Only the yardstick's are kept, and only they are shown.
            habits: habits.clone(),
            reckoning: story.reckoning.as_ref().map(|stored| Reckoning {
                milestone: stored.milestone,
                start: stored.start.fraction(),
                moves: stored.moves as f32 / WHOLE,
                luck: stored.luck as f32 / WHOLE,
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

/// `None` if a part is there and can't be read.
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
