//! Going from one activity to another.

use tempfile::tempdir;

use super::*;

#[test]
fn a_replay_outlasts_a_look_at_the_help_but_not_a_return_to_the_game() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.make_moves(3);
    for (command, activity, has_replay) in [
        (PlayCommand::Review.into(), Activity::Replay, true),
        (Command::Open(Activity::Help), Activity::Help, true),
        (Command::Open(Activity::History), Activity::Replay, true),
        (ReplayCommand::Analyse.into(), Activity::Analyse, true),
        (Command::Back, Activity::Replay, true),
        (Command::Back, Activity::History, false),
        (Command::Open(Activity::Replay), Activity::History, false),
        (Command::Back, Activity::Play, false),
    ] {
        session.apply(command);
        assert_eq!((session.activity(), session.replay().is_some()), (activity, has_replay));
    }
}

#[test]
fn the_analysis_board_opens_on_the_game_and_its_values_are_an_assist() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.make_moves(3);
    for command in [Command::Open(Activity::Analyse), AnalysisCommand::SetBoard(session.board()).into()] {
        session.apply(command);
        assert!(*session.analysis().board() == session.board() && session.analysis().advice().is_none());
    }
    session.apply(AnalysisCommand::ShowValues);
    assert!(session.question().is_some() && session.analysis().advice().is_none());
    session.apply(Command::Confirm);
    assert!(session.play().current().kind == GameKind::Assisted && session.analysis().advice().is_some());
}

#[test]
fn a_position_that_was_set_up_is_still_there_after_more_play() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.apply(Command::Paste("120 000 003".to_owned()));
    session.make_moves(3);
    session.apply(Command::Open(Activity::Analyse));
    assert!(*session.analysis().board() == board("120 000 003") && session.analysis().shows_values());
}

#[test]
fn restarting_asks_only_if_a_game_is_at_stake_and_takes_practice_to_its_start() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    for (moves, question) in [(0, None), (10_000, None), (3, Some(Question::NewGame))] {
        session.make_moves(moves);
        session.apply(PlayCommand::Restart);
        assert_eq!(session.question(), question);
    }
    let start = board("120 000 003");
    session.apply(PlayCommand::Practise(Practice { shape: Shape::Three, board: Some(start), seed: None }));
    session.make_moves(5);
    session.apply(PlayCommand::Restart);
    assert_eq!((session.question(), session.board()), (None, start));
}
