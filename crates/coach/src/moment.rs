//! One move that is worth a word, with the lines that show why.

use engine::{Engine, Judge};
use rules::{Board, Direction, Tile, Turn};

use crate::order::Order;
use crate::review::{Grade, Judgement, judge_move, stake};
use crate::{Comparison, Habit};

/// Chances that are closer than this are within the judges' errors.
pub(crate) const TELLING_COST: f32 = 0.03;

/// The live coach interrupts a game for a move that gives up this much of the chance.
const COSTLY: f32 = 0.06;

/// Losing the corner of a smaller tile is soon mended.
const SMALLEST_LOST_CORNER: Tile = Tile::from_exponent(8);

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// Of the move, counted from 0.
    pub index: usize,
    /// Before the move.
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
    /// Gives a reason of the kind `about`, if one is true. `None` if the move was the advised one, or has no chance.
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

    /// Of a move that a review would call a mistake or a blunder.
    pub fn of_mistake(engine: &mut Engine, index: usize, board: Board, judgement: &Judgement) -> Option<Self> {
        (judgement.grade_of(judgement.played) >= Some(Grade::Mistake))
            .then(|| Self::of(engine, index, board, judgement, None))?
    }

    /// What the live coach says of a move: only that it was costly, or lost the corner without need.
    pub fn remark(engine: &mut Engine, judge: Judge, index: usize, turn: &Turn) -> Option<Self> {
        let judgement = judge_move(engine, judge, &turn.before, turn.direction);
        let lost_corner = loses_corner_needlessly(&turn.before, &judgement);
        (lost_corner || cost_of(&judgement) >= COSTLY * judgement.stake()).then_some(())?;
        Self::of(engine, index, turn.before, &judgement, lost_corner.then_some(Habit::LeftCorner))
    }

    pub fn habit(&self) -> Habit {
        self.comparison.explanation.reason.habit()
    }

    /// The chance that was given up.
    pub fn cost(&self) -> f32 {
        self.chance_better - self.chance_played
    }

    /// Whether its chances differ enough to be shown. A corner is worth keeping even where they don't.
    pub fn shows_chances(&self) -> bool {
        self.cost() > 0.01 * stake(self.chance_better).max(0.1)
    }
}

/// The chance that a move gave up against the advised one: negative if it has more, and 0 if the game was lost anyway
/// or the judge can't tell.
pub(crate) fn cost_of(judgement: &Judgement) -> f32 {
    let chances = judgement.appraisal.chances;
    let both = chances[judgement.advice.direction].zip(chances[judgement.played]);
    let is_sure = !judgement.is_hopeless() && !judgement.is_in_doubt(judgement.played);
    both.filter(|_| is_sure).map_or(0.0, |(advised, played)| advised - played)
}

/// Whether a move took a large tile out of its corner, and is not clearly better than the advised one, which keeps it.
pub(crate) fn loses_corner_needlessly(board: &Board, judgement: &Judgement) -> bool {
    let order = Order::of(board);
    board.biggest_tile() >= Some(SMALLEST_LOST_CORNER)
        && order.is_kept_by(judgement.advice.direction)
        && !order.is_kept_by(judgement.played)
        && !judgement.is_in_doubt(judgement.played)
        && cost_of(judgement) > -TELLING_COST
}
