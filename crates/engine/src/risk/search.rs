//! Expectimax over the risk network.

use rules::{Board, Direction, PerDirection};
use support::Cancel;

use super::ranks::{Rankable, ranks_of};
use crate::network::{AnyNetwork, logistic};
use crate::position::{Packed, Position, SPAWNS, legal_mask, set_bits};
use crate::search::{Leaves, Memory, Replies, Searched, TABLE_BITS, can_pack};

/// A slide is followed if its odds of losing, as the network sees them, are within this share of the safest one's.
const MARGIN: f32 = 0.15;

/// The margin for the moves at the root, when only the safest is wanted.
const ROOT_MARGIN: f32 = 0.3;

const LEAST_NODES: u64 = 10;

/// Most searches are small, and keep to a part of the table that stays in the cache.
const SMALL_TABLE_BITS: u32 = 12;

/// No budget reaches this depth, except on boards that are lost within fewer moves.
const DEEPEST: u8 = 40;

#[derive(Clone, Copy)]
pub(crate) enum Plan {
    /// Every line is followed for this many slides.
    Depth(u8),
    /// Every move is searched equally deep, with about this many nodes in all.
    Nodes(u64),
    /// The search goes only as far as it takes to find the safest move. Moves that drop out early get no value.
    ByNeed { nodes_for_danger: f32 },
}

/// Finds each legal move's risk. The values of a cancelled search mean nothing.
pub(crate) type Search = fn(&AnyNetwork, &mut Memory, &Board, Plan, &Cancel) -> Searched;

/// Games on 4×4 can outgrow a packed board, and are then searched on a general one.
pub(crate) const FOUR_ROWS: Search = |network, memory, board, plan, cancel| match can_pack(board) {
    true => search(network, memory, Packed::<4>::from_board(board), plan, cancel),
    false => search(network, memory, *board, plan, cancel),
};

/// No game on 3×4 comes near a tile that is too large to pack, so such tiles are replaced by their ranks.
pub(crate) const THREE_ROWS: Search = |network, memory, board, plan, cancel| {
    let position = if can_pack(board) { Packed::from_board(board) } else { ranks_of::<3>(board) };
    search(network, memory, position, plan, cancel)
};

#[inline]
fn search<const ROWS: usize, P: Rankable<ROWS>>(
    network: &AnyNetwork,
    memory: &mut Memory,
    position: P,
    plan: Plan,
    cancel: &Cancel,
) -> Searched {
    let mut search = Expectimax::<ROWS, P>::new(network, memory, position, cancel);
    match plan {
        Plan::Depth(depth) => search.look_at_all(depth),
        Plan::Nodes(nodes) => search.spend(nodes),
        Plan::ByNeed { nodes_for_danger } => search.spend_by_need(nodes_for_danger),
    }
    search.risks
}

/// The first of the moves with the least risk.
pub(crate) fn safest(risks: &PerDirection<Option<f32>>) -> Option<Direction> {
    risks.present().reduce(|safest, next| if next.1 < safest.1 { next } else { safest }).map(|(direction, _)| direction)
}

#[derive(Clone, Copy, PartialEq)]
enum Width {
    /// Every slide is followed for the same number of slides.
    Full,
    /// Slides that look clearly worse are dropped, and a 4 uses up two steps of the depth. So all
    /// lines end at about the same sum of tiles, and lines that meet can always share their result.
    Selective,
}

struct Expectimax<'a, const ROWS: usize, P> {
    network: &'a AnyNetwork,
    memory: &'a mut Memory,
    cancel: &'a Cancel,
    width: Width,
    /// A network with a hidden layer values every leaf for the root's stage.
    stage_end: Option<u8>,
    afterstates: PerDirection<Option<P>>,
    /// Deeper values are thrown away once `memory.nodes` passes this.
    last_node: u64,
    table_bits: u32,
    risks: Searched,
}

impl<'a, const ROWS: usize, P: Rankable<ROWS>> Expectimax<'a, ROWS, P> {
    /// Starts with the bare network's opinion.
    fn new(network: &'a AnyNetwork, memory: &'a mut Memory, position: P, cancel: &'a Cancel) -> Self {
        memory.begin_search();
        let slides = position.slides();
        let afterstates = PerDirection(slides.0.map(|slide| Some(slide.position).filter(|&after| after != position)));
        let stage_end = network.stage_end(position);
        memory.leaves.keep_to(stage_end);
        let bare = network.some_risks(slides.0.map(|slide| slide.position), legal_mask(position, &slides), stage_end);
        let values =
            PerDirection::from_fn(|direction| afterstates[direction].map(|_| logistic(bare[direction as usize])));
        let risks = Searched { values, depth: 1 };
        Self {
            network,
            memory,
            cancel,
            width: Width::Selective,
            stage_end,
            afterstates,
            last_node: u64::MAX,
            table_bits: SMALL_TABLE_BITS,
            risks,
        }
    }

    fn look_at_all(&mut self, depth: u8) {
        (self.width, self.table_bits) = (Width::Full, (3 * u32::from(depth)).min(TABLE_BITS));
        if depth > 1 {
            self.look(depth);
        }
    }

    fn spend(&mut self, nodes: u64) {
        let first_node = self.memory.nodes;
        self.look(2);
        while self.deepen(first_node, nodes) {}
    }

    fn spend_by_need(&mut self, nodes_for_danger: f32) {
        let first_node = self.memory.nodes;
        // A hidden layer can overlook that a slide loses at once, and would then drop the ones that don't.
        if self.network.tuples().is_none() {
            self.look(2);
        }
        // The first values err more than a deeper search's do.
        if self.drop_all_but_rivals(3.0 * ROOT_MARGIN) {
            let budget = LEAST_NODES.max((nodes_for_danger * self.danger()) as u64);
            while self.deepen(first_node, budget) && self.drop_all_but_rivals(ROOT_MARGIN) {}
        }
    }

    /// Returns whether a choice is left.
    fn drop_all_but_rivals(&mut self, margin: f32) -> bool {
        let least = self.risks.values.present().map(|(_, risk)| risk).fold(1.0, f32::min);
        for (direction, _) in self.risks.values.present().filter(|&(_, risk)| !is_rival(risk, least, margin)) {
            (self.afterstates[direction], self.risks.values[direction]) = (None, None);
        }
        self.afterstates.present().count() > 1
    }

    /// How much the next tile can change the chance of surviving, after the moves still in question.
    fn danger(&mut self) -> f32 {
        let mut danger = 0f32;
        for (_, afterstate) in self.afterstates.present() {
            let replies = self.replies(afterstate);
            let share = 1.0 / replies.by_square().len() as f32;
            let (mut mean, mut square) = (0.0, 0.0);
            for both in replies.by_square() {
                for (slides, (_, chance)) in both.iter().zip(SPAWNS) {
                    let risk = logistic(least(*slides));
                    mean += chance * share * risk;
                    square += chance * share * risk * risk;
                }
            }
            danger = danger.max((square - mean * mean).max(0.0).sqrt() / (1.05 - mean));
        }
        danger
    }

    /// One step deeper, if that is likely to fit the budget. Returns whether it did.
    fn deepen(&mut self, first_node: u64, budget: u64) -> bool {
        self.table_bits = (budget.max(1).ilog2() + 1).clamp(SMALL_TABLE_BITS, TABLE_BITS);
        self.last_node = first_node.saturating_add(budget.saturating_mul(2));
        self.risks.depth < DEEPEST && self.memory.nodes - first_node < budget / 2 && self.look(self.risks.depth + 1)
    }

    fn look(&mut self, depth: u8) -> bool {
        let values = PerDirection(self.afterstates.0.map(|afterstate| Some(self.risk(afterstate?, depth - 1))));
        let is_whole = !self.must_stop();
        if is_whole {
            self.risks = Searched { values, depth };
        }
        is_whole
    }

    fn must_stop(&self) -> bool {
        self.memory.nodes > self.last_node || self.cancel.is_cancelled()
    }

    /// The mean, over all spawns, of the safest of `depth` more slides.
    fn risk(&mut self, afterstate: P, depth: u8) -> f32 {
        let key = afterstate.key();
        if let Some(entry) = self.memory.recall(key, self.table_bits).filter(|entry| entry.depth == depth) {
            return entry.value;
        }
        self.memory.nodes += 1;
        let empty = afterstate.empty_slots();
        let total = if depth > 1 && self.must_stop() {
            0.0
        } else if depth > 1 && self.width == Width::Full {
            let spawns = set_bits(empty).flat_map(|slot| SPAWNS.map(|(exponent, chance)| (slot, exponent, chance)));
            spawns
                .map(|(slot, exponent, chance)| {
                    chance * self.safest_of_all(afterstate.with_exponent(slot, exponent), depth - 1)
                })
                .sum()
        } else {
            let replies = self.replies(afterstate);
            let mut total = 0.0;
            for (slot, both) in set_bits(empty).zip(replies.by_square()) {
                for (&log_odds, (exponent, chance)) in both.iter().zip(SPAWNS) {
                    total += chance
                        * match depth.saturating_sub(exponent) {
                            0 => logistic(least(log_odds)),
                            left => self.safest_of_likely(afterstate.with_exponent(slot, exponent), log_odds, left),
                        };
                }
            }
            total
        };
        let later = total / empty.count_ones() as f32;
        let risk = if self.network.tuples().is_some() { afterstate.ranked().risk_before(later) } else { later };
        self.memory.keep(key, self.table_bits, depth, risk)
    }

    /// Each reply's log-odds of losing: infinite if it is blocked.
    #[inline]
    fn replies(&mut self, afterstate: P) -> Replies<30> {
        let (network, leaves, leaf) = (self.network, &mut self.memory.leaves, self.network.leaf(afterstate));
        let blocking = |is_legal| [f32::INFINITY, 0.0][usize::from(is_legal)];
        let evaluate =
            |queue: &[_], leaves: &mut Leaves| network.risks(queue, self.stage_end, |risk| leaves.push(risk));
        // Unless two large tiles can merge, a slide does the same to the leaf as to the board.
        if leaf.has_waiting_pair() {
            leaves.replies::<_, 128, _, _>(afterstate, |slid| network.leaf(slid), |_, legal| blocking(legal), evaluate)
        } else {
            leaves.replies::<_, 128, _, _>(leaf, |slid| slid, |_, legal| blocking(legal), evaluate)
        }
    }

    fn safest_of_all(&mut self, position: P, depth: u8) -> f32 {
        let legal = position.slides().0.into_iter().filter(|slide| slide.position != position);
        legal.map(|slide| self.risk(slide.position, depth)).fold(1.0, f32::min)
    }

    /// Follows slides in the network's order, for as long as they might beat the safest so far.
    fn safest_of_likely(&mut self, position: P, mut log_odds: [f32; 4], depth: u8) -> f32 {
        let (slides, mut safest) = (position.slides().0, 1f32);
        loop {
            let next = (1..4).fold(0, |next, index| if log_odds[index] < log_odds[next] { index } else { next });
            if log_odds[next] == f32::INFINITY || !is_rival(logistic(log_odds[next]), safest, MARGIN) {
                return safest;
            }
            log_odds[next] = f32::INFINITY;
            safest = safest.min(self.risk(slides[next].position, depth));
        }
    }
}

/// Whether `risk` is within about `margin` of `least` in log-odds.
#[inline]
fn is_rival(risk: f32, least: f32, margin: f32) -> bool {
    risk * (1.0 - least) <= (1.0 + margin) * least * (1.0 - risk)
}

#[inline]
fn least([a, b, c, d]: [f32; 4]) -> f32 {
    let lesser = |a: f32, b: f32| if a < b { a } else { b };
    lesser(lesser(a, b), lesser(c, d))
}
