//! Backing up, and restoring without losing what was there.

use std::fs;

use tempfile::tempdir;

use super::*;

impl Session {
    pub(super) fn back_up_and_wait(&mut self, file: &Path) -> Notice {
        self.apply(LibraryCommand::BackUp(file.to_owned()));
        self.next_notice()
    }

    pub(super) fn restore_and_wait(&mut self, file: &Path) {
        self.library.check_backup(file.to_owned());
        self.poll_until(|session| session.library().checked_backup().is_some());
        self.apply(LibraryCommand::Restore);
        assert!(matches!(self.next_notice(), Notice::Restored(_)));
    }
}

#[test]
fn a_backup_moves_everything_and_a_damaged_one_changes_nothing() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    let file = here.path().join("backup.ron");
    let mut old = open(here.path());
    old.allow_undo();
    old.make_moves(10_000);
    old.apply(PlayCommand::NewGame);
    old.make_moves(8);
    // This ends the lost game's review, which would go on changing what is compared.
    let mut old = old.relaunch();
    old.back_up_and_wait(&file);

    let mut new = open(there.path());
    new.make_moves(3);
    let text = fs::read_to_string(&file).unwrap();
    fs::write(here.path().join("cut.ron"), &text[..text.len() - 40]).unwrap();
    new.library.check_backup(here.path().join("cut.ron"));
    assert!(new.next_notice().is_warning() && new.library().checked_backup().is_none() && new.game().moves() == 3);

    new.restore_and_wait(&file);
    let mut new = new.relaunch();
    assert_eq!(new.play().state(), old.play().state());
    let history = new.history();
    assert!(history.contains(&old.history()[0]) && history.iter().any(|displaced| displaced.moves == 3));
}

#[test]
fn playing_on_from_a_backup_leaves_the_later_game_in_the_history() {
    for later_moves in [10, 10_000] {
        let folder = tempdir().unwrap();
        let file = folder.path().join("backup.ron");
        let mut session = open(folder.path());
        session.make_moves(8);
        session.back_up_and_wait(&file);
        session.make_moves(later_moves);
        let later = session.game().moves();

        session.restore_and_wait(&file);
        session.make_moves(1);
        session.apply(PlayCommand::NewGame);
        session.apply(Command::Confirm);
        assert_eq!(session.moves_in_history(), [9, later]);
    }
}

#[test]
fn two_endings_of_one_game_both_stay_however_often_they_are_restored() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    let file = here.path().join("backup.ron");
    let (mut first, mut second) = (open(here.path()), open(there.path()));
    first.make_moves(8);
    first.back_up_and_wait(&file);
    second.restore_and_wait(&file);
    for (session, moves) in [(&mut first, 2), (&mut second, 5)] {
        session.make_moves(moves);
        session.apply(PlayCommand::NewGame);
        session.apply(Command::Confirm);
    }
    first.back_up_and_wait(&file);
    for _ in 0..2 {
        second.restore_and_wait(&file);
        assert_eq!(second.moves_in_history(), [10, 13]);
    }
}

#[test]
fn a_backup_leaves_the_boards_modes_and_settings_that_it_never_had() {
    for sample in ["v1/played", "v2"] {
        let folder = tempdir().unwrap();
        let mut session = open(folder.path());
        session.set_preferences(Settings { language: Some("de".to_owned()), ..session.settings().clone() });
        let mut own = vec![(Shape::Three, Mode::Relaxed), (Shape::TwoByFour, Mode::Classic)];
        own.extend((sample != "v2").then_some((Shape::Four, Mode::Daily)));
        for &(shape, mode) in &own {
            session.apply(PlayCommand::Resume(shape, mode));
            session.make_moves(8);
        }
        let before = session.play().state().clone();
        session.restore_and_wait(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/formats/{sample}/backup.ron")),
        );
        let session = session.relaunch();
        let after = session.play().state();
        assert!(own.into_iter().map(|(shape, mode)| Slot::Game(shape, mode)).all(|slot| after[slot] == before[slot]));
        assert!(after[CLASSIC].records.games > 0);
        assert_eq!(after.settings.language == before.settings.language, sample != "v2");
    }
}

#[test]
fn a_backup_names_the_save_that_it_could_not_read() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("5x5.ron")).unwrap();
    let notice = open(folder.path()).back_up_and_wait(&folder.path().join("backup.ron"));
    assert!(
        notice.is_warning()
            && matches!(&notice, Notice::BackedUp { files, .. } if *files == [Slot::Game(Shape::Five, Mode::Classic)]),
        "{notice:?}"
    );
}

#[test]
fn a_restore_brings_a_deleted_position_back_once_and_deletes_none() {
    let folder = tempdir().unwrap();
    let [with, without] = ["with.ron", "without.ron"].map(|name| folder.path().join(name));
    let mut session = open(folder.path());
    session.apply(AnalysisCommand::Keep("mine".to_owned()));
    assert!(matches!(session.next_notice(), Notice::Kept(_)));
    session.back_up_and_wait(&with);
    session.apply(AnalysisCommand::Discard(session.play().learning().kept.named("mine").unwrap()));
    session.back_up_and_wait(&without);
    for backup in [&with, &with, &without] {
        session.restore_and_wait(backup);
        session = session.relaunch();
        let names: Vec<_> = session.play().learning().kept.newest_first().iter().map(|(_, kept)| &kept.name).collect();
        assert_eq!(names, ["mine"]);
    }
}
