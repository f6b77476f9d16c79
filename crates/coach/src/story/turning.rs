//! The course of a game's chance: where it turned, and how much of it was moves and how much luck.

use rules::{Game, Tile, Turn};

use crate::review::{Judgement, Review};
use crate::tuning::{ALREADY_LOST, FALL_MOVES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Move,
    /// A new tile did the harm.
    Luck,
}

/// The slide or the new tile that did most to lose a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// The move's index, from 0.
    pub index: usize,
    pub cause: Cause,
    pub turn: Turn,
    pub milestone: Tile,
    /// These are the chances just before and just after the cause.
    pub chance_before: f32,
    pub chance_after: f32,
}

/// `start + moves + luck` is the chance at the end: 0 for a lost game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reckoning {
    pub milestone: Tile,
    pub start: f32,
    /// What the moves were worth beside the judge's own play.
    pub moves: f32,
    /// What the new tiles were worth beside the mean of all, and whatever the judge got wrong.
    pub luck: f32,
}

/// The last moves, which all aimed at one tile, and the index of the first of them. Fails if any is rough.
fn last_stretch(review: &Review) -> Option<(Tile, usize, &[Judgement])> {
    let judgements = review.judgements();
    let milestone = judgements.last()?.appraisal.milestone?;
    let earlier = judgements.iter().rposition(|judgement| judgement.appraisal.milestone != Some(milestone));
    let first = earlier.map_or(0, |index| index + 1);
    let stretch = &judgements[first..];
    stretch.iter().all(|judgement| !judgement.appraisal.is_rough).then_some((milestone, first, stretch))
}

impl TurningPoint {
    /// The largest single drop within the few moves over which the chance fell furthest, never to come back.
    /// What falls once the board is already lost doesn't count. A game that made the judge's tile has no such point.
    pub(super) fn of(game: &Game, review: &Review) -> Option<Self> {
        let is_missed = |tile| game.board().is_over() && game.board().biggest_tile() < Some(tile);
        let (milestone, first, judgements) = last_stretch(review).filter(|&(tile, ..)| is_missed(tile))?;
        let both = |judgement: &Judgement| {
            let played = judgement.appraisal.chances[judgement.played].unwrap_or(0.0);
            [played + judgement.cost(), played]
        };
        // The chances alternate: a slide leads on from each even index, and a new tile from each odd one.
        let chances: Vec<f32> = judgements.iter().flat_map(both).chain([0.0]).collect();
        let mut ceilings = chances.clone();
        for place in (0..ceilings.len() - 1).rev() {
            ceilings[place] = ceilings[place].max(ceilings[place + 1]);
        }
        let is_alive = |place: &usize| chances[*place] >= ALREADY_LOST.min(ceilings[0] / 2.0);
        let fall_from = |start: usize| (start..chances.len() - 1).take(2 * FALL_MOVES).take_while(is_alive);
        let depth = |start: usize| fall_from(start).last().map_or(0.0, |last| chances[start] - ceilings[last + 1]);
        let start = first_greatest((0..chances.len() - 1).filter(is_alive), depth)?;
        let place = first_greatest(fall_from(start), |place| chances[place] - ceilings[place + 1])?;
        Some(Self {
            index: first + place / 2,
            cause: if place % 2 == 0 && chances[place] > chances[place + 1] { Cause::Move } else { Cause::Luck },
            turn: game.turn(first + place / 2)?,
            milestone,
            chance_before: chances[place],
            chance_after: chances[place + 1],
        })
    }
}

fn first_greatest(places: impl Iterator<Item = usize>, size: impl Fn(usize) -> f32) -> Option<usize> {
    places.min_by(|&a, &b| size(b).total_cmp(&size(a)))
}

impl Reckoning {
    pub(super) fn of(game: &Game, review: &Review) -> Option<Self> {
        let (milestone, first, judgements) = last_stretch(review)?;
        let (mut start, mut moves, mut last) = (None, 0.0, 0.0);
        for (turn, judgement) in game.turns_from(first).zip(judgements) {
            let chances = judgement.appraisal.chances;
            let own = match review.judge().player(game.shape()) {
                Some(player) => {
                    let odds = player.odds_on(&turn.before);
                    chances.present().map(|(way, chance)| chance * odds[way].unwrap_or(0.0)).sum()
                }
                None => chances[judgement.played]? + judgement.cost(),
            };
            last = chances[judgement.played]?;
            start = start.or(Some(own));
            moves += last - own;
        }
        let (start, result) = (start?, if game.board().is_over() && last < 1.0 { 0.0 } else { last });
        Some(Self { milestone, start, moves, luck: result - start - moves })
    }
}
