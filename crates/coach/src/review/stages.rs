//! A 4×4 game as a row of stages, and what its moves and its new tiles were worth in each.

use std::ops::Range;

use engine::solver::Stage;
use engine::{Judge, Source, milestone};
use rules::{Game, Shape, Tile};

use super::{Judgement, Review};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameStage {
    pub stage: Stage,
    /// The indices of the stage's moves.
    pub moves: Range<usize>,
    pub milestone: Tile,
}

/// What a stage's chances rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Searched,
    /// The stage needs the solver, which has yet to get to it or has solved it too narrowly.
    Rough,
    Solved,
}

/// The figures are chances of the milestone. The chance at a stage's end is `start - cost + luck`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StageFigures {
    pub basis: Basis,
    pub start: f32,
    /// How many moves were as good as the best.
    pub matched: usize,
    /// What the moves gave up against the best ones.
    pub cost: f32,
    /// What the new tiles brought, beside the mean of all that might have come.
    pub luck: f32,
}

pub fn is_by_stage(game: &Game, judge: Judge) -> bool {
    (game.shape(), judge) == (Shape::Four, Judge::Engine)
}

/// A game has stages only if this judge reviews it [by stage](is_by_stage). The moves after 131072 belong to none.
pub fn stages_of(game: &Game, judge: Judge) -> Vec<GameStage> {
    let mut stages = Vec::<GameStage>::new();
    let each_move = game.turns_from(0).map_while(|turn| Stage::of(&turn.before).zip(milestone(&turn.before)));
    for (index, (stage, milestone)) in each_move.take_while(|_| is_by_stage(game, judge)).enumerate() {
        match stages.last_mut() {
            Some(last) if (last.stage, last.milestone) == (stage, milestone) => last.moves.end += 1,
            _ => stages.push(GameStage { stage, moves: index..index + 1, milestone }),
        }
    }
    stages
}

impl GameStage {
    pub fn is_easy(&self) -> bool {
        !self.stage.is_hard()
    }

    /// There are no figures until all of the stage's moves are judged.
    pub fn figures(&self, game: &Game, review: &Review) -> Option<StageFigures> {
        let judgements: Vec<_> = self.moves.clone().map(|index| review.judgement(index)).collect::<Option<_>>()?;
        let played = |judgement: &Judgement| judgement.appraisal.chances[judgement.played].unwrap_or(0.0);
        let best = |judgement: &Judgement| played(judgement) + judgement.cost();
        let (end, last) = (game.standing_after(self.moves.end).board, judgements.last()?);
        let result = match review.judgement(self.moves.end) {
            _ if end.biggest_tile() >= Some(self.milestone) => 1.0,
            _ if end.is_over() => 0.0,
            next => next.map_or(played(last), best),
        };
        let after_tiles = judgements[1..].iter().map(|next| best(next)).chain([result]);
        Some(StageFigures {
            basis: match last.appraisal.source() {
                _ if last.appraisal.is_rough => Basis::Rough,
                Some(Source::Solver(_)) => Basis::Solved,
                _ => Basis::Searched,
            },
            start: best(judgements[0]),
            matched: judgements.iter().filter(|judgement| judgement.is_as_good_as_best()).count(),
            cost: judgements.iter().map(|judgement| judgement.cost()).sum(),
            luck: judgements.iter().zip(after_tiles).map(|(judgement, after)| after - played(judgement)).sum(),
        })
    }
}
