//! A review in the order that a waiting player wants it. Where it goes by stage, the last stage comes first.

use engine::solver::{Solving, Stage};
use engine::{Judge, Resources};
use rules::Game;
use support::Cancel;

use super::judgement::Judgement;
use super::runner::{search_moves, solve_moves};
use super::stages::{GameStage, stages_of};

pub enum Progress {
    /// The moves from `first` on are judged. They adjoin or replace earlier ones, as [`super::Review::put`] needs.
    Judged { first: usize, judgements: Vec<Judgement>, is_newly_solved: bool },
    /// The share that is done of the stage that starts with move `first`.
    Solving { first: usize, share: f32 },
}

/// Searches every stage from the last back, and then solves the hard ones in the same order. It takes those that
/// are `known` as they are. A game that isn't reviewed by stage is judged from its start.
pub fn judge_progressively(
    game: &Game,
    judge: Judge,
    resources: &Resources,
    known: impl Fn(&GameStage) -> Option<Vec<Judgement>>,
    cancel: &Cancel,
    mut tell: impl FnMut(Progress),
) {
    let (stages, mut first) = (stages_of(game, judge), 0);
    if stages.is_empty() {
        return search_moves(game, 0..game.moves(), judge, resources, cancel, |judgements| {
            let next = first + judgements.len();
            tell(Progress::Judged { first: std::mem::replace(&mut first, next), judgements, is_newly_solved: false });
        });
    }
    let resources = Resources { solving: Solving::Alone(None), ..resources.clone() };
    let beyond = stages.last().map_or(0, |last| last.moves.end)..game.moves();
    let parts = stages.iter().map(|stage| (stage.moves.clone(), Some(stage))).chain([(beyond, None)]);
    let mut unsolved = Vec::new();
    for (moves, stage) in parts.rev().filter(|(moves, _)| !moves.is_empty()) {
        let judgements = stage.and_then(&known).unwrap_or_else(|| {
            unsolved.extend(Stage::hard(&game.standing_after(moves.start).board).map(|_| moves.clone()));
            let mut all = Vec::new();
            search_moves(game, moves.clone(), judge, &resources, cancel, |batch| all.extend(batch));
            all
        });
        if cancel.is_cancelled() {
            return;
        }
        tell(Progress::Judged { first: moves.start, judgements, is_newly_solved: false });
    }
    for moves in unsolved {
        let first = moves.start;
        tell(Progress::Solving { first, share: 0.0 });
        let solved = solve_moves(game, moves, &resources, cancel, |share| tell(Progress::Solving { first, share }));
        let Some(judgements) = solved else { return };
        tell(Progress::Judged { first, judgements, is_newly_solved: true });
    }
}
