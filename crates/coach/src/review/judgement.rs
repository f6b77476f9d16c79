//! One move against the best in the same position, so that luck doesn't count.

use engine::solver::Stage;
use engine::{Appraisal, Kind, Measure, Profile};
use rules::{Board, Direction, PerDirection, Shape};
use serde::Serialize;

use super::advice::advised;
use crate::tuning::{CHANCE_GRADES, ENGINE_GRADES, HALF_A_POINT, HOPELESS_CHANCE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];
}

/// What a threshold for differences between chances is multiplied by. Below an even chance it shrinks in proportion,
/// or nothing would ever count on the way to 65536.
pub fn stake(chance: f32) -> f32 {
    (2.0 * chance).min(1.0)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub played: Direction,
    pub advice: Direction,
    pub shape: Shape,
    pub appraisal: Appraisal,
    is_hopeless: bool,
}

impl Judgement {
    pub fn of(board: &Board, played: Direction, appraisal: Appraisal) -> Self {
        let advice = advised(board, &appraisal).unwrap_or(played);
        let (shape, best) = (board.shape(), [advice, played]);
        let value = best.into_iter().filter_map(|direction| appraisal.values[direction]).fold(0.0, f32::max);
        let is_hopeless = match appraisal.estimate(advice).zip(Stage::of(board)) {
            Some((best, stage)) => best.survival <= HOPELESS_CHANCE * stage.usual_survival(),
            None if appraisal.measure == Measure::Chance => value <= HOPELESS_CHANCE,
            None => value <= Profile::of(shape).scale.hopeless,
        };
        Self { played, advice, shape, appraisal, is_hopeless }
    }

    fn is_by_chance(&self) -> bool {
        self.appraisal.measure == Measure::Chance
    }

    /// The advised move, or the played one if that is as good.
    pub fn best(&self) -> Direction {
        let values = self.appraisal.values;
        if values[self.advice] > values[self.played] { self.advice } else { self.played }
    }

    pub fn value_of(&self, direction: Direction) -> f32 {
        self.appraisal.values[direction].unwrap_or(0.0)
    }

    /// Whether a slide may be as good as the advised one, for all that a rough answer or the solver can tell.
    pub fn is_in_doubt(&self, direction: Direction) -> bool {
        let both = self.appraisal.estimate(direction).zip(self.appraisal.estimate(self.advice));
        self.appraisal.is_rough || both.is_some_and(|(own, advised)| !own.is_surely_below(advised))
    }

    /// The chance of the milestone that the played move surely gave up against [the best](Self::best).
    pub fn cost(&self) -> f32 {
        let chances = self.appraisal.chances;
        let both = chances[self.best()].zip(chances[self.played]).filter(|_| !self.is_in_doubt(self.played));
        both.map_or(0.0, |(best, played)| (best - played).max(0.0))
    }

    /// The chance that the played move gave up against the advised one, which is negative if it has more. It is 0 if
    /// the game was lost anyway, or the judge can't tell.
    pub(crate) fn signed_cost(&self) -> f32 {
        let both = self.appraisal.chances[self.advice].zip(self.appraisal.chances[self.played]);
        let is_sure = !self.is_hopeless && !self.is_in_doubt(self.played);
        both.filter(|_| is_sure).map_or(0.0, |(advised, played)| advised - played)
    }

    /// The [`stake`] of the advised move, where the solver has judged it. Other judges' small chances are too unsure.
    pub(crate) fn stake(&self) -> f32 {
        let advised = self.advice;
        self.appraisal.estimate(advised).and(self.appraisal.chances[advised]).map_or(1.0, stake)
    }

    pub fn is_as_good_as_best(&self) -> bool {
        self.cost() <= HALF_A_POINT * self.stake()
    }

    pub fn is_hopeless(&self) -> bool {
        self.is_hopeless
    }

    /// The share of the advised move's prospects that `direction` gives up, or 0 in a hopeless or a doubtful case.
    /// They are its chance of the milestone, but on the small boards, which are played for score, its points.
    pub fn loss_of(&self, direction: Direction) -> f32 {
        let Appraisal { chances, values, .. } = self.appraisal;
        let is_for_tile = !Profile::of(self.shape).scale.is_for_score;
        self.share_lost(if is_for_tile && chances[self.advice] > Some(0.0) { chances } else { values }, direction)
    }

    fn share_lost(&self, prospects: PerDirection<Option<f32>>, direction: Direction) -> f32 {
        let share = prospects[direction].zip(prospects[self.advice]).map_or(0.0, |(own, best)| own / best);
        if self.is_hopeless || self.is_in_doubt(direction) { 0.0 } else { (1.0 - share).max(0.0) }
    }

    pub fn grade_of(&self, direction: Direction) -> Option<Grade> {
        let (loss, thresholds) =
            (self.loss_of(direction), if self.is_by_chance() { CHANCE_GRADES } else { ENGINE_GRADES });
        Grade::ALL.into_iter().zip(thresholds).rfind(|&(_, least)| loss >= least).map(|(grade, _)| grade)
    }

    /// The loss that counts toward accuracy. On the large boards most moves are alike, and the steady judge's small
    /// errors would drown the few that matter. The engine recovers from almost any slide there, so its chances would
    /// call random play perfect, and its values count instead.
    pub fn sure_loss_of(&self, direction: Direction) -> f32 {
        let profile = Profile::of(self.shape);
        if matches!(profile.kind, Kind::Roomy { .. }) && !self.is_by_chance() {
            return self.share_lost(self.appraisal.values, direction);
        }
        let steady = profile.steady.as_ref().filter(|_| self.is_by_chance());
        (self.loss_of(direction) - steady.map_or(0.0, |steady| steady.doubt)).max(0.0)
    }

    pub fn worst_sure_loss(&self) -> f32 {
        self.appraisal.values.present().map(|(direction, _)| self.sure_loss_of(direction)).fold(0.0, f32::max)
    }
}
