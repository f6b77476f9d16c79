//! Work in flight, closing the window, and workers that fail.

use std::fs;
use std::sync::mpsc;

use rules::testing::random_game;
use store::{Backup, Fault};
use tempfile::tempdir;

use super::*;

const PAST_GAMES: usize = 40;

fn with_history(folder: &Path) -> Session {
    let session = open(folder);
    for seed in 0..PAST_GAMES as u64 {
        session.play.writer().archive(&SavedGame::new(random_game(Shape::Four, seed, 20), seed, GameKind::Ordinary));
    }
    session
}

fn read_backup(path: &Path) -> Backup {
    Backup::read(path, &mut |_| Ok(()), |_| Ok(())).unwrap()
}

impl Session {
    fn close_and_wait(&mut self) -> Option<Closing> {
        self.apply(CloseCommand::Request);
        self.poll_until(|session| !matches!(session.closing(), Some(Closing::Waiting { .. })));
        self.closing().cloned()
    }
}

#[test]
fn closing_waits_for_a_backup_an_export_and_a_restore() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    let [backup, export] = ["backup.ron", "game.vrs"].map(|name| here.path().join(name));
    let mut session = with_history(here.path());
    session.make_moves(5);
    session.apply(LibraryCommand::BackUp(backup.clone()));
    session.apply(LibraryCommand::Export(Box::new(session.play().current().clone()), export.clone()));
    assert_eq!(session.library().work().map(|work| work.task).collect::<Vec<_>>(), [Task::BackUp, Task::Export]);
    assert_eq!((session.close_and_wait(), session.library().work().count()), (Some(Closing::Ready), 0));
    assert!(read_backup(&backup).past_games == PAST_GAMES && export.exists());

    for is_asked in [true, false] {
        let folder = there.path().join(is_asked.to_string());
        let mut session = open(&folder);
        session.apply(LibraryCommand::CheckBackup(backup.clone()));
        session.poll_until(|session| session.library().checked_backup().is_some());
        session.apply(LibraryCommand::Restore);
        if is_asked {
            assert_eq!(session.close_and_wait(), Some(Closing::Ready));
        }
        let mut session = session.relaunch();
        assert_eq!((session.game().moves(), session.history().len()), (5, PAST_GAMES));
    }
}

#[test]
fn work_shows_its_progress_and_closing_anyway_leaves_the_old_file() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("backup.ron");
    fs::write(&path, "old").unwrap();
    let mut session = open(&folder.path().join("data"));
    let target = path.clone();
    session.library.start(Task::BackUp, move |_, watch| {
        let pause = |_: &f32| std::thread::sleep(Duration::from_millis(1));
        let endless = |_: &mut fs::File| std::iter::repeat(0.5).inspect(pause).try_for_each(&mut *watch);
        assert_eq!(support::atomic::write_with(&target, endless), Err(Fault::Cancelled));
        Ok(Vec::new())
    });
    session.apply(CloseCommand::Request);
    session.poll_until(|session| {
        session.closing() == Some(&Closing::Waiting { is_slow: true })
            && session.library().work().eq([Work { task: Task::BackUp, share: Some(0.5) }])
    });
    session.apply(CloseCommand::Anyway);
    assert_eq!(session.closing(), Some(&Closing::Ready));
    drop(session);
    assert_eq!((fs::read(path).unwrap(), fs::read_dir(folder.path()).unwrap().count()), (b"old".to_vec(), 2));
}

#[test]
fn closing_with_unsaved_moves_asks_and_can_save_them_elsewhere() {
    let folder = tempdir().unwrap();
    let mut session = open(&folder.path().join("data"));
    let _obstacle = Obstacle::before_saves(&mut session);
    fs::write(session.library().folders().history(), "in the way").unwrap();
    session.make_moves(4);
    session.apply(PlayCommand::NewGame);
    session.apply(Command::Confirm);
    session.make_moves(9);
    assert!(matches!(session.close_and_wait(), Some(Closing::Unsaved(_))));

    session.apply(CloseCommand::SaveElsewhere(folder.path().join("no such folder/rescue.ron")));
    assert_eq!(session.close_and_wait(), None);
    assert!(matches!(session.notices()[..], [Notice::Failed(_)]));

    let rescue = folder.path().join("rescue.ron");
    session.apply(CloseCommand::SaveElsewhere(rescue.clone()));
    assert_eq!(session.close_and_wait(), Some(Closing::Ready));
    let rescued = read_backup(&rescue);
    assert_eq!((&rescued.state, rescued.past_games), (session.play().state(), 1));
}

#[test]
fn when_the_system_ends_the_program_it_finishes_its_work_and_asks_nothing() {
    for can_save in [true, false] {
        let folder = tempdir().unwrap();
        let [backup, nowhere] = ["backup.ron", "no such folder/backup.ron"].map(|name| folder.path().join(name));
        let mut session = open(&folder.path().join("data"));
        let _obstacle = (!can_save).then(|| Obstacle::before_saves(&mut session));
        session.make_moves(9);
        [backup.clone(), nowhere].into_iter().for_each(|path| session.apply(LibraryCommand::BackUp(path)));
        session.apply(CloseCommand::Unasked);
        session.poll_until(|session| !matches!(session.closing(), Some(Closing::Waiting { .. })));
        assert_eq!((session.closing(), &read_backup(&backup).state), (Some(&Closing::Ready), session.play().state()));
    }
}

#[test]
fn closing_goes_on_by_itself_once_there_is_room_again() {
    let folder = tempdir().unwrap();
    let mut session = open(&folder.path().join("data"));
    let obstacle = Obstacle::before_saves(&mut session);
    session.make_moves(9);
    assert!(matches!(session.close_and_wait(), Some(Closing::Unsaved(_))));
    obstacle.remove();
    session.poll_until(|session| session.closing() == Some(&Closing::Ready));
    assert_eq!(&State::load(session.library().folders()).state, session.play().state());
}

#[test]
fn what_is_held_back_by_a_file_that_cannot_be_opened_is_unsaved_at_the_close() {
    for slot in [CLASSIC, Slot::Learning, Slot::Settings] {
        let folder = tempdir().unwrap();
        let path = folder.path().join(slot.file_name());
        fs::write(&path, "(version: 99)").unwrap();
        let mut session = open(folder.path());
        assert_eq!(session.close_and_wait(), Some(Closing::Ready));

        let mut session = session.relaunch();
        session.make_moves(9);
        session.allow_undo();
        session.apply(AnalysisCommand::Keep("mine".to_owned()));
        let failure = store::SaveFailure { path, fault: Fault::Newer(99) };
        assert_eq!(
            (session.close_and_wait(), session.play().save_warnings().len()),
            (Some(Closing::Unsaved(failure)), 1)
        );
    }
}

#[test]
fn a_worker_that_panics_is_reported_and_the_game_goes_on() {
    let folder = tempdir().unwrap();
    let (wake, woken) = mpsc::channel();
    let mut session = Session::open(launch(folder.path()), Arc::new(move || _ = wake.send(())));
    session.library.start(Task::Export, |_, _| panic!("planted by a test"));
    woken.recv().unwrap();
    assert!(matches!(session.next_notice(), Notice::WorkerFailed));
    session.poll_until(|session| session.library().work().count() == 0);
    session.make_moves(3);
    assert_eq!(session.relaunch().game().moves(), 3);
}
