//! The path, puzzles, lessons, challenges and the trainer. Nothing played here reaches the history or the records.

mod challenge;
mod progress;
mod puzzles;
mod quiz;
mod training;

use coach::{Comparison, Path, Rule, Taught};
use rules::GameTree;

pub use self::challenge::{ChallengeHint, ChallengeRun};
pub use self::progress::Progress;
pub use self::puzzles::{MOST_UNTRIED, collect_puzzles};
use self::quiz::Problem;
pub use self::quiz::{Feedback, Quiz, Topic};
pub use self::training::Training;
use super::command::{Activity, AnalysisCommand, LearnCommand, Shelf, Side, Subject};
use super::event::BoardEvent;
use super::job::Job;
use super::library;
use super::lines::Script;
use super::message::Message;
use super::notice::Notice;
use super::play::{Help, Play};
use super::services::Services;
use crate::path;

/// What [`Activity::Exercise`] shows.
#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum AnyExercise {
    Quiz(Quiz),
    Training(Training),
    Challenge(ChallengeRun),
}

impl AnyExercise {
    pub fn tree(&self) -> &GameTree {
        match self {
            Self::Quiz(quiz) => quiz.asked().tree(),
            Self::Training(run) => run.tree(),
            Self::Challenge(run) => run.tree(),
        }
    }
}

pub struct Learn {
    shelf: Shelf,
    /// What the page of a rule shows.
    example: Option<Comparison>,
    exercise: Option<AnyExercise>,
    /// Tries in the trainer that were left, the latest last. Each stays until its last moves are graded, since those
    /// are often the mistakes that ended it. A try is long, so the latest also waits to be resumed.
    left_tries: Vec<Training>,
    path: Option<Path>,
    path_job: Option<Job<Path>>,
    services: Services,
}

impl Learn {
    pub fn new(services: &Services) -> Self {
        let services = services.clone();
        Self {
            shelf: Shelf::Home,
            example: None,
            exercise: None,
            left_tries: Vec::new(),
            path: None,
            path_job: None,
            services,
        }
    }

    pub fn shelf(&self) -> Shelf {
        self.shelf
    }

    pub fn example(&self) -> Option<&Comparison> {
        self.example.as_ref()
    }

    pub fn example_script(&self) -> Option<Script<'_>> {
        self.example().map(|example| Script::comparing(example, Side::Better))
    }

    pub fn exercise(&self) -> Option<&AnyExercise> {
        self.exercise.as_ref()
    }

    pub fn progress<'a>(&'a self, play: &'a Play) -> Progress<'a> {
        Progress { play, path: self.path.as_ref(), latest_try: self.latest_try(), services: &self.services }
    }

    fn latest_try(&self) -> Option<&Training> {
        if let Some(AnyExercise::Training(run)) = &self.exercise { Some(run) } else { self.left_tries.last() }
    }

    pub fn script(&self) -> Option<Script<'_>> {
        if let Some(AnyExercise::Quiz(quiz)) = &self.exercise { quiz.script() } else { None }
    }

    pub fn apply(&mut self, command: LearnCommand, is_exercise_shown: bool, play: &mut Play) {
        match command {
            LearnCommand::Open(shelf) => {
                let example = if let Shelf::Rule(rule) = shelf { Some(Taught::example(rule)) } else { None };
                self.example = example.and_then(|taught| taught.facing(self.progress(play).own_corner()).comparison());
                self.shelf = shelf;
                self.services.post(Message::Enter(Activity::Learn));
            }
            LearnCommand::StartChallenge(index) => self.start_challenge(index, play),
            LearnCommand::StartPuzzles => self.start_puzzles(play),
            LearnCommand::StartLesson(rule) => self.start_lesson(rule, play),
            LearnCommand::Train(subject) if self.progress(play).is_training(subject) => self.resume_training(),
            LearnCommand::Train(subject) => self.start_training(subject),
            LearnCommand::TrainFrom(board) => {
                if play.is_live(&board) {
                    // The player may be asked first, and that question is about the analysis board.
                    self.services.post(Message::Command(AnalysisCommand::SetBoard(board).into()));
                }
                if play.request(Help::Values(board)) && !board.is_over() {
                    self.start_training(Subject::Position(board));
                }
            }
            LearnCommand::ReplayTry if let Some(run) = self.latest_try() => run.replay(),
            LearnCommand::AnalyseTry if let Some(run) = self.latest_try() => run.analyse(),
            _ if is_exercise_shown => self.play_exercise(command, play),
            _ => {}
        }
    }

    fn play_exercise(&mut self, command: LearnCommand, play: &Play) {
        let Some(exercise) = &mut self.exercise else { return };
        if matches!(command, LearnCommand::Slide(_) | LearnCommand::Hint) && play.is_live(exercise.tree().board()) {
            return self.services.notice(Notice::NoHelp);
        }
        match (exercise, command) {
            (AnyExercise::Quiz(quiz), _) => quiz.apply(command),
            (AnyExercise::Challenge(run), LearnCommand::GoOn) if run.stars() > 0 => {
                let next = run.index() + 1;
                match self.progress(play).unsolved_challenge(next) {
                    Some(index) => self.start_challenge(index, play),
                    None => self.services.post(Message::Enter(Activity::Learn)),
                }
            }
            (AnyExercise::Challenge(run), _) => run.apply(command),
            (AnyExercise::Training(run), LearnCommand::Slide(direction)) => run.slide(direction),
            (AnyExercise::Training(run), LearnCommand::GoOn) if run.ending().is_none() => {}
            (AnyExercise::Training(run), LearnCommand::GoOn | LearnCommand::TryAgain) => {
                let subject = run.subject();
                self.start_training(subject);
            }
            (AnyExercise::Training(_), _) => {}
        }
    }

    fn start_challenge(&mut self, index: usize, play: &Play) {
        let run = ChallengeRun::start(index, self.progress(play).own_corner(), &self.services);
        self.show(run.map(AnyExercise::Challenge));
    }

    fn start_puzzles(&mut self, play: &Play) {
        let round = self.progress(play).puzzles().round().map(Problem::Own).collect();
        self.show(Quiz::start(Topic::Puzzles, round, 0, &self.services).map(AnyExercise::Quiz));
    }

    fn start_lesson(&mut self, rule: Rule, play: &Play) {
        let progress = self.progress(play);
        let problems = Taught::lesson(rule).map(|taught| Problem::Taught(taught.facing(progress.own_corner())));
        let first = progress.solved_in(rule) % Taught::LESSON;
        self.show(Quiz::start(Topic::Lesson(rule), problems.into(), first, &self.services).map(AnyExercise::Quiz));
    }

    fn start_training(&mut self, subject: Subject) {
        self.show(Some(AnyExercise::Training(Training::start(subject, &self.services))));
    }

    fn resume_training(&mut self) {
        let open = self.exercise.take_if(|open| matches!(open, AnyExercise::Training(_)));
        let latest = open.or_else(|| self.left_tries.pop().map(AnyExercise::Training));
        self.show(latest);
    }

    fn show(&mut self, exercise: Option<AnyExercise>) {
        let Some(exercise) = exercise else { return };
        if let Some(AnyExercise::Training(left)) = self.exercise.replace(exercise) {
            self.left_tries.push(left);
        }
        self.services.post(Message::Enter(Activity::Exercise));
        self.services.board(Activity::Exercise, BoardEvent::Jumped);
    }

    /// A worker reads the path from the history when it is wanted, so that a launch doesn't have to.
    pub fn read_path(&mut self, play: &Play) {
        let (history, archived) = (play.writer().history().clone(), play.writer().barrier());
        self.path_job = Some(Job::once(&self.services.waker, move |cancel| {
            archived.wait();
            // The History tab says what is wrong with a history that can't be listed.
            path::read(&history, &library::list(&history, cancel).unwrap_or_default().games)
        }));
    }

    /// The next focus waits for the last game's story. Its review ends with another reading of the path.
    pub fn poll(&mut self, is_exercise_shown: bool, path_awaits_review: bool) {
        match &mut self.exercise {
            Some(AnyExercise::Quiz(quiz)) => quiz.poll(),
            Some(AnyExercise::Training(run)) => run.poll(is_exercise_shown),
            Some(AnyExercise::Challenge(run)) => run.poll(),
            None => {}
        }
        let resumable = self.left_tries.pop_if(|_| !matches!(self.exercise, Some(AnyExercise::Training(_))));
        self.left_tries.retain(Training::is_grading);
        self.left_tries.extend(resumable);
        self.left_tries.iter_mut().for_each(|run| run.poll(false));

        if let Some(path) = self.path_job.as_mut().and_then(Job::next_answer) {
            self.path = Some(path.clone());
            self.services.edit_learning(move |learning| {
                learning.corner = path.corner.map(|corner| corner.key().to_owned()).or(learning.corner.take());
                if !path_awaits_review {
                    path::follow(learning, &path);
                }
            });
        }
    }
}
