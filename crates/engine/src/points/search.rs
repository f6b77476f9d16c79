//! Expectimax over a network, with both spawns, a transposition table and pruning of unlikely lines.

use rules::{Board, MAX_SQUARES, PerDirection};
use support::Cancel;

use super::evaluator::{bare_values, evaluate};
use crate::network::Network;
use crate::position::{Cells, Packed, Position, SPAWNS, set_bits};
use crate::search::{Memory, Searched, TABLE_BITS, can_pack};
use crate::{Effort, Profile};

/// A line less likely than this is followed for only one more slide.
const UNLIKELY: f32 = 1e-4;

/// No budget reaches this depth, except on boards that are lost within fewer moves.
const DEEPEST: u8 = 100;

/// Finds each legal move's points plus the expected points after it. The values of a cancelled search mean nothing.
pub(crate) type Search = fn(&Network, &mut Memory, &Board, Effort, &Cancel) -> Searched;

pub(crate) const GENERAL: Search =
    |network, memory, board, effort, cancel| search(network, memory, *board, effort, cancel);

/// Packs the board into one word, unless its tiles are too large for that.
pub(crate) const fn packed<const ROWS: usize, const COLUMNS: usize>() -> Search {
    |network, memory, board, effort, cancel| match can_pack(board) {
        true => search(network, memory, Packed::<ROWS, COLUMNS>::from_board(board), effort, cancel),
        false => GENERAL(network, memory, board, effort, cancel),
    }
}

#[inline]
fn search<P: Position>(
    network: &Network,
    memory: &mut Memory,
    position: P,
    effort: Effort,
    cancel: &Cancel,
) -> Searched {
    let bare = || {
        let values = bare_values(network, position, &position.slides());
        Searched { values: PerDirection(values.map(|value| value.is_finite().then_some(value))), depth: 1 }
    };
    if effort == Effort::Depth(1) {
        return bare();
    }
    memory.begin_search();
    let (profile, first_node) = (Profile::of(network.layout().shape()), memory.nodes);
    let mut search = Expectimax { network, memory, cancel, by_sum: false, last_node: u64::MAX };
    match effort {
        Effort::Usual => search.look(position, (profile.usual_depth)(position.empty_slots().count_ones())),
        Effort::Depth(depth) => search.look(position, depth),
        Effort::Nodes(nodes) => {
            // A node of a roomy board has many times the spawns, and its slides take longer.
            let budget = if profile.is_roomy() { nodes / 32 } else { nodes };
            let mut searched = search.look(position, 2);
            (search.by_sum, search.last_node) = (true, first_node + 2 * budget);
            while searched.depth < DEEPEST && search.memory.nodes - first_node < budget / 2 {
                let deeper = search.look(position, searched.depth + 1 + searched.depth / 4);
                if search.must_stop() {
                    break;
                }
                searched = deeper;
            }
            searched
        }
    }
}

struct Expectimax<'a> {
    network: &'a Network,
    memory: &'a mut Memory,
    cancel: &'a Cancel,
    /// Whether a 4 uses up two steps of the depth, instead of unlikely lines being cut. Then transpositions can always
    /// share their result, and on a crowded board the search gets dozens of moves ahead.
    by_sum: bool,
    /// Values mean nothing once the count of nodes passes this.
    last_node: u64,
}

impl Expectimax<'_> {
    fn look<P: Position>(&mut self, position: P, depth: u8) -> Searched {
        let values = position.slides().0.map(|slide| {
            (slide.position != position).then(|| slide.points + self.afterstate_value(slide.position, depth - 1, 1.0))
        });
        Searched { values: PerDirection(values), depth }
    }

    fn must_stop(&self) -> bool {
        self.memory.nodes > self.last_node || self.cancel.is_cancelled()
    }

    /// Averages, over all new tiles, the value of the best line of `depth` more slides.
    fn afterstate_value<P: Position>(&mut self, afterstate: P, depth: u8, likelihood: f32) -> f32 {
        let depth = if likelihood < UNLIKELY && !self.by_sum { 1 } else { depth };
        let key = afterstate.key();
        if let Some(entry) = self.memory.recall(key, TABLE_BITS).filter(|entry| entry.depth >= depth) {
            return entry.value;
        }
        self.memory.nodes += 1;
        let value = match (depth, afterstate.cells()) {
            (1, Cells::Nibbles(_)) => self.last_slide_value::<30, 128, _>(afterstate),
            (1, Cells::Bytes(_)) => self.last_slide_value::<{ 2 * MAX_SQUARES }, 512, _>(afterstate),
            _ => self.deeper_value(afterstate, depth, likelihood),
        };
        self.memory.keep(key, TABLE_BITS, depth, value)
    }

    fn deeper_value<P: Position>(&mut self, afterstate: P, depth: u8, likelihood: f32) -> f32 {
        if self.must_stop() {
            return 0.0;
        }
        let empty = afterstate.empty_slots();
        let share = 1.0 / empty.count_ones() as f32;
        let mut total = 0.0;
        // All the 2s first: a likely line then fills the table for the unlikely ones that join it.
        for (exponent, chance) in SPAWNS {
            let left = (depth - if self.by_sum { exponent } else { 1 }).max(1);
            for slot in set_bits(empty) {
                let position = afterstate.with_exponent(slot, exponent);
                let mut best = 0.0f32;
                for slide in position.slides().0.into_iter().filter(|slide| slide.position != position) {
                    best = best
                        .max(slide.points + self.afterstate_value(slide.position, left, likelihood * chance * share));
                }
                total += chance * best;
            }
        }
        total * share
    }

    fn last_slide_value<const MOST: usize, const QUEUE: usize, P: Position>(&mut self, afterstate: P) -> f32 {
        let replies = self.memory.leaves.replies::<MOST, QUEUE, _, _>(
            afterstate,
            |position| position,
            |slide, is_legal| if is_legal { slide.points } else { f32::NEG_INFINITY },
            |queue, leaves| evaluate(self.network, queue, |value| leaves.push(value)),
        );
        let best = |slides: [f32; 4]| slides.into_iter().fold(0.0, f32::max);
        let both = |&[two, four]: &[_; 2]| SPAWNS[0].1 * best(two) + SPAWNS[1].1 * best(four);
        replies.by_square().iter().map(both).sum::<f32>() / replies.by_square().len() as f32
    }
}
