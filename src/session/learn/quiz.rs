//! A few positions in a row, each asking for one good move: a lesson, or a round of puzzles.

use coach::review::{Judgement, judge_slides};
use coach::{Breach, Comparison, Home, Rule, Taught};
use engine::{Engine, Judge};
use rules::{Board, Direction, Game, PerDirection};

use super::puzzles::{self, OwnPuzzle};
use crate::session::command::{LearnCommand, Shelf, Side};
use crate::session::event::BoardEvent;
use crate::session::exercise::{Exercise, Tiles};
use crate::session::job::Job;
use crate::session::lines::Script;
use crate::session::message::Message;
use crate::session::services::Services;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Puzzles,
    Lesson(Rule),
}

impl Topic {
    /// The rule whose lesson follows this one.
    pub fn next_rule(self) -> Option<Rule> {
        Rule::ALL.into_iter().find(|&next| matches!(self, Self::Lesson(rule) if next > rule))
    }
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
    /// How a review would judge the try. A lesson needs no judge.
    pub judgement: Option<Judgement>,
}

/// The feedback on each legal move.
type Answers = PerDirection<Option<Feedback>>;

/// A right try is set against the `trap`, and a wrong one against the `best` slide.
fn feedback(
    board: &Board,
    home: Option<Home>,
    (trap, best): (Option<Direction>, Direction),
    is_right: impl Fn(Direction) -> bool,
) -> Answers {
    PerDirection::from_fn(|tried| {
        let is_right = board.slide(tried).map(|_| is_right(tried))?;
        let compare = |worse, better| Comparison::of(board, home, [worse, better]);
        let comparison = if is_right {
            let own = trap.and_then(|trap| compare(trap, tried)).filter(|own| own.grounds.is_some() || home.is_none());
            own.or_else(|| compare(trap?, best))
        } else {
            compare(tried, best)
        };
        Some(Feedback { is_right, comparison, judgement: None })
    })
}

fn taught_answers(taught: &Taught) -> Answers {
    let answers = taught.answers();
    feedback(&taught.board(), Some(taught.home()), (Some(taught.trap()), answers[0]), |slide| answers.contains(&slide))
}

/// A slide is right if it clearly breaks no rule, and a review would have no word against it. The rules have no say
/// in the engine's puzzles, or where the judge faults their own slide.
fn judged_answers(OwnPuzzle { board, judge, rule, .. }: &OwnPuzzle, engine: &mut Engine) -> Option<Answers> {
    let (judgements, home) = (judge_slides(engine, *judge, board), Home::of(board));
    let is_graded = |slide: Direction| judgements[slide].is_some_and(|judgement| judgement.grade_of(slide).is_some());
    let by_rules = Some(home.choose(board)?.direction).filter(|&slide| *judge != Judge::Engine && !is_graded(slide));
    let broken_by = |slide| Some(Breach::of(board, home, slide, by_rules?).filter(|breach| !breach.is_slight())?.rule);
    let is_right = |slide| !is_graded(slide) && broken_by(slide).is_none();
    // The trap is the slip that the puzzle came from, or else the one that follows the rules furthest.
    let wrong = judgements.present().filter(|&(slide, _)| !is_right(slide));
    let trap = wrong.max_by_key(|&(slide, _)| (broken_by(slide) == *rule, broken_by(slide)));
    let best = by_rules.or(trap.or(judgements.present().next()).map(|(_, judgement)| judgement.best()))?;
    let mut answers = feedback(board, by_rules.and(Some(home)), (trap.map(|(slide, _)| slide), best), is_right);
    Some(PerDirection::from_fn(|slide| Some(Feedback { judgement: judgements[slide], ..answers[slide].take()? })))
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
        Problem::Taught(taught) => taught_answers(taught),
        Problem::Own(own) => judged_answers(own, &mut solve.engine(board.shape(), cancel)).unwrap_or_default(),
    });
    let marker = Marker { judging, answers: None, tries: 0, is_marked: false };
    Exercise::new(Game::from_position(board), Tiles::random(), None, marker, services)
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

    pub(super) fn script(&self) -> Option<Script<'_>> {
        let Feedback { is_right, comparison, .. } = self.feedback()?;
        Some(Script::comparing(comparison.as_ref()?, if *is_right { Side::Better } else { Side::Worse }))
    }

    pub(super) fn apply(&mut self, command: LearnCommand) {
        match command {
            // A try stays on the board until it is taken back, so a held key can't answer twice.
            LearnCommand::Slide(direction) if self.asked.moves() == 0 => {
                self.asked.play(direction);
                self.mark();
            }
            LearnCommand::GoOn if self.is_finished() => {
                let shelf = self.topic.next_rule().map_or(Shelf::Home, Shelf::Rule);
                self.asked.services.post(Message::Command(LearnCommand::Open(shelf).into()));
            }
            LearnCommand::GoOn if self.is_solved() => {
                self.index += 1;
                self.asked = ask(self.problems[self.index].clone(), &self.asked.services);
                self.asked.tell(BoardEvent::Jumped);
            }
            LearnCommand::GoOn | LearnCommand::TryAgain if self.feedback().is_some() => {
                self.asked.take_back(0);
                self.asked.grader.is_marked = false;
            }
            _ => {}
        }
    }

    pub(super) fn poll(&mut self) {
        if let Some(answers) = self.asked.grader.judging.next_answer() {
            self.asked.grader.answers = Some(answers);
            self.mark();
        }
    }

    /// Marks each try once, as soon as its feedback is known.
    fn mark(&mut self) {
        let Some(feedback) = self.feedback().filter(|_| !self.asked.grader.is_marked) else { return };
        let (is_right, is_rough) = (feedback.is_right, feedback.judgement.is_some_and(|one| one.appraisal.is_rough));
        let Exercise { grader: marker, services, .. } = &mut self.asked;
        marker.is_marked = true;
        if is_rough {
            return;
        }
        marker.tries += 1;
        self.right_at_once += usize::from(is_right && marker.tries == 1);
        // A puzzle is marked by its first try alone, while a lesson only has to be got right in the end.
        if let (Topic::Lesson(rule), index) = (self.topic, self.index) {
            services.edit_learning(move |learning| {
                let tally = learning.lessons.entry(rule.key().to_owned()).or_default();
                tally.add(true, false);
                tally.successes = tally.successes.max(index as u32 + u32::from(is_right));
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
