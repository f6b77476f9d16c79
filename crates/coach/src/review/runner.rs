//! Judges a game's moves on several threads, and hands them over in order.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::mpsc::sync_channel;

use engine::exact::Solvable;
use engine::solver::{Solving, Stage};
use engine::{Effort, Engine, Judge, Limits, Profile, Resources};
use rules::{Board, Direction, Game, PerDirection, Turn};
use support::Cancel;

use super::judgement::Judgement;
use crate::tuning::{PLAY_OUTS, TELLING_COST};

const BATCH_MOVES: usize = 32;

/// No verdict on a small board may rest on the network, so its games can't be reviewed without its solved table.
pub fn can_review(game: &Game, resources: &Resources) -> bool {
    Solvable::of(game.shape()).is_none() || resources.table.is_some()
}

/// Asks the solver in a hard stage, if the engine has one, and searches otherwise.
pub fn judge_move(engine: &mut Engine, judge: Judge, board: &Board, played: Direction) -> Judgement {
    match (judge == Judge::Engine).then(|| engine.solve_move(board, played)).flatten() {
        Some(solved) => Judgement::of(board, played, solved),
        None => search_move(engine, judge, board, played, Some(PLAY_OUTS)),
    }
}

/// Judges each legal slide, as if it had been played.
pub fn judge_slides(engine: &mut Engine, judge: Judge, board: &Board) -> PerDirection<Option<Judgement>> {
    let solved = (judge == Judge::Engine).then(|| engine.solve(board, |_| {})).flatten();
    PerDirection::from_fn(|played| {
        board.slide(played)?;
        let by_solver = solved.map(|solved| Judgement::of(board, played, solved));
        Some(by_solver.unwrap_or_else(|| search_move(engine, judge, board, played, Some(PLAY_OUTS))))
    })
}

/// Takes a first look at the move, and a closer one where that finds an error. A peer looks closer by playing
/// games out, which is too slow for every move of a game.
fn search_move(
    engine: &mut Engine,
    judge: Judge,
    board: &Board,
    played: Direction,
    play_outs: Option<u64>,
) -> Judgement {
    let scale = &Profile::of(board.shape()).scale;
    let (first, second) = match judge {
        Judge::Steady if judge.knows(board.shape()) => (Effort::Usual, None),
        Judge::Peer(_) if judge.knows(board.shape()) => (Effort::Usual, play_outs.map(Effort::Nodes)),
        _ => (scale.first_look, scale.second_look),
    };
    let mut look = |effort| Judgement::of(board, played, engine.appraise(board, Limits { judge, effort }));
    let judgement = look(first);
    let is_telling = || judge != Judge::Engine && judgement.signed_cost() >= TELLING_COST;
    second.filter(|_| judgement.grade_of(played).is_some() || is_telling()).map_or(judgement, look)
}

/// Calls `deliver` with one batch of judgements after another, until all are done or `cancel` is set.
pub fn judge_game(
    game: &Game,
    judge: Judge,
    resources: &Resources,
    cancel: &Cancel,
    mut deliver: impl FnMut(Vec<Judgement>),
) {
    let (solves, mut first) = (judge == Judge::Engine && !matches!(resources.solving, Solving::Never), 0);
    let stage_of = |turn: &Turn| Stage::hard(&turn.before).filter(|_| solves);
    while let Some(stage) = game.turn(first).as_ref().map(stage_of).filter(|_| !cancel.is_cancelled()) {
        let moves = first..first + game.turns_from(first).take_while(|turn| stage_of(turn) == stage).count();
        first = moves.end;
        match stage {
            Some(_) if let Some(solved) = solve_moves(game, moves.clone(), resources, cancel, |_| {}) => {
                deliver(solved)
            }
            Some(_) => return,
            None => search_moves(game, moves, judge, resources, cancel, &mut deliver),
        }
    }
}

/// Judges the moves of one hard stage by a solve of their own, unless it is cancelled. `progress` hears the share done.
pub(super) fn solve_moves(
    game: &Game,
    moves: Range<usize>,
    resources: &Resources,
    cancel: &Cancel,
    progress: impl FnMut(f32),
) -> Option<Vec<Judgement>> {
    let mut engine = Engine::new(Resources { solving: Solving::Alone(None), ..resources.clone() }, cancel.clone());
    let turns: Vec<_> = game.turns_from(moves.start).take(moves.len()).collect();
    engine.solve_turns(&turns, progress);
    let judge = |turn: &Turn| {
        let judgement = judge_move(&mut engine, Judge::Engine, &turn.before, turn.direction);
        (!cancel.is_cancelled()).then_some(judgement)
    };
    turns.iter().map(judge).collect()
}

pub(super) fn search_moves(
    game: &Game,
    moves: Range<usize>,
    judge: Judge,
    resources: &Resources,
    cancel: &Cancel,
    mut deliver: impl FnMut(Vec<Judgement>),
) {
    let batches = moves.len().div_ceil(BATCH_MOVES);
    let threads = std::thread::available_parallelism().map_or(1, NonZeroUsize::get).min(batches);
    std::thread::scope(|scope| {
        // Thread `n` takes every `threads`-th batch, so reading them in turn gives the game's order.
        let results: Vec<_> = (0..threads)
            .map(|thread| {
                let (sender, results) = sync_channel(8);
                scope.spawn(move || {
                    let mut engine = Engine::new(resources.clone(), cancel.clone());
                    for batch in (thread..batches).step_by(threads) {
                        let first = moves.start + batch * BATCH_MOVES;
                        let judged = game
                            .turns_from(first)
                            .take(BATCH_MOVES.min(moves.end - first))
                            .map(|turn| search_move(&mut engine, judge, &turn.before, turn.direction, None));
                        let judged: Vec<_> = judged.collect();
                        if cancel.is_cancelled() || sender.send(judged).is_err() {
                            return;
                        }
                    }
                });
                results
            })
            .collect();
        results.iter().cycle().take(batches).map_while(|results| results.recv().ok()).for_each(&mut deliver);
    });
}
