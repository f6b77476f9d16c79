//! Puzzles and lessons.

use coach::{Habit, Lesson, Moment};
use engine::{Engine, Judge, Resources};
use store::SuccessCount;
use support::Cancel;

use super::*;

const DAY: Duration = Duration::from_secs(24 * 3600);

impl Session {
    /// As if a review had found that sliding left, out of the corner, was a slip. Down and right are both good.
    pub fn collect_a_puzzle(&mut self) {
        self.collect_puzzles(Judge::Steady, &[slip()]);
    }

    fn collect_puzzles(&mut self, judge: Judge, moments: &[Moment]) {
        self.services.post(Message::Mistakes(judge, moments.to_vec()));
        self.settle();
    }

    pub(super) fn quiz(&self) -> &Quiz {
        let Some(AnyExercise::Quiz(quiz)) = self.learn().exercise() else { panic!("no quiz is open") };
        quiz
    }

    pub(super) fn answer(&mut self, direction: Direction) -> bool {
        self.apply(LearnCommand::Slide(direction));
        self.poll_until(|session| session.quiz().feedback().is_some());
        self.quiz().is_solved()
    }

    /// The first legal slide that keeps the biggest tile where it is, or that doesn't.
    fn answer_keeping_corner(&mut self, keeps: bool) -> bool {
        let board = *self.quiz().asked().tree().board();
        let (corner, top) = board.tiles().max_by_key(|&(_, tile)| tile).unwrap();
        let fitting = board.slides().present().find(|(_, slide)| (slide.board.tile(corner) == Some(top)) == keeps);
        self.answer(fitting.unwrap().0)
    }
}

fn slip() -> Moment {
    let (board, mut engine) = (board("0000 0100 0023 0789"), Engine::new(Resources::default(), Cancel::default()));
    let turn =
        rules::Turn::play(board, Direction::Left, |slid| rules::Dealer::new(1).spawn(0, slid.empty_mask())).unwrap();
    Moment::remark(&mut engine, Judge::Steady, 0, &turn).unwrap()
}

#[test]
fn a_wrong_try_is_played_out_and_explained_and_only_the_first_try_counts() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.collect_a_puzzle();
    session.apply(LearnCommand::Practise(Habit::LeftCorner));
    assert!(!session.answer(Direction::Left));
    let coach::Comparison { explanation, worse, .. } = session.quiz().feedback().unwrap().comparison.clone().unwrap();
    assert_eq!(session.lines().map(|lines| (lines.line(), lines.step())), Some((&worse, 1)));
    assert_eq!((explanation.reason.habit(), session.quiz().asked().tree().moves()), (Habit::LeftCorner, 1));

    for good in [Direction::Down, Direction::Right] {
        session.apply(LearnCommand::TryAgain);
        assert!(session.answer(good), "{good}");
    }
    let puzzle = session.play().state().learning.puzzles.values().next().unwrap();
    assert_eq!((puzzle.tally, puzzle.streak), (SuccessCount { tries: 1, successes: 0 }, 0));
    session.apply(LearnCommand::GoOn);
    assert_eq!((session.activity(), session.progress().puzzles().due()), (Activity::Learn, 0));
}

#[test]
fn a_puzzle_goes_on_through_its_line_where_that_makes_a_tile() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, tile) = (open(folder.path()), rules::Tile::from_exponent(10));
    session.collect_puzzles(
        Judge::Peer(engine::Peer::Of1024),
        &[Moment { board: board("0000 0700 0001 1789"), ..slip() }],
    );
    session.apply(LearnCommand::StartPuzzles);
    // A wrong try first, so that the answers are known.
    assert!(!session.answer(Direction::Up) && session.quiz().sequel().is_none());
    session.apply(LearnCommand::TryAgain);
    assert!(session.answer(Direction::Down));
    let line = session.quiz().feedback().unwrap().sequel.clone().unwrap();
    assert!(session.quiz().sequel() == Some(Sequel::Open(tile)) && session.lines().is_none());
    line.turns()[1..].iter().for_each(|turn| session.apply(LearnCommand::Slide(turn.direction)));
    assert_eq!(
        (session.quiz().sequel(), session.quiz().asked().tree().board()),
        (Some(Sequel::Made(tile)), &line.end())
    );

    session.apply(LearnCommand::TryAgain);
    session.answer(Direction::Down);
    session.apply(LearnCommand::GoOn);
    assert_eq!((session.quiz().sequel(), session.lines().map(Lines::line)), (Some(Sequel::Missed(tile)), Some(&line)));
}

#[test]
fn the_review_of_a_game_leaves_its_slip_as_a_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open_at(folder.path(), "0000 0100 0023 0789");
    session.apply(PlayCommand::Slide(Direction::Left));
    session.apply(PlayCommand::Review);
    session.apply(ReplayCommand::StartReview);
    session.apply(Command::Confirm);
    session.poll_until(|session| session.review().is_some_and(|review| review.findings().is_some()));
    assert_eq!(session.relaunch().progress().puzzles().first_board(), Some(board("0000 0100 0023 0789")));
}

#[test]
fn a_puzzle_returns_ever_later_and_another_way_round_until_it_is_learnt() {
    let (folder, clock) = (tempfile::tempdir().unwrap(), TestClock::at("2026-03-09T22:00:00Z"));
    let mut session = clock.open(folder.path());
    session.collect_a_puzzle();
    let mut boards = Vec::new();
    for (days, is_right) in [(0, true), (2, false), (1, true), (2, true), (5, true), (14, true)] {
        for _ in 0..days {
            assert_eq!(session.progress().puzzles().due(), 0);
            clock.pass(DAY);
        }
        drop(session);
        session = clock.open(folder.path());
        session.apply(LearnCommand::StartPuzzles);
        assert!(!boards.contains(session.quiz().asked().tree().board()));
        boards.push(*session.quiz().asked().tree().board());
        assert_eq!(session.answer_keeping_corner(is_right), is_right);
    }
    clock.pass(1000 * DAY);
    session.collect_a_puzzle();
    assert_eq!((session.progress().puzzles().due(), session.progress().puzzles().learnt), (0, 1));
}

#[test]
fn untried_puzzles_do_not_pile_up_and_unreadable_ones_are_passed_over() {
    let (folder, clock) = (tempfile::tempdir().unwrap(), TestClock::at("2026-03-09T12:00:00Z"));
    let (mut session, slip) = (clock.open(folder.path()), slip());
    let numbered = |number: usize| board(&format!("{}{}00 0100 0023 0789", number / 8, number % 8));
    for number in 0..40 {
        clock.pass(DAY);
        session.collect_puzzles(Judge::Steady, &[Moment { board: numbered(number), ..slip.clone() }]);
    }
    session.play.edit_learning(|learning| {
        learning.puzzles.extend(["no board", "1212212112122121"].map(|name| (name.to_owned(), Default::default())));
    });
    assert_eq!(
        (session.progress().puzzles().due(), session.progress().puzzles().first_board()),
        (30, Some(numbered(39)))
    );
}

#[test]
fn a_lesson_goes_on_where_it_was_left_and_stays_done() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, lesson) = (open(folder.path()), Lesson::Edge);
    for (index, taught) in lesson.positions().iter().enumerate() {
        session.apply(LearnCommand::Practise(Habit::OpenedEdge));
        assert!(!session.answer(taught.trap()));
        session.apply(LearnCommand::GoOn);
        assert_eq!((session.quiz().index(), session.progress().solved_in(lesson)), (index, index));
        assert!(session.answer(taught.answers()[0]));
        session = session.relaunch();
    }
    session.apply(LearnCommand::StartLesson(lesson));
    assert!(session.answer(lesson.positions()[0].answers()[0]));
    assert_eq!(session.progress().solved_in(lesson), lesson.positions().len());
}

#[test]
fn the_help_leads_back_to_where_it_was_opened() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.apply(LearnCommand::StartLesson(Lesson::Corner));
    for activity in [Activity::Exercise, Activity::Learn, Activity::Play] {
        session.apply(Command::Open(Activity::Help));
        session.apply(Command::Back);
        assert_eq!(session.activity(), activity);
        session.apply(Command::Back);
    }
}
