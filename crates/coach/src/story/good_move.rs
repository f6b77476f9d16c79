//! The move to praise: the right one, where a tempting one was much worse.

use engine::Engine;
use rules::{Board, Direction, Game, Tile};

use crate::Comparison;
use crate::order::Order;
use crate::review::{Judgement, Review, judge_move};
use crate::tuning::{COSTLY, PRAISE_CANDIDATES};

#[derive(Clone, Debug, PartialEq)]
pub struct GoodMove {
    /// The move's index, from 0.
    pub index: usize,
    pub milestone: Tile,
    pub chance_played: f32,
    pub chance_tempting: f32,
    /// Here the player's move is the better one.
    pub comparison: Comparison,
}

/// The slide that scores most, if that is more than the played one does, and it isn't plainly wrong.
fn tempting(board: &Board, played: Direction) -> Option<Direction> {
    let (order, points) = (Order::of(board), board.slide(played)?.points);
    let is_plausible = |way| order.is_kept_by(way) || !order.is_kept_by(played);
    let richer = board.slides().present().filter(|&(way, slide)| slide.points > points && is_plausible(way));
    richer.max_by_key(|(_, slide)| slide.points).map(|(way, _)| way)
}

/// How much more chance `played` has than `tempting`, if it was the advised move.
fn lead(judgement: &Judgement, played: Direction, tempting: Direction) -> Option<f32> {
    let chances = judgement.appraisal.chances;
    Some(chances[played]? - chances[tempting]?).filter(|&lead| lead >= COSTLY && judgement.advice.direction == played)
}

impl GoodMove {
    pub(super) fn of(engine: &mut Engine, game: &Game, review: &Review) -> Option<Self> {
        let moves = game.turns_from(0).zip(review.judgements()).enumerate();
        let mut candidates: Vec<_> = moves
            .filter_map(|(index, (turn, judgement))| {
                // A solve spends next to nothing on a slide that is neither the best nor the played one.
                let tempting = tempting(&turn.before, turn.direction)
                    .filter(|_| !judgement.appraisal.is_rough && judgement.appraisal.solve.is_none())?;
                Some((lead(judgement, turn.direction, tempting)?, index, turn, tempting))
            })
            .collect();
        candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
        candidates.into_iter().take(PRAISE_CANDIDATES).find_map(|(_, index, turn, tempting)| {
            let closer = judge_move(engine, review.judge(), &turn.before, tempting);
            lead(&closer, turn.direction, tempting)?;
            Some(Self {
                index,
                milestone: closer.appraisal.milestone?,
                chance_played: closer.appraisal.chances[turn.direction]?,
                chance_tempting: closer.appraisal.chances[tempting]?,
                comparison: Comparison::of(engine, review.judge(), &turn.before, tempting, turn.direction)?,
            })
        })
    }
}
