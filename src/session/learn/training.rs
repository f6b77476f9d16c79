//! One try in the trainer. The moves are made at once, and their grades follow from a worker.

use std::sync::mpsc::{self, Sender};

use coach::review::{Judgement, Review, judge_move};
use coach::{Aim, Moment};
use engine::solver::Solving;
use engine::{Engine, Judge, Resources};
use rules::{Direction, Game, Turn};
use store::{GameKind, Puzzle, SavedGame};

use crate::session::command::{AnalysisCommand, Subject};
use crate::session::exercise::{Ending, Exercise, Target, Tiles};
use crate::session::job::Job;
use crate::session::message::Message;
use crate::session::seed::next_seed;
use crate::session::services::Services;

pub type Training = Exercise<Grades>;

/// Grades every move of a try, as a review would.
pub struct Grades {
    subject: Subject,
    aim: Aim,
    review: Review,
    worker: Option<Worker>,
}

/// The worker sleeps until a move comes. Dropping this ends it, and frees its solve.
struct Worker {
    moves: Sender<Turn>,
    grades: Job<(Judgement, Option<Moment>)>,
}

/// The name under which the tries at a subject are counted.
pub fn key_of(subject: Subject) -> String {
    match subject {
        Subject::Endgame(endgame) => endgame.key().to_owned(),
        Subject::Position(board) => Puzzle::name_of(&board),
    }
}

impl Worker {
    /// Grades the moves of `game` from the one with the index `first` on, and then those that it is sent.
    fn start(game: &Game, first: usize, judge: Judge, services: &Services) -> Self {
        let ((moves, turns), tables) = (mpsc::channel(), services.tables.clone());
        game.turns_from(first).for_each(|turn| _ = moves.send(turn));
        let board = game.standing_after(first).board;
        let grades = Job::streaming(&services.waker, 64, move |reporter| {
            let resources = Resources { solving: Solving::Alone(None), ..tables.resources(board.shape()) };
            let mut engine = Engine::new(resources, reporter.cancel.clone());
            // While the player looks at the start, this loads the network and solves the stage.
            if let Some((any, _)) = board.slides().present().next() {
                judge_move(&mut engine, judge, &board, any);
            }
            (first..).zip(turns).all(|(index, turn)| {
                let judgement = judge_move(&mut engine, judge, &turn.before, turn.direction);
                reporter.send((judgement, Moment::of_mistake(index, &turn.before, &judgement)))
            });
        });
        Self { moves, grades }
    }
}

impl Training {
    pub(super) fn start(subject: Subject, services: &Services) -> Self {
        let game = Game::from_position(match subject {
            Subject::Endgame(endgame) => endgame.start(next_seed()),
            Subject::Position(board) => board,
        });
        let judge = Judge::for_game(&game);
        let aim = if let Subject::Endgame(endgame) = subject { endgame.aim() } else { Aim::of(game.board(), judge) };
        let grades = Grades { subject, aim, review: Review::new(judge), worker: None };
        let goal = Target::Reach(aim).within(usize::MAX);
        Self::new(game, Tiles::random(), Some(goal), grades, services)
    }

    pub fn subject(&self) -> Subject {
        self.grader.subject
    }

    pub fn aim(&self) -> Aim {
        self.grader.aim
    }

    /// The review of the moves that have been graded so far.
    pub fn review(&self) -> &Review {
        &self.grader.review
    }

    pub fn is_grading(&self) -> bool {
        self.review().judgements().len() < self.moves()
    }

    pub(super) fn slide(&mut self, direction: Direction) {
        let Some(turn) = self.ending().is_none().then(|| self.play(direction)).flatten() else { return };
        if let Some(worker) = &self.grader.worker {
            // A worker that has failed is reported by the session, and the try goes on without grades.
            _ = worker.moves.send(turn);
        }
        let (key, is_first, is_made) = (key_of(self.subject()), self.moves() == 1, self.ending() == Some(Ending::Made));
        if is_first || is_made {
            self.services.edit_learning(move |learning| learning.drills.entry(key).or_default().add(is_first, is_made));
        }
    }

    /// The worker runs for as long as there are moves to grade, or the try is shown and may have more.
    pub(super) fn poll(&mut self, is_shown: bool) {
        let Grades { review, worker, .. } = &mut self.grader;
        for (judgement, mistake) in worker.iter_mut().flat_map(|worker| worker.grades.answers()) {
            review.push(judgement);
            if let Some(mistake) = mistake {
                self.services.post(Message::Mistakes(review.judge(), vec![mistake]));
            }
        }
        if !self.is_grading() && (!is_shown || self.ending().is_some()) {
            self.grader.worker = None;
        } else if self.grader.worker.is_none() {
            let (graded, judge) = (self.review().judgements().len(), self.review().judge());
            self.grader.worker = Some(Worker::start(self.tree().main_line(), graded, judge, &self.services));
        }
    }

    /// Opens the try as a replay, which stays out of the history.
    pub(super) fn replay(&self) {
        let game = SavedGame::new(self.tree().main_line().clone(), self.tiles.seed, GameKind::Practice);
        self.services.post(Message::Replay(Box::new(game)));
    }

    /// Opens the try on the analysis board, with the cursor before its costliest move.
    pub(super) fn analyse(&self) {
        let mut tree = self.tree().clone();
        if let Some(error) = self.review().costliest(1, 0..self.moves()).first() {
            tree.seek(error.index);
        }
        self.services.post(Message::Command(AnalysisCommand::Open(Box::new(tree)).into()));
    }
}
