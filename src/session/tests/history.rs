//! The history, replays, reviews and imports.

use tempfile::tempdir;

use super::*;

const REPLAY: &str = include_str!("../../../tests/data/replays/3x3.vrs");

#[test]
fn deleting_a_game_lowers_no_record_and_is_final() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.make_moves(10_000);
    let (records, id) = (session.records(), session.history()[0].id);
    session.library.delete(id);
    session.apply(PlayCommand::NewGame);
    eventually(|| session.history().is_empty());
    assert_eq!(session.records(), records);
}

#[test]
fn an_import_is_kept_once_and_counts_for_nothing() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    for _ in 0..2 {
        session.replay = None;
        session.library.import_text(Attempt::Paste, REPLAY.to_owned());
        session.poll_until(|session| session.replay.is_some());
    }
    assert_eq!(
        session.history().iter().map(|game| (game.kind, game.score)).collect::<Vec<_>>(),
        [(GameKind::Imported, 412)]
    );
    assert_eq!(session.play().records(Shape::Three, Mode::Classic), &Records::default());
}

#[test]
fn a_bad_import_gives_one_line_and_changes_nothing() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.library.import_text(Attempt::Paste, "4x4-1_00000g010".to_owned());
    let notice = session.next_notice();
    let Notice::Failed(Failure { attempt: Attempt::Paste, cause }) = notice else { panic!("{notice:?}") };
    let Cause::GameFile(cause) = &*cause else { panic!("{cause:?}") };
    assert_eq!(crate::words::game_file(cause), "move 1 is illegal: nothing can slide up");
    assert!(session.replay.is_none() && session.history().is_empty());
}

#[test]
fn play_from_here_starts_a_practice_game_at_the_cursor() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.make_moves(10_000);
    session.open_replay(session.play().current().clone());
    session.apply(ReplayCommand::Seek(30));
    let standing = *session.replay().unwrap().standing();
    session.apply(ReplayCommand::PlayFromHere);
    assert_eq!(
        (session.play().current().kind, session.board(), session.game().score()),
        (GameKind::Practice, standing.board, standing.score)
    );
}

#[test]
fn a_finished_practice_game_stays_whole_whatever_is_done_after_an_undo() {
    for (afterwards, branches) in
        [(Command::Dismiss, false), (PlayCommand::Redo.into(), false), (Command::Dismiss, true)]
    {
        let folder = tempdir().unwrap();
        let mut session = open(folder.path());
        let practice = Practice { shape: Shape::Four, board: None, seed: Some(1) };
        session.apply(PlayCommand::Practise(practice));
        session.make_moves(10_000);
        let whole = session.game().moves();
        (0..10).for_each(|_| session.apply(PlayCommand::Undo));
        let mut session = session.relaunch();
        (0..10).for_each(|_| session.apply(afterwards.clone()));
        session.make_moves(usize::from(branches));
        session.apply(PlayCommand::Practise(practice));
        assert_eq!(session.moves_in_history(), if branches { vec![whole - 9, whole] } else { vec![whole] });
    }
}

#[test]
fn of_two_imports_both_are_kept_and_the_later_is_shown() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.library.import_text(Attempt::Paste, include_str!("../../../tests/data/replays/4x4.vrs").to_owned());
    session.library.import_text(Attempt::Paste, REPLAY.to_owned());
    let mut shown = Vec::new();
    eventually(|| {
        let is_complete = session.history().len() == 2;
        shown.extend(session.replay.take().map(|replay| replay.saved().game.shape()));
        is_complete
    });
    assert_eq!(shown, [Shape::Three]);
}

#[test]
fn a_bad_file_from_the_desktop_is_reported_in_the_window() {
    let folder = tempdir().unwrap();
    let import = Some(Import::Unread(folder.path().join("gone.vrs")));
    let mut session = Session::open(Launch { import, ..launch(folder.path()) }, Arc::new(|| {}));
    let notice = session.next_notice();
    assert!(matches!(notice, Notice::Failed(Failure { attempt: Attempt::ImportFile(_), .. })));
}

#[test]
fn a_game_imported_again_keeps_its_date() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    let game = store::game_file::parse(REPLAY.as_bytes()).unwrap();
    session.play.writer().archive(&SavedGame { date: 1000, archived: true, ..game });
    session.flush();
    session.library.import_text(Attempt::Paste, REPLAY.to_owned());
    session.poll_until(|session| session.replay.is_some());
    assert_eq!(session.history().iter().map(|game| game.date).collect::<Vec<_>>(), [1000]);
}

#[test]
fn every_game_of_a_log_is_imported_once() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    let games = [20, 30, 40].map(|moves| rules::testing::random_game(Shape::Four, moves as u64, moves));
    let line = |game: &Game, moves| format!("{:?}\n", game.standing_after(moves).board.exponents());
    let log = String::from_iter(games.iter().flat_map(|game| (0..=game.moves()).map(move |moves| line(game, moves))));
    for _ in 0..2 {
        session.apply(Command::Paste(log.clone()));
        assert!(matches!(session.next_notice(), Notice::Imported { games: 3 }));
        assert_eq!((session.activity(), session.moves_in_history()), (Activity::History, vec![20, 30, 40]));
    }
}

#[test]
fn an_imported_game_of_nothing_but_fours_is_said_to_have_other_rules() {
    let folder = tempdir().unwrap();
    let (mut session, mut game) = (open(folder.path()), Game::from_position(board("2200 0000 0000 0000")));
    for _ in 0..12 {
        let (direction, slide) = game.board().slides().present().last().unwrap();
        let spawn = rules::Spawn::new(slide.board.empty_squares().last().unwrap(), true);
        game.push(rules::Step { direction, spawn, millis: None }).unwrap();
    }
    session.open_input(store::game_file::Input::Games(vec![SavedGame::new(game, 0, GameKind::Imported)]));
    assert!(matches!(session.next_notice(), Notice::OtherRules { four_share: 1.0 }));
}
