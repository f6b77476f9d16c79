//! One move that is worth a word, with the lines that show why.

use engine::{Engine, Judge};
use rules::{Board, Direction, Tile, Turn};

use crate::review::{Grade, Judgement, judge_move, stake};
use crate::tuning::COSTLY;
use crate::{Comparison, Habit};

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// The move's index, from 0.
    pub index: usize,
    /// The board before the move.
    pub board: Board,
    pub played: Direction,
    pub better: Direction,
    pub milestone: Tile,
    pub chance_played: f32,
    pub chance_better: f32,
    /// The better move gives up the corner, because it is far better.
    pub is_exception: bool,
    pub comparison: Comparison,
}

impl Moment {
    /// Gives a reason of the kind `about`, if one is true. The advised move, or one with no chance, has no moment.
    pub(crate) fn of(
        engine: &mut Engine,
        index: usize,
        board: Board,
        judgement: &Judgement,
        about: Option<Habit>,
    ) -> Option<Self> {
        let Judgement { played, advice, appraisal, .. } = *judgement;
        let better = Some(advice.direction).filter(|&better| better != played)?;
        Some(Self {
            index,
            board,
            played,
            better,
            milestone: appraisal.milestone?,
            chance_played: appraisal.chances[played]?,
            chance_better: appraisal.chances[better]?,
            is_exception: advice.is_exception,
            comparison: Comparison::about(engine, appraisal.judge, &board, [played, better], about)?,
        })
    }

    /// Gives a moment only for a move that a review would call a mistake or a blunder.
    pub fn of_mistake(engine: &mut Engine, index: usize, board: Board, judgement: &Judgement) -> Option<Self> {
        (judgement.grade_of(judgement.played) >= Some(Grade::Mistake))
            .then(|| Self::of(engine, index, board, judgement, None))?
    }

    /// What the live coach says of a move: only that it was costly, or lost the corner without need.
    pub fn remark(engine: &mut Engine, judge: Judge, index: usize, turn: &Turn) -> Option<Self> {
        let judgement = judge_move(engine, judge, &turn.before, turn.direction);
        let lost_corner = judgement.loses_corner_needlessly(&turn.before);
        (lost_corner || judgement.signed_cost() >= COSTLY * judgement.stake()).then_some(())?;
        Self::of(engine, index, turn.before, &judgement, lost_corner.then_some(Habit::LeftCorner))
    }

    pub fn habit(&self) -> Habit {
        self.comparison.explanation.reason.habit()
    }

    /// The chance that was given up.
    pub fn cost(&self) -> f32 {
        self.chance_better - self.chance_played
    }

    /// Whether the two chances differ enough to be shown. A corner is worth keeping even where they don't.
    pub fn shows_chances(&self) -> bool {
        self.cost() > 0.01 * stake(self.chance_better).max(0.1)
    }
}
