//! The files: their samples from each version, round trips, and what damage does.

mod conflicts;
mod damage;
mod kills;
mod samples;
mod sync;

use std::fs;
use std::path::{Path, PathBuf};

use formats::position;
use proptest::prelude::*;
use rules::testing::{any_game, random_game, seeded};
use rules::{Dealer, Direction, Mode, Shape};

use super::file::document;
use super::game_file::{self, Format};
use super::*;

const CLASSIC: Slot = Slot::Game(Shape::Four, Mode::Classic);

fn data(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/data").join(path)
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

fn list(history: &History) -> Listing {
    history.list(&mut |_| Ok(())).unwrap()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy)
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

/// Loads the saves and takes them over, as a window does.
fn launch(folder: &Path) -> (State, Writer) {
    let folders = Folders::within(folder);
    let Loaded { state, files, .. } = State::load(&folders);
    let writer = Writer::start(&folders, Lock::new(&folders), || {});
    writer.adopt(files);
    (state, writer)
}

fn load(folder: &Path) -> Loaded {
    State::load(&Folders::within(folder))
}

/// Makes a legal move in the slot's game, and counts it.
fn play(save: &mut Save) {
    let saved = save.game.as_mut().unwrap();
    let step = |direction| saved.game.next_step(direction, Dealer::new(saved.seed), Some(100));
    let step = [Direction::Left, Direction::Down, Direction::Right, Direction::Up].into_iter().find_map(step);
    saved.game.push(step.unwrap()).unwrap();
    saved.future = None;
    save.count();
}

fn fault_in(text: &str) -> Fault {
    match game_file::parse(text.as_bytes()) {
        Err(game_file::GameFileError::File(fault)) => fault,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_file_of_the_wrong_kind_or_a_later_version_is_named_as_such() {
    let settings = document::wrap(schema::format_of(Slot::Settings), Settings::default());
    let found = "twenty48 settings".to_owned();
    assert_eq!(fault_in(&settings), Fault::OtherFormat { found, expected: "twenty48 game" });
    let later = "(format: \"twenty48 game\", version: 7, <syntax of the future>)";
    assert_eq!(schema::parse_game(later), Err(Fault::Newer(7)));
}

#[test]
fn an_illegal_move_in_our_own_format_is_named_by_its_number() {
    let text = schema::game_text(&SavedGame::new(
        rules::Game::from_position(position::parse("100000000").unwrap()),
        0,
        GameKind::Practice,
    ));
    let error = rules::ReplayError::Move { number: 2, cause: rules::TurnError::Blocked(rules::Direction::Up) };
    assert_eq!(fault_in(&text.replace("moves: \"\"", "moves: \"r0 u4\"")), Fault::Replay(error));
}

#[test]
fn what_is_wrong_with_a_game_is_named_by_its_field_or_line() {
    let text = schema::game_text(&SavedGame { id: GameId(7), ..saved(Shape::Four, 1) });
    for (sound, wrong, fault) in [
        ("id: 7,", "", Fault::MissingField("id")),
        ("Classic", "Daily", Fault::MissingField("day")),
        ("Classic", "Zen", Fault::Syntax { line: 6 }),
        ("id: 7", "id: \"seven\"", Fault::Syntax { line: 5 }),
    ] {
        assert_eq!(fault_in(&text.replace(sound, wrong)), fault);
    }
}

#[test]
fn nesting_is_read_up_to_the_limit_and_refused_before_it_could_fill_the_stack() {
    let game = saved(Shape::Four, 1);
    for (open, close) in [("[", "]"), ("(", ",)"), ("Some(", ")"), ("(a:", ")"), ("{1:", "}")] {
        let nested = |levels: usize| {
            // The envelope is the first level.
            let extra = format!("extra: {}1{}, /* [[ */ contents:", open.repeat(levels - 1), close.repeat(levels - 1));
            schema::parse_game(&schema::game_text(&game).replace("contents:", &extra))
        };
        assert_eq!(
            (nested(128), nested(3 * 128 + 1), nested(50_000)),
            (Ok(game.clone()), Err(Fault::TooDeep), Err(Fault::TooDeep))
        );
    }
}

#[test]
fn a_clock_outside_the_calendar_stands_at_its_edge() {
    use std::time::{Duration, UNIX_EPOCH};

    let last_second_of_9999 = UNIX_EPOCH + Duration::from_secs(253_402_300_799);
    let seconds = [UNIX_EPOCH - Duration::from_secs(1), last_second_of_9999].map(saved_game::seconds_at);
    assert_eq!(seconds, [0, jiff::Timestamp::MAX.as_second()]);
}

#[test]
fn a_renamed_or_copied_game_is_listed_once_opened_and_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let (history, game) = (History::new(&Folders::within(folder.path())), saved(Shape::Four, 1));
    history.add(&game).unwrap();
    let [own, copy, renamed] = [".ron", " (conflicted copy).RON", " my best game.ron"]
        .map(|ending| history.folder().join(format!("{:016x}{ending}", game.id.0)));
    let listed = || [(); 2].map(|()| list(&history).games.iter().map(|row| row.id).collect::<Vec<_>>());
    fs::copy(&own, copy).unwrap();
    assert_eq!(listed(), [[game.id]; 2]);
    fs::rename(own, renamed).unwrap();
    assert_eq!((listed(), history.read(game.id).as_ref()), ([vec![game.id], vec![game.id]], Ok(&game)));

    history.merge(&game).unwrap();
    assert_eq!(listed(), [[game.id]; 2]);
    history.delete(game.id).unwrap();
    assert_eq!(fs::read_dir(history.folder()).unwrap().count(), 0);
}

#[test]
fn a_game_that_went_on_elsewhere_is_not_replaced_by_ours() {
    let folder = tempfile::tempdir().unwrap();
    let (history, theirs) = (History::new(&Folders::within(folder.path())), saved(Shape::Four, 1));
    let mut ours = Save { game: Some(theirs.clone()), ..Save::default() };
    ours.game.as_mut().unwrap().game.truncate(20);
    play(&mut ours);
    [theirs, ours.game.unwrap()].iter().for_each(|game| history.add(game).unwrap());
    let mut lengths: Vec<_> = list(&history).games.iter().map(|row| row.moves).collect();
    lengths.sort_unstable();
    assert_eq!(lengths, [21, 60]);
}

#[test]
fn an_earlier_state_from_another_computer_is_hidden_behind_the_later_and_deleted_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let (history, whole) = (History::new(&Folders::within(folder.path())), saved(Shape::Four, 1));
    let mut earlier = whole.clone();
    earlier.game.truncate(20);
    let lengths = || list(&history).games.iter().map(|row| row.moves).collect::<Vec<_>>();
    history.add_beside(&earlier).unwrap();
    assert_eq!(lengths(), [20]);
    history.add(&whole).unwrap();
    assert_eq!([lengths(), lengths()], [[60], [60]]);
    history.delete(whole.id).unwrap();
    assert_eq!(fs::read_dir(history.folder()).unwrap().count(), 0);
}

#[test]
fn a_review_stays_with_the_moves_that_it_is_of() {
    let folder = tempfile::tempdir().unwrap();
    let (history, game) = (History::new(&Folders::within(folder.path())), saved(Shape::Four, 1));
    let mut review = StoredReview { takeaway: Some("crowded".to_owned()), ..StoredReview::default() };
    review.verdict.judge = "steady".to_owned();
    assert_eq!(history.attach_review(&game, review.clone()), Ok(false));
    history.add(&game).unwrap();
    assert_eq!(history.attach_review(&game, review.clone()), Ok(true));
    history.add(&game).unwrap();
    assert_eq!(list(&history).games[0].review, Some(review.verdict));

    let mut longer = Save { game: Some(game), ..Save::default() };
    play(&mut longer);
    history.add(&longer.game.unwrap()).unwrap();
    assert_eq!(list(&history).games.iter().map(|row| &row.review).collect::<Vec<_>>(), [&None]);
}

#[test]
fn a_file_above_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(game_file::MAX_BYTES + 1).unwrap();
    assert!(matches!(game_file::read(file.path()), Err(game_file::GameFileError::File(Fault::TooLarge { mib: 64 }))));
}

#[test]
fn one_damaged_game_hides_no_other_even_after_it_was_indexed() {
    let folder = tempfile::tempdir().unwrap();
    let history = History::new(&Folders::within(folder.path()));
    let games = [1, 2, 3].map(|seed| saved(Shape::Four, seed));
    games.iter().for_each(|game| history.add(game).unwrap());
    assert_eq!(list(&history).games, games.each_ref().map(Summary::of));

    fs::write(folder.path().join(format!("history/{:016x}.ron", games[1].id.0)), "garbage").unwrap();
    for index in [None, Some("not an index")] {
        index.inspect(|text| fs::write(folder.path().join("cache/history-index.ron"), text).unwrap());
        let listing = list(&history);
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
        prop_assert_eq!(schema::parse_game(&schema::game_text(&saved)), Ok(saved));
    }

    #[test]
    fn damage_gives_an_error_or_the_same_board(edits in proptest::collection::vec((0.0..1.0, any::<u8>()), 1..4), cut in 0.0..4.0) {
        let original = saved(Shape::Three, 9);
        let mut bytes = schema::game_text(&original).into_bytes();
        let length = bytes.len() as f64;
        for (place, byte) in edits {
            bytes[(place * length) as usize] = byte;
        }
        bytes.truncate((cut * length) as usize);
        if let Ok(read) = game_file::parse(&bytes) {
            prop_assert_eq!(read.game.board(), original.game.board());
        }
    }
}
