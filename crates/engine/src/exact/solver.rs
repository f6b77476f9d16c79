//! Solves a small board in layers. A slide keeps the sum of the tiles and a spawn adds 2 or 4, so layer `n`,
//! the boards that add up to `2n`, depends only on the next two.

use std::ops::ControlFlow;

use rayon::prelude::*;
use rules::{SPAWNS, Tile};

use super::Solvable;
use super::key::{Key, Keys, top_exponent};
use super::layer::{Found, Numbers};
use crate::position::{Packed, Position, set_bits};

/// What best play makes of a board. Each figure is maximised on its own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Worth {
    /// Single precision would drift by 0.01 over the thousand layers.
    pub score: f64,
    /// The chance of ever holding each of the [milestones](Solvable::milestones).
    pub chances: [f32; 3],
}

impl Worth {
    #[inline]
    fn best(self, other: Self) -> Self {
        let larger = |a: f32, b: f32| if a > b { a } else { b };
        Self {
            score: if self.score > other.score { self.score } else { other.score },
            chances: std::array::from_fn(|index| larger(self.chances[index], other.chances[index])),
        }
    }
}

/// A weighted sum of worths.
#[derive(Default)]
struct Mean([f64; 4]);

impl Mean {
    #[inline]
    fn add(&mut self, Worth { score, chances: [a, b, c] }: Worth, weight: f64) {
        for (total, part) in self.0.iter_mut().zip([score, a.into(), b.into(), c.into()]) {
            *total += weight * part;
        }
    }

    #[inline]
    fn worth(self) -> Worth {
        let [score, chances @ ..] = self.0;
        Worth { score, chances: chances.map(|chance| chance as f32) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// Reachable boards, up to symmetry, with the player to move.
    pub positions: u64,
    pub afterstates: u64,
    pub new_game: Worth,
}

pub(super) enum Report<'a> {
    /// The share of the work that is done.
    Progress(f32),
    /// Layers come from the last to the first, each with its afterstates in order.
    Layer { number: usize, afterstates: &'a [Key], worths: &'a [Worth] },
}

#[derive(Default)]
struct Layer {
    positions: Vec<Key>,
    afterstates: Vec<Key>,
}

/// A layer's worths, found by key.
struct Solved {
    numbers: Numbers,
    worths: Vec<Worth>,
}

impl Solved {
    fn new(squares: usize) -> Self {
        Self { numbers: Numbers::new(squares), worths: Vec::new() }
    }

    /// Values these boards in place of those that it had.
    fn set(&mut self, keys: &[Key], worth: impl Fn(Key) -> Worth + Sync) {
        let worths = keys.par_iter().with_max_len(1024).map(|&key| worth(key));
        rayon::join(|| self.numbers.set(keys), || worths.collect_into_vec(&mut self.worths));
    }

    #[inline]
    fn get(&self, key: Key) -> Worth {
        self.worths[self.numbers.of(key)]
    }
}

/// Solves the game on the current thread pool, unless `report` breaks off.
pub(super) fn solve<B>(solvable: Solvable, report: impl FnMut(Report) -> ControlFlow<B>) -> ControlFlow<B, Summary> {
    match solvable {
        Solvable::TwoByFour => solve_packed::<2, 4, B>(solvable, report),
        Solvable::Three => solve_packed::<3, 3, B>(solvable, report),
    }
}

fn solve_packed<const ROWS: usize, const COLUMNS: usize, B>(
    solvable: Solvable,
    mut report: impl FnMut(Report) -> ControlFlow<B>,
) -> ControlFlow<B, Summary> {
    let (keys, milestones) = (Keys::of(solvable), solvable.milestones());
    let mut summary = Summary { positions: 0, afterstates: 0, new_game: Worth::default() };
    let mut layers = vec![Layer::default(), Layer::default()];
    // Each set must be read whole for each layer, so more than a few would cost more than they save.
    let mut found: Vec<_> = (0..rayon::current_num_threads().min(4)).map(|_| Found::new(ROWS * COLUMNS)).collect();
    loop {
        let layer = reach_next_layer::<ROWS, COLUMNS>(keys, &layers, &mut found);
        if layer.positions.is_empty() && layers.last().is_some_and(|last| last.afterstates.is_empty()) {
            break;
        }
        summary.positions += layer.positions.len() as u64;
        summary.afterstates += layer.afterstates.len() as u64;
        layers.push(layer);
        report(Report::Progress(0.5 * summary.positions as f32 / solvable.rough_positions()))?;
    }

    let mut new_game = Mean::default();
    let mut positions_left = summary.positions;
    // The later ones are the positions that a 2 and a 4 lead to.
    let (mut afterstates, mut later) = (Solved::new(ROWS * COLUMNS), [(); 2].map(|()| Solved::new(ROWS * COLUMNS)));
    while let Some(layer) = layers.pop() {
        let number = layers.len();
        afterstates.set(&layer.afterstates, |key| afterstate_worth::<ROWS, COLUMNS>(keys, key, &later, milestones));
        later.swap(0, 1);
        let positions = &mut later[0];
        // The layer is written out while its positions are valued.
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| {
                positions.set(&layer.positions, |key| position_worth::<ROWS, COLUMNS>(keys, key, &afterstates));
            });
            report(Report::Layer { number, afterstates: &layer.afterstates, worths: &afterstates.worths })
        })?;
        for (key, chance) in openings(keys, ROWS * COLUMNS, number) {
            new_game.add(positions.get(key), chance);
        }
        positions_left -= layer.positions.len() as u64;
        report(Report::Progress(1.0 - 0.5 * positions_left as f32 / summary.positions as f32))?;
    }
    ControlFlow::Continue(Summary { new_game: new_game.worth(), ..summary })
}

/// The openings in a layer, each with its chance among all openings.
fn openings(keys: &Keys, squares: usize, layer: usize) -> Vec<(Key, f64)> {
    let tiles = || (0..squares).flat_map(|square| SPAWNS.map(|(exponent, chance)| (4 * square, exponent, chance)));
    let mut openings = Vec::new();
    for (slot, exponent, chance) in tiles() {
        for (other_slot, other_exponent, other_chance) in tiles() {
            if slot != other_slot && usize::from(exponent + other_exponent) == layer {
                let board = u64::from(exponent) << slot | u64::from(other_exponent) << other_slot;
                openings.push((keys.key(board), chance * other_chance / (squares * (squares - 1)) as f64));
            }
        }
    }
    openings
}

fn reach_next_layer<const ROWS: usize, const COLUMNS: usize>(
    keys: &Keys,
    earlier: &[Layer],
    found: &mut [Found],
) -> Layer {
    let number = earlier.len();
    for exponent in [1, 2] {
        expand_all(&earlier[number - usize::from(exponent)].afterstates, found, |key, found| {
            let board = Packed::<ROWS, COLUMNS>(keys.nibbles(key));
            let images = keys.images(board.0);
            for slot in set_bits(board.empty_slots()) {
                found.add(keys.key_with_tile(images, slot, exponent));
            }
        });
    }
    for (key, _) in openings(keys, ROWS * COLUMNS, number) {
        found[0].add(key);
    }
    let positions = Found::drain_all(found, number);
    expand_all(&positions, found, |key, found| {
        let board = Packed::<ROWS, COLUMNS>(keys.nibbles(key));
        for slide in board.slides().0.into_iter().filter(|slide| slide.position != board) {
            found.add(keys.key(slide.position.0));
        }
    });
    Layer { afterstates: Found::drain_all(found, number), positions }
}

/// Each thread takes a part of the boards, and puts what it finds from them into a set of its own.
fn expand_all(boards: &[Key], found: &mut [Found], expand: impl Fn(Key, &mut Found) + Sync) {
    let parts = boards.par_chunks(boards.len().div_ceil(found.len()).max(1));
    parts.zip(found).for_each(|(boards, found)| boards.iter().for_each(|&key| expand(key, found)));
}

#[inline]
fn afterstate_worth<const ROWS: usize, const COLUMNS: usize>(
    keys: &Keys,
    key: Key,
    later: &[Solved; 2],
    milestones: [Tile; 3],
) -> Worth {
    let board = Packed::<ROWS, COLUMNS>(keys.nibbles(key));
    let images = keys.images(board.0);
    let empty = board.empty_slots();
    let share = 1.0 / f64::from(empty.count_ones());
    let mut mean = Mean::default();
    for slot in set_bits(empty) {
        for ((exponent, chance), positions) in SPAWNS.into_iter().zip(later) {
            mean.add(positions.get(keys.key_with_tile(images, slot, exponent)), chance * share);
        }
    }
    let mut worth = mean.worth();
    let top = top_exponent(board.0);
    for (chance, milestone) in worth.chances.iter_mut().zip(milestones) {
        if top >= milestone.exponent() {
            *chance = 1.0;
        }
    }
    worth
}

#[inline]
fn position_worth<const ROWS: usize, const COLUMNS: usize>(keys: &Keys, key: Key, afterstates: &Solved) -> Worth {
    let board = Packed::<ROWS, COLUMNS>(keys.nibbles(key));
    board.slides().0.into_iter().filter(|slide| slide.position != board).fold(Worth::default(), |best, slide| {
        let after = afterstates.get(keys.key(slide.position.0));
        best.best(Worth { score: after.score + f64::from(slide.points), ..after })
    })
}
