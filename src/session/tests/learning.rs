//! Puzzles and lessons.

use coach::{Comparison, Home, Moment, Rule, Taught};
use engine::Judge;
use store::SuccessCount;

use super::*;

const DAY: Duration = Duration::from_secs(24 * 3600);

impl Session {
    /// As if a review had found that sliding left, out of the corner, was a slip. Down and right are both good.
    pub fn collect_a_puzzle(&mut self) {
        self.collect_puzzles(Judge::Steady, &[slip_on("0000 0100 0023 0789")]);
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

fn slip_on(position: &str) -> Moment {
    let board = board(position);
    let comparison = Comparison::of(&board, Some(Home::of(&board)), [Direction::Left, Direction::Down]).unwrap();
    Moment { index: 0, comparison, milestone: rules::Tile::from_exponent(11), chances: [0.3, 0.6] }
}

#[test]
fn a_wrong_try_is_played_out_and_explained_and_only_the_first_try_counts() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.collect_a_puzzle();
    session.apply(LearnCommand::StartPuzzles);
    assert!(!session.answer(Direction::Left));
    let comparison = session.quiz().feedback().unwrap().comparison.clone().unwrap();
    assert_eq!(session.lines().map(|lines| (lines.line(), lines.is_playing())), Some((&comparison.worse, true)));
    assert_eq!((comparison.rule(), session.quiz().asked().tree().moves()), (Some(Rule::KeepCorner), 1));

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
fn puzzles_and_lessons_that_an_earlier_release_stored_go_to_their_rules() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.play.edit_learning(|learning| {
        let puzzle =
            store::Puzzle { judge: "steady".to_owned(), reason: "stayed_out".to_owned(), ..Default::default() };
        learning.puzzles.insert("0000010000237890".to_owned(), puzzle);
        let solved = [("corner", 2), ("recovery", 5), ("edge", 3)];
        learning
            .lessons
            .extend(solved.map(|(name, successes)| (name.to_owned(), SuccessCount { tries: 9, successes })));
    });
    assert_eq!(Rule::ALL.map(|rule| session.progress().solved_in(rule)), [0, 5, 3, 0, 0, 0]);
    assert_eq!(session.progress().puzzles().commonest_rule(), Some((Rule::KeepCorner, 1)));
    session.apply(LearnCommand::StartLesson(Rule::BuildRow));
    assert!(session.answer(Taught::lesson(Rule::BuildRow)[3].answers()[0]));
    assert_eq!(session.progress().solved_in(Rule::BuildRow), 4);
    session.apply(LearnCommand::StartPuzzles);
    assert!(!session.answer(Direction::Up));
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
    let mut session = clock.open(folder.path());
    let numbered = |number: usize| format!("{}{}00 0100 0023 0789", number / 8, number % 8);
    for number in 0..40 {
        clock.pass(DAY);
        session.collect_puzzles(Judge::Steady, &[slip_on(&numbered(number))]);
    }
    session.play.edit_learning(|learning| {
        learning.puzzles.extend(["no board", "1212212112122121"].map(|name| (name.to_owned(), Default::default())));
    });
    assert_eq!(
        (session.progress().puzzles().due(), session.progress().puzzles().first_board()),
        (30, Some(board(&numbered(39))))
    );
}

#[test]
fn a_lesson_goes_on_where_it_was_left_leads_to_the_next_and_stays_done() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, lesson) = (open(folder.path()), Rule::BuildRow);
    for (index, taught) in Taught::lesson(lesson).iter().enumerate() {
        session.apply(LearnCommand::StartLesson(lesson));
        assert!(!session.answer(taught.trap()));
        session.apply(LearnCommand::GoOn);
        assert_eq!((session.quiz().index(), session.progress().solved_in(lesson)), (index, index));
        assert!(session.answer(taught.answers()[0]));
        session.apply(LearnCommand::GoOn);
        assert_eq!(session.learn().shelf() == Shelf::Rule(Rule::StayFree), index + 1 == Taught::LESSON);
        session = session.relaunch();
    }
    session.apply(LearnCommand::StartLesson(lesson));
    assert!(session.answer(Taught::lesson(lesson)[0].answers()[0]));
    assert_eq!(session.progress().solved_in(lesson), Taught::LESSON);
}

#[test]
fn the_help_leads_back_to_where_it_was_opened() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.apply(LearnCommand::StartLesson(Rule::KeepCorner));
    for activity in [Activity::Exercise, Activity::Learn, Activity::Play] {
        session.apply(Command::Open(Activity::Help));
        session.apply(Command::Back);
        assert_eq!(session.activity(), activity);
        session.apply(Command::Back);
    }
}
