//! The files: their samples from each version, round trips, and what damage does.

use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;

use super::document::{self, DocumentError};
use super::game_file::{self, Format};
use super::*;
use crate::formats::position;
use crate::rules::Shape;
use crate::rules::testing::{any_game, random_game, seeded};

fn data(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(path)
}

fn saved(size: Shape, seed: u64) -> SavedGame {
    SavedGame { date: seed as i64, ..SavedGame::new(random_game(size, seed, 60), seed, GameKind::Ordinary) }
}

#[test]
fn every_sample_replay_reads_to_its_stated_result() {
    let expected = fs::read_to_string(data("replays/expected.tsv")).unwrap();
    assert_eq!(expected.lines().count(), 13);
    for row in expected.lines().skip(1) {
        let name = row.split('\t').next().unwrap();
        let game = game_file::read(&data("replays").join(name)).unwrap().game;
        assert_eq!(
            format!(
                "{name}\t{}\t{}\t{}\t{}",
                game.shape().columns(),
                game.moves(),
                game.score(),
                position::write(game.board())
            ),
            row
        );
    }
}

#[test]
fn a_replay_comes_back_from_ron_letter_for_letter() {
    for name in ["3x3.vrs", "4x4.vrs", "5x5.vrs", "6x6.vrs"] {
        let original = fs::read_to_string(data("replays").join(name)).unwrap();
        let ron = Format::Ron.write(&game_file::parse(original.as_bytes()).unwrap()).unwrap();
        assert_eq!(Format::Verse.write(&game_file::parse(ron.as_bytes()).unwrap()).unwrap(), original.trim());
    }
}

#[test]
fn the_version_1_samples_open_whole() {
    let folders = Folders { data: data("formats/v1"), cache: tempfile::tempdir().unwrap().keep() };
    let Loaded { state, troubles } = State::load(&folders);
    assert_eq!(troubles, []);
    // What is read must write back as it was, or something in it was lost.
    for slot in [Slot::Settings, Slot::Size(Shape::Four), Slot::Practice] {
        assert_eq!(state.text_of(slot), fs::read_to_string(folders.data.join(slot.file_name())).unwrap());
    }
    assert!(state.sizes[Shape::Four].records.best_score > 0 && state.practice.as_ref().unwrap().future.is_some());

    fs::copy(folders.data.join("history-index.ron"), folders.cache.join("history-index.ron")).unwrap();
    let history = History::new(&folders);
    let listing = history.list().unwrap();
    assert_eq!((listing.games.len(), listing.unreadable.len()), (1, 0));
    let backup = Backup::read(&folders.data.join("backup.ron")).unwrap();
    assert_eq!((backup.state.sizes, backup.history), (state.sizes, vec![history.read(listing.games[0].id).unwrap()]));
    fs::remove_dir_all(folders.cache).unwrap();
}

#[test]
fn a_file_of_the_wrong_kind_or_a_later_version_is_named_as_such() {
    let settings = document::to_text(&Settings::default());
    assert_eq!(
        game_file::parse(settings.as_bytes()).unwrap_err().to_string(),
        "it is a \"twenty48 settings\" file, not a twenty48 game file"
    );
    let later = "(format: \"twenty48 settings\", version: 7, <syntax of the future>)";
    assert_eq!(document::from_text::<Settings>(later), Err(DocumentError::Newer(7)));
}

#[test]
fn an_illegal_move_in_our_own_format_is_named_by_its_number() {
    let text = document::to_text(&SavedGame::new(
        crate::rules::Game::from_position(position::parse("100000000").unwrap()),
        0,
        GameKind::Practice,
    ));
    let error = game_file::parse(text.replace("moves: \"\"", "moves: \"r0 u4\"").as_bytes()).unwrap_err();
    assert_eq!(error.to_string(), "move 2 is illegal: nothing can slide up");
}

#[test]
fn deep_nesting_is_an_error_and_no_crash() {
    let text = format!("(format: \"twenty48 game\", version: 1, extra: {}", "[(".repeat(50_000));
    assert!(game_file::parse(text.as_bytes()).is_err());
}

#[test]
fn a_file_above_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(game_file::MAX_BYTES + 1).unwrap();
    assert_eq!(game_file::read(file.path()).unwrap_err().to_string(), "it is larger than the limit of 64 MiB");
}

#[test]
fn one_damaged_game_hides_no_other_even_after_it_was_indexed() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::new(&Folders::within(folder.path()));
    let games = [1, 2, 3].map(|seed| saved(Shape::Four, seed));
    games.iter().for_each(|game| history.add(game).unwrap());
    assert_eq!(history.list().unwrap().games, games.each_ref().map(Summary::of));

    fs::write(folder.path().join(format!("history/{:016x}.ron", games[1].id.0)), "garbage").unwrap();
    for index in [None, Some("not an index")] {
        index.inspect(|text| fs::write(folder.path().join("cache/history-index.ron"), text).unwrap());
        let listing = history.list().unwrap();
        assert_eq!(
            (listing.games, listing.unreadable.len()),
            (vec![Summary::of(&games[0]), Summary::of(&games[2])], 1)
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_survives_being_saved(game in any_game(), undone in 0..5usize, seed: u64) {
        let mut saved = SavedGame::new(game.clone(), seed, GameKind::Practice);
        saved.game.truncate(game.moves().saturating_sub(undone));
        saved.future = (saved.game != game).then_some(game);
        prop_assert_eq!(document::from_text::<SavedGame>(&document::to_text(&saved)), Ok(saved));
    }

    #[test]
    fn damage_gives_an_error_or_the_same_board(edits in proptest::collection::vec((0.0..1.0, any::<u8>()), 1..4), cut in 0.0..4.0) {
        let original = saved(Shape::Three, 9);
        let mut bytes = document::to_text(&original).into_bytes();
        let length = bytes.len() as f64;
        for (place, byte) in edits {
            bytes[(place * length) as usize] = byte;
        }
        bytes.truncate((cut * length) as usize);
        match game_file::parse(&bytes) {
            Ok(read) => prop_assert_eq!(read.game.board(), original.game.board()),
            Err(error) => prop_assert!(!error.to_string().contains('\n')),
        }
    }
}
