//! The judges' chances and the review's verdicts.

use std::cmp::Ordering;

use coach::review::{Grade, Judgement};
use engine::solver::{self, Status};
use engine::{Appraisal, Judge, Measure, Source};
use rules::{Board, Direction, Tile};

use super::{decimal, direction, facts, percent, points, say, whole_percent};

/// Below this a chance needs one more digit to show its differences.
const SMALL_CHANCE: f32 = 0.1;

/// Writes a chance in whole percent, as estimates are no more exact. Near 0% and 100% it gets a decimal.
pub fn chance(chance: f32) -> String {
    if (0.01..=0.99).contains(&chance) { whole_percent(chance) } else { percent(chance) }
}

/// Two chances that are small, or would round to the same, get a decimal.
pub fn chances(pair: [f32; 2]) -> [String; 2] {
    let [first, second] = pair.map(|share| decimal(f64::from(share) * 100.0, 0));
    pair.map(if first == second || pair.iter().all(|&share| share < SMALL_CHANCE) { percent } else { chance })
}

pub fn fall(from: f32, to: f32) -> String {
    let [from, to] = chances([from, to]);
    say!("change", from, to)
}

/// Words the fall from the best move's chance to the played move's.
pub fn fall_of(judgement: &Judgement) -> Option<String> {
    let [best, played] = [judgement.best(), judgement.played].map(|direction| judgement.appraisal.chances[direction]);
    Some(fall(best?, played?))
}

/// A change of a chance in percentage points, with its sign. One of less than a point gets a second decimal.
pub fn chance_points(change: f32) -> String {
    let hundredths = (f64::from(change) * 10_000.0).round();
    let sign = match hundredths.partial_cmp(&0.0) {
        Some(Ordering::Greater) => "+",
        Some(Ordering::Less) => "−",
        _ => "",
    };
    let is_small = (1.0..100.0).contains(&hundredths.abs());
    format!("{sign}{}", decimal(hundredths.abs() / 100.0, if is_small { 2 } else { 1 }))
}

/// Words an accuracy, which is given as a share from 0 to 1.
pub fn accuracy(share: f32) -> String {
    say!("accuracy-figure", share = whole_percent(share))
}

fn judge(judge: Judge) -> String {
    match judge {
        Judge::Peer(_) => say!("judge-peer"),
        Judge::Steady => say!("judge-steady"),
        Judge::Engine => say!("judge-engine"),
    }
}

/// The judges that can judge this board, with their names.
pub fn judges(board: &Board) -> Vec<(Judge, String)> {
    let peer = Some(Judge::like_player(board, None)).filter(|judge| matches!(judge, Judge::Peer(_)));
    let judges = peer.into_iter().chain(Judge::ALL).filter(|judge| judge.knows(board.shape()));
    judges.map(|one| (one, judge(one))).collect()
}

pub fn for_whom(judge: Judge, is_exact: bool) -> String {
    match judge {
        Judge::Peer(_) => say!("for-peer"),
        Judge::Steady => say!("for-steady"),
        Judge::Engine if is_exact => say!("for-perfect"),
        Judge::Engine => say!("for-engine"),
    }
}

pub fn chance_for(tile: Tile, judge: Judge, is_exact: bool) -> String {
    match judge {
        Judge::Peer(_) => say!("chance-for-peer", tile),
        Judge::Steady => say!("chance-for-steady", tile),
        Judge::Engine if is_exact => say!("chance-for-perfect", tile),
        Judge::Engine => say!("chance-for-engine", tile),
    }
}

/// Explains whose play a judge's chances assume.
pub fn judge_meaning(judge: Judge, is_exact: bool) -> String {
    match judge {
        Judge::Peer(peer) => say!("meaning-peer", tile = peer.tile()),
        Judge::Steady => say!("meaning-steady"),
        Judge::Engine if is_exact => say!("meaning-perfect"),
        Judge::Engine => say!("meaning-engine"),
    }
}

/// Says what the figures of [`move_value`] measure, such as "Chance of 2048 for the engine".
pub fn measure(appraisal: &Appraisal) -> String {
    match (appraisal.milestone, appraisal.measure) {
        (Some(tile), _) if appraisal.is_rough => facts([say!("chance-of", tile), say!("solver-rough")]),
        (Some(tile), _) => chance_for(tile, appraisal.judge, appraisal.is_exact()),
        (None, Measure::Points) => say!("measure-points"),
        (None, _) => say!("measure-none"),
    }
}

/// [`measure`] at more length, for under the bars.
pub fn meaning(appraisal: &Appraisal, is_thinking: bool) -> String {
    let figures = facts([measure(appraisal), basis(appraisal, is_thinking)]);
    [figures, judge_meaning(appraisal.judge, appraisal.is_exact())].join("\n")
}

/// Says where an appraisal's figures come from: a search, a solved table or the solver.
pub fn basis(appraisal: &Appraisal, is_thinking: bool) -> String {
    let Status { boards, is_settled, is_finished, .. } = appraisal.solve.unwrap_or_default();
    let basis = match appraisal.source() {
        Some(Source::Search { .. }) if appraisal.solve.is_some() && is_thinking => say!("solver-under-way"),
        Some(Source::Search { depth }) => return say!("basis-estimate", depth),
        Some(Source::Table) | None => return say!("basis-exact"),
        Some(Source::Solver(_)) if is_settled => say!("solver-settled", boards),
        Some(Source::Solver(_)) if is_finished || !is_thinking => say!("solver-stopped", boards),
        Some(Source::Solver(_)) => say!("solver-so-far", boards),
    };
    if solver::was_narrowed() { facts([basis, say!("solver-narrowed")]) } else { basis }
}

/// A legal move's chance, or its points where no tile is left to aim at. Any other measure gives `None`.
pub fn move_value(appraisal: &Appraisal, direction: Direction) -> Option<String> {
    match (appraisal.chances[direction], appraisal.measure) {
        (Some(share), _) if appraisal.judge != Judge::Engine => Some(chance(share)),
        (Some(share), _) if appraisal.is_rough => Some(format!("≈ {}", chance(share))),
        (Some(share), _) if (0.001..SMALL_CHANCE).contains(&share) => {
            Some(say!("percent", number = decimal(f64::from(share) * 100.0, 2)))
        }
        // The engine's chances are often all within a point of each other.
        (Some(share), _) => Some(percent(share)),
        (None, Measure::Points) => appraisal.values[direction].map(points),
        (None, _) => None,
    }
}

pub fn grade(grade: Grade) -> String {
    match grade {
        Grade::Inaccuracy => say!("grade-inaccuracy"),
        Grade::Mistake => say!("grade-mistake"),
        Grade::Blunder => say!("grade-blunder"),
    }
}

/// A grade's name in the plural, for the caption of a count.
pub fn grades(grade: Grade) -> String {
    match grade {
        Grade::Inaccuracy => say!("grades-inaccuracy"),
        Grade::Mistake => say!("grades-mistake"),
        Grade::Blunder => say!("grades-blunder"),
    }
}

/// What the review says of the move with this number.
pub fn verdict(number: usize, judgement: &Judgement) -> String {
    let (played, best) = (direction(judgement.played), direction(judgement.best()));
    match judgement.grade_of(judgement.played) {
        Some(error) => say!("verdict-error", number, grade = grade(error), played, best),
        None if judgement.appraisal.values.present().count() == 1 => say!("verdict-forced", number, played),
        None if judgement.appraisal.is_rough => say!("verdict-rough", number, played),
        None if played == best => say!("verdict-best", number, played),
        None if judgement.is_in_doubt(judgement.played) => say!("verdict-alike", number, played, best),
        None if judgement.is_hopeless() => say!("verdict-hopeless", number, played, best),
        None => say!("verdict-close", number, played, best),
    }
}

#[cfg(test)]
mod tests {
    use rules::{PerDirection, Shape};

    use super::*;

    #[test]
    fn chances_are_whole_unless_that_would_hide_a_doubt_or_a_difference() {
        assert_eq!([0.0, 0.004, 0.736, 0.996, 1.0].map(chance), ["0%", "0.4%", "74%", "99.6%", "100%"]);
        assert_eq!([fall(0.74, 0.43), fall(0.034, 0.026)], ["74% to 43%", "3.4% to 2.6%"]);
    }

    #[test]
    fn careless_points_are_never_shown() {
        let (values, chances, sources) =
            (PerDirection([Some(5000.0); 4]), PerDirection::default(), PerDirection::default());
        let shown = |measure| {
            let appraisal = Appraisal {
                judge: Judge::Engine,
                values,
                measure,
                milestone: None,
                chances,
                sources,
                solve: None,
                is_rough: false,
            };
            move_value(&appraisal, Direction::Up)
        };
        assert_eq!([shown(Measure::CarelessPoints), shown(Measure::Points)], [None, Some("5,000".to_owned())]);
    }

    #[test]
    fn a_large_loss_in_a_lost_game_is_not_called_little() {
        let said = |played, best| {
            let values = PerDirection([Some(played), Some(best), None, None]);
            let (judge, measure, chances, sources) =
                (Judge::Engine, Measure::Points, PerDirection::default(), PerDirection::default());
            let appraisal =
                Appraisal { judge, values, measure, milestone: None, chances, sources, solve: None, is_rough: false };
            verdict(7, &Judgement::of(&Board::empty(Shape::Four), Direction::Up, appraisal))
        };
        assert_eq!(said(10.0, 900.0), "Move 7: you slid up; right was best, but the end was near.");
        assert_eq!(said(8990.0, 9000.0), "Move 7: you slid up; right was a little better.");
        assert_eq!(said(100.0, 9000.0), "Move 7: blunder. You slid up; right was best.");
    }
}
