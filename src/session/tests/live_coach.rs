//! The coach that watches the game in play.

use coach::Rule;
use rules::Direction::Up;
use tempfile::tempdir;

use super::*;

impl Session {
    fn switch_coach_on(&mut self) {
        self.set_preferences(Settings { live_coach: true, ..Settings::clone(self.settings()) });
    }

    fn slide_and_listen(&mut self, direction: Direction) -> Option<Rule> {
        self.apply(PlayCommand::Slide(direction));
        self.poll_until(|session| !session.playing.coach.is_thinking());
        self.remark().map(|remark| remark.breach.rule)
    }
}

#[test]
fn it_is_off_at_first() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), PROMISING);
    assert_eq!((session.slide_and_listen(Up), session.play().current().kind), (None, GameKind::Ordinary));
}

#[test]
fn it_takes_back_a_costly_move_and_those_made_before_it_could_speak() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), PROMISING);
    session.switch_coach_on();
    session.apply(PlayCommand::Slide(Up));
    session.make_moves(2);
    assert_eq!((session.game().moves(), session.play().current().kind), (3, GameKind::Assisted));
    session.poll_until(|session| session.remark().is_some());
    assert_eq!(session.remark().unwrap().breach.rule, Rule::KeepCorner);
    session.apply(PlayCommand::Assist(Assist::TakeBack));
    assert!(session.board() == board(PROMISING) && session.remark().is_none());
}

#[test]
fn it_says_nothing_of_the_advised_move_and_can_be_ignored() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), PROMISING);
    session.switch_coach_on();
    assert!(session.slide_and_listen(Up).is_some());
    session.apply(PlayCommand::IgnoreCoach);
    session.apply(PlayCommand::Assist(Assist::TakeBack));
    assert!(session.remark().is_none() && session.game().moves() == 1);
    session.apply(PlayCommand::Assist(Assist::Hint));
    session.poll_until(|session| session.playing().hint().unwrap().hint().is_some());
    assert_eq!(session.slide_and_listen(session.playing().hint().unwrap().hint().unwrap().direction), None);
}

#[test]
fn a_game_under_way_is_asked_about_once() {
    for (answer, kind) in [(Command::Dismiss, GameKind::Ordinary), (Command::Confirm, GameKind::Assisted)] {
        let folder = tempdir().unwrap();
        let mut session = open(folder.path());
        session.make_moves(3);
        session.switch_coach_on();
        session.poll();
        assert_eq!(session.question(), Some(Question::FirstAssist(Assist::Coach)));
        session.apply(answer);
        session.make_moves(3);
        session.poll();
        assert_eq!((session.question(), session.play().current().kind), (None, kind));
    }
}

#[test]
fn it_keeps_out_of_a_daily_and_a_race() {
    for mode in [Mode::Daily, Mode::Sprint] {
        let folder = tempdir().unwrap();
        let mut session = open(folder.path());
        session.switch_coach_on();
        session.apply(PlayCommand::Resume(Shape::Four, mode));
        session.make_moves(5);
        assert!(!session.playing.coach.is_thinking() && session.play().current().kind == GameKind::Ordinary);
    }
}

#[test]
fn it_notices_a_needless_loss_of_the_corner_however_little_that_costs() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), "0000 3100 5201 8630");
    session.switch_coach_on();
    assert_eq!(session.slide_and_listen(Up), Some(Rule::KeepCorner));
}
