//! One try in the trainer. The moves are made at once, and their grades follow from a worker.

use std::sync::mpsc::{self, Sender};

use coach::review::{Judgement, Review, judge_move};
use coach::{Aim, Endgame, Moment};
use engine::solver::Solving;
use engine::{Engine, Judge, Resources};
use rules::{Board, Dealer, Direction, Game, GameTree, Turn};
use store::{GameKind, Puzzle, SavedGame, SuccessCount};

use crate::session::seed::next_seed;
use crate::session::tablebase::SolvedTables;
use crate::session::{Activity, AnalysisCommand, BoardEvent, Job, Notice, Session, Waker};

/// What is being trained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Each try has another start.
    Endgame(Endgame),
    Position(Board),
}

impl Subject {
    /// The name under which its tries are counted.
    fn key(self) -> String {
        match self {
            Self::Endgame(endgame) => endgame.key().to_owned(),
            Self::Position(board) => Puzzle::name_of(&board),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Made,
    Lost,
}

/// The worker sleeps until a move comes, and ends, with its solve, when this is dropped.
struct Grader {
    moves: Sender<Turn>,
    grades: Job<(Judgement, Option<Moment>)>,
}

impl Grader {
    /// The first move that it gets is the one with this `index`, and is made on `board`.
    fn start(board: Board, index: usize, judge: Judge, tables: &SolvedTables, waker: &Waker) -> Self {
        let ((moves, turns), tables) = (mpsc::channel::<Turn>(), tables.clone());
        let grades = Job::streaming(waker, 64, move |reporter| {
            let resources = Resources { solving: Solving::Alone(None), ..tables.resources(board.shape()) };
            let mut engine = Engine::new(resources, reporter.cancel.clone());
            // While the player looks at the start, this loads the network and solves the stage.
            board.slides().present().take(1).for_each(|(any, _)| _ = judge_move(&mut engine, judge, &board, any));
            (index..).zip(turns).all(|(index, turn)| {
                let judgement = judge_move(&mut engine, judge, &turn.before, turn.direction);
                reporter.send((judgement, Moment::of_mistake(&mut engine, index, turn.before, &judgement)))
            });
        });
        Self { moves, grades }
    }
}

pub struct Training {
    subject: Subject,
    aim: Aim,
    tree: GameTree,
    seed: u64,
    review: Review,
    grader: Option<Grader>,
}

impl Training {
    pub(super) fn new(subject: Subject) -> Self {
        let start = match subject {
            Subject::Endgame(endgame) => endgame.start(next_seed()),
            Subject::Position(board) => board,
        };
        let (judge, tree) = (Judge::like_player(&start, None), GameTree::new(Game::from_position(start)));
        let aim = if let Subject::Endgame(endgame) = subject { endgame.aim() } else { Aim::of(&start, judge) };
        Self { subject, aim, tree, seed: next_seed(), review: Review::new(judge), grader: None }
    }

    pub fn subject(&self) -> Subject {
        self.subject
    }

    pub fn aim(&self) -> Aim {
        self.aim
    }

    pub fn tree(&self) -> &GameTree {
        &self.tree
    }

    /// Of the moves that have been graded so far.
    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn is_grading(&self) -> bool {
        self.review.judgements().len() < self.tree.moves()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let board = self.tree.board();
        if self.aim.is_met(board) { Some(Outcome::Made) } else { board.is_over().then_some(Outcome::Lost) }
    }

    /// Returns the mistakes that have just been found. It grades for as long as it `is_shown` or has moves to grade.
    fn poll(&mut self, is_shown: bool, tables: &SolvedTables, waker: &Waker) -> Vec<Moment> {
        let mut mistakes = Vec::new();
        while let Some((judgement, mistake)) = self.grader.as_mut().and_then(|grader| grader.grades.next_answer()) {
            self.review.push(judgement);
            mistakes.extend(mistake);
        }
        let (game, graded) = (self.tree.main_line(), self.review.judgements().len());
        if !self.is_grading() && (!is_shown || self.outcome().is_some()) {
            self.grader = None;
        } else if self.grader.is_none() {
            let grader = Grader::start(game.standing_after(graded).board, graded, self.review.judge(), tables, waker);
            game.turns_from(graded).for_each(|turn| _ = grader.moves.send(turn));
            self.grader = Some(grader);
        }
        mistakes
    }
}

impl Session {
    /// A try counts from its first move, so giving one up is a failure. The one in play is left out.
    pub fn training_tally(&self, subject: Subject) -> SuccessCount {
        let SuccessCount { tries, successes } = self.learning().drills.get(&subject.key()).copied().unwrap_or_default();
        SuccessCount { tries: tries.saturating_sub(self.is_training(subject).into()).max(successes), successes }
    }

    pub fn is_training(&self, subject: Subject) -> bool {
        let is_under_way = |run: &Training| run.tree.moves() > 0 && run.outcome().is_none();
        self.learn.training.as_ref().is_some_and(|run| run.subject == subject && is_under_way(run))
    }

    /// The position of a game that still counts goes to the analysis board instead, which asks before it helps.
    pub(super) fn train_from(&mut self, board: Board) {
        if self.is_live(&board) {
            self.apply_to_analysis(AnalysisCommand::SetBoard(board));
            self.apply_to_analysis(AnalysisCommand::ShowValues);
        }
        if !self.is_live(&board) && !board.is_over() {
            self.start_training(Subject::Position(board), false);
        }
    }

    pub(super) fn slide_in_training(&mut self, direction: Direction) {
        if self.learn.training.as_ref().is_some_and(|run| self.is_live(run.tree.board())) {
            return self.events.notice(Notice::NoHelp);
        }
        let Some(run) = self.learn.training.as_mut().filter(|run| run.outcome().is_none()) else { return };
        let turn = run.tree.play(direction, Dealer::new(run.seed));
        self.events.board(Activity::Exercise, turn.map_or(BoardEvent::Blocked(direction), BoardEvent::Moved));
        let Some(turn) = turn else { return };
        // A worker that has failed is reported by the session, and the try goes on without grades.
        run.grader.iter().for_each(|grader| _ = grader.moves.send(turn));
        let (is_first, is_made) = (run.tree.moves() == 1, run.outcome() == Some(Outcome::Made));
        if is_first || is_made {
            self.play
                .edit_learning(|learning| learning.drills.entry(run.subject.key()).or_default().add(is_first, is_made));
        }
    }

    pub(super) fn poll_training(&mut self) {
        let is_shown =
            matches!((self.activity(), self.exercise()), (Activity::Exercise, Some(super::Exercise::Training(_))));
        let (learn, tables) = (&mut self.learn, self.tablebase.tables());
        let earlier = learn.earlier_tries.iter_mut().map(|run| (run, false));
        let found: Vec<_> = earlier
            .chain(learn.training.as_mut().map(|run| (run, is_shown)))
            .map(|(run, is_shown)| (run.review.judge(), run.poll(is_shown, tables, &self.waker)))
            .filter(|(_, mistakes)| !mistakes.is_empty())
            .collect();
        learn.earlier_tries.retain(Training::is_grading);
        for (judge, mistakes) in found {
            self.collect_puzzles(judge, &mistakes);
        }
    }

    /// It stays out of the history.
    pub(super) fn replay_try(&mut self) {
        if let Some(run) = &self.learn.training {
            self.open_replay(SavedGame::new(run.tree.main_line().clone(), run.seed, GameKind::Practice));
        }
    }

    /// With all its moves, and the cursor before the costliest.
    pub(super) fn analyse_try(&mut self) {
        if let Some(run) = &self.learn.training {
            let mut tree = run.tree.clone();
            run.review.costliest(1, 0..tree.moves()).iter().for_each(|error| _ = tree.seek(error.index));
            self.apply_to_analysis(AnalysisCommand::Open(Box::new(tree)));
        }
    }
}
