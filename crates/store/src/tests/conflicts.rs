//! The copies that sync programs make of files that two computers have changed.

use std::sync::Arc;

use super::*;

/// As Dropbox, Syncthing, OneDrive and iCloud put them before a name's last dot.
const MARKS: [&str; 4] = [" (conflicted copy)", ".sync-conflict-20270101-1200-ABC", "-LAPTOP", " 2"];

pub(super) fn marked(name: &str, mark: &str) -> String {
    let (stem, ending) = name.rsplit_once('.').unwrap();
    format!("{stem}{mark}.{ending}")
}

/// A computer's folder as a kill leaves it, with its last move only in the journal.
fn played(slot: Slot, game: SavedGame, name: &str) -> (tempfile::TempDir, State) {
    let (folder, killed) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (mut state, writer) = launch(folder.path());
    let learning = Arc::make_mut(&mut state.learning);
    learning.challenges.insert(name.to_owned(), 3);
    learning.kept.add(Kept::new(name, String::new(), 1));
    writer.save(Slot::Learning, &state);
    state[slot].game = Some(game);
    for _ in 0..2 {
        play(&mut state[slot]);
        writer.save(slot, &state);
        writer.barrier().wait();
    }
    copy_folder(folder.path(), killed.path());
    (killed, state)
}

fn game_of(moves: usize) -> SavedGame {
    SavedGame::new(random_game(Shape::Four, 1 + moves as u64, moves), 1, GameKind::Ordinary)
}

#[test]
fn a_conflict_copy_of_any_file_is_merged_whatever_its_name_and_set_aside_by_the_next_save() {
    let (theirs, their_state) = played(CLASSIC, game_of(50), "theirs");
    let files = [("4x4.ron", 51), ("4x4.ron.good", 51), ("4x4.journal", 52)];
    for (file, moves) in files {
        for copy in MARKS.map(|mark| marked(file, mark)).into_iter().chain([format!("{file}.conflict1")]) {
            let (ours, _) = played(CLASSIC, game_of(10), "ours");
            fs::copy(theirs.path().join(file), ours.path().join(&copy)).unwrap();
            assert_eq!(load(ours.path()).troubles, [(CLASSIC, Trouble::Replaced)], "{copy}");
            let (mut state, writer) = launch(ours.path());
            let Save { records, game } = &state[CLASSIC];
            assert!(their_state[CLASSIC].game.as_ref().unwrap().has_moves_of(game.as_ref().unwrap()));
            assert_eq!((game.as_ref().unwrap().game.moves(), records.games), (moves, 2));

            state[CLASSIC].reset_records();
            writer.save(CLASSIC, &state);
            writer.barrier().wait();
            assert_eq!(list(writer.history()).games.iter().map(|row| row.moves).collect::<Vec<_>>(), [12]);
            let names =
                fs::read_dir(ours.path()).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
            let left: Vec<_> =
                names.filter_map(|name| Some(name.strip_prefix(&copy)?.starts_with(".merged-"))).collect();
            assert_eq!((left, load(ours.path()).state), (vec![true], state), "{copy}");
        }
    }
}

#[test]
fn a_conflict_copy_of_the_learning_gives_its_stars_and_kept_positions() {
    let (theirs, _) = played(CLASSIC, game_of(10), "theirs");
    for file in ["learning.ron", "learning.ron.good"] {
        let (ours, _) = played(CLASSIC, game_of(10), "ours");
        fs::copy(theirs.path().join(file), ours.path().join(marked(file, MARKS[1]))).unwrap();
        let learning = load(ours.path()).state.learning;
        assert_eq!((learning.challenges.len(), learning.kept.newest_first().len()), (2, 2));
    }
}

#[test]
fn a_file_that_is_another_slots_or_no_save_is_left_alone() {
    let relaxed = Slot::Game(Shape::Four, Mode::Relaxed);
    let (theirs, their_state) = played(relaxed, SavedGame { mode_data: ModeData::Relaxed, ..game_of(50) }, "theirs");
    let (ours, our_state) = played(CLASSIC, game_of(10), "ours");
    let others = ["4x4-relaxed 2.ron", "4x4-relaxed 2.journal", "4x4 exported.ron", "4x4 notes.txt"];
    let [save, journal, export, notes] = others.map(|name| ours.path().join(name));
    fs::copy(theirs.path().join("4x4-relaxed.ron"), save).unwrap();
    fs::copy(theirs.path().join("4x4-relaxed.journal"), journal).unwrap();
    game_file::write(&export, &game_of(40)).unwrap();
    fs::write(notes, "mine").unwrap();

    assert_eq!(load(ours.path()).troubles, []);
    let (mut state, writer) = launch(ours.path());
    assert_eq!([&state[CLASSIC], &state[relaxed]], [&our_state[CLASSIC], &their_state[relaxed]]);
    play(&mut state[CLASSIC]);
    writer.save(CLASSIC, &state);
    drop(writer);
    assert!(others.iter().all(|name| ours.path().join(name).exists()));
}
