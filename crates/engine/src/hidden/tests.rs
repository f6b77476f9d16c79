//! The vector arithmetic against its definition, the view against the rules, and the file.

use proptest::prelude::*;
use rules::testing::{board, board_of, seeded};
use rules::{Board, Shape};

use super::*;
use crate::network::WeightsError;
use crate::position::Position;
use crate::risk::{Rankable, stage_end};
use crate::{AnyNetwork, Profile};

fn built_in() -> &'static HiddenNetwork {
    match Profile::of(Shape::Four).network.get() {
        AnyNetwork::Hidden(network) => network,
        AnyNetwork::Tuples(_) => panic!("the network for 4×4 has a hidden layer"),
    }
}

fn risk(board: &Board, stage: Option<&Board>) -> f32 {
    let (stage_end, mut risk) = (stage.map(|board| View::of(board.squeezed()).stage_end), 0.0);
    built_in().evaluate(&[board.squeezed()], stage_end, |log_odds| risk = logistic(log_odds));
    risk
}

/// The network as `docs/engine.md` describes it, in real numbers.
fn plain_log_odds(view: &View) -> f32 {
    let (network, real) = (built_in(), |weight: i16| f32::from(weight) / HEAD_ONE);
    let head = &network.heads[view.kind.head()];
    let sum = |input: usize| {
        view.rows.iter().map(|&row| f32::from(network.rows[row as usize].as_flattened()[input]) / ROW_ONE).sum::<f32>()
    };
    let unit = |unit: usize| {
        let part =
            |input: usize| sum(input).clamp(0.0, CEILING).powi(2) * real(head.weights[input / 2][unit][input % 2]);
        ((0..WIDTH).map(part).sum::<f32>() + head.biases[unit] as f32 / (ROW_ONE * HEAD_ONE)).max(0.0)
    };
    (0..UNITS).map(|number| unit(number) * real(head.output[number])).sum::<f32>()
        + (0..WIDTH).map(|input| sum(input) * real(head.shortcut.as_flattened()[input])).sum::<f32>()
}

#[test]
fn a_stage_that_ends_in_order_is_hardly_lost_however_hard_the_next_is() {
    let before = board("0000 0001 9912 bcde");
    let [tidy, untidy] = ["0000 0001 a120 bcde", "e000 0c01 0120 a0db"].map(board);
    assert!(risk(&tidy, None) > 0.1 && risk(&tidy, Some(&before)) < 0.05 && risk(&untidy, Some(&before)) > 0.15);
}

#[test]
fn tiles_too_large_to_pack_keep_their_order() {
    let squeezed = ["0012 0003 9a00 bdeh", "0000 1288 cba9 defg"].map(|text| board(text).squeezed());
    assert_eq!(squeezed, ["0012 0003 9a00 bdef", "0000 1277 ba98 cdef"].map(|text| Packed::from_board(&board(text))));
}

#[test]
fn a_file_keeps_each_row_within_its_tolerance() {
    let (mut network, tolerance) = (HiddenNetwork::blank().unwrap(), |row: usize| (row % 40) as f32);
    for (index, weight) in network.rows[..600].as_flattened_mut().as_flattened_mut().iter_mut().enumerate() {
        *weight = index.wrapping_mul(0x9E37_79B9) as i16 >> (index / WIDTH % 16);
    }
    (network.heads, network.good_starts) = (built_in().heads.clone(), built_in().good_starts);
    let file = network.to_file(tolerance);
    let Ok(AnyNetwork::Hidden(read)) = AnyNetwork::from_file(&file) else { panic!("it isn't read back") };
    for (row, (before, after)) in network.rows.iter().zip(read.rows.iter()).enumerate() {
        let mut errors =
            before.as_flattened().iter().zip(after.as_flattened()).map(|(one, other)| one.abs_diff(*other));
        assert!(errors.all(|error| f32::from(error) <= tolerance(row).max(1.0)), "{row}");
    }
    assert!(bytemuck::bytes_of(&*read.heads) == bytemuck::bytes_of(&*network.heads));
    assert_eq!(read.good_starts, network.good_starts);
    let short = crate::network::sealed(VERSION, &file[12..file.len() - 5]);
    assert!(matches!(AnyNetwork::from_file(&short), Err(WeightsError::Malformed)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_vector_arithmetic_follows_the_definition(board in board_of(Shape::Four, 14)) {
        let view = View::of(Packed::from_board(&board));
        let (fast, plain) = (built_in().log_odds(&[view])[0], plain_log_odds(&view));
        prop_assert!((fast - plain).abs() < 0.05, "{fast} against {plain}");
    }

    #[test]
    fn every_image_of_a_board_has_the_same_view(board in prop_oneof![board_of(Shape::Four, 3), board_of(Shape::Four, 17)]) {
        for &symmetry in board.shape().symmetries() {
            prop_assert_eq!(View::of(board.image(symmetry).squeezed()), View::of(board.squeezed()));
        }
    }

    #[test]
    fn a_view_knows_its_stage(board in board_of(Shape::Four, 13)) {
        let (view, end) = (View::of(board.squeezed()), stage_end(&board).min(64));
        prop_assert_eq!((u64::from(view.stage_end), view.kind.large_tiles() as u32), (end, (end - 1).count_ones()));
        prop_assert_eq!(2 * i64::from(view.layers_left), (1024 * end) as i64 - board.tile_sum() as i64);
    }
}
