//! The journal, and the states that a kill can leave between two writes.

use rules::{Board, Game};

use super::*;
use crate::slots::journal;

fn with_game(state: &mut State, game: Game) -> Slot {
    let saved = SavedGame::new(game, 1, GameKind::Ordinary);
    let slot = Slot::of(&saved).unwrap();
    state[slot].game = Some(saved);
    slot
}

#[test]
fn a_move_after_the_first_costs_the_same_bytes_at_any_length_of_game() {
    let mut long = Save { game: Some(SavedGame::deal(Shape::Six, 1, GameKind::Ordinary)), ..Save::default() };
    (0..800).for_each(|_| play(&mut long));
    let costs = [10, 800].map(|moves| {
        let folder = tempfile::tempdir().unwrap();
        let (mut state, writer) = launch(folder.path());
        let mut game = long.game.clone().unwrap().game;
        game.truncate(moves);
        let slot = with_game(&mut state, game);
        state[slot].count();
        writer.save(slot, &state);
        writer.barrier().wait();
        let save = fs::read(folder.path().join("6x6.ron")).unwrap();
        let lengths = [(); 6].map(|()| {
            play(&mut state[slot]);
            writer.save(slot, &state);
            writer.barrier().wait();
            fs::metadata(folder.path().join("6x6.journal")).unwrap().len()
        });
        assert_eq!((fs::read(folder.path().join("6x6.ron")).unwrap(), load(folder.path()).state), (save, state));
        lengths[5] - lengths[0]
    });
    assert!(costs.iter().all(|&bytes| bytes < 800), "{costs:?}");
}

#[test]
fn a_journal_cut_at_any_byte_gives_the_moves_before_the_cut_and_is_played_on_from() {
    let (folder, copy) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (mut state, writer) = launch(folder.path());
    with_game(&mut state, Game::deal(Shape::Four, Dealer::new(1)));
    let mut states = Vec::new();
    for _ in 0..4 {
        writer.save(CLASSIC, &state);
        writer.barrier().wait();
        states.push(state.clone());
        play(&mut state[CLASSIC]);
    }
    copy_folder(folder.path(), copy.path());
    let journal = fs::read_to_string(folder.path().join("4x4.journal")).unwrap();
    for cut in 0..journal.len() - 20 {
        fs::write(copy.path().join("4x4.journal"), &journal[..cut]).unwrap();
        let Loaded { state, troubles, .. } = load(copy.path());
        let entries = journal[..=cut].matches('\n').count().saturating_sub(2);
        assert_eq!((&state, troubles), (&states[entries], Vec::new()), "cut at {cut}");
    }
    let (mut state, writer) = launch(copy.path());
    play(&mut state[CLASSIC]);
    writer.save(CLASSIC, &state);
    writer.barrier().wait();
    assert_eq!(load(copy.path()).state, state);
}

#[test]
fn a_new_save_beside_the_old_copy_or_journal_opens_as_itself() {
    let (folder, before) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (mut state, writer) = launch(folder.path());
    with_game(&mut state, random_game(Shape::Four, 1, 30));
    for _ in 0..2 {
        play(&mut state[CLASSIC]);
        writer.save(CLASSIC, &state);
        writer.barrier().wait();
    }
    copy_folder(folder.path(), before.path());
    state[CLASSIC].reset_records();
    writer.save(CLASSIC, &state);
    drop(writer);
    for written in ["4x4.ron", "4x4.ron.good"] {
        fs::copy(folder.path().join(written), before.path().join(written)).unwrap();
        let loaded = load(before.path());
        assert_eq!((&loaded.state, loaded.troubles), (&state, Vec::new()));
    }
}

#[test]
fn a_clean_close_leaves_every_move_in_the_save_however_large_that_is() {
    let folder = tempfile::tempdir().unwrap();
    let (mut state, writer) = launch(folder.path());
    with_game(&mut state, random_game(Shape::Four, 1, 30));
    let game_ids = (0..4000).map(|number| GameId(u64::MAX - number)).collect();
    state[CLASSIC].records.merge(Records { game_ids, ..Records::default() });
    for _ in 0..2 {
        play(&mut state[CLASSIC]);
        writer.save(CLASSIC, &state);
        writer.barrier().wait();
    }
    drop(writer);
    assert!(fs::metadata(folder.path().join("4x4.ron")).unwrap().len() > 64 << 10);
    assert_eq!((folder.path().join("4x4.journal").exists(), load(folder.path()).state), (false, state));
}

#[test]
fn an_undo_stays_undone_whichever_files_a_kill_leaves() {
    let (folder, killed) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (mut state, writer) = launch(folder.path());
    with_game(&mut state, random_game(Shape::Four, 1, 30));
    writer.save(CLASSIC, &state);
    writer.barrier().wait();
    state[CLASSIC].game.as_mut().unwrap().take_back(20, false);
    play(&mut state[CLASSIC]);
    writer.save(CLASSIC, &state);
    writer.barrier().wait();
    copy_folder(folder.path(), killed.path());
    drop(writer);
    for written in ["lock", "4x4.ron", "4x4.ron.good"] {
        fs::copy(folder.path().join(written), killed.path().join(written)).unwrap();
        let loaded = load(killed.path());
        assert_eq!((&loaded.state, loaded.troubles), (&state, Vec::new()));
    }
}

#[test]
fn a_migration_stopped_after_any_write_opens_whole() {
    for (sample, version) in [("formats/v1/played", 1), ("formats/v2", 2), ("formats/v3", 3)] {
        let (done, halfway) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        [&done, &halfway].iter().for_each(|folder| copy_folder(&data(sample), folder.path()));
        let (mut state, writer) = launch(done.path());
        let read = |folder: &Path, name: &str| fs::read_to_string(folder.join(name)).unwrap();
        for slot in Slot::saves().filter(|slot| data(sample).join(slot.file_name()).exists()) {
            let (name, mut expected) = (slot.file_name(), state.clone());
            state[slot].records.best_score += 4;
            writer.save(slot, &state);
            writer.barrier().wait();
            // Only a journal of version 2 needs the save as it was.
            let old = Some(format!("{name}.v{version}")).filter(|old| done.path().join(old).exists());
            let kept = old.as_ref().map(|old| read(done.path(), old));
            assert_eq!(kept, (version == 2).then(|| read(&data(sample), &name)));
            assert!(read(done.path(), &name).contains("version: 4"));
            for written in old.into_iter().chain([name.clone(), name.clone() + ".good"]) {
                if written == name {
                    expected = state.clone();
                }
                fs::write(halfway.path().join(&written), read(done.path(), &written)).unwrap();
                let loaded = load(halfway.path());
                assert_eq!((&loaded.state, loaded.troubles), (&expected, Vec::new()));
            }
        }
    }
}

/// The sample's 4×4 game has all its six moves in its journal.
#[test]
fn a_migration_orphans_no_journal_that_arrives_later() {
    let folder = tempfile::tempdir().unwrap();
    let bring = |name: &str| fs::copy(data("formats/v2").join(name), folder.path().join(name)).unwrap();
    bring("4x4.ron");
    let (mut state, writer) = launch(folder.path());
    with_game(&mut state, random_game(Shape::Four, 1, 30));
    writer.save(CLASSIC, &state);
    drop(writer);
    bring("4x4.journal");
    assert_eq!(load(folder.path()).troubles, [(CLASSIC, Trouble::Replaced)]);
    let (state, writer) = launch(folder.path());
    writer.barrier().wait();
    let past: Vec<_> = list(writer.history()).games.iter().map(|row| row.moves).collect();
    assert_eq!((past, state[CLASSIC].records.best_score), (vec![6], 20));
}

#[test]
fn an_old_journal_without_its_save_is_kept_aside_and_gives_its_records_until_the_save_comes() {
    let folder = tempfile::tempdir().unwrap();
    let bring = |name: &str| fs::copy(data("formats/v2").join(name), folder.path().join(name)).unwrap();
    bring("4x4.journal");
    let Loaded { state, troubles, .. } = load(folder.path());
    let [(CLASSIC, Trouble::Journal { aside, fault: JournalFault::Orphaned })] = &troubles[..] else {
        panic!("{troubles:?}")
    };
    drop(launch(folder.path()));
    assert_eq!(fs::read(aside).unwrap(), fs::read(data("formats/v2/4x4.journal")).unwrap());
    assert_eq!((state[CLASSIC].records.best_score, load(folder.path()).troubles), (20, Vec::new()));
    bring("4x4.ron");
    assert_eq!(load(folder.path()).state[CLASSIC].game.as_ref().unwrap().game.moves(), 6);
}

#[derive(Clone, Copy, Debug)]
enum Edit {
    Move,
    Undo(usize),
    Assist,
    Finish,
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_journal_reads_back_as_every_state_that_was_written(
        start in 0..300usize,
        batches in proptest::collection::vec(proptest::collection::vec(prop_oneof![
            8 => Just(Edit::Move), 2 => (1..300usize).prop_map(Edit::Undo), 1 => Just(Edit::Assist), 1 => Just(Edit::Finish),
        ], 1..5), 1..12),
    ) {
        let mut board = vec![0; 36];
        board[0] = 1;
        let game = Game::from_position(Board::from_exponents(Shape::Six, &board).unwrap());
        let mut first = Save { game: Some(SavedGame::new(game, 1, GameKind::Ordinary)), ..Save::default() };
        (0..start).for_each(|_| play(&mut first));
        let (mut written, mut text) = (first.clone(), journal::start(&first, 7));
        for batch in batches {
            let mut save = written.clone();
            for edit in batch {
                let saved = save.game.as_mut().unwrap();
                match edit {
                    Edit::Move => play(&mut save),
                    Edit::Undo(moves) if moves <= saved.game.moves() => {
                        saved.future = Some(saved.line().clone());
                        saved.game.truncate(saved.game.moves() - moves);
                        saved.undos += moves as u32;
                    }
                    Edit::Undo(_) => {}
                    Edit::Assist => saved.kind = GameKind::Assisted,
                    Edit::Finish => saved.goal_answer = Some(GoalAnswer::Finish),
                }
            }
            text += &journal::entry(&written, &save).unwrap();
            written = save;
            let read = journal::read(&text, Slot::Game(Shape::Six, Mode::Classic), |_| None).unwrap();
            prop_assert_eq!((read.fault, &read.save), (None, &written));
        }
    }
}
