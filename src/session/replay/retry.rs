//! "Try it yourself": an exercise from the board of one of a game's key moments.

use coach::{Habit, Moment, explain};
use rules::{Direction, Game};

use crate::session::command::Activity;
use crate::session::exercise::{Exercise, Target, Tiles};
use crate::session::reviews::GameReview;
use crate::session::services::Services;

/// The moment is the grader, since the first slide is measured against its two. The player may play on for any length.
pub type Retry = Exercise<Moment>;

/// What the first slide of a retry is worth.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub slide: Direction,
    pub chance: f32,
    pub is_right: bool,
}

impl Retry {
    pub(super) fn of(moment: &Moment, mut game: Game, services: &Services) -> Self {
        game.truncate(moment.index);
        let (better, worse) = (&moment.comparison.better, &moment.comparison.worse);
        let tiles = Tiles { lines: vec![better.clone(), worse.clone()], ..Tiles::random() };
        let goal = better.promise().map(|promise| Target::Merge(promise.tile).within(usize::MAX));
        Self::new(game, tiles, goal, moment.clone(), Activity::Replay, services)
    }

    pub fn moment(&self) -> &Moment {
        &self.grader
    }

    /// A slide is right if it wins back most of what the game's move gave up, without giving up a corner that the
    /// better move keeps. There is no verdict on a third slide until the review has judged this move.
    pub fn verdict(&self, review: &GameReview) -> Option<Verdict> {
        let (slide, moment) = (self.first_slide()?, self.moment());
        if slide == moment.better || slide == moment.played {
            let is_right = slide == moment.better;
            return Some(Verdict {
                slide,
                chance: if is_right { moment.chance_better } else { moment.chance_played },
                is_right,
            });
        }
        let chance = review.judged().judgement(moment.index)?.appraisal.chances[slide]?;
        let gives_up_corner = explain(&moment.board, slide, moment.better).reason.habit() == Habit::LeftCorner;
        let is_close = moment.chance_better - chance <= moment.cost().max(0.0) / 4.0;
        Some(Verdict { slide, chance, is_right: is_close && !gives_up_corner })
    }
}
