use proptest::prelude::*;
use rules::Direction::{Down, Left, Right, Up};
use rules::testing::{board, board_of, seeded};
use rules::{Direction, Shape, Square, Symmetry};

use super::{Home, Rule};
use crate::position::{Packed, Position};

fn home() -> Home {
    Home::usual(Shape::Four)
}

#[test]
fn the_usual_home_is_the_bottom_row_from_the_left() {
    assert_eq!(home().path().iter().map(|square| square.index()).collect::<Vec<_>>(), [12, 13, 14, 15, 11, 10, 9, 8]);
    assert_eq!(home().slides(), [Down, Left, Right, Up]);
}

#[test]
fn each_rule_settles_what_those_before_it_leave_open() {
    for (text, direction, rule) in [
        ("2131 3432 8654 a196", Down, Rule::Survive),
        ("0000 0000 0100 7500", Left, Rule::KeepCorner),
        ("0000 0000 0050 7600", Down, Rule::BuildRow),
        ("0000 0000 2301 8765", Left, Rule::StayFree),
        ("0000 0300 2200 8765", Right, Rule::FeedChain),
        ("3201 4310 5652 9875", Down, Rule::LineUp),
    ] {
        let choice = home().choose(&board(text)).unwrap();
        assert_eq!((choice.direction, choice.rule), (direction, Some(rule)), "{text}");
    }
}

#[test]
fn the_home_moves_only_to_a_corner_from_which_no_slide_returns() {
    let corner = |text| home().after(&board(text)).corner();
    assert_eq!(
        ["0000 0000 0000 0007", "0000 0000 0000 1730", "0000 0000 0000 1237"].map(corner),
        [12, 12, 15].map(Square::new)
    );
    assert_eq!(home().after(&board("3000 5000 6000 7200")).to_row(), Left);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_choice_is_the_same_on_a_packed_and_on_a_mirrored_board(board in board_of(Shape::Four, 6)) {
        let choice = home().choose(&board);
        prop_assert_eq!(home().choose(&Packed::<4>::from_board(&board)), choice);
        let mirrored = Home::at(Shape::Four, Square::new(15)).choose(&board.image(Symmetry::FLIP));
        let expected = choice.map(|choice| (Symmetry::FLIP.apply_to(choice.direction), choice.rule));
        prop_assert_eq!(mirrored.map(|choice| (choice.direction, choice.rule)), expected);
    }

    #[test]
    fn a_legal_slide_is_allowed_or_breaks_the_rule_that_prefers_the_choice(board in board_of(Shape::Five, 6)) {
        let home = Home::of(&board);
        for (choice, way) in home.choose(&board).into_iter().flat_map(|choice| Direction::ALL.map(|way| (choice, way))) {
            prop_assert_eq!(choice.allows(way) || choice.broken_by(way).is_some(), board.slide(way).is_some());
            prop_assert_eq!(home.prefers(&board, choice.direction, way), choice.broken_by(way));
        }
    }
}
