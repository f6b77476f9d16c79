//! Solves the stage in front of the player on 4×4, over the boards that good play is likely to meet.
//!
//! The afterstates lie in *layers* by their sum of tiles. An *open* one has been expanded, and a *leaf* has only the
//! network's value. Each *pass* opens some leaves in every layer, as many as its *width*. `docs/solver.md` has more.

mod backup;
mod board_set;
mod estimate;
mod flow;
mod funnel;
mod layer;
mod lease;
mod opener;
mod pace;
mod solve;
mod stage;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rules::{Board, Direction, Turn};
use support::Cancel;

pub use self::estimate::Estimate;
use self::solve::{Answers, Extent, best_of};
pub use self::solve::{Solve, Status};
pub use self::stage::Stage;
use crate::network::AnyNetwork;

/// Whether an engine solves the hard stages.
#[derive(Clone, Default)]
pub enum Solving {
    #[default]
    Never,
    /// Each engine solves for itself, and starts from the shared solve if that is of the same stage.
    Alone(Option<Arc<Solve>>),
    /// Engines take turns with one solver, so that each goes on from the last one's solve.
    With(Solver),
}

/// Whether the system has ever refused a solve its memory, so that it had to be narrower.
pub fn was_narrowed() -> bool {
    lease::WAS_NARROWED.load(Relaxed)
}

/// Keeps one solve for the moves that follow. Clones share it, and wait for each other.
#[derive(Clone, Default)]
pub struct Solver(Arc<Mutex<Option<Solve>>>);

/// What a solve is made with.
#[derive(Clone, Copy)]
pub(crate) struct SolveContext<'a> {
    pub network: &'a AnyNetwork,
    /// A solve that others share, to go on from if it is of the same stage.
    pub shared: Option<&'a Solve>,
    /// Whether a review goes on until it has settled.
    pub is_patient: bool,
    pub cancel: &'a Cancel,
}

impl Solver {
    /// Locks the kept solve. One of another stage is dropped, since the next solve may need its memory.
    fn kept_for(&self, board: &Board) -> MutexGuard<'_, Option<Solve>> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|solve| !solve.is_for(board));
        kept
    }

    /// Whether it holds no memory, and nobody is at work.
    pub fn is_idle(&self) -> bool {
        self.0.try_lock().is_ok_and(|kept| kept.is_none())
    }

    /// Waits for whoever is at work, and gives back the memory.
    pub fn release(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }

    /// Lets `prepare` make its passes, patches the solve if a slide that `matters` is still unsolved, and then reads
    /// it. Returns `None` unless the stage is hard.
    fn answer<T>(
        &self,
        board: &Board,
        prepare: impl FnOnce(&mut Solve) -> Answers,
        matters: impl Fn(Direction, &Answers) -> bool,
        context: SolveContext,
        read: impl FnOnce(&Solve, &Answers) -> T,
    ) -> Option<T> {
        let (SolveContext { network, cancel, .. }, mut kept) = (context, self.kept_for(board));
        let solve = match (&mut *kept, context.shared.filter(|shared| shared.is_for(board))) {
            (Some(solve), _) => solve,
            (none, Some(shared)) => none.insert(shared.fork(cancel)?),
            (none, None) => none.insert(Solve::begin(board, Extent::PLAY, cancel)?),
        };
        solve.forget_before(board);
        let mut answers = if cancel.is_cancelled() { solve.answers(network, board) } else { prepare(solve) };
        if answers.present().any(|(direction, answer)| !answer.is_solved && matters(direction, &answers)) {
            solve.patch(network, board, |direction| if matters(direction, &answers) { 1.0 } else { 0.1 }, cancel);
            answers = solve.answers(network, board);
        }
        Some(read(solve, &answers))
    }

    pub(crate) fn choose(&self, board: &Board, context: SolveContext) -> Option<Direction> {
        let prepare = |solve: &mut Solve| solve.keep_pace(context.network, board, context.cancel);
        let matters = |direction, answers: &Answers| Some(direction) == best_of(answers);
        self.answer(board, prepare, matters, context, |_, answers| best_of(answers))?
    }

    /// Solves for a verdict on a move, with most of the work spent on the slide that was played and on the best.
    pub(crate) fn judge<T>(
        &self,
        board: &Board,
        played: Direction,
        context: SolveContext,
        read: impl FnOnce(&Solve) -> T,
    ) -> Option<T> {
        let prepare = |solve: &mut Solve| {
            solve.prepare_verdict(context.network, board, played, context.cancel);
            solve.answers(context.network, board)
        };
        let matters = |direction, answers: &Answers| [Some(played), best_of(answers)].contains(&Some(direction));
        self.answer(board, prepare, matters, context, |solve, _| read(solve))
    }

    /// Solves a game's turns in one hard stage at once, before they are [judged](Self::judge).
    pub(crate) fn follow_game(&self, turns: &[Turn], context: SolveContext, progress: impl FnMut(f32)) {
        let SolveContext { network, is_patient, cancel, .. } = context;
        let Some(board) = turns.first().map(|turn| turn.before) else { return };
        let mut kept = self.kept_for(&board);
        *kept = None;
        *kept = Solve::begin(&board, if is_patient { Extent::ANALYSIS } else { Extent::PLAY }, cancel);
        if let Some(solve) = &mut *kept {
            solve.follow_game(network, turns, cancel, progress);
        }
    }

    /// Shows the solve after each pass, until every slide's chance has settled or `go_on` says no.
    pub(crate) fn settle(
        &self,
        board: &Board,
        SolveContext { network, cancel, .. }: SolveContext,
        mut go_on: impl FnMut(&Solve) -> bool,
    ) {
        let mut kept = self.kept_for(board);
        if board.is_over() || cancel.is_cancelled() {
            return;
        }
        if let Some(solve) = &mut *kept {
            solve.make_room_for(board);
        }
        kept.take_if(|solve| !solve.suits_analysis(network, board));
        if kept.is_none() {
            *kept = Solve::begin(board, Extent::ANALYSIS, cancel);
        }
        let Some(solve) = &mut *kept else { return };
        solve.settle(network, board, cancel, &mut go_on);
        if solve.status().is_finished {
            go_on(solve);
        }
    }
}

#[cfg(test)]
pub(crate) mod tests;
