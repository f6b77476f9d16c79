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
            (!profile.is_roomy()).then(|| (VERSION, profile.checksum())),
            "run `twenty48 calibrate --size {}`",
            shape.key()
        );
    }
}

#[test]
fn every_case_of_every_board_has_a_curve() {
    for shape in Shape::ALL {
        let profile = Profile::of(shape);
        let milestones = shape.goal().exponent()..=profile.last_milestone.exponent();
        let cases: Vec<_> = match profile.kind {
            Kind::Small => milestones.map(Tile::from_exponent).map(Case::Milestone).collect(),
            Kind::Staged => {
                (hardest_stage(shape).saturating_sub(4)..=hardest_stage(shape) + 1).map(Case::Stage).collect()
            }
            Kind::Roomy { .. } => continue,
        };
        assert!(profile.calibration().unwrap().curves.keys().eq(&cases), "{shape}");
    }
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
