//! The built-in calibrations against their networks, and stages chained by hand.

use rules::testing::board;
use rules::{Shape, Tile};

use super::*;
use crate::Kind;
use crate::risk::hardest_stage;

#[test]
fn each_calibration_was_fitted_to_its_network() {
    for shape in Shape::ALL {
        let profile = Profile::of(shape);
        let fitted = profile.calibration().map(|calibration| (calibration.version, calibration.network));
        assert_eq!(
            fitted,
            (!profile.is_roomy() && shape != Shape::Four).then(|| (VERSION, profile.network.checksum())),
            "run `twenty48 calibrate --size {}`",
            shape.key()
        );
    }
}

#[test]
fn every_case_of_a_calibrated_board_has_a_curve() {
    for shape in Shape::ALL {
        let profile = Profile::of(shape);
        let Some(calibration) = profile.calibration() else { continue };
        let milestones = shape.goal().exponent()..=profile.last_milestone.exponent();
        let cases: Vec<_> = match profile.kind {
            Kind::Small => milestones.map(Tile::from_exponent).map(Case::Milestone).collect(),
            _ => (0..=hardest_stage(shape) + 1).map(Case::Stage).collect(),
        };
        assert!(calibration.curves.keys().eq(&cases), "{shape}");
    }
}

#[test]
fn a_searched_chance_rises_with_the_large_tiles_but_never_past_what_the_next_tile_leaves() {
    let [none, three] = ["0001 0000 0012 1789", "0001 0000 0012 1abc"].map(board);
    assert!((searched_survival(&none, 0.1, 0.4) - 0.6).abs() < 1e-6);
    assert!((0.65..0.75).contains(&searched_survival(&three, 0.1, 0.4)));
    assert_eq!(searched_survival(&three, 0.25, 0.25), 0.75);
    assert_eq!([0.5, 1.0].map(|fatal| searched_survival(&three, fatal, 1.0)), [0.0; 2]);
}

#[test]
fn later_stages_multiply_by_their_number_of_large_tiles() {
    // After this stage come 16384 + 8192 + 4096, that with 1024, with 2048, and with both.
    let stages = Stages::ahead_of(&board("0001 0000 00a0 1bde"));
    let [three, four, five] = [0b11100, 0b11101, 0b11111].map(|start| deep_survival(Shape::Four, start));
    assert!(three > four && four > five);
    assert!((stages.later_chance(Tile::from_exponent(15)) - three * four * four * five).abs() < 1e-6);
    assert!(stages.further_points(0.9, 0.1) > stages.further_points(0.5, 0.1));
}
