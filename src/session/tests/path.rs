//! The next tile, the focus, challenges and endings.

use coach::challenges::{Challenge, LONGEST};
use coach::{Corner, Heed, Rule, Taught};
use store::{Medal, Share, StoredFocus};
use tempfile::tempdir;

use super::*;
use crate::path::FocusRun;

impl Session {
    pub fn set_focus(&mut self, rule: Rule) {
        let (name, before) = (rule.key().to_owned(), Share(5000));
        let stored = StoredFocus { name, before, moves_before: 100, ..StoredFocus::default() };
        self.play.edit_learning(|learning| learning.add_focus(stored));
    }

    pub fn challenge(&self) -> &ChallengeRun {
        let Some(AnyExercise::Challenge(run)) = self.learn().exercise() else { panic!("no challenge is open") };
        run
    }

    /// Plays a new 4×4 game with care for 300 moves, and then loses it.
    fn play_in_corner(&mut self) {
        self.apply(PlayCommand::Start(Shape::Four, Mode::Classic));
        let player = engine::steady::Player::on(Shape::Four);
        while let Some((way, _)) = player.careful_choice(self.board()).filter(|_| self.game().moves() < 300) {
            self.apply(PlayCommand::Slide(way));
        }
        self.make_moves(10_000);
    }

    fn read_path(&mut self) {
        self.apply(Command::Open(Activity::Learn));
        self.poll_until(|session| session.progress().ladder().is_some());
    }

    fn hint_for_challenge(&mut self) -> ChallengeHint {
        self.apply(LearnCommand::Hint);
        self.poll_until(|session| session.challenge().hint() != Some(ChallengeHint::Thinking));
        self.challenge().hint().unwrap()
    }
}

#[test]
fn a_first_game_gives_a_focus_that_the_next_is_held_to_and_a_launch_reads_no_history() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), PROMISING);
    session.read_path();
    assert_eq!(
        (session.progress().ladder().unwrap().usual_tile(), session.progress().present_focus().is_none()),
        (None, true)
    );
    session.make_moves(10_000);
    session.poll_until(|session| session.progress().present_focus().is_some());
    assert_eq!(session.progress().ladder().unwrap().next_tile().value(), 2048);
    assert!(session.progress().focus_of_ending().is_none());

    let focus = session.progress().present_focus().unwrap().rule;
    let mut session = session.relaunch();
    session.poll();
    assert!(session.progress().ladder().is_none());
    session.play_in_corner();
    let (run, heed) = session.progress().focus_of_ending().unwrap();
    assert_eq!((run.rule, heed), (focus, Heed::of(focus, session.game())));
}

#[test]
fn a_focus_that_is_kept_gives_way_to_another_and_the_ending_still_tells_of_it() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), PROMISING);
    session.set_focus(Rule::KeepCorner);
    for is_kept in [false, false, true] {
        session.play_in_corner();
        let (run, _) = session.progress().focus_of_ending().unwrap();
        assert_eq!((run.has_improved(), run.is_kept()), (true, is_kept));
    }
    session.poll_until(|session| session.progress().present_focus().is_some());
    assert_ne!(session.progress().present_focus().unwrap().rule, Rule::KeepCorner);
    assert_eq!(session.progress().focus_of_ending().unwrap().0.rule, Rule::KeepCorner);
}

#[test]
fn a_focus_that_is_still_needed_comes_again_and_a_second_ending_counts_for_the_first_run() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), PROMISING);
    session.set_focus(Rule::KeepCorner);
    session.play.edit_learning(|learning| {
        learning.focuses.get_mut(&1).unwrap().games = (0..9).map(|id| (store::GameId(id), Share(0))).collect();
    });
    session.make_moves(10_000);
    session.poll_until(|session| session.progress().present_focus().is_some());
    session.progress().count_for_focus();
    session.settle();
    let runs = FocusRun::all(&session.play.state().learning).map(|run| (run.rule, run.stored.games.len()));
    assert_eq!(runs.collect::<Vec<_>>(), [(Rule::KeepCorner, 0), (Rule::KeepCorner, 10)]);
}

#[test]
fn an_assisted_game_and_a_given_up_daily_count_for_no_focus() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), PROMISING);
    session.set_focus(Rule::KeepCorner);
    session.apply(PlayCommand::Assist(Assist::Hint));
    session.apply(Command::Confirm);
    session.make_moves(10_000);
    session.apply(PlayCommand::Resume(Shape::Four, Mode::Daily));
    session.make_moves(50);
    session.apply(PlayCommand::NewGame);
    session.apply(Command::Confirm);
    session.read_path();
    assert_eq!(
        (session.progress().ladder().unwrap().games(), session.progress().present_focus().unwrap().stored.games.len()),
        (0, 0)
    );
}

#[test]
fn a_challenge_brings_the_same_tiles_in_every_corner_and_keeps_its_best_stars() {
    for (position, corner) in [("6000 0000 0000 0001", Corner::TopLeft), ("0006 0000 0000 0001", Corner::TopRight)] {
        let folder = tempdir().unwrap();
        let (mut session, challenge) = (open_at(folder.path(), position), &Challenge::all()[5]);
        session.apply(LearnCommand::StartChallenge(5));
        let mut ends = Vec::new();
        for _ in 0..2 {
            session.apply(LearnCommand::TryAgain);
            assert_eq!(session.challenge().tree().board(), &corner.face(&challenge.start.board));
            while session.challenge().ending().is_none() {
                let ChallengeHint::Slide(direction) = session.hint_for_challenge() else { panic!("no way") };
                session.apply(LearnCommand::Slide(direction));
            }
            ends.push(corner.face(session.challenge().tree().board()));
        }
        let way = challenge.solve(&challenge.start, 0, LONGEST).unwrap();
        let step = |attempt, (moves, &direction)| challenge.play(&attempt, moves, direction).unwrap().0;
        assert_eq!(ends, [way.iter().enumerate().fold(challenge.start, step).board; 2]);
        session.apply(LearnCommand::GoOn);
        assert_eq!(session.challenge().index(), 6);
        let mut session = session.relaunch();
        assert!(session.progress().stars_of(challenge) == 3 && session.history().is_empty());

        session.apply(LearnCommand::StartLesson(Rule::KeepCorner));
        let taught = Taught::lesson(Rule::KeepCorner)[0].facing(corner);
        assert_eq!(Corner::on(session.quiz().asked().tree().board()), Some(corner));
        assert!(session.answer(taught.answers()[0]));
    }
}

#[test]
fn a_try_ends_when_no_star_is_left_and_a_move_can_be_taken_back() {
    let folder = tempdir().unwrap();
    let (mut session, last) = (open(folder.path()), Challenge::all().len() - 1);
    session.apply(LearnCommand::StartChallenge(last));
    for direction in Direction::ALL.into_iter().rev().cycle().take(80) {
        session.apply(LearnCommand::Slide(direction));
    }
    let (moves, challenge) = (session.challenge().moves(), &Challenge::all()[last]);
    assert_eq!((session.challenge().ending(), session.progress().stars_of(challenge)), (Some(Ending::Missed), 0));
    assert!(moves <= challenge.moves_for(1));
    session.apply(LearnCommand::Undo);
    assert_eq!((session.challenge().moves(), session.hint_for_challenge()), (moves - 1, ChallengeHint::NoWay));
}

#[test]
fn a_loss_is_retried_as_practice_from_where_it_turned() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), PROMISING);
    session.make_moves(10_000);
    assert!(session.board_events().ends_with(&[BoardEvent::GameOver, BoardEvent::Triumph]));
    session.poll_until(|session| session.turning_point().is_some());
    let (board, records) = (session.game().standing_after(session.turning_point().unwrap()).board, session.records());
    session.apply(PlayCommand::RetryFromTurn);
    assert_eq!((session.play().mode(), session.board()), (Mode::Practice, board));
    session.make_moves(10_000);
    assert!(!session.board_events().contains(&BoardEvent::Triumph));
    assert_eq!(session.play().records(Shape::Four, Mode::Classic), &records);
}

#[test]
fn the_dailys_medals_are_at_512_1024_and_2048() {
    let (folder, clock) = (tempdir().unwrap(), TestClock::at("2026-03-09T12:00:00Z"));
    let mut session = clock.open(folder.path());
    session.apply(PlayCommand::Resume(Shape::Four, Mode::Daily));
    session.make_moves(10_000);
    let mut result = session.play().daily_results()[&session.play().today()].clone();
    assert_eq!(result.last_board(), Some(session.board()));
    let medals = [8, 9, 10, 11, 12].map(|exponent| {
        result.biggest_tile = Some(rules::Tile::from_exponent(exponent));
        result.medal()
    });
    assert_eq!(medals, [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold), Some(Medal::Gold)]);
}
