//! A few positions in a row, each asking for one good move: a lesson, or a round of puzzles.

use coach::review::{Judgement, judge_slides};
use coach::{Comparison, Lesson, Line, Taught, explain, promising_line};
use engine::{Engine, Judge};
use rules::{Game, PerDirection, Tile};

use super::puzzles::{self, OwnPuzzle};
use crate::session::command::{Activity, LearnCommand, Side};
use crate::session::event::BoardEvent;
use crate::session::exercise::{Ending, Exercise, Target, Tiles};
use crate::session::job::Job;
use crate::session::lines::Script;
use crate::session::message::Message;
use crate::session::seed::next_seed;
use crate::session::services::Services;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Puzzles,
    Lesson(Lesson),
}

#[derive(Clone)]
pub enum Problem {
    Taught(Taught),
    Own(OwnPuzzle),
}

/// What is said of a try: how a wrong one differs from the best move, or a right one from the trap.
#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub is_right: bool,
    /// There is nothing to compare if no slide is wrong.
    pub comparison: Option<Comparison>,
    /// How a review would judge the try. A lesson has its answer written down instead.
    pub judgement: Option<Judgement>,
    /// The line that the player is to find after a right try.
    pub sequel: Option<Line>,
}

impl Feedback {
    /// The line that starts with the try.
    fn own_line(&self) -> Option<&Line> {
        let compared = self.comparison.as_ref().map(|both| if self.is_right { &both.better } else { &both.worse });
        self.sequel.as_ref().or(compared)
    }
}

/// After a puzzle's right answer the player goes on, where its line makes a tile worth having.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    Open(Tile),
    Made(Tile),
    Missed(Tile),
}

/// A smaller tile comes of itself, and is not worth playing on for.
const SMALLEST_SEQUEL: Tile = Tile::from_exponent(5);

/// The feedback on each legal move.
type Answers = PerDirection<Option<Feedback>>;

fn taught_answers(taught: &Taught, engine: &mut Engine) -> Answers {
    let (board, answers) = (taught.board(), taught.answers());
    PerDirection::from_fn(|tried| {
        let is_right = answers.contains(&tried);
        let (worse, better) = if is_right { (taught.trap(), tried) } else { (tried, answers[0]) };
        board.slide(tried)?;
        // The plainest reason is the one that the lesson is about.
        let habit = explain(&board, worse, better).reason.habit();
        let comparison = Comparison::about(engine, Judge::Steady, &board, [worse, better], Some(habit));
        Some(Feedback { is_right, comparison, judgement: None, sequel: None })
    })
}

/// A move is right if a review would have no word against it.
fn judged_answers(own: &OwnPuzzle, engine: &mut Engine) -> Answers {
    let board = &own.board;
    let judgements = judge_slides(engine, own.judge, board);
    let is_wrong = |judgement: &Judgement| judgement.grade_of(judgement.played).is_some();
    PerDirection::from_fn(|tried| {
        let judgement = judgements[tried]?;
        let is_right = !is_wrong(&judgement);
        let better = if is_right { tried } else { judgement.best() };
        let is_other = |worse| Some(explain(board, worse, better).reason.habit()) != own.habit;
        let worse = judgements
            .present()
            .filter(|(direction, other)| is_wrong(other) && (is_right || *direction == tried))
            .map(|(direction, other)| (direction, is_other(direction), other.loss_of(direction)))
            // The trap is the slip that the player made in the game, or else the most tempting one.
            .min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2)));
        let comparison =
            worse.and_then(|(worse, ..)| Comparison::about(engine, own.judge, board, [worse, better], own.habit));
        let has_a_point =
            |line: &Line| line.turns().len() > 1 && line.promise().is_some_and(|made| made.tile >= SMALLEST_SEQUEL);
        let sequel = is_right.then(|| promising_line(engine, own.judge, board, tried)).flatten().filter(has_a_point);
        Some(Feedback { is_right, comparison, judgement: Some(judgement), sequel })
    })
}

/// Grades the first slide of each try. A worker finds the feedback on all four while the player thinks.
pub struct Marker {
    judging: Job<Answers>,
    answers: Option<Answers>,
    /// How many tries have been marked, and whether the one on the board is among them.
    tries: usize,
    is_marked: bool,
}

fn ask(problem: Problem, services: &Services) -> Exercise<Marker> {
    let board = match &problem {
        Problem::Taught(taught) => taught.board(),
        Problem::Own(own) => own.board,
    };
    let solve = services.tables.hold_solve();
    let judging = Job::once(&services.waker, move |cancel| match &problem {
        Problem::Taught(taught) => taught_answers(taught, &mut solve.engine(board.shape(), cancel)),
        Problem::Own(own) => judged_answers(own, &mut solve.engine(board.shape(), cancel)),
    });
    let marker = Marker { judging, answers: None, tries: 0, is_marked: false };
    Exercise::new(Game::from_position(board), Tiles::random(), None, marker, Activity::Exercise, services)
}

pub struct Quiz {
    topic: Topic,
    problems: Vec<Problem>,
    index: usize,
    asked: Exercise<Marker>,
    right_at_once: usize,
}

impl Quiz {
    /// Starts with the problem that has this index, if there is one.
    pub(super) fn start(topic: Topic, problems: Vec<Problem>, index: usize, services: &Services) -> Option<Self> {
        Some(Self { topic, asked: ask(problems.get(index)?.clone(), services), problems, index, right_at_once: 0 })
    }

    pub fn topic(&self) -> Topic {
        self.topic
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn total(&self) -> usize {
        self.problems.len()
    }

    pub fn right_at_once(&self) -> usize {
        self.right_at_once
    }

    pub fn asked(&self) -> &Exercise<Marker> {
        &self.asked
    }

    /// There is no feedback before a try, or while the judge is thinking.
    pub fn feedback(&self) -> Option<&Feedback> {
        self.asked.grader.answers.as_ref()?[self.asked.first_slide()?].as_ref()
    }

    pub fn is_solved(&self) -> bool {
        self.feedback().is_some_and(|feedback| feedback.is_right)
    }

    pub fn is_finished(&self) -> bool {
        self.is_solved() && self.index + 1 == self.total()
    }

    pub fn sequel(&self) -> Option<Sequel> {
        let Target::Merge(tile) = self.asked.goal?.target else { return None };
        Some(match self.asked.ending() {
            None => Sequel::Open(tile),
            Some(Ending::Made) => Sequel::Made(tile),
            Some(Ending::Missed) => Sequel::Missed(tile),
        })
    }

    /// The lines would give a sequel away, and one that was made needs none.
    pub(super) fn script(&self) -> Option<Script<'_>> {
        let feedback = self.feedback().filter(|_| matches!(self.sequel(), None | Some(Sequel::Missed(_))))?;
        if let Some(line) = &feedback.sequel {
            return Some(Script::playing(line));
        }
        let side = if feedback.is_right { Side::Better } else { Side::Worse };
        Some(Script::comparing(feedback.comparison.as_ref()?).after_try(side))
    }

    pub(super) fn apply(&mut self, command: LearnCommand) {
        let is_in_sequel = matches!(self.sequel(), Some(Sequel::Open(_)));
        match command {
            // A try stays on the board until it is taken back, so a held key can't answer twice.
            LearnCommand::Slide(direction) if is_in_sequel || self.asked.moves() == 0 => {
                self.asked.play(direction);
                self.mark();
                if matches!(self.sequel(), Some(Sequel::Made(_))) {
                    self.asked.tell(BoardEvent::Triumph);
                }
            }
            // Giving up a sequel leaves it no more moves.
            LearnCommand::GoOn if is_in_sequel => self.asked.goal = self.asked.goal.map(|goal| goal.target.within(0)),
            LearnCommand::GoOn if self.is_finished() => self.asked.services.post(Message::Enter(Activity::Learn)),
            LearnCommand::GoOn if self.is_solved() => {
                self.index += 1;
                self.asked = ask(self.problems[self.index].clone(), &self.asked.services);
                self.asked.tell(BoardEvent::Jumped);
            }
            LearnCommand::GoOn | LearnCommand::TryAgain if self.feedback().is_some() => {
                self.asked.take_back(0);
                (self.asked.goal, self.asked.grader.is_marked, self.asked.tiles.seed) = (None, false, next_seed());
            }
            _ => {}
        }
    }

    pub(super) fn poll(&mut self) {
        if let Some(answers) = self.asked.grader.judging.next_answer() {
            self.asked.tiles.lines = answers.0.iter().flatten().filter_map(Feedback::own_line).cloned().collect();
            self.asked.grader.answers = Some(answers);
            self.mark();
        }
    }

    /// Marks each try once, as soon as its feedback is known, and sets the goal of its sequel.
    fn mark(&mut self) {
        let Some(feedback) = self.feedback().filter(|_| !self.asked.grader.is_marked) else { return };
        let sequel = |line: &Line| Some(Target::Merge(line.promise()?.tile).within(line.turns().len() + Line::GRACE));
        let (is_right, is_rough) = (feedback.is_right, feedback.judgement.is_some_and(|one| one.appraisal.is_rough));
        self.asked.goal = feedback.sequel.as_ref().and_then(sequel);
        let Exercise { grader: marker, services, .. } = &mut self.asked;
        marker.is_marked = true;
        if is_rough {
            return;
        }
        marker.tries += 1;
        self.right_at_once += usize::from(is_right && marker.tries == 1);
        // A puzzle is marked by its first try alone, while a lesson only has to be got right in the end.
        if let (Topic::Lesson(lesson), index) = (self.topic, self.index) {
            services.edit_learning(move |learning| {
                let tally = learning.lessons.entry(lesson.key().to_owned()).or_default();
                tally.add(true, is_right && index == tally.successes as usize);
            });
        } else if let (Problem::Own(OwnPuzzle { name, .. }), 1) = (self.problems[self.index].clone(), marker.tries) {
            let has_wrong_slide = marker.answers.iter().flat_map(|all| all.0.iter().flatten()).any(|one| !one.is_right);
            let clock = services.clock.clone();
            services.edit_learning(move |learning| match has_wrong_slide {
                true => puzzles::mark(learning, &name, is_right, &*clock),
                // A position with no wrong slide is no puzzle, whatever an earlier judge made of it.
                false => _ = learning.puzzles.remove(&name),
            });
        }
    }
}
