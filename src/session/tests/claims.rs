//! Importing many games, and calling them one's own.

use rules::Dealer;
use store::game_file;

use super::*;

fn careless_game(start: &str, seed: u64) -> Game {
    let (mut game, mut ways) = (Game::from_position(board(start)), Direction::ALL.into_iter().cycle());
    while !game.board().is_over() {
        game.next_step(ways.next().unwrap(), Dealer::new(seed), None).map(|step| game.push(step).unwrap());
    }
    game
}

/// Two careless games, one of them twice, and two files that are none.
fn folder_of_games() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, seed) in [("1.ron", 1), ("2.ron", 2), ("copy.ron", 2)] {
        let game = careless_game(PROMISING, seed);
        game_file::write(&folder.path().join(name), &SavedGame::new(game, seed, GameKind::Ordinary)).unwrap();
    }
    std::fs::write(folder.path().join("a note.txt"), "my games").unwrap();
    std::fs::write(folder.path().join("broken.vrs"), "4x4-1_!").unwrap();
    folder
}

#[test]
fn a_folders_games_give_puzzles_once_they_are_claimed_and_never_records() {
    let (folder, games) = (tempfile::tempdir().unwrap(), folder_of_games());
    let mut session = open(folder.path());
    session.apply(LibraryCommand::Import(vec![games.path().to_owned()]));
    session.poll_until(|session| session.activity() == Activity::History);
    let notices = session.notices();
    let [Notice::Imported { games: 2 }, Notice::Failed(first), Notice::NotImported(2)] = &notices[..] else {
        panic!("{notices:?}")
    };
    assert_eq!(
        (&first.attempt, session.progress().puzzles().due()),
        (&Attempt::ImportFile(games.path().join("broken.vrs")), 0)
    );

    session.apply(LibraryCommand::Claim(session.claims().latest_import().iter().copied().collect(), true));
    let is_done = |game: &store::Summary| game.kind == GameKind::Claimed && game.review.is_some();
    session.poll_until(|session| {
        session.library().listing().is_some_and(|all| all.games.iter().filter(|game| is_done(game)).count() == 2)
    });
    assert!(session.progress().puzzles().due() > 0);
    assert_eq!(session.records(), Records::default());
}

#[test]
fn a_game_that_was_reviewed_before_it_was_claimed_gives_its_puzzles_too_and_the_claim_can_be_withdrawn() {
    let (folder, games) = (tempfile::tempdir().unwrap(), folder_of_games());
    let mut session = open(folder.path());
    session.apply(LibraryCommand::Import(vec![games.path().join("1.ron")]));
    session.poll_until(|session| session.review().is_some_and(|review| !review.is_running()));
    let ids = vec![session.replay().unwrap().saved().id];
    assert_eq!(session.progress().puzzles().due(), 0);
    session.apply(LibraryCommand::Claim(ids.clone(), true));
    session.poll_until(|session| session.progress().puzzles().due() > 0);

    session.apply(LibraryCommand::Claim(ids, false));
    session.poll_until(|session| session.replay().unwrap().saved().kind == GameKind::Imported);
    assert_eq!(session.history()[0].kind, GameKind::Imported);
}

#[test]
fn a_claimed_game_counts_for_the_path_unless_it_begins_with_tiles_that_were_given() {
    for (start, counts) in [("0000 0120 0000 0000", true), (PROMISING, false)] {
        let saved = SavedGame::new(careless_game(start, 1), 1, GameKind::Claimed);
        assert_eq!(store::Summary::of(&saved).counts_for(store::Purpose::Path), counts, "{start}");
    }
}

#[test]
fn a_folder_without_a_game_says_so_and_closes_nothing() {
    let (folder, games, dropped) = (tempfile::tempdir().unwrap(), folder_of_games(), tempfile::tempdir().unwrap());
    let mut session = open(folder.path());
    session.apply(LibraryCommand::Import(vec![games.path().join("1.ron")]));
    session.poll_until(|session| session.activity() == Activity::Replay);
    session.apply(LibraryCommand::Import(vec![dropped.path().to_owned()]));
    assert!(matches!(session.next_notice(), Notice::NoGames));
    std::fs::write(dropped.path().join("a note.txt"), "my games").unwrap();
    session.apply(LibraryCommand::Import(vec![dropped.path().to_owned()]));
    assert!(matches!(session.next_notice(), Notice::Failed(_)));
    assert!(session.activity() == Activity::Replay && session.replay().is_some());
}

#[test]
fn of_many_claimed_games_the_oldest_get_only_their_figures_and_the_reviews_can_be_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, all) = (open(folder.path()), learn::MOST_UNTRIED + 2);
    for seed in 0..all as u64 {
        let mut game = careless_game(PROMISING, seed);
        game.truncate(if seed == 0 { 20 } else { 1 });
        session.add_past_game(&SavedGame { date: seed as i64, ..SavedGame::new(game, seed, GameKind::Imported) });
    }
    let ids: Vec<_> = session.history().iter().map(|game| game.id).collect();
    session.apply(LibraryCommand::Claim(ids.clone(), true));
    session.poll_until(|session| session.claims().progress() == Some((2, all)));
    session.apply(LibraryCommand::StopReviewingClaims);
    session.poll_until(|session| !session.reviews.is_running());
    let reviewed = session.history().iter().filter(|game| game.review.is_some()).count();
    assert_eq!((reviewed, session.claims().progress()), (2, None));

    let mut session = session.relaunch();
    session.apply(LibraryCommand::Claim(ids.clone(), true));
    session.poll_until(|session| {
        session.library().listing().is_some_and(|all| all.games.iter().all(|game| game.review.is_some()))
    });
    let review = |session: &Session, id| session.play.writer().history().read(id).unwrap().review.unwrap();
    let figures = review(&session, ids[0]).verdict.clone();
    session.apply(LibraryCommand::Open(ids[0]));
    session.poll_until(|session| session.review().is_some_and(|review| !review.is_running()));
    assert_eq!(review(&session, ids[0]).verdict, figures);
}
