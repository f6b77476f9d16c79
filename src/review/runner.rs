//! Judges a game's moves on several threads, and hands them over in order.

use std::num::NonZeroUsize;
use std::sync::mpsc::sync_channel;

use super::Judgement;
use crate::ai::{Engine, Knowledge};
use crate::cancel::Cancel;
use crate::rules::{Board, Game, Shape};

const BATCH_MOVES: usize = 32;

/// In slides, chosen so that 1,000 moves take about three seconds on two cores.
fn depth(board: &Board) -> u8 {
    match board.shape() {
        Shape::TwoByFour | Shape::Three | Shape::ThreeByFour => 6,
        Shape::Four => 4,
        Shape::Five | Shape::Six => Engine::default_depth(board),
    }
}

/// Calls `deliver` with one batch of judgements after another, until all are done or `cancel` is set.
pub fn judge_game(game: &Game, knowledge: &Knowledge, cancel: &Cancel, mut deliver: impl FnMut(Vec<Judgement>)) {
    let batches = game.moves().div_ceil(BATCH_MOVES);
    let threads = std::thread::available_parallelism().map_or(1, NonZeroUsize::get).min(batches);
    std::thread::scope(|scope| {
        // Thread `n` takes every `threads`-th batch, so reading them in turn gives the game's order.
        let results: Vec<_> = (0..threads)
            .map(|thread| {
                let (sender, results) = sync_channel(8);
                scope.spawn(move || {
                    let mut engine = Engine::new(knowledge.clone(), cancel.clone());
                    for batch in (thread..batches).step_by(threads) {
                        let judged = game.turns_from(batch * BATCH_MOVES).take(BATCH_MOVES).map(|turn| {
                            let appraisal = engine.appraise(&turn.before, depth(&turn.before));
                            Judgement { played: turn.direction, values: appraisal.values, exact: appraisal.is_exact() }
                        });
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
