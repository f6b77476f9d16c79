//! What other programs do to the data folder, and what a kill leaves in it.

use std::fs;

use store::Trouble;
use tempfile::tempdir;

use super::*;

/// The save of a game of so many moves, played on another computer.
fn save_from_elsewhere(moves: usize) -> (Vec<u8>, Records) {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.make_moves(moves);
    let records = session.records();
    drop(session);
    (fs::read(folder.path().join("4x4.ron")).unwrap(), records)
}

fn is_told_of_merge(notice: &Notice) -> bool {
    matches!(notice, Notice::SaveTrouble(CLASSIC, Trouble::Replaced))
}

/// Copies files as a sync program does, or as they stand at a kill.
fn copy(from: &Path, names: &[&str], to: &Path) {
    names.iter().for_each(|name| _ = fs::copy(from.join(name), to.join(name)).unwrap());
}

/// The files that hold games in play, with their times.
fn saves_in(folder: &Path) -> Vec<(PathBuf, Vec<u8>, std::time::SystemTime)> {
    let names = Slot::saves().flat_map(|slot| [slot.file_name(), slot.file_name() + ".good", slot.journal_name()]);
    let read = |path: PathBuf| Some((path.clone(), fs::read(&path).ok()?, path.metadata().ok()?.modified().ok()?));
    names.filter_map(|name| read(folder.join(name))).collect()
}

const ALL_THREE: [&str; 3] = ["4x4.ron", "4x4.ron.good", "4x4.journal"];

#[test]
fn moves_that_are_only_in_the_journal_survive_another_computers_save_and_good_copy() {
    let [a, b, killed] = [(); 3].map(|()| tempdir().unwrap());
    let mut session = open(b.path());
    session.flush();
    session.make_moves(35);
    session.flush();
    copy(b.path(), &ALL_THREE, killed.path());
    open(a.path()).make_moves(2);
    copy(a.path(), &ALL_THREE[..2], killed.path());

    let mut reopened = open(killed.path());
    assert!(reopened.notices().iter().any(is_told_of_merge));
    assert_eq!((reopened.game().clone(), reopened.moves_in_history()), (session.game().clone(), vec![2]));
    assert_eq!((reopened.records().best_score, reopened.records().games), (session.records().best_score, 2));
    assert_eq!(reopened.relaunch().notices().len(), 0);
}

#[test]
fn a_launch_without_a_move_between_the_files_of_a_new_game_loses_neither_game() {
    let [a, b] = [(); 2].map(|()| tempdir().unwrap());
    open(b.path()).make_moves(30);
    copy(b.path(), &ALL_THREE[..2], a.path());
    let mut session = open(b.path());
    session.apply(PlayCommand::NewGame);
    session.apply(Command::Confirm);
    session.flush();
    session.make_moves(9);
    session.flush();

    copy(b.path(), &ALL_THREE[..1], a.path());
    let before = saves_in(a.path());
    drop(open(a.path()));
    assert_eq!(saves_in(a.path()), before);
    copy(b.path(), &ALL_THREE[1..], a.path());
    let mut synced = open(a.path());
    assert_eq!((synced.game().clone(), synced.moves_in_history()), (session.game().clone(), vec![30]));
    assert_eq!(synced.records().games, 2);
}

#[test]
fn a_launch_without_a_move_writes_no_save_on_a_new_day_or_after_a_kill_in_a_race() {
    for (mode, moves) in [(Mode::Daily, 0), (Mode::Daily, 10_000), (Mode::Sprint, 45), (Mode::Relaxed, 5)] {
        let ([played, killed], clock) = ([(); 2].map(|()| tempdir().unwrap()), TestClock::at("2026-03-09T12:00:00Z"));
        let mut session = clock.open(played.path());
        session.apply(PlayCommand::Resume(Shape::Four, mode));
        session.flush();
        session.make_moves(moves);
        session.flush();
        for (path, ..) in saves_in(played.path()) {
            fs::copy(&path, killed.path().join(path.file_name().unwrap())).unwrap();
        }
        let before = saves_in(killed.path());
        clock.pass(Duration::from_secs(86_400));
        clock.open(killed.path()).apply(PlayCommand::Resume(Shape::Four, mode));
        assert_eq!(saves_in(killed.path()), before, "{mode:?}");
    }
}

#[test]
fn a_new_computers_first_board_looks_older_than_any_game() {
    let [old, new] = [(); 2].map(|()| tempdir().unwrap());
    open(old.path()).make_moves(1);
    drop(open(new.path()));
    let (played, dealt) = (saves_in(old.path()), saves_in(new.path()));
    assert!(dealt.len() == 2 && dealt.iter().zip(played).all(|(dealt, played)| dealt.2 < played.2));
}

#[test]
fn a_save_replaced_under_the_window_lowers_no_record_and_loses_no_game() {
    for (ours, theirs) in [(40, 6), (6, 40)] {
        let folder = tempdir().unwrap();
        let (save, their_records) = save_from_elsewhere(theirs);
        let mut session = open(folder.path());
        session.make_moves(ours - 1);
        session.flush();
        fs::write(folder.path().join("4x4.ron"), save).unwrap();
        session.make_moves(1);
        let best = session.records().best_score.max(their_records.best_score);
        assert!(is_told_of_merge(&session.next_notice()));

        let mut session = session.relaunch();
        assert_eq!((session.records().best_score, session.records().games, session.game().moves()), (best, 2, 40));
        assert_eq!((session.notices().len(), session.moves_in_history()), (0, vec![6]));
    }
}

#[test]
fn a_save_replaced_after_the_last_move_is_merged_at_the_close_or_the_next_launch() {
    for is_open in [true, false] {
        let folder = tempdir().unwrap();
        let mut session = open(folder.path());
        session.make_moves(40);
        session.flush();
        let best = session.records().best_score;
        let session = is_open.then_some(session);
        fs::write(folder.path().join("4x4.ron"), save_from_elsewhere(6).0).unwrap();
        drop(session);

        let mut session = open(folder.path());
        assert_eq!(session.notices().iter().any(is_told_of_merge), !is_open);
        let mut games = [session.game().moves(), session.moves_in_history()[0]];
        games.sort_unstable();
        assert_eq!((session.records().best_score, session.records().games, games), (best, 2, [6, 40]));
    }
}

#[test]
fn an_older_state_of_our_own_save_changes_nothing() {
    for later_moves in [0, 10_000] {
        let folder = tempdir().unwrap();
        let path = folder.path().join("4x4.ron");
        open(folder.path()).make_moves(5);
        let older = fs::read(&path).unwrap();
        let mut session = open(folder.path());
        session.make_moves(later_moves);
        session.apply(PlayCommand::NewGame);
        session.apply(Command::Confirm);
        session.make_moves(3);
        session.flush();
        let state = session.play().state().clone();
        fs::write(&path, older).unwrap();
        let mut session = session.relaunch();
        assert_eq!((session.history().len(), session.play().state()), (1, &state));
    }
}

#[test]
fn a_save_that_was_unreadable_for_a_while_counts_no_game_twice() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("4x4.ron");
    open(folder.path()).make_moves(5);
    let save = fs::read_to_string(&path).unwrap();
    let mut session = open(folder.path());
    for text in [save.replace("version: 4", "version: 99"), save] {
        fs::write(&path, text).unwrap();
        session.make_moves(1);
        session.flush();
        session.poll();
    }
    assert!(session.play().save_warnings().is_empty());
    let session = session.relaunch();
    assert_eq!((session.records().games, session.game().moves()), (1, 7));
}

#[test]
fn files_that_cannot_be_read_at_the_launch_are_read_again_unasked_and_then_saved() {
    let folder = tempdir().unwrap();
    let learn = |session: &mut Session, lesson: &str| {
        session.play.edit_learning(|learning| learning.lessons.entry(lesson.to_owned()).or_default().add(true, true))
    };
    let mut earlier = open(folder.path());
    earlier.make_moves(5);
    learn(&mut earlier, "corner");
    drop(earlier);
    let obstacles = ["4x4.ron", "learning.ron"].map(|name| Obstacle::instead_of(folder.path().join(name)));

    let mut session = open(folder.path());
    session.flush();
    assert_eq!((session.game().moves(), session.play().save_warnings().len()), (0, 2));
    obstacles.into_iter().for_each(Obstacle::remove);
    session.poll_until(|session| session.game().moves() == 5 && session.play().save_warnings().is_empty());
    session.make_moves(30);
    learn(&mut session, "chain");
    let (records, session) = (session.records(), session.relaunch());
    assert_eq!((session.records(), session.play().state().learning.lessons.len()), (records, 2));
}

#[test]
fn a_removed_folder_is_written_again_whole_and_locked_again() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    let mut session = open(&data);
    session.allow_undo();
    session.make_moves(10_000);
    session.apply(PlayCommand::Practise(Practice { shape: Shape::Three, board: None, seed: Some(1) }));
    session.apply(PlayCommand::Resume(Shape::Five, Mode::Classic));
    session.flush();
    fs::remove_dir_all(&data).unwrap();
    session.make_moves(1);
    eventually(|| State::load(session.library().folders()).state == *session.play().state());
    assert!(open(&data).play().is_guest());
    assert_eq!(session.history().len(), 1);
}

#[test]
fn two_windows_that_both_had_the_lock_keep_both_games() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    let mut first = open(&data);
    first.make_moves(20);
    first.flush();
    fs::remove_dir_all(&data).unwrap();
    let mut second = open(&data);
    second.make_moves(7);
    first.make_moves(1);
    first.poll_until(|session| !session.play().save_warnings().is_empty());
    drop(second);
    assert!(is_told_of_merge(&first.next_notice()));
    let mut session = first.relaunch();
    assert_eq!((session.game().moves(), session.moves_in_history()), (21, vec![7]));
}

#[test]
fn a_history_that_is_ahead_of_the_save_is_caught_up_with() {
    for moves_saved in [0, 30] {
        let folder = tempdir().unwrap();
        open(folder.path()).make_moves(moves_saved);
        let paths = ["4x4.ron", "4x4.ron.good"].map(|name| folder.path().join(name));
        let behind = fs::read(&paths[0]).unwrap();
        let mut session = open(folder.path());
        session.make_moves(10_000);
        let ended = session.play().state().clone();
        drop(session);
        paths.iter().for_each(|path| fs::write(path, &behind).unwrap());

        let mut session = open(folder.path());
        assert_eq!((session.history().len(), session.play().state()), (1, &ended));
    }
}

#[test]
fn a_game_that_ended_just_before_a_kill_reaches_the_history() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join("history");
    fs::write(&obstacle, "in the way").unwrap();
    open(folder.path()).make_moves(10_000);
    fs::remove_file(obstacle).unwrap();
    let mut session = open(folder.path());
    assert_eq!((session.moves_in_history(), session.records().games), (vec![session.game().moves()], 1));
}

#[test]
fn records_that_were_reset_in_mid_game_agree_with_each_other() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.make_moves(30);
    session.apply(Command::ResetRecords(Shape::Four, Mode::Classic));
    let mut session = session.relaunch();
    assert_eq!(session.records(), Records::default());
    session.make_moves(1);
    assert_eq!((session.records().games, session.records().best_score), (1, session.game().score()));
}

#[test]
fn an_export_or_a_backup_refuses_the_data_folders_own_files() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.make_moves(5);
    let game = Box::new(session.play().current().clone());
    let path = folder.path().join("history/../4X4.ron");
    fs::create_dir(folder.path().join("history")).unwrap();
    for command in [LibraryCommand::Export(game, path.clone()), LibraryCommand::BackUp(path)] {
        session.apply(command);
        let notice = session.next_notice();
        assert!(
            matches!(&notice, Notice::Failed(failure) if matches!(*failure.cause, Cause::File(store::Fault::OwnFile)))
        );
    }
}

#[test]
fn a_save_that_becomes_readable_again_is_not_said_to_have_changed() {
    let folder = tempdir().unwrap();
    let (path, (save, _)) = (folder.path().join("4x4.ron"), save_from_elsewhere(6));
    fs::create_dir(&path).unwrap();
    let mut session = open(folder.path());
    assert_eq!(session.play().save_warnings().len(), 1);
    fs::write(folder.path().join("mended"), save).unwrap();
    session.flush();
    fs::remove_dir(&path).unwrap();
    fs::rename(folder.path().join("mended"), &path).unwrap();
    assert!(matches!(session.next_notice(), Notice::SaveReadable(CLASSIC)));
    assert_eq!((session.game().moves(), session.play().save_warnings().len()), (6, 0));
}
