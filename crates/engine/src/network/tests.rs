//! The vector path against the portable one, and the weights file.

use proptest::prelude::*;
use rules::testing::{board_of, seeded};
use rules::{Board, Shape};

use super::*;
use crate::Profile;
use crate::position::{Packed, Position};

const SAMPLE: &[u8] = include_bytes!("../../../../tests/data/formats/v1/5x5.weights");

fn small_header() -> Header {
    let patterns = vec![Pattern::of(Radix::Twelve, "0123"), Pattern::of(Radix::Sixteen, "0156")];
    Header {
        layout: Layout::new(Shape::Five, patterns).unwrap(),
        predicts: Predicts::Points,
        experience: Experience { games: 3, moves: 70 },
    }
}

fn scattered_weight(index: usize) -> Trained {
    Trained { value: (index * 7919 % 2001) as f32 - 1000.0, usage: (1.0 + (index % 23) as f32).exp2() }
}

fn assert_paths_agree<const ROWS: usize, const COLUMNS: usize>(board: &Board) {
    let profile = Profile::of(board.shape());
    let networks =
        profile.network.get().tuples().into_iter().chain(profile.steady.iter().map(|steady| steady.network.get()));
    networks.for_each(|network| assert_paths_agree_on::<ROWS, COLUMNS>(network, board));
}

fn assert_paths_agree_on<const ROWS: usize, const COLUMNS: usize>(network: &Network, board: &Board) {
    let portable = network.layout().portable();
    let packed = Packed::<ROWS, COLUMNS>::from_board(board);
    let [mut fast, mut plain] = [Features::default(); 2];
    network.layout().find_features(packed.cells(), &mut fast);
    portable.find_features(board.cells(), &mut plain);
    assert_eq!(fast, plain);

    let mut values = Vec::new();
    network.evaluate(&[packed], |value| values.push(value));
    network.evaluate_with(&portable, &[packed], |value| values.push(value));
    network.evaluate(&[*board], |value| values.push(value));
    assert_eq!(values, [values[0]; 3]);
}

#[test]
fn the_built_in_networks_fit_their_budget() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/networks")).unwrap();
    assert!(folder.map(|entry| entry.unwrap().metadata().unwrap().len()).sum::<u64>() <= 24 << 20);
    for size in Shape::ALL {
        assert_eq!(Profile::of(size).network.get().shape(), size);
    }
    for peer in crate::Peer::ALL {
        assert_eq!(peer.judge().get().header().predicts, Predicts::PeerChance(peer));
    }
}

#[test]
fn a_file_with_room_keeps_every_weight() {
    let network =
        Network::from_file(&write_weights(&small_header(), scattered_weight, 1.0, usize::MAX).unwrap()).unwrap();
    assert!(network.weights().enumerate().all(|(index, weight)| weight == scattered_weight(index).value));
    assert_eq!(
        (network.layout().patterns(), network.header().experience),
        (small_header().layout.patterns(), small_header().experience)
    );
}

#[test]
fn a_network_that_cannot_fit_its_budget_is_not_written() {
    assert!(write_weights(&small_header(), scattered_weight, 1.0, 100).is_err());
}

#[test]
fn a_tight_budget_costs_mostly_the_rarely_used_weights() {
    let whole = write_weights(&small_header(), scattered_weight, 1.0, usize::MAX).unwrap().len();
    let file = write_weights(&small_header(), scattered_weight, 1.0, whole * 9 / 10).unwrap();
    assert!(file.len() <= whole * 9 / 10);
    let mut errors = [0.0; 23];
    for (index, weight) in Network::from_file(&file).unwrap().weights().enumerate() {
        errors[index % 23] += (weight - scattered_weight(index).value).abs();
    }
    assert!(10.0 * errors[22] < errors[0], "{errors:?}");
}

#[test]
fn another_version_or_another_file_is_refused() {
    let mut newer = SAMPLE.to_vec();
    newer[8] = 4;
    assert!(matches!(Network::from_file(&newer), Err(WeightsError::Version(4))));
    assert!(matches!(Network::from_file(b"hello"), Err(WeightsError::NotWeights)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_vector_and_portable_paths_agree(three in board_of(Shape::Three, 15), four in board_of(Shape::Four, 15), wide in board_of(Shape::ThreeByFour, 15)) {
        assert_paths_agree::<3, 3>(&three);
        assert_paths_agree::<4, 4>(&four);
        assert_paths_agree::<3, 4>(&wide);
    }

    #[test]
    fn any_damage_is_refused(place in 0..SAMPLE.len(), flip in 1..=255u8) {
        let mut damaged = SAMPLE.to_vec();
        damaged[place] ^= flip;
        prop_assert!(Network::from_file(&damaged).is_err());
        prop_assert!(Network::from_file(&SAMPLE[..place]).is_err());
    }
}
