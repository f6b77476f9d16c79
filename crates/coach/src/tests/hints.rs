//! Hints: each is a rule and a fact that is true of the board.

use engine::{Effort, Engine, Judge, Limits, Resources};
use proptest::prelude::*;
use rules::Direction::{Down, Left, Right};
use rules::testing::{board, board_of, seeded};
use rules::{Board, Direction, Shape, Square, Tile};
use support::Cancel;

use crate::{Breach, Claim, Fact, Hint, Home, Plan, Rule, Way, Why};

fn hint_on(board: &Board, home: Home) -> Option<Hint> {
    let limits = Limits { judge: Judge::Steady, effort: Effort::Depth(2) };
    Hint::of(board, home, &Engine::new(Resources::default(), Cancel::default()).appraise(board, limits))
}

fn hint(text: &str) -> Hint {
    hint_on(&board(text), Home::usual(Shape::Four)).unwrap()
}

fn claim(slides: &[Direction], value: u64, square: usize) -> Option<Claim> {
    Some(Claim { slides: slides.to_vec(), tile: Tile::from_value(value).unwrap(), square: Square::new(square) })
}

#[test]
fn a_hint_names_the_rule_that_picked_its_slide() {
    let feeding = hint("0000 0300 2200 8765");
    assert_eq!((feeding.why.key(), feeding.safe_slide()), (Rule::FeedChain.key(), Some(Right)));
    assert_eq!(feeding.claim, claim(&[Right, Down], 16, 11));
    assert_eq!(hint("0000 0000 0000 9876").why, Why::OnlyMove);
    assert_eq!(hint_on(&board("1212 2121 1212 2121"), Home::usual(Shape::Four)), None);
}

#[test]
fn the_engine_makes_no_exception_in_a_safe_opening() {
    let (mut engine, game) = (Engine::new(Resources::default(), Cancel::default()), super::casual_game(1, 1.0));
    for board in game.turns_from(0).take(60).map(|turn| turn.before) {
        let hint = Hint::of(&board, Home::usual(Shape::Four), &engine.appraise(&board, Effort::Usual)).unwrap();
        assert!(!matches!(hint.why, Why::Exception(_)), "{board:?}");
    }
}

#[test]
fn a_lost_corner_comes_first() {
    let returning = hint("0000 0000 0012 0753");
    assert_eq!((returning.why, returning.claim), (Why::Regain(Way::Return), claim(&[Left], 128, 12)));
    let settled = hint("0000 0000 0012 2357");
    assert!(settled.is_new_home && settled.plan.home.corner() == Square::new(15));
}

#[test]
fn the_plan_asks_for_the_twin_of_the_chains_last_tile() {
    let next = |text| {
        Plan::of(&board(text), Home::usual(Shape::Four)).next.map(|(square, tile)| (square.index(), tile.value()))
    };
    let boards = ["0000 0000 0000 8765", "0000 0000 0000 8550", "0000 0000 0000 8350", "0000 0000 0000 1850"];
    assert_eq!(boards.map(next), [Some((11, 32)), Some((13, 64)), Some((13, 16)), Some((12, 4))]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_breach_has_a_fact_that_is_true(board in board_of(Shape::Four, 6)) {
        let home = Home::of(&board);
        for (played, better) in Direction::ALL.into_iter().flat_map(|played| Direction::ALL.map(|way| (played, way))) {
            let breach = Breach::of(&board, home, played, better);
            prop_assert_eq!(breach.as_ref().map(|breach| breach.rule), home.prefers(&board, better, played));
            let Some(breach) = breach else { continue };
            let [_, worse] = breach.lines(&board, home).unwrap();
            prop_assert!(breach.claim.is_none_or(|claim| claim.holds(&board) && claim.slides[0] == better));
            prop_assert!(match breach.fact {
                Fact::Ends { .. } => worse.end().is_over(),
                Fact::Blocks { .. } => [home.to_row(), home.to_corner()].map(|way| worse.end().slide(way)) == [None; 2],
                Fact::Moves { tile, square } => board.tile(square) == Some(tile),
                Fact::Builds { .. } => true,
            }, "{:?}", breach.fact);
        }
    }

    #[test]
    fn every_live_board_has_a_hint_whose_claim_holds(board in board_of(Shape::Four, 8)) {
        let hint = hint_on(&board, Home::usual(Shape::Four));
        prop_assert_eq!(hint.is_none(), board.is_over());
        if let Some(hint) = hint {
            prop_assert_eq!(hint.line.direction(), hint.direction);
            prop_assert!(hint.claim.is_none_or(|claim| claim.holds(&board) && claim.slides[0] == hint.direction));
        }
    }
}
