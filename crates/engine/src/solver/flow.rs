//! How likely good play is to come to each board of a layer, and so which leaves deserve to be opened.

use rayon::prelude::*;

use super::board_set::BoardSet;
use super::layer::{Entry, FIRST_END, FIRST_OPEN, Layer, larger};
use crate::position::{Position, SPAWNS, set_bits};

/// Slides other than the best keep about this share of weight, so that plans unknown to the network are found.
const CURIOSITY: f32 = 0.1;

/// Weight is dropped once it is below this share of the importance that a leaf needed to be opened in the last layer.
const FLOOR: f32 = 0.2;

pub(super) const LEAST_WEIGHT: f32 = 1e-10;

/// A thread takes this many boards at a time. Their weights are added up in order, so no sum depends on the threads.
const PIECE: usize = 512;

/// One of the replies of the layer before, or of the one before that.
#[derive(Clone, Copy)]
pub(super) struct Slide {
    /// It is 0 if the new tile was a 2, and 1 if it was a 4.
    pub step: u8,
    pub direction: u8,
    pub square: u32,
}

struct ToLeaf<P> {
    board: P,
    weight: f32,
    code: Entry,
    by: Option<Slide>,
}

/// The weight that some boards send on.
pub(super) struct Outflow<P> {
    to_open: Vec<(Entry, f32)>,
    to_leaves: Vec<ToLeaf<P>>,
    /// Slides to boards that have been opened since.
    links: Vec<(Slide, Entry)>,
}

/// All that arrives in one layer.
pub(super) struct Inflow<'a, P> {
    layer: &'a Layer<P>,
    /// The odds of surviving, for each entry.
    odds: Vec<f32>,
    /// Less weight than this goes nowhere.
    floor: f32,
    outflows: Vec<Outflow<P>>,
}

/// What to do in a layer.
pub(super) struct Choice<P> {
    /// The leaves to open, with their codes.
    pub to_open: Vec<(P, Entry)>,
    /// The weights of the boards that were open already, followed by those of the leaves to open.
    pub weights: Vec<f32>,
    pub links: Vec<(Slide, Entry)>,
    /// The least weight that is followed into the next layer.
    pub floor: f32,
}

impl<P> Outflow<P> {
    fn new() -> Self {
        Self { to_open: Vec::new(), to_leaves: Vec::new(), links: Vec::new() }
    }
}

/// Most of a position's weight goes to its best slide, and the rest to its rivals, by their odds beside the best's.
#[inline(always)]
fn shares(odds: [f32; 4]) -> [f32; 4] {
    let best = larger(larger(odds[0], odds[1]), larger(larger(odds[2], odds[3]), 1e-30));
    let appeal = odds.map(|own| {
        // Without a lower limit, the sixteenth power would come to subnormal numbers, which are slow.
        let square = |number: f32| larger(number * number, 1e-12);
        let gently = square(own / best);
        square(square(square(gently))) + CURIOSITY * gently
    });
    let total = larger((appeal[0] + appeal[1]) + (appeal[2] + appeal[3]), 1.0);
    appeal.map(|own| own / total)
}

impl<'a, P: Position> Inflow<'a, P> {
    pub(super) fn new(layer: &'a Layer<P>, floor: f32) -> Self {
        let odds = layer.worths.iter().map(|worth| worth.chance / (1.0001 - worth.chance)).collect();
        Self { layer, odds, floor, outflows: Vec::new() }
    }

    /// Adds the weight of a slide that the pass starts from.
    pub(super) fn add_root(&mut self, board: P, entry: Entry, weight: f32) {
        let mut outflow = Outflow::new();
        match entry {
            ..FIRST_END => outflow.to_leaves.push(ToLeaf { board, weight, code: entry, by: None }),
            FIRST_OPEN.. => outflow.to_open.push((entry, weight)),
            _ => {}
        }
        self.outflows.push(outflow);
    }

    /// Takes what a 2 (`step` 0) or a 4 brings from an earlier layer.
    pub(super) fn add_from(&mut self, earlier: &Layer<P>, weights: &[f32], step: usize) {
        let pieces = weights.par_chunks(PIECE).enumerate();
        let outflows: Vec<_> =
            pieces.map(|(piece, weights)| self.outflow(earlier, piece * PIECE, weights, step)).collect();
        self.outflows.extend(outflows);
    }

    fn outflow(&self, earlier: &Layer<P>, first: usize, weights: &[f32], step: usize) -> Outflow<P> {
        let (mut outflow, (exponent, chance)) = (Outflow::new(), SPAWNS[step]);
        outflow.to_open.reserve(4 * weights.len());
        outflow.to_leaves.reserve(2 * weights.len());
        for (number, weight) in (first..).zip(weights).filter(|&(_, weight)| weight * chance > self.floor) {
            let (board, replies) = (earlier.open.boards()[number], earlier.replies_of(number));
            let weight = weight * chance / replies.len() as f32;
            for ((slot, both), square) in set_bits(board.empty_slots()).zip(replies).zip(earlier.starts[number]..) {
                let weights = shares(both[step].map(|entry| self.odds[usize::from(entry)])).map(|share| share * weight);
                let heavy =
                    (0..4).fold(0, |mask, direction| mask | u64::from(weights[direction] > self.floor) << direction);
                for direction in set_bits(heavy).map(|direction| direction as usize) {
                    let (entry, weight) = (both[step][direction], weights[direction]);
                    if entry >= FIRST_OPEN {
                        outflow.to_open.push((entry, weight));
                    } else if entry < FIRST_END {
                        let board = board.with_exponent(slot, exponent).slides().0[direction].position;
                        let by = Slide { step: step as u8, direction: direction as u8, square };
                        match self.layer.find(board) {
                            Some(entry) => {
                                outflow.links.push((by, entry));
                                outflow.to_open.push((entry, weight));
                            }
                            None => outflow.to_leaves.push(ToLeaf { board, weight, code: entry, by: Some(by) }),
                        }
                    }
                }
            }
        }
        outflow
    }

    /// Chooses the `width` leaves that matter most: by their weight, and by how much their chance is in doubt.
    pub(super) fn choose(self, width: usize) -> Choice<P> {
        let (mut weights, mut links) = (vec![0.0; self.layer.len()], Vec::new());
        let (mut boards, mut leaves, mut ways) = (BoardSet::new(), Vec::<(Entry, f32)>::new(), Vec::new());
        boards.make_room(self.outflows.iter().map(|outflow| outflow.to_leaves.len()).sum());
        for outflow in self.outflows {
            outflow.to_open.iter().for_each(|&(entry, weight)| weights[usize::from(entry - FIRST_OPEN)] += weight);
            links.extend(outflow.links);
            for ToLeaf { board, weight, code, by } in outflow.to_leaves {
                let number = boards.add(board);
                match leaves.get_mut(number) {
                    Some(leaf) => leaf.1 += weight,
                    None => leaves.push((code, weight)),
                }
                ways.extend(by.map(|by| (by, number as u32)));
            }
        }

        let importance = |&(code, weight): &(Entry, f32)| {
            let chance = self.layer.worths[usize::from(code)].chance;
            weight * (chance * (1.0001 - chance)).sqrt()
        };
        // Positive numbers sort as their bits do, and the leaves' numbers settle ties.
        let mut ranking: Vec<_> =
            (0..).zip(&leaves).map(|(number, leaf)| u64::from(!importance(leaf).to_bits()) << 32 | number).collect();
        let (width, mut floor) = (width.min(self.layer.room()), self.floor / 2.0);
        if ranking.len() > width {
            floor = FLOOR * f32::from_bits(!(*ranking.select_nth_unstable(width).1 >> 32) as u32);
            ranking.truncate(width);
        }
        let mut entries = vec![0; leaves.len()];
        ranking.iter().for_each(|&rank| entries[rank as u32 as usize] = FIRST_OPEN);
        let mut to_open = Vec::with_capacity(ranking.len());
        for ((entry, &(code, weight)), &board) in entries.iter_mut().zip(&leaves).zip(boards.boards()) {
            if *entry == FIRST_OPEN {
                *entry += weights.len() as Entry;
                to_open.push((board, code));
                weights.push(weight);
            }
        }
        let opened = ways.into_iter().map(|(by, number)| (by, entries[number as usize]));
        links.extend(opened.filter(|&(_, entry)| entry >= FIRST_OPEN));
        Choice { to_open, weights, links, floor: floor.max(LEAST_WEIGHT) }
    }
}
