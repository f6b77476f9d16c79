//! The player's own program in the window.

use engine::Forfeit;
use store::AgentName;
use tempfile::tempdir;

use super::*;
use crate::program::Program;

/// It notes `started` and each question in `log`, and plays the first legal move, or else does `otherwise`.
fn open_with_program(folder: &Path, moves: usize, otherwise: &str) -> Session {
    let script = format!(
        r#"cd "$1"; echo started >>log; count=0
        while read -r turn; do
            echo "$turn" >>log; count=$((count + 1)); legal=${{turn#*legal\":[\"}}
            if [ $count -le {moves} ]; then echo "${{legal%%\"*}}"; else {otherwise}; fi
        done"#
    );
    std::fs::write(folder.join("mine.sh"), script).unwrap();
    let command = format!("sh '{0}/mine.sh' '{0}'", folder.display()).parse().unwrap();
    let program = OwnProgram::new(AgentName::new("mine"), Program::start(&command, Duration::from_secs(60)).unwrap());
    Session::open(Launch { program: Some(program), ..launch(&folder.join("data")) }, Arc::new(|| {}))
}

fn step(session: &mut Session) {
    session.apply(PlayCommand::Assist(Assist::Step));
    session.apply(Command::Confirm);
    session.poll_until(|session| !session.is_stepping());
}

fn log(folder: &Path) -> String {
    std::fs::read_to_string(folder.join("log")).unwrap_or_default()
}

#[test]
fn one_copy_plays_through_steps_and_games_as_an_assist() {
    let folder = tempdir().unwrap();
    let mut session = open_with_program(folder.path(), 99, "exit");
    (0..3).for_each(|_| step(&mut session));
    let saved = session.play.current();
    assert_eq!((saved.game.moves(), saved.kind, &saved.agent), (3, GameKind::Assisted, &Some(AgentName::new("mine"))));

    session.apply(PlayCommand::NewGame);
    session.apply(Command::Confirm);
    step(&mut session);
    let log = log(folder.path());
    assert!(log.matches("started").count() == 1 && log.contains(r#""move":0,"game":1"#), "{log}");

    session.apply(Command::ChooseProgram(false));
    step(&mut session);
    assert_eq!(session.play.current().agent, Some(AgentName::new("engine")));
}

#[test]
fn a_forfeit_stops_autoplay_after_the_sound_moves_and_the_game_goes_on() {
    let folder = tempdir().unwrap();
    let mut session = open_with_program(folder.path(), 5, "echo sideways");
    session.set_preferences(Settings { pace: store::Pace::FlatOut, ..Settings::clone(session.settings()) });
    for moves in [5, 10] {
        session.apply(PlayCommand::ToggleAutoplay);
        session.apply(Command::Confirm);
        assert!(matches!(session.next_notice(), Notice::Forfeited(_, Forfeit::Unknown(_))));
        assert_eq!((session.game().moves(), session.playing().is_autoplaying()), (moves, false));
    }
}

#[test]
fn keys_work_while_a_program_is_stuck() {
    let folder = tempdir().unwrap();
    let mut session = open_with_program(folder.path(), 0, "read -r never");
    session.apply(PlayCommand::ToggleAutoplay);
    session.apply(Command::Confirm);
    session.poll_until(|_| log(folder.path()).contains("legal"));
    session.apply(PlayCommand::ToggleAutoplay);
    session.apply(PlayCommand::ToggleAutoplay);
    session.make_moves(2);
    assert_eq!(session.relaunch().game().moves(), 2);
}
