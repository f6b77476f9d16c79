//! Asks the solver about a hard stage, and turns its chances of survival into an appraisal.

use rules::{Board, Direction, PerDirection, Turn};

use super::Engine;
use crate::appraisal::{Appraisal, Judge, Measure, Source, chances_of, milestone};
use crate::calibration::Stages;
use crate::solver::{Estimate, Solve, SolveContext, Solving, Stage, Status};

impl Engine {
    /// Whether this board is one for the solver.
    pub fn solves(&self, board: &Board) -> bool {
        self.solver.is_some() && Stage::hard(board).is_some() && !board.is_over() && self.predicts_risk(board)
    }

    /// Solves a hard stage, and reports after each pass until the chances settle or `go_on` says no.
    pub fn settle(&self, board: &Board, mut go_on: impl FnMut(Appraisal) -> bool) {
        if let Some(solver) = self.solver.as_ref().filter(|_| self.solves(board)) {
            solver.settle(board, self.solve_context(board), |solve| go_on(self.appraise_by(solve, board)));
        }
    }

    /// Solves a hard stage until the answer is no longer rough. A patient engine goes on until it has settled.
    pub fn solve(&self, board: &Board, mut watch: impl FnMut(&Appraisal)) -> Option<Appraisal> {
        let mut latest = None;
        self.settle(board, |appraisal| {
            watch(latest.insert(appraisal));
            appraisal.is_rough || self.resources.is_patient
        });
        latest
    }

    pub(super) fn appraise_by(&self, solve: &Solve, board: &Board) -> Appraisal {
        let (estimates, status) = (solve.estimates(self.resources.network(board.shape()), board), solve.status());
        Appraisal { solve: Some(status), is_rough: !status.is_wide, ..Appraisal::of_estimates(board, estimates) }
    }

    /// Appraises a move of a game by the solver. The first move in a stage takes some seconds, and later ones reuse its
    /// work.
    pub fn solve_move(&self, board: &Board, played: Direction) -> Option<Appraisal> {
        let solver = self.solver.as_ref().filter(|_| self.solves(board))?;
        solver.judge(board, played, self.solve_context(board), |solve| self.appraise_by(solve, board))
    }

    /// Solves a game's turns in one hard stage together. [`Self::solve_move`] then answers better than from the first
    /// alone.
    pub fn solve_turns(&self, turns: &[Turn], progress: impl FnMut(f32)) {
        if let Some((solver, first)) = self.solver.as_ref().zip(turns.first()) {
            solver.follow_game(turns, self.solve_context(&first.before), progress);
        }
    }

    pub fn forget_solve(&self) {
        if let Some(solver) = &self.solver {
            solver.release();
        }
    }

    pub(super) fn solve_context(&self, board: &Board) -> SolveContext<'_> {
        let shared = if let Solving::Alone(shared) = &self.resources.solving { shared.as_deref() } else { None };
        let (network, is_patient) = (self.resources.network(board.shape()), self.resources.is_patient);
        SolveContext { network, shared, is_patient, cancel: &self.cancel }
    }
}

impl Appraisal {
    /// Builds an appraisal from a solve's estimates, which may have been stored.
    pub fn of_estimates(board: &Board, estimates: PerDirection<Option<Estimate>>) -> Self {
        let (stages, milestone) = (Stages::ahead_of(board), milestone(board));
        let points = |direction| {
            let (own, survival) = (board.slide(direction)?.points as f32, estimates[direction]?.survival);
            Some(stages.further_points(survival, 1.0 - survival).max(own))
        };
        let chance = |direction| Some(estimates[direction]?.survival * stages.later_chance(milestone?));
        Self {
            judge: Judge::Engine,
            values: PerDirection::from_fn(points),
            measure: Measure::Points,
            milestone,
            chances: chances_of(milestone, board, chance),
            sources: PerDirection(estimates.0.map(|estimate| estimate.map(Source::Solver))),
            solve: Some(Status { is_wide: true, is_finished: true, ..Status::default() }),
            is_rough: false,
        }
    }
}
