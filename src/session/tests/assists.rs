//! Hints, autoplay and the analysis board.

use rules::Direction::Left;
use rules::{Square, Tile};
use store::Pace;
use tempfile::tempdir;

use super::*;

#[test]
fn the_first_assist_asks_and_then_freezes_the_records() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.make_moves(10);
    session.apply(PlayCommand::Assist(Assist::Hint));
    assert!(session.question().is_some() && session.playing().hint().is_none());
    session.apply(Command::Dismiss);
    assert_eq!(session.play().current().kind, GameKind::Ordinary);

    let records = session.records();
    session.apply(PlayCommand::Assist(Assist::Hint));
    session.apply(Command::Confirm);
    let mut session = session.relaunch();
    session.make_moves(40);
    session.apply(PlayCommand::Assist(Assist::Hint));
    assert_eq!(
        (session.question(), session.play().current().kind, session.records()),
        (None, GameKind::Assisted, records)
    );
}

#[test]
fn a_hint_values_every_legal_move_on_every_size_and_goes_with_its_board() {
    for position in [
        "1200 0300",
        "1200 0300 0000",
        "0000 0100 0023 0789",
        "hg12 0300 0000 0001",
        "k1000 02000 00300 00000 00000",
        "z10000 020000 003000 000000 000000 000000",
    ] {
        let folder = tempdir().unwrap();
        let mut session = open_at(folder.path(), position);
        session.apply(PlayCommand::Assist(Assist::Hint));
        session.apply(Command::Confirm);
        session.poll_until(|session| session.playing().hint().unwrap().latest().is_some());
        let values = session.playing().hint().unwrap().latest().unwrap().values;
        assert_eq!(
            values.0.map(|value| value > Some(0.0)),
            session.board().slides().0.map(|slide| slide.is_some()),
            "{position}"
        );
        session.make_moves(1);
        session.poll();
        assert!(session.playing().hint().is_none());
    }
}

#[test]
fn a_hint_is_for_the_players_next_tile_or_the_boards_if_that_is_larger() {
    let lost_at_1024 = SavedGame::new(Game::from_position(board("1212 2121 1212 212a")), 1, GameKind::Ordinary);
    for (past, position, tile) in [
        (None, "0000 0000 0001 0012", 512),
        (Some(&lost_at_1024), "0000 0000 0001 0012", 2048),
        (Some(&lost_at_1024), "0000 0000 0001 001b", 4096),
    ] {
        let folder = tempdir().unwrap();
        past.iter().for_each(|game| store::History::new(&Folders::within(folder.path())).add(game).unwrap());
        let mut session = open_at(folder.path(), position);
        session.poll();
        assert!(!session.library().folders().cache.join("history-index.ron").exists(), "a launch reads no history");
        session.apply(PlayCommand::Assist(Assist::Hint));
        session.apply(Command::Confirm);
        session.poll_until(|session| session.playing().hint().unwrap().latest().is_some());
        assert_eq!(session.playing().hint().unwrap().latest().unwrap().judge.name(), format!("peer-{tile}"));
    }
}

#[test]
fn autoplay_steps_runs_and_yields_to_the_player() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.apply(PlayCommand::Resume(Shape::Six, Mode::Classic));
    session.apply(PlayCommand::Assist(Assist::Step));
    session.apply(Command::Confirm);
    session.poll_until(|session| !session.is_stepping());
    assert_eq!(session.game().moves(), 1);

    session.set_preferences(Settings { pace: Pace::FlatOut, ..Settings::clone(session.settings()) });
    session.apply(PlayCommand::Assist(Assist::Autoplay));
    session.poll_until(|session| session.game().moves() > 100);
    assert!(!session.board_events().iter().any(|event| matches!(event, BoardEvent::Blocked(_))));
    session.make_moves(1);
    let moves = session.game().moves();
    session.poll();
    assert_eq!(
        (session.playing().is_autoplaying(), session.game().moves(), session.records()),
        (false, moves, Records::default())
    );
}

#[test]
fn every_press_of_step_makes_one_move() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.apply(PlayCommand::Assist(Assist::Step));
    session.apply(Command::Confirm);
    (0..11).for_each(|_| session.apply(PlayCommand::Assist(Assist::Step)));
    session.poll_until(|session| !session.is_stepping());
    assert_eq!(session.game().moves(), 12);
}

#[test]
fn paced_autoplay_makes_one_move_for_each_interval() {
    let folder = tempdir().unwrap();
    let clock = TestClock::at("2026-03-09T12:00:00Z");
    let mut session = clock.open(folder.path());
    session.set_preferences(Settings {
        pace: Pace::One,
        agent: store::Autoplayer::Random,
        ..Settings::clone(session.settings())
    });
    session.apply(PlayCommand::Assist(Assist::Autoplay));
    session.apply(Command::Confirm);
    for second in 0..3 {
        eventually(|| session.poll() > Some(clock.monotonic()));
        assert_eq!(session.game().moves(), second + 1);
        clock.pass(Duration::from_secs(1));
    }
}

#[test]
fn a_game_played_elsewhere_can_be_followed() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.apply(AnalysisCommand::SetBoard(board("0110 0000 0000 0003")));
    session.poll_until(|session| session.analysis.appraisal().is_some());
    session.apply(AnalysisCommand::Slide(Left));
    assert!(session.analysis.awaits_spawn() && session.analysis.advice().unwrap().latest().is_none());
    session.apply(AnalysisCommand::SetTile(Square::new(0), Some(Tile::TWO)));
    session.apply(AnalysisCommand::SetTile(Square::new(5), Some(Tile::FOUR)));
    assert_eq!(session.analysis.board(), &board("2000 0200 0000 3000"));
    session.poll_until(|session| session.analysis.appraisal().is_some());
    assert_eq!(session.records(), Records::default());
}

#[test]
fn a_damaged_table_is_solved_again_with_progress_even_if_nobody_waits_for_it() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    std::fs::create_dir_all(&session.library().folders().cache).unwrap();
    std::fs::write(session.library().folders().exact_table(Shape::TwoByFour), "half a table").unwrap();
    session.apply(AnalysisCommand::SetBoard(board("1000 0001")));
    session.poll_until(|session| session.solving_tables().any(|work| work.task == Task::Solve(Shape::TwoByFour)));
    session.apply(AnalysisCommand::SetBoard(board("1000 0000 0000 0001")));
    session.poll_until(|session| session.solving_tables().count() == 0);
    assert!(engine::exact::Table::open(&session.library().folders().exact_table(Shape::TwoByFour)).unwrap().is_some());
    assert!(session.notices().is_empty());
}

#[test]
fn a_failed_solve_of_2x4_is_told_once_and_tried_again() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    let (cache, tables) = (session.library().folders().cache.clone(), session.services.tables.clone());
    std::fs::write(&cache, "in the way").unwrap();
    assert!((0..2).all(|_| tables.resources(Shape::TwoByFour).table.is_none()));
    let attempt = Attempt::Solve(Shape::TwoByFour);
    assert!(matches!(&session.notices()[..], [Notice::Failed(failure)] if failure.attempt == attempt));
    std::fs::remove_file(&cache).unwrap();
    assert!(tables.resources(Shape::TwoByFour).table.is_some() && session.notices().is_empty());
}

/// Every way from the position of the game in play to advice on it.
fn routes_to_advice(live: Board) -> Vec<Vec<Command>> {
    let mirrored = live.image(live.shape().symmetries()[5]);
    let practise =
        |board| PlayCommand::Practise(Practice { shape: Shape::Four, board: Some(board), seed: None }).into();
    let [hint, step] = [Assist::Hint, Assist::Step].map(|assist| Command::from(PlayCommand::Assist(assist)));
    let paste = |board| Command::Paste(formats::position::write(&board));
    let elsewhere = Command::from(PlayCommand::Resume(Shape::Three, Mode::Classic));
    let slide = PlayCommand::Slide(live.slides().present().next().unwrap().0).into();
    vec![
        vec![hint.clone()],
        vec![practise(live), hint.clone()],
        vec![practise(mirrored), step],
        vec![PlayCommand::Review.into(), Command::Dismiss, ReplayCommand::PlayFromHere.into(), hint],
        vec![practise(live), slide, PlayCommand::Review.into()],
        vec![paste(mirrored), AnalysisCommand::ShowValues.into()],
        vec![elsewhere, paste(live), AnalysisCommand::ShowValues.into()],
    ]
}

#[test]
fn advice_on_a_live_position_is_an_assist_by_whatever_route() {
    let advises = |session: &Session| {
        session.playing().hint().is_some()
            || session.is_stepping()
            || session.analysis.shows_values()
            || session.review().is_some()
    };
    for (mode, asks, allows) in [(Mode::Classic, true, true), (Mode::Relaxed, false, true), (Mode::Daily, false, false)]
    {
        for route in 0..routes_to_advice(board(PROMISING)).len() {
            let folder = tempdir().unwrap();
            let mut session = open(folder.path());
            session.apply(PlayCommand::Resume(Shape::Four, mode));
            session.make_moves(12);
            routes_to_advice(session.board()).remove(route).into_iter().for_each(|command| session.apply(command));
            assert_eq!((session.question().is_some(), advises(&session)), (asks, allows && !asks), "{mode:?} {route}");
            session.apply(Command::Confirm);
            assert_eq!(advises(&session), allows, "{mode:?} {route}");
            let kind = session.relaunch().play().state().game(Shape::Four, mode).unwrap().kind;
            assert_eq!(kind == GameKind::Assisted, allows, "{mode:?} {route}");
        }
    }
}

#[test]
fn neither_the_coach_nor_a_puzzle_speaks_of_a_live_position_unasked() {
    let (folder, live) = (tempdir().unwrap(), "0000 0100 0023 0789");
    let mut session = open_at(folder.path(), live);
    session.collect_a_puzzle();
    session.apply(PlayCommand::Practise(Practice { shape: Shape::Four, board: Some(board(live)), seed: None }));
    session.set_preferences(Settings { live_coach: true, ..Settings::clone(session.settings()) });
    session.apply(PlayCommand::Slide(Left));
    assert!(!session.playing.coach.is_thinking() && session.progress().puzzles().due() == 0);
    session.apply(PlayCommand::Resume(Shape::Four, Mode::Classic));
    session.make_moves(1);
    assert_eq!(session.progress().puzzles().due(), 1);
}

#[test]
fn help_that_ends_a_relaxed_games_records_says_so_once() {
    let coached = Command::SetPreferences(Box::new(Settings { live_coach: true, ..Settings::default() }));
    let assists = [Assist::Hint, Assist::Step].map(|assist| Command::from(PlayCommand::Assist(assist)));
    let others = [coached, PlayCommand::Review.into(), AnalysisCommand::ShowValues.into()];
    for help in assists.into_iter().chain(others) {
        let folder = tempdir().unwrap();
        let mut session = open(folder.path());
        session.apply(PlayCommand::Resume(Shape::Four, Mode::Relaxed));
        session.make_moves(5);
        session.apply(AnalysisCommand::FollowGame);
        for _ in 0..2 {
            session.apply(help.clone());
            session.make_moves(1);
            session.poll();
        }
        assert!(matches!(session.notices()[..], [Notice::NowAssisted]), "{help:?}");
        assert_eq!((session.question(), session.play().current().kind), (None, GameKind::Assisted), "{help:?}");
    }
}

#[test]
fn a_hint_that_is_refused_in_practice_says_why() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.apply(PlayCommand::Resume(Shape::Four, Mode::Daily));
    session.make_moves(12);
    session.apply(PlayCommand::Practise(Practice { shape: Shape::Four, board: Some(session.board()), seed: None }));
    session.apply(PlayCommand::Assist(Assist::Hint));
    assert!(matches!(session.notices()[..], [Notice::NoHelp]) && session.playing().hint().is_none());
}

#[test]
fn a_game_has_its_agents_name_until_the_player_takes_over() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.set_preferences(Settings { agent: store::Autoplayer::Random, ..Settings::clone(session.settings()) });
    let step = |session: &mut Session| {
        session.apply(PlayCommand::Assist(Assist::Step));
        session.apply(Command::Confirm);
        session.poll_until(|session| !session.is_stepping());
    };
    step(&mut session);
    session.make_moves(1);
    assert_eq!((session.game().moves(), &session.play.current().agent), (2, &None));
    step(&mut session);
    let mut session = session.relaunch();
    session.apply(PlayCommand::NewGame);
    session.apply(Command::Confirm);
    assert_eq!(session.history()[0].agent, Some(store::AgentName::new("random")));
}

#[test]
fn a_lesson_on_a_live_position_takes_no_answer() {
    let (folder, taught) = (tempdir().unwrap(), coach::Taught::lesson(coach::Rule::KeepCorner)[0]);
    let mut session = open_at(folder.path(), &formats::position::write(&taught.board()));
    session.apply(LearnCommand::StartLesson(coach::Rule::KeepCorner));
    session.apply(LearnCommand::Slide(taught.answers()[0]));
    assert!(matches!(session.notices()[..], [Notice::NoHelp]) && session.quiz().asked().moves() == 0);
}
