//! What the live coach says of a move: only that it broke a rule, and only where that had a real cost.

use engine::method::{Home, Rule};
use engine::{Engine, Judge};
use rules::{Board, Turn};

use crate::breach::Breach;
use crate::hint::Hint;
use crate::line::Line;
use crate::review::{judge_move, stake};
use crate::tuning::{COSTLY, SMALLEST_LOST_CORNER, TELLING_COST};

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    /// The move's index, from 0.
    pub index: usize,
    /// The board before the move.
    pub board: Board,
    pub home: Home,
    /// Its better slide is the one that a hint would have advised.
    pub breach: Breach,
    /// The chance of the milestone that the move gave up.
    pub cost: f32,
    /// The better line and the played one.
    pub lines: [Line; 2],
}

impl Remark {
    /// `home` is the player's as the game came to the move's board.
    pub fn of(engine: &mut Engine, judge: Judge, home: Home, index: usize, turn: &Turn) -> Option<Self> {
        let (board, played) = (turn.before, turn.direction);
        let judgement = judge_move(engine, judge, &board, played);
        let hint = Hint::of(&board, home, &judgement.appraisal).filter(|_| !judgement.is_in_doubt(played))?;
        let (home, chances) = (hint.plan.home, judgement.appraisal.chances);
        let breach = Breach::of(&board, home, played, hint.direction).filter(|breach| !breach.is_slight())?;
        let chance = chances[hint.direction]?;
        let cost = chance - chances[played]?;
        let loses_corner =
            breach.rule == Rule::KeepCorner && hint.plan.is_held && board.biggest_tile() >= Some(SMALLEST_LOST_CORNER);
        let least = match judgement.appraisal.estimate(hint.direction) {
            _ if loses_corner => -TELLING_COST,
            Some(_) => COSTLY * stake(chance),
            None => COSTLY,
        };
        let lines = breach.lines(&board, home).filter(|_| cost >= least)?;
        Some(Self { index, board, home, breach, cost, lines })
    }
}
