//! A few positions in a row, each asking for one good move: a lesson, or a round of puzzles.

use coach::review::{Judgement, judge_slides};
use coach::{Comparison, Lesson, Line, Taught, explain};
use engine::{Engine, Judge};
use rules::{Board, Dealer, Direction, Game, GameTree, PerDirection, Tile, Turn};

use super::puzzles::OwnPuzzle;
use crate::session::event::Events;
use crate::session::lines::{Script, Side};
use crate::session::seed::next_seed;
use crate::session::tablebase::SolvedTables;
use crate::session::{Activity, BoardEvent, Job, Waker};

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

impl Problem {
    fn board(&self) -> Board {
        match self {
            Self::Taught(taught) => taught.board(),
            Self::Own(own) => own.board,
        }
    }
}

/// What is said of a try: how a wrong one differs from the best move, or a right one from the trap.
#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub is_right: bool,
    /// `None` if no move was wrong.
    pub comparison: Option<Comparison>,
    /// Of the try, as a review would judge it. A lesson has its answer written down instead.
    pub judgement: Option<Judgement>,
    /// The line that the player is to find after a right try.
    pub sequel: Option<Line>,
}

impl Feedback {
    /// The one that starts with the try.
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

/// A smaller tile comes of itself.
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
        let sequel = is_right.then(|| Line::promising(engine, own.judge, board, tried)).flatten().filter(has_a_point);
        Some(Feedback { is_right, comparison, judgement: Some(judgement), sequel })
    })
}

/// The position that is being asked.
struct Asked {
    /// Each try is a move from its start.
    tree: GameTree,
    /// Of the try, and of its sequel.
    turns: Vec<Turn>,
    has_given_up: bool,
    answers: Option<Answers>,
    judging: Job<Answers>,
    is_marked: bool,
    tries: usize,
}

impl Asked {
    fn new(problem: &Problem, tables: &SolvedTables, waker: &Waker) -> Self {
        let (tree, problem, tables) =
            (GameTree::new(Game::from_position(problem.board())), problem.clone(), tables.clone());
        let judging = Job::streaming(waker, 1, move |reporter| {
            let mut engine = Engine::new(tables.solving_resources(problem.board().shape()), reporter.cancel.clone());
            reporter.send(match &problem {
                Problem::Taught(taught) => taught_answers(taught, &mut engine),
                Problem::Own(own) => judged_answers(own, &mut engine),
            });
        });
        Self { tree, turns: Vec::new(), has_given_up: false, answers: None, judging, is_marked: false, tries: 0 }
    }
}

pub struct Mark {
    pub is_right: bool,
    pub is_first_try: bool,
    pub has_wrong_slide: bool,
}

pub struct Quiz {
    topic: Topic,
    problems: Vec<Problem>,
    index: usize,
    asked: Asked,
    right_at_once: usize,
}

impl Quiz {
    /// `first` must be the index of one of the problems.
    pub(super) fn new(
        topic: Topic,
        problems: Vec<Problem>,
        first: usize,
        tables: &SolvedTables,
        waker: &Waker,
    ) -> Self {
        Self { topic, asked: Asked::new(&problems[first], tables, waker), problems, index: first, right_at_once: 0 }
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

    pub(super) fn problem(&self) -> &Problem {
        &self.problems[self.index]
    }

    pub fn tree(&self) -> &GameTree {
        &self.asked.tree
    }

    pub fn tried(&self) -> Option<Direction> {
        self.asked.turns.first().map(|turn| turn.direction)
    }

    /// `None` before a try, and for as long as the judge is thinking.
    pub fn feedback(&self) -> Option<&Feedback> {
        self.asked.answers.as_ref()?[self.tried()?].as_ref()
    }

    pub fn is_solved(&self) -> bool {
        self.feedback().is_some_and(|feedback| feedback.is_right)
    }

    pub fn is_finished(&self) -> bool {
        self.is_solved() && self.index + 1 == self.total()
    }

    pub fn sequel(&self) -> Option<Sequel> {
        let line = self.feedback()?.sequel.as_ref()?;
        let tile = line.promise()?.tile;
        let Asked { turns, has_given_up, tree, .. } = &self.asked;
        Some(if turns.iter().flat_map(Turn::merges).any(|(_, made)| made == tile) {
            Sequel::Made(tile)
        } else if *has_given_up || tree.board().is_over() || turns.len() >= line.turns().len() + Line::GRACE {
            Sequel::Missed(tile)
        } else {
            Sequel::Open(tile)
        })
    }

    pub(super) fn give_up_sequel(&mut self) {
        self.asked.has_given_up = true;
    }

    /// A try stays on the board until it is taken back, so a held key can't answer twice.
    pub(super) fn slide(&mut self, direction: Direction, events: &Events) {
        if self.tried().is_some() && !matches!(self.sequel(), Some(Sequel::Open(_))) {
            return;
        }
        // For as long as the player follows the line that explains the try, its new tiles come.
        let feedback = self.asked.answers.as_ref().and_then(|all| all[self.tried().unwrap_or(direction)].as_ref());
        let mut shown = feedback.and_then(Feedback::own_line).into_iter().flat_map(Line::turns);
        let tree = &mut self.asked.tree;
        let turn = match shown.find(|turn| (turn.before, turn.direction) == (*tree.board(), direction)) {
            Some(turn) if tree.slide(direction) => tree.place_tile(turn.spawn),
            _ => tree.play(direction, Dealer::new(next_seed())),
        };
        events.board(Activity::Exercise, turn.map_or(BoardEvent::Blocked(direction), BoardEvent::Moved));
        self.asked.is_marked &= turn.is_none() || !self.asked.turns.is_empty();
        self.asked.turns.extend(turn);
        if matches!(self.sequel(), Some(Sequel::Made(_))) {
            events.board(Activity::Exercise, BoardEvent::Triumph);
        }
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

    /// Answers once for each try, as soon as its feedback is known.
    pub(super) fn mark(&mut self) -> Option<Mark> {
        if let Some(answers) = self.asked.judging.next_answer() {
            self.asked.answers = Some(answers);
        }
        let is_rough = |feedback: &Feedback| feedback.judgement.is_some_and(|judgement| judgement.appraisal.is_rough);
        let is_right = self.feedback().filter(|feedback| !self.asked.is_marked && !is_rough(feedback))?.is_right;
        let has_wrong_slide = self.asked.answers.iter().flat_map(|all| all.0.iter().flatten()).any(|one| !one.is_right);
        let is_first_try = self.asked.tries == 0;
        (self.asked.is_marked, self.asked.tries) = (true, self.asked.tries + 1);
        self.right_at_once += usize::from(is_right && is_first_try);
        Some(Mark { is_right, is_first_try, has_wrong_slide })
    }

    pub(super) fn take_back(&mut self, events: &Events) {
        if self.feedback().is_some() {
            self.asked.tree.seek(0);
            (self.asked.turns, self.asked.has_given_up) = (Vec::new(), false);
            events.board(Activity::Exercise, BoardEvent::Jumped);
        }
    }

    /// Not after the last position.
    pub(super) fn advance(&mut self, tables: &SolvedTables, waker: &Waker) {
        self.index += 1;
        self.asked = Asked::new(self.problem(), tables, waker);
    }
}
