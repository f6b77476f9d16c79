//! The engine's values and the review's verdicts.

use super::{direction, facts, percent, points, say, whole_percent};
use crate::ai::{Appraisal, Basis};
use crate::review::{Grade, Judgement, Reason};
use crate::rules::{Direction, Shape};

/// What the engine's values mean on this shape.
pub fn measure(shape: Shape) -> String {
    if shape <= Shape::Four { say!("measure-points") } else { say!("measure-careless") }
}

/// The same at more length, for under the bars.
pub fn meaning(shape: Shape) -> String {
    if shape <= Shape::Four { say!("meaning-points") } else { say!("meaning-careless") }
}

pub fn basis(appraisal: &Appraisal) -> String {
    match appraisal.basis {
        Basis::Estimate { depth } => say!("basis-estimate", depth),
        Basis::Exact => appraisal.milestone.map_or_else(|| say!("basis-exact"), |tile| say!("basis-exact-for", tile)),
    }
}

/// A move's value, with its chance of the next milestone if that is known.
pub fn move_value(appraisal: &Appraisal, direction: Direction) -> Option<String> {
    let chance = appraisal.chances[direction];
    Some(facts([points(appraisal.values[direction]?)].into_iter().chain(chance.map(percent))))
}

pub fn grade(grade: Grade) -> String {
    match grade {
        Grade::Inaccuracy => say!("grade-inaccuracy"),
        Grade::Mistake => say!("grade-mistake"),
        Grade::Blunder => say!("grade-blunder"),
    }
}

/// As the caption of their count.
pub fn grades(grade: Grade) -> String {
    match grade {
        Grade::Inaccuracy => say!("grades-inaccuracy"),
        Grade::Mistake => say!("grades-mistake"),
        Grade::Blunder => say!("grades-blunder"),
    }
}

pub fn reason(reason: &Reason) -> String {
    match *reason {
        Reason::RiskedLosing(chance) if chance > 0.999 => say!("reason-certain-loss"),
        Reason::RiskedLosing(chance) => say!("reason-risked-losing", chance = whole_percent(chance as f32)),
        Reason::LeftCorner(tile) => say!("reason-left-corner", tile),
        Reason::OpenedEdge => say!("reason-opened-edge"),
        Reason::BrokeChain => say!("reason-broke-chain"),
    }
}

/// What the review says of the move with this number.
pub fn verdict(number: usize, judgement: &Judgement) -> String {
    let (played, best) = (direction(judgement.played), direction(judgement.best()));
    match judgement.grade_of(judgement.played) {
        Some(error) => say!("verdict-error", number, grade = grade(error), played, best),
        None if judgement.appraisal.values.present().count() == 1 => say!("verdict-forced", number, played),
        None if played == best => say!("verdict-best", number, played),
        None if judgement.is_hopeless() => say!("verdict-hopeless", number, played, best),
        None => say!("verdict-close", number, played, best),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::{Judge, Measure};
    use crate::rules::Board;
    use crate::rules::PerDirection;

    #[test]
    fn a_large_loss_in_a_lost_game_is_not_called_little() {
        let said = |played, best| {
            let values = PerDirection([Some(played), Some(best), None, None]);
            let (judge, measure, chances, basis) =
                (Judge::Engine, Measure::Points, PerDirection::default(), Basis::Exact);
            let appraisal = Appraisal { judge, values, measure, milestone: None, chances, basis };
            verdict(7, &Judgement::of(&Board::empty(Shape::Four), Direction::Up, appraisal))
        };
        assert_eq!(said(10.0, 900.0), "Move 7: you slid up; right was best, but the end was near.");
        assert_eq!(said(8990.0, 9000.0), "Move 7: you slid up; right was a little better.");
        assert_eq!(said(100.0, 9000.0), "Move 7: blunder. You slid up; right was best.");
    }
}
