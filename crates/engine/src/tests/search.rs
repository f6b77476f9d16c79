//! Both searches against expectimax straight from its definition: no packing, no tables, no pruning.

use proptest::prelude::*;
use rules::testing::{board, board_of, seeded};
use rules::{Board, FOUR_CHANCE, Shape, Slide, Spawn};

use super::engine;
use crate::hidden::View;
use crate::network::logistic;
use crate::risk::{Rankable, ranks_of};
use crate::{AnyNetwork, Effort, Profile, bench, points};

fn mean_over_spawns(afterstate: &Board, value: impl Fn(Board) -> f64) -> f64 {
    let both = |square| {
        let [two, four] = [false, true].map(|four| value(afterstate.with_spawn(Spawn::new(square, four))));
        (1.0 - FOUR_CHANCE) * two + FOUR_CHANCE * four
    };
    afterstate.empty_squares().map(both).sum::<f64>() / afterstate.empty_count() as f64
}

fn plain_points(slide: Slide, depth: u8) -> f64 {
    let mut later = 0.0;
    if depth == 1 {
        points::evaluate(Profile::of(slide.board.shape()).network.get().tuples().unwrap(), &[slide.board], |value| {
            later = value.into()
        });
    } else {
        later = mean_over_spawns(&slide.board, |next| {
            next.slides().present().map(|(_, reply)| plain_points(reply, depth - 1)).fold(0.0, f64::max)
        });
    }
    slide.points as f64 + later
}

/// A network of tuples was trained with a discount and a toll, and one with a hidden layer for the root's stage.
fn plain_risk(root: &Board, afterstate: Board, depth: u8) -> f64 {
    let later = || {
        mean_over_spawns(&afterstate, |next| {
            next.slides().present().map(|(_, reply)| plain_risk(root, reply.board, depth - 1)).fold(1.0, f64::min)
        })
    };
    let mut log_odds = 0.0;
    match (Profile::of(root.shape()).network.get(), depth) {
        (AnyNetwork::Tuples(network), 1) => network.evaluate(&[ranks_of::<3>(&afterstate)], |value| log_odds = value),
        (AnyNetwork::Hidden(network), 1) => {
            let stage_end = View::of(root.squeezed()).stage_end;
            network.evaluate(&[afterstate.squeezed()], Some(stage_end), |value| log_odds = value);
        }
        (AnyNetwork::Tuples(_), _) => return ranks_of::<3>(&afterstate).risk_before(later() as f32).into(),
        (AnyNetwork::Hidden(_), _) => return later(),
    }
    logistic(log_odds).into()
}

fn assert_risks_are_plain(board: &Board, depth: u8) {
    for (direction, risk) in engine().search(board, Effort::Depth(depth)).values.present() {
        let plain = plain_risk(board, board.slide(direction).unwrap().board, depth);
        assert!((f64::from(risk) - plain).abs() <= 1e-4, "{board:?} {direction}: {risk} against {plain}");
    }
}

/// Random boards are never among them. The last two end their stage within the search.
#[test]
fn the_search_for_risk_is_expectimax_on_tidy_boards_too() {
    for text in [
        "0012 1235 a987 bcde",
        "0012 1235 a987 bcdh",
        "0012 1245 9876 abde",
        "0011 0123 a977 bcde",
        "0001 0123 9912 bcde",
        "0001 0123 9912 bcdg",
    ] {
        (1..=3).for_each(|depth| assert_risks_are_plain(&board(text), depth));
    }
}

/// A change that is meant to alter the engine's play changes this too, and calls for a new calibration.
#[test]
fn the_bench_signature_is_pinned() {
    assert_eq!(format!("{:08x}", bench(Effort::Usual).signature), "61ffe60d");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_search_for_points_is_expectimax(three in board_of(Shape::Three, 9), wide in board_of(Shape::TwoByFour, 16), five in board_of(Shape::Five, 13)) {
        for (board, depth) in [(three, 3), (wide, 1), (wide, 3), (five, 2)] {
            for (direction, value) in engine().appraise(&board, Effort::Depth(depth)).values.present() {
                let plain = plain_points(board.slide(direction).unwrap(), depth);
                prop_assert!((f64::from(value) - plain).abs() <= 1e-4 * plain + 0.01, "{value} against {plain}");
            }
        }
    }

    #[test]
    fn the_search_for_risk_is_expectimax(packed in board_of(Shape::Four, 12), general in board_of(Shape::Four, 17), wide in board_of(Shape::ThreeByFour, 11)) {
        for (board, depth) in [(packed, 1), (packed, 3), (general, 3), (wide, 3)] {
            assert_risks_are_plain(&board, depth);
        }
    }

    #[test]
    fn a_safer_move_has_no_less_chance(board in board_of(Shape::Four, 14)) {
        let (risks, chances) = (engine().search(&board, Effort::Depth(2)).values, engine().appraise(&board, Effort::Depth(2)).chances);
        for (safer, risk) in risks.present() {
            let mut riskier = risks.present().filter(|&(other, other_risk)| other_risk > risk + 1e-4 && chances[other] < Some(1.0));
            prop_assert!(riskier.all(|(other, _)| chances[other] <= chances[safer]));
        }
    }
}
