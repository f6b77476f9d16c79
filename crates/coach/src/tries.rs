//! What comes of a slide when the hints are followed for a few moves, over many draws of the new tiles.

use std::collections::HashMap;

use engine::dice::Dice;
use engine::position::Position;
use engine::{Engine, Judge};
use rules::{Board, Direction, FOUR_CHANCE, Spawn, Square, Tile, Turn};

use crate::line::{Line, Promise};
use crate::review::{advised, glance};
use crate::tuning::{SMALLEST_THAT_MATTERS, STEPS, TRIES, USUALLY};

/// The line that starts with a slide, if it has a tile to promise.
pub fn promising_line(engine: &mut Engine, judge: Judge, board: &Board, first: Direction) -> Option<Line> {
    let tries = Tries::play(engine, judge, board, first)?;
    let (promise, turns) = tries.promise()?;
    Some(Line::new(turns, &Line::makings(turns, promise.tile), Some(promise)))
}

/// One way that a slide may go on. It has [`STEPS`] moves, unless the game ends first.
pub(crate) struct Try {
    pub turns: Vec<Turn>,
    /// For each turn, a bit for the exponent of each tile that it made.
    made: Vec<u64>,
}

impl Try {
    /// Plays until `next` has no legal slide to give.
    fn play(start: Board, dice: &mut Dice, mut next: impl FnMut(usize, &Board) -> Option<Direction>) -> Self {
        let mut turns: Vec<Turn> = Vec::new();
        while turns.len() < STEPS {
            let board = turns.last().map_or(start, |turn| turn.after);
            let spawn = |slid: &Board| {
                let square = Square::new(dice.pick_bit(slid.empty_mask()) as usize);
                Spawn::new(square, f64::from(dice.share()) < FOUR_CHANCE)
            };
            let Some(Ok(turn)) = next(turns.len(), &board).map(|way| Turn::play(board, way, spawn)) else { break };
            turns.push(turn);
        }
        let made = |turn: &Turn| turn.merges().iter().fold(0, |made, (_, tile)| made | 1 << tile.exponent());
        Self { made: turns.iter().map(made).collect(), turns }
    }

    pub(crate) fn end(&self) -> &Board {
        &self.turns[self.turns.len() - 1].after
    }

    pub(crate) fn steps_to(&self, tile: Tile) -> Option<usize> {
        self.made.iter().position(|made| made >> tile.exponent() & 1 == 1).map(|index| index + 1)
    }

    fn directions(&self, steps: usize) -> impl Iterator<Item = Direction> {
        self.turns.iter().take(steps).map(|turn| turn.direction)
    }
}

pub(crate) struct Tries {
    start: Board,
    tries: Vec<Try>,
    /// Whether the tries play as the judge's hints would. Only a peer's do: other hints look further than a try can.
    follows_hints: bool,
}

impl Tries {
    /// Fails if `first` is blocked. The new tiles follow from the board alone, so they tell nothing of a game's own.
    pub(crate) fn play(engine: &mut Engine, judge: Judge, start: &Board, first: Direction) -> Option<Self> {
        start.slide(first)?;
        let (mut dice, mut hints) = (Dice::new(start.key()), HashMap::new());
        let mut next = |step: usize, board: &Board| {
            let hint = || advised(board, &glance(engine, judge, board)).map(|advice| advice.direction);
            if step == 0 { Some(first) } else { *hints.entry(*board).or_insert_with(hint) }
        };
        let tries = (0..TRIES).map(|_| Try::play(*start, &mut dice, &mut next)).collect();
        Some(Self { start: *start, tries, follows_hints: matches!(judge, Judge::Peer(_)) })
    }

    pub(crate) fn mean(&self, measure: impl Fn(&Try) -> f32) -> f32 {
        self.tries.iter().map(measure).sum::<f32>() / TRIES as f32
    }

    pub(crate) fn share(&self, is_true: impl Fn(&Try) -> bool) -> f32 {
        self.mean(|one| f32::from(is_true(one)))
    }

    /// The share of tries that keep the promise of a line of this many steps.
    pub(crate) fn share_making(&self, tile: Tile, steps: usize) -> f32 {
        self.share(|one| one.steps_to(tile).is_some_and(|needed| needed <= steps + Line::GRACE))
    }

    /// The first steps of a try that `fits`, if one does: with few 4s, and the slides that most tries share.
    pub(crate) fn ordinary(&self, steps: usize, fits: impl Fn(&Try) -> bool) -> &[Turn] {
        let merit = |one: &&Try| {
            let fours = one.turns.iter().take(steps).filter(|turn| turn.spawn.is_four()).count();
            let alike = self.tries.iter().filter(|other| other.directions(steps).eq(one.directions(steps))).count();
            (fits(one), std::cmp::Reverse(fours), alike)
        };
        let turns = &self.tries.iter().max_by_key(merit).unwrap_or(&self.tries[0]).turns;
        &turns[..steps.min(turns.len())]
    }

    /// The largest tile that is usually made, with steps that end by making it.
    pub(crate) fn promise(&self) -> Option<(Promise, &[Turn])> {
        let made = self.tries.iter().flat_map(|one| &one.made).fold(0, |all, made| all | made);
        let exponents = SMALLEST_THAT_MATTERS.exponent()..=made.checked_ilog2()? as u8;
        exponents.rev().find_map(|exponent| self.promise_of(Tile::from_exponent(exponent)))
    }

    fn promise_of(&self, tile: Tile) -> Option<(Promise, &[Turn])> {
        let mut needed: Vec<_> = self.tries.iter().filter_map(|one| one.steps_to(tile)).collect();
        needed.sort_unstable();
        // A small tile comes of itself in time, so a 16 is worth at most four steps, a 32 five, and so on.
        let mut lengths = needed.into_iter().skip(TRIES / 2).take_while(|&steps| steps <= tile.exponent().into());
        let steps = lengths.find(|&steps| self.share_making(tile, steps) >= USUALLY)?;
        let turns = self.ordinary(steps, |one| one.steps_to(tile) == Some(steps));
        let blind = self.blindly(turns).share_making(tile, steps);
        let is_sure = self.share_making(tile, steps) == 1.0 && (self.follows_hints || blind == 1.0);
        let is_fixed = blind >= if is_sure { 1.0 } else { USUALLY };
        Some((Promise { tile, is_sure, is_fixed }, turns))
    }

    /// Tries the same slides with other new tiles.
    fn blindly(&self, turns: &[Turn]) -> Self {
        let mut dice = Dice::new(!self.start.key());
        let play = |_| Try::play(self.start, &mut dice, |step, _| Some(turns.get(step)?.direction));
        Self { start: self.start, tries: (0..TRIES).map(play).collect(), follows_hints: false }
    }
}
