//! The path, puzzles, lessons, challenges and the trainer. Nothing played here reaches the history or the records.

mod challenge;
mod path;
mod puzzles;
mod quiz;
mod training;

use coach::{Habit, Lesson, Moment};
use engine::Judge;
use rules::{Board, Direction, GameTree};
use store::Learning;

pub use self::challenge::{ChallengeEnd, ChallengeHint, ChallengeRun};
use self::path::PathReading;
pub use self::puzzles::{MOST_UNTRIED, Puzzles};
use self::quiz::Problem;
pub use self::quiz::{Feedback, Quiz, Sequel, Topic};
pub use self::training::{Outcome, Subject, Training};
use super::lines::Script;
use super::{Activity, BoardEvent, Session};

/// What [`Activity::Learn`] shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Shelf {
    /// The path, and what there is to do today.
    #[default]
    Home,
    Challenges,
    Lessons,
    Endgames,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnCommand {
    Open(Shelf),
    /// By its place in the list, from 0.
    StartChallenge(usize),
    /// A round of those that are due.
    StartPuzzles,
    /// From its first unsolved position, or from the start if it is done.
    StartLesson(Lesson),
    /// A try at it that was left unfinished goes on.
    Train(Subject),
    /// Always a new try.
    TrainFrom(Board),
    ReplayTry,
    AnalyseTry,
    /// The due puzzles about this habit, or else its lesson.
    Practise(Habit),
    Slide(Direction),
    TryAgain,
    /// These two are for a challenge.
    Hint,
    Undo,
    /// After a right answer the next position, and after a wrong one or a finished try another.
    GoOn,
}

/// What [`Activity::Exercise`] shows.
#[derive(Clone, Copy)]
pub enum Exercise<'a> {
    Quiz(&'a Quiz),
    Training(&'a Training),
    Challenge(&'a ChallengeRun),
}

impl<'a> Exercise<'a> {
    pub fn tree(self) -> &'a GameTree {
        match self {
            Self::Quiz(quiz) => quiz.tree(),
            Self::Training(run) => run.tree(),
            Self::Challenge(run) => run.tree(),
        }
    }
}

/// A try in the trainer is hundreds of moves long, so it waits behind a quiz instead of ending.
#[derive(Default)]
pub(super) struct Learn {
    shelf: Shelf,
    path: PathReading,
    quiz: Option<Quiz>,
    training: Option<Training>,
    /// Left before their last moves were graded, which are often the mistakes that ended them.
    earlier_tries: Vec<Training>,
    challenge: Option<ChallengeRun>,
}

impl Session {
    pub fn exercise(&self) -> Option<Exercise<'_>> {
        let brief =
            self.learn.quiz.as_ref().map(Exercise::Quiz).or(self.learn.challenge.as_ref().map(Exercise::Challenge));
        brief.or(self.learn.training.as_ref().map(Exercise::Training))
    }

    pub fn shelf(&self) -> Shelf {
        self.learn.shelf
    }

    pub(super) fn open_shelf(&mut self, shelf: Shelf) {
        self.learn.shelf = shelf;
        self.enter(Activity::Learn);
    }

    /// Quick enough for every frame.
    pub fn has_due_puzzles(&self) -> bool {
        puzzles::is_any_due(self.learning(), &*self.clock)
    }

    pub(super) fn quiz_script(&self) -> Option<Script<'_>> {
        self.learn.quiz.as_ref()?.script()
    }

    pub fn puzzles(&self) -> Puzzles {
        Puzzles::of(self.learning(), &*self.clock, |board| !self.is_live(board))
    }

    /// How many of its positions have been solved.
    pub fn lesson_progress(&self, lesson: Lesson) -> usize {
        let solved = self.learning().lessons.get(lesson.key()).map_or(0, |tally| tally.successes as usize);
        solved.min(lesson.positions().len())
    }

    fn learning(&self) -> &Learning {
        &self.play.state().learning
    }

    pub(super) fn collect_puzzles(&mut self, judge: Judge, moments: &[Moment]) {
        self.play.edit_learning(|learning| puzzles::collect(learning, judge, moments, &*self.clock));
    }

    pub(super) fn apply_to_learning(&mut self, command: LearnCommand) {
        match command {
            LearnCommand::Open(shelf) => self.open_shelf(shelf),
            LearnCommand::StartChallenge(index) => self.start_challenge(index),
            LearnCommand::StartPuzzles => self.start_quiz(Topic::Puzzles, self.round(None), 0),
            LearnCommand::StartLesson(lesson) => self.start_lesson(lesson),
            LearnCommand::Train(subject) => self.start_training(subject, self.is_training(subject)),
            LearnCommand::TrainFrom(board) => self.train_from(board),
            LearnCommand::ReplayTry => self.replay_try(),
            LearnCommand::AnalyseTry => self.analyse_try(),
            LearnCommand::Practise(habit) => match self.round(Some(habit)) {
                round if round.is_empty() => self.start_lesson(Lesson::against(habit)),
                round => self.start_quiz(Topic::Puzzles, round, 0),
            },
            _ if self.activity() != Activity::Exercise => {}
            _ if self.learn.challenge.is_some() => self.apply_to_challenge(command),
            LearnCommand::Hint | LearnCommand::Undo => {}
            LearnCommand::Slide(direction) => self.slide_in_exercise(direction),
            LearnCommand::TryAgain => self.try_again(),
            LearnCommand::GoOn => self.go_on(),
        }
    }

    fn round(&self, about: Option<Habit>) -> Vec<Problem> {
        self.puzzles().round(about).map(Problem::Own).collect()
    }

    fn start_lesson(&mut self, lesson: Lesson) {
        let corner = self.own_corner();
        let problems: Vec<_> = lesson.positions().iter().map(|taught| Problem::Taught(taught.facing(corner))).collect();
        let first = self.lesson_progress(lesson) % problems.len();
        self.start_quiz(Topic::Lesson(lesson), problems, first);
    }

    fn start_quiz(&mut self, topic: Topic, problems: Vec<Problem>, first: usize) {
        if first < problems.len() {
            self.learn.challenge = None;
            self.learn.quiz = Some(Quiz::new(topic, problems, first, self.tablebase.tables(), &self.waker));
            self.show_exercise();
        }
    }

    fn start_training(&mut self, subject: Subject, resumes: bool) {
        if !resumes {
            let earlier = self.learn.training.replace(Training::new(subject));
            self.learn.earlier_tries.extend(earlier);
        }
        (self.learn.quiz, self.learn.challenge) = (None, None);
        self.show_exercise();
    }

    fn show_exercise(&mut self) {
        self.enter(Activity::Exercise);
        self.events.board(Activity::Exercise, BoardEvent::Jumped);
    }

    fn slide_in_exercise(&mut self, direction: Direction) {
        if let Some(quiz) = &mut self.learn.quiz {
            quiz.slide(direction, &self.events);
            self.mark_answer();
        } else {
            self.slide_in_training(direction);
        }
    }

    fn try_again(&mut self) {
        match (&mut self.learn.quiz, &self.learn.training) {
            (Some(quiz), _) => quiz.take_back(&self.events),
            (None, Some(run)) => self.start_training(run.subject(), false),
            (None, None) => {}
        }
    }

    fn go_on(&mut self) {
        match (&mut self.learn.quiz, &self.learn.training) {
            (Some(quiz), _) if matches!(quiz.sequel(), Some(Sequel::Open(_))) => quiz.give_up_sequel(),
            (Some(quiz), _) if quiz.is_finished() => self.enter(Activity::Learn),
            (Some(quiz), _) if quiz.is_solved() => {
                quiz.advance(self.tablebase.tables(), &self.waker);
                self.show_exercise();
            }
            (None, Some(run)) if run.outcome().is_none() => {}
            _ => self.try_again(),
        }
    }

    pub(super) fn poll_learning(&mut self) {
        self.poll_training();
        self.poll_path();
        self.learn.challenge.iter_mut().for_each(ChallengeRun::poll);
        self.mark_answer();
    }

    /// A puzzle is marked by its first try alone, while a lesson only has to be got right in the end.
    fn mark_answer(&mut self) {
        let Some(quiz) = &mut self.learn.quiz else { return };
        let Some(mark) = quiz.mark() else { return };
        match (quiz.topic(), quiz.problem()) {
            (Topic::Lesson(lesson), _) => self.play.edit_learning(|learning| {
                let tally = learning.lessons.entry(lesson.key().to_owned()).or_default();
                tally.add(true, mark.is_right && quiz.index() == tally.successes as usize);
            }),
            (_, Problem::Own(own)) if mark.is_first_try => {
                self.play.edit_learning(|learning| puzzles::mark(learning, &own.name, &mark, &*self.clock));
            }
            _ => {}
        }
    }
}
