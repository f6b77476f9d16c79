//! Opens boards: tries every new tile and slide, and finds where each leads.

use std::hint::select_unpredictable;

use rayon::prelude::*;

use super::Stage;
use super::layer::{BLOCKED, Entry, FIRST_END, FIRST_SPARE, Layer, code_of};
use crate::network::{AnyNetwork, prefetch};
use crate::position::{Packed, Position, set_bits};
use crate::risk::Rankable;
use crate::search::filled;

/// Caches the entries of recent afterstates. A key's high bits give its place, and one word holds its other bits and
/// its entry. The cache is valid for one pass, since a pass opens each layer after all that lead to it.
type Cache = [u64; 1 << Entry::BITS];

/// Fewer boards aren't worth waking a thread for.
const LEAST_SHARE: usize = 64;

/// A cache for each thread.
pub(super) struct Openers(Vec<Box<Cache>>);

/// The two layers that new tiles lead to.
#[derive(Clone, Copy)]
pub(super) struct Ahead<'a, P> {
    pub network: &'a AnyNetwork,
    pub stage: Stage,
    /// The number of the first of the two layers.
    pub number: usize,
    pub layers: [&'a Layer<P>; 2],
}

impl Openers {
    pub(super) fn new(width: usize) -> Self {
        let threads = rayon::current_num_threads().min(width.div_ceil(LEAST_SHARE));
        Self((0..threads).map(|_| filled(u64::MAX << Entry::BITS)).collect())
    }

    /// Fills in the replies of a layer's boards from the one with this number on.
    pub(super) fn open<P: Rankable<4>>(&mut self, layer: &mut Layer<P>, first: usize, ahead: Ahead<P>) {
        let Layer { open, starts, replies, .. } = layer;
        let (boards, mut unfilled) = (&open.boards()[first..], &mut replies[starts[first] as usize..]);
        let share = boards.len().div_ceil(self.0.len()).max(LEAST_SHARE);
        let parts = boards.chunks(share).map(|boards| {
            let squares: u32 = boards.iter().map(|board| board.empty_slots().count_ones()).sum();
            (boards, unfilled.split_off_mut(..squares as usize).unwrap_or_default())
        });
        parts.collect::<Vec<_>>().into_par_iter().zip(&mut self.0).for_each(|((boards, mut replies), cache)| {
            let mut batch = Batch::new(boards[0]);
            for (number, &board) in boards.iter().enumerate() {
                batch.add(board, cache);
                if batch.is_full() || number + 1 == boards.len() {
                    let own = replies.split_off_mut(..batch.length / 8).unwrap_or_default();
                    batch.finish(own.as_flattened_mut().as_flattened_mut(), cache, ahead);
                }
            }
        });
    }
}

/// Multiplying by an odd number loses no bits, so a place in the cache and the rest together are the whole key.
#[inline]
fn place_and_rest<P: Position>(afterstate: P) -> (u16, u64) {
    let mixed = afterstate.key().wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed >> (64 - Entry::BITS)) as u16, mixed << Entry::BITS)
}

const BATCH: usize = (Entry::MAX - FIRST_SPARE) as usize + 1;

/// The replies of several boards. Memory sets the pace, so each step is made for all of them before the next.
struct Batch<P> {
    /// The afterstates in the order of the replies, each with whether its slide is legal.
    afterstates: [(P, bool); BATCH],
    length: usize,
}

impl<P: Rankable<4>> Batch<P> {
    fn new(filler: P) -> Self {
        Self { afterstates: [(filler, false); BATCH], length: 0 }
    }

    fn is_full(&self) -> bool {
        self.length + 8 * 15 > BATCH
    }

    #[inline]
    fn add(&mut self, board: P, cache: &Cache) {
        for slot in set_bits(board.empty_slots()) {
            for position in [1, 2].map(|exponent| board.with_exponent(slot, exponent)) {
                let afterstates = position.slides().0.map(|slide| (slide.position, slide.position != position));
                afterstates.iter().for_each(|&(afterstate, _)| prefetch(cache, place_and_rest(afterstate).0.into()));
                self.afterstates[self.length..][..4].copy_from_slice(&afterstates);
                self.length += 4;
            }
        }
    }

    fn finish(&mut self, entries: &mut [Entry], cache: &mut Cache, ahead: Ahead<P>) {
        // Until its entry is known, a new afterstate goes by a spare one: its place in `new`.
        let (mut new, mut count) = ([0u16; BATCH], 0);
        for ((reply, &(afterstate, is_legal)), entry) in (0..).zip(&self.afterstates).zip(&mut *entries) {
            let (place, rest) = place_and_rest(afterstate);
            let cached = &mut cache[usize::from(place)];
            let is_new = is_legal & ((*cached ^ rest) >> Entry::BITS != 0);
            *cached = select_unpredictable(is_new, rest | u64::from(FIRST_SPARE + count as Entry), *cached);
            *entry = select_unpredictable(is_legal, *cached as Entry, BLOCKED);
            new[count % BATCH] = reply;
            count += usize::from(is_new);
        }

        let (mut found, mut leaves, mut boards, mut queued) = ([0; BATCH], [0u16; BATCH], [Packed(0); BATCH], 0);
        for ((number, &reply), found) in (0..).zip(&new[..count]).zip(&mut found) {
            let (afterstate, step) = (self.afterstates[usize::from(reply)].0, usize::from(reply / 4 % 2));
            *found = ahead.layers[step].find(afterstate).unwrap_or_else(|| {
                (leaves[queued], boards[queued]) = (number, ahead.network.leaf(afterstate));
                queued += 1;
                if ahead.stage.is_ended_by(afterstate, ahead.number + step) { FIRST_END } else { 0 }
            });
        }
        let mut leaves = leaves.into_iter().map(usize::from);
        ahead.network.risks(&boards[..queued], None, |log_odds| found[leaves.next().unwrap_or(0)] += code_of(log_odds));

        let settled = |entry: Entry| {
            select_unpredictable(
                entry >= FIRST_SPARE,
                found[usize::from(entry.wrapping_sub(FIRST_SPARE)) % BATCH],
                entry,
            )
        };
        entries.iter_mut().for_each(|entry| *entry = settled(*entry));
        for &reply in &new[..count] {
            let cached = &mut cache[usize::from(place_and_rest(self.afterstates[usize::from(reply)].0).0)];
            *cached = *cached >> Entry::BITS << Entry::BITS | u64::from(settled(*cached as Entry));
        }
        self.length = 0;
    }
}
