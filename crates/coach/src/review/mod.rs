//! Turns the engine's move values into judgements of a game.

mod advice;
mod judgement;
mod progressive;
mod runner;
mod stages;

use std::ops::Range;

pub use advice::{advised, holds_corner};
use engine::{Judge, Profile};
pub use judgement::{Grade, Judgement, stake};
pub use progressive::{Progress, judge_progressively};
pub use runner::{can_review, judge_game, judge_move, judge_slides};
pub use stages::{Basis, GameStage, StageFigures, is_by_stage, stages_of};

use crate::tuning::LEAST_AT_STAKE;

/// The judgements of a game's moves, or of an unbroken part of them, and what they add up to.
#[derive(Clone, Debug)]
pub struct Review {
    judge: Judge,
    /// The index of the first move that is judged.
    first: usize,
    judgements: Vec<Judgement>,
    errors: Vec<Error>,
    lost: f64,
    at_stake: f64,
    exact: bool,
}

/// A move bad enough to have a grade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Error {
    /// The move's index, from 0.
    pub index: usize,
    pub grade: Grade,
    pub loss: f32,
    /// What errors are ranked by: the chance that was given up, or the loss on a board that is played for score.
    pub cost: f32,
}

impl Review {
    pub fn new(judge: Judge) -> Self {
        Self { judge, first: 0, judgements: Vec::new(), errors: Vec::new(), lost: 0.0, at_stake: 0.0, exact: true }
    }

    pub fn push(&mut self, judgement: Judgement) {
        let loss = judgement.loss_of(judgement.played);
        if let Some(grade) = judgement.grade_of(judgement.played) {
            let is_for_tile =
                !Profile::of(judgement.shape).scale.is_for_score && judgement.appraisal.milestone.is_some();
            let cost = if is_for_tile { judgement.cost() } else { loss };
            self.errors.push(Error { index: self.moves().end, grade, loss, cost });
        }
        self.lost += f64::from(judgement.sure_loss_of(judgement.played));
        self.at_stake += f64::from(judgement.worst_sure_loss());
        self.exact &= judgement.appraisal.is_exact();
        self.judgements.push(judgement);
    }

    pub fn extend(&mut self, judgements: Vec<Judgement>) {
        for judgement in judgements {
            self.push(judgement);
        }
    }

    /// Adds or replaces the judgements of the moves from `first` on, which must adjoin the ones that it has.
    pub fn put(&mut self, first: usize, part: Vec<Judgement>) {
        if first == self.moves().end {
            return self.extend(part);
        }
        let mut all = std::mem::take(&mut self.judgements);
        let earliest = if all.is_empty() { first } else { self.first };
        let [start, end] = [first, first + part.len()].map(|index| index.saturating_sub(earliest).min(all.len()));
        all.splice(start..end, part);
        *self = Self { first: earliest.min(first), judgements: Vec::with_capacity(all.len()), ..Self::new(self.judge) };
        self.extend(all);
    }

    /// The indices of the moves that are judged.
    pub fn moves(&self) -> Range<usize> {
        self.first..self.first + self.judgements.len()
    }

    pub fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.judgements.get(index.checked_sub(self.first)?)
    }

    pub fn judge(&self) -> Judge {
        self.judge
    }

    /// The judgements of [those moves](Self::moves), in order.
    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// The errors are in the order of the game.
    pub fn errors(&self) -> &[Error] {
        &self.errors
    }

    pub fn errors_in(&self, moves: Range<usize>) -> &[Error] {
        let [start, end] =
            [moves.start, moves.end].map(|index| self.errors.partition_point(|error| error.index < index));
        &self.errors[start..end]
    }

    pub fn costliest(&self, count: usize, moves: Range<usize>) -> Vec<Error> {
        let mut costliest: Vec<Error> = Vec::new();
        for &error in self.errors_in(moves) {
            let place = costliest.partition_point(|other| other.cost >= error.cost);
            if place < count {
                costliest.insert(place, error);
                costliest.truncate(count);
            }
        }
        costliest
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.errors.iter().filter(|error| error.grade == grade).count()
    }

    pub fn is_exact(&self) -> bool {
        self.exact && !self.judgements.is_empty()
    }

    /// The accuracy runs from 0 to 100. It falls with the square root of the share of all stakes that the player lost.
    ///
    /// A plain mean of the losses would be near 100 for everyone, since most moves hardly matter.
    /// Random play loses about half and gets about 25; the root keeps good and great play apart.
    pub fn accuracy(&self) -> f64 {
        100.0 * (1.0 - (self.lost / self.at_stake.max(LEAST_AT_STAKE)).sqrt())
    }
}

#[cfg(test)]
mod tests;
