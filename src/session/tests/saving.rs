//! What comes back after a relaunch, whatever happened to the files.

use std::fs;

use rules::Direction::Left;
use store::{Fault, Trouble};
use tempfile::tempdir;

use super::*;

#[test]
fn finishing_at_the_goal_stores_the_best_score_and_the_goal() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), "aa00 0000 0000 0000");
    session.apply(PlayCommand::Slide(Left));
    session.apply(PlayCommand::AnswerGoal(GoalAnswer::Finish));
    let mut session = session.relaunch();
    session.make_moves(1);
    assert_eq!((session.play().phase(), session.game().moves()), (Phase::Finished, 1));
    assert_eq!((session.records().best_score, session.records().goals, session.history().len()), (2048, 1, 1));
}

#[test]
fn keeping_going_survives_a_relaunch() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), "aa00 aa00 0000 0000");
    session.apply(PlayCommand::Slide(Left));
    session.apply(PlayCommand::AnswerGoal(GoalAnswer::KeepGoing));
    let mut session = session.relaunch();
    assert_eq!(session.play().phase(), Phase::Playing);
    session.make_moves(3);
    assert!(!session.board_events().contains(&BoardEvent::GoalReached));
    assert_eq!(session.records().goals, 1);
}

#[test]
fn a_lost_game_can_be_undone_after_a_relaunch_and_counts_once() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.allow_undo();
    session.make_moves(10_000);
    let mut session = session.relaunch();
    assert!(session.board().is_over());
    session.apply(PlayCommand::Undo);
    assert!(!session.board().is_over());
    session.make_moves(10_000);
    assert!(!session.play().can_undo());
    let score = session.game().score();
    session.apply(PlayCommand::NewGame);
    assert_eq!((session.records().games, session.history().iter().map(|game| game.score).collect()), (1, vec![score]));
}

#[test]
fn a_damaged_save_opens_from_its_good_copy_and_is_kept_aside() {
    type Damage = fn(&[u8]) -> Vec<u8>;
    let damages: [Damage; 4] = [
        |text| text[..text.len() / 2].to_vec(),
        |_| Vec::new(),
        |text| text.iter().map(|byte| byte ^ 0x55).collect(),
        |text| String::from_utf8_lossy(text).replace("    score: ", "    score: 1").into_bytes(),
    ];
    for damage in damages {
        let folder = tempdir().unwrap();
        let mut session = open(folder.path());
        session.make_moves(20);
        let good = session.board();
        drop(session);
        let path = folder.path().join("4x4.ron");
        let damaged = damage(&fs::read(&path).unwrap());
        fs::write(&path, &damaged).unwrap();

        let mut session = open(folder.path());
        assert_eq!(session.board(), good);
        assert!(matches!(session.notices()[..], [Notice::SaveTrouble(_, Trouble::Damaged { recovered: true, .. })]));
        let mut session = session.relaunch();
        assert_eq!((session.board(), session.notices().len()), (good, 0));
        let mut files = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
        assert_eq!(fs::read(files.find(|path| path.to_string_lossy().contains("damaged")).unwrap()).unwrap(), damaged);
    }
}

#[test]
fn a_save_that_notepad_saved_again_opens_as_before() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.make_moves(20);
    let state = session.play().state().clone();
    drop(session);
    let path = folder.path().join("4x4.ron");
    let text = format!("\u{FEFF}{}", fs::read_to_string(&path).unwrap().replace('\n', "\r\n"));
    for bytes in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        fs::write(&path, bytes).unwrap();
        let mut session = open(folder.path());
        assert_eq!((session.notices().len(), session.play().state()), (0, &state));
    }
}

#[test]
fn a_save_from_a_newer_version_is_never_overwritten() {
    let folder = tempdir().unwrap();
    open(folder.path()).make_moves(5);
    let path = folder.path().join("4x4.ron");
    let newer = fs::read_to_string(&path).unwrap().replace("version: 4", "version: 5");
    fs::write(&path, &newer).unwrap();
    let mut session = open(folder.path());
    session.make_moves(5);
    assert!(matches!(
        &session.play().save_warnings()[..],
        [Notice::SaveTrouble(_, Trouble::Untouchable(Fault::Newer(5)))]
    ));
    assert_eq!(session.relaunch().moves_in_history(), [5]);
    assert_eq!(fs::read_to_string(&path).unwrap(), newer);
}

#[test]
fn when_writing_fails_play_goes_on_and_saving_resumes() {
    let folder = tempdir().unwrap();
    let mut session = open(&folder.path().join("data"));
    session.make_moves(5);
    let obstacle = Obstacle::before_saves(&mut session);
    session.make_moves(5);
    session.poll_until(|session| !session.play().save_warnings().is_empty());
    assert_eq!(session.game().moves(), 10);
    obstacle.remove();
    session.poll_until(|session| session.play().save_warnings().is_empty());
    assert_eq!(State::load(session.library().folders()).state[CLASSIC], session.play().state()[CLASSIC]);
}

#[test]
fn a_second_window_waits_and_then_goes_on_from_the_first() {
    let folder = tempdir().unwrap();
    let mut first = open(folder.path());
    first.make_moves(5);
    first.flush();
    let mut second = open(folder.path());
    first.make_moves(20);
    second.make_moves(3);
    second.apply(PlayCommand::NewGame);
    assert!(second.play().is_locked() && second.game().moves() == 5);

    let state = first.play().state().clone();
    drop(first);
    second.poll_until(|session| !session.play().is_guest());
    assert_eq!(second.play().state(), &state);
    second.make_moves(1);
    assert_eq!(second.relaunch().game().moves(), 26);
}

#[test]
fn a_second_windows_practice_game_is_not_lost() {
    let folder = tempdir().unwrap();
    let mut first = open(folder.path());
    let mut second = open(folder.path());
    second.apply(PlayCommand::Practise(Practice { shape: Shape::Three, board: None, seed: Some(1) }));
    second.make_moves(4);
    second.flush();
    assert_eq!(
        first.history().iter().map(|game| (game.kind, game.moves)).collect::<Vec<_>>(),
        [(GameKind::Practice, 4)]
    );
}

#[test]
fn what_a_second_window_learns_and_chooses_is_kept_whichever_closes_first() {
    for second_closes_first in [true, false] {
        let folder = tempdir().unwrap();
        let mut windows = [open(folder.path()), open(folder.path())];
        for (session, lesson) in windows.iter_mut().zip(["corner", "chain"]) {
            session
                .play
                .edit_learning(|learning| learning.lessons.entry(lesson.to_owned()).or_default().add(true, true));
            match session.play.is_guest() {
                true => session.apply(Command::SetSprintTarget(Shape::Four, Shape::Four.goal())),
                false => session.allow_undo(),
            }
            session.flush();
        }
        if second_closes_first {
            windows.reverse();
        }
        drop(windows);
        let State { learning, settings, .. } = State::load(&Folders::within(folder.path())).state;
        assert_eq!((learning.lessons.len(), settings.sprint_targets.len(), settings.undo), (2, 1, true));
    }
}

#[test]
fn a_second_windows_practice_game_is_in_the_history_once_whatever_is_undone() {
    let folder = tempdir().unwrap();
    let (_first, mut second) = (open(folder.path()), open(folder.path()));
    second.apply(PlayCommand::Practise(Practice { shape: Shape::Five, board: None, seed: Some(1) }));
    for _ in 0..3 {
        second.make_moves(4);
        second.flush();
        (0..2).for_each(|_| second.apply(PlayCommand::Undo));
    }
    second.make_moves(3);
    assert_eq!(second.moves_in_history(), [9]);
}

#[test]
fn each_size_keeps_its_game_and_a_launch_reopens_the_last() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.make_moves(7);
    let four = session.game().clone();
    session.apply(PlayCommand::Resume(Shape::Six, Mode::Classic));
    session.make_moves(9);
    let six = session.game().clone();
    let mut session = session.relaunch();
    assert_eq!(session.game(), &six);
    session.apply(PlayCommand::Resume(Shape::Four, Mode::Classic));
    assert_eq!(session.game(), &four);
}

#[test]
fn a_second_window_keeps_its_size_when_it_takes_over() {
    let folder = tempdir().unwrap();
    let first = open(folder.path());
    let mut second = Session::open(Launch { shape: Some(Shape::Five), ..launch(folder.path()) }, Arc::new(|| {}));
    drop(first);
    second.poll_until(|session| !session.play().is_guest());
    assert_eq!(second.game().shape(), Shape::Five);
}

#[test]
fn saves_that_appear_after_the_launch_are_opened_and_not_overwritten() {
    let folder = tempdir().unwrap();
    let (drive, mount_point) = (folder.path().join("drive"), folder.path().join("mounted"));
    let mut earlier = open(&drive);
    earlier.make_moves(30);
    let saved = earlier.play().state()[CLASSIC].clone();
    drop(earlier);

    fs::write(&mount_point, "in the way").unwrap();
    let mut session = open(&mount_point);
    session.make_moves(4);
    session.poll_until(|session| !session.play().save_warnings().is_empty());
    // The writer tries again a second after this.
    session.flush();
    fs::remove_file(&mount_point).unwrap();
    fs::rename(&drive, &mount_point).unwrap();
    assert!(matches!(session.next_notice(), Notice::SaveTrouble(CLASSIC, Trouble::Replaced)));
    assert_eq!((session.moves_in_history(), session.play().save_warnings().len()), (vec![4], 0));
    assert_eq!((&session.play().state()[CLASSIC].game, session.records().games), (&saved.game, 2));
}

#[test]
fn a_history_that_cant_be_written_holds_back_only_the_save_that_has_its_game() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join("history");
    fs::write(&obstacle, "in the way").unwrap();
    let mut session = open(folder.path());
    session.make_moves(6);
    session.flush();
    session.apply(PlayCommand::NewGame);
    session.apply(Command::Confirm);
    session.apply(PlayCommand::Resume(Shape::Five, Mode::Classic));
    session.make_moves(3);
    session.flush();
    let moves_on_disk =
        |size| State::load(&Folders::within(folder.path())).state.game(size, Mode::Classic).unwrap().game.moves();
    assert_eq!([Shape::Four, Shape::Five].map(moves_on_disk), [6, 3]);
    session.poll();
    assert!(matches!(&session.play().save_warnings()[..], [Notice::SavingFails(failure)] if failure.path == obstacle));

    fs::remove_file(obstacle).unwrap();
    assert_eq!((session.moves_in_history(), moves_on_disk(Shape::Four)), (vec![6], 0));
}
