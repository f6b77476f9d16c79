use base64::engine::general_purpose::STANDARD;
use proptest::prelude::*;
use rules::testing::{any_game, board, seeded};

use super::*;

/// A 4×4 game that starts with 2s on the first two squares.
const START: [u8; 5] = [0x44, 0, 2, 0, 1];
/// Left, then a 2 on the third square, after 100 ms.
const LEFT: [u8; 2] = [3 | 2 << 2, 100];
/// Down, then a 4 on the first square, after 300 ms.
const DOWN: [u8; 3] = [2 | 64, 0xAC, 0x02];

fn sealed(parts: &[&[u8]]) -> Vec<u8> {
    let body = [MAGIC, &parts.concat()].concat();
    [&body[..], &crc32fast::hash(&body).to_le_bytes()].concat()
}

fn note(topic: u8, text: &str) -> Vec<u8> {
    [&[NOTE, topic, text.len() as u8], text.as_bytes()].concat()
}

#[test]
fn moves_have_their_directions_tiles_and_times() {
    let game = read_bytes(&sealed(&[&START, &note(2, "pow2"), &LEFT, &DOWN, &[END]])).unwrap();
    assert_eq!((game.board(), game.score(), game.millis()), (&board("2000000000002010"), 4, 400));
}

#[test]
fn a_time_of_32_ones_or_more_is_unknown() {
    for (time, millis) in [
        ([0xFE, 255, 255, 255, 15], Some(u32::MAX - 1)),
        ([255, 255, 255, 255, 15], None),
        ([255, 255, 255, 255, 16], None),
    ] {
        for record in [&LEFT[..1], &[WIDE_MOVE, 3, 2, 0]] {
            let game = read_bytes(&sealed(&[&START, record, &time])).unwrap();
            assert_eq!(
                (game.steps_from(0).next().unwrap().millis, game.millis()),
                (millis, millis.unwrap_or(0).into())
            );
        }
    }
}

#[test]
fn undos_are_applied() {
    let plain = read_bytes(&sealed(&[&START, &LEFT]));
    assert_eq!(read_bytes(&sealed(&[&START, &LEFT, &DOWN, &[UNDO, 5]])), plain);
    assert_eq!(read_bytes(&sealed(&[&START, &DOWN, &LEFT, &[UNDO_MANY, 2, 5], &LEFT])), plain);
    assert_eq!(read_bytes(&sealed(&[&START, &LEFT, &[UNDO_MANY, 2, 5]])), Err(NextError::Damaged));
}

#[test]
fn a_snapshot_may_set_up_the_start_but_not_change_a_game() {
    // Exponents 11 and 3 on the first two squares of a board with two rows.
    let snapshot = [SNAPSHOT, 11 | 3 << 5, 0, 0, 0, 0];
    let game = read_bytes(&sealed(&[&[0x24, 0, 0], &snapshot, &DOWN])).unwrap();
    assert_eq!((game.opening(), game.board()), (Opening::Position(board("b3000000")), &board("2000b300")));
    assert_eq!(read_bytes(&sealed(&[&[0x24, 0, 2, 0, 1], &LEFT, &snapshot])), Err(NextError::Edited(1)));
}

#[test]
fn variants_are_refused_by_name() {
    let variant = |name: &str| Err(NextError::Variant(name.to_owned()));
    assert_eq!(read_bytes(&sealed(&[&START, &note(2, "fibonacci"), &LEFT])), variant("fibonacci"));
    assert_eq!(read_bytes(&sealed(&[&START, &note(1, "obstacle_4x4"), &[0, 0]])), variant("obstacle_4x4"));
    assert_eq!(read_bytes(&sealed(&[&START, &[WIDE_MOVE, 5, 9, 0, 1]])), Err(NextError::Diagonal));
    assert_eq!(read_bytes(&sealed(&[&START, &LEFT, &[NOTE, 8, 1, 3], &DOWN])), Err(NextError::LargeTile(2)));
    assert_eq!(read_bytes(&sealed(&[&[0x88, 0, 0]])), Err(NextError::Shape { rows: 8, columns: 8 }));
}

/// In the wide records, which hold any board.
fn written(game: &Game) -> Vec<u8> {
    let Opening::Dealt(shape, tiles) = game.opening() else { unreachable!() };
    let mut bytes = vec![(shape.rows() << 4 | shape.columns()) as u8, HAS_START_TIME | WIDE_START_TILES, 2, 0xFF, 0x01];
    bytes.extend(tiles.map(|tile| (tile.spawn.square().index() as u8) << 1 | u8::from(tile.spawn.is_four())));
    for Step { direction, spawn, .. } in game.steps_from(0) {
        let direction = Direction::ALL.iter().position(|&other| other == direction).unwrap();
        bytes.extend([WIDE_MOVE, direction as u8, spawn.square().index() as u8, spawn.is_four().into(), 9]);
    }
    sealed(&[&bytes])
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn games_are_read_from_wrapped_text_and_damage_is_noticed(game in any_game(), place in any::<prop::sample::Index>()) {
        let mut bytes = written(&game);
        let digits = STANDARD.encode(&bytes);
        let lines: Vec<_> = digits.as_bytes().chunks(76).map(String::from_utf8_lossy).collect();
        let read = read_text(&format!("{PREFIX}{}\r\n", lines.join("\r\n"))).unwrap();
        prop_assert_eq!((read.board(), read.score(), read.moves()), (game.board(), game.score(), game.moves()));
        *place.get_mut(&mut bytes) ^= 4;
        prop_assert_eq!(read_bytes(&bytes), Err(NextError::Damaged));
    }

    #[test]
    fn any_records_give_a_game_or_an_error(records in prop::collection::vec(prop_oneof![0..4u8, 0..134u8], 0..40)) {
        if let Ok(game) = read_bytes(&sealed(&[&START, &records])) {
            prop_assert!(game.moves() <= records.len() / 2);
        }
    }
}
