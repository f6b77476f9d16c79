//! Sets of boards with one sum of tiles, which need neither hashing nor sorting.
//!
//! The sum and a key's *head*, which is all but its last three digits, leave at most twelve choices for those
//! three. So a set is an array with twelve bits for each head.

use std::sync::LazyLock;

use rayon::prelude::*;

use super::key::{Key, PIECES, RADIX};
use crate::position::set_bits;

const CHOICES: u32 = 12;

/// Most runs of this many heads are empty, and testing a whole run takes only a few instructions.
const STRETCH: usize = 32;

/// What is known of the pieces of three digits.
struct Pieces {
    /// Half of each one's sum of tiles.
    half_sums: Vec<usize>,
    /// Each one's place among those of the same sum.
    places: Vec<u8>,
    /// The pieces in rising order, grouped by half their sum.
    by_sum: Vec<Vec<Key>>,
}

static ALL_PIECES: LazyLock<Pieces> = LazyLock::new(|| {
    let half_sum = |piece: Key| [1, RADIX, RADIX * RADIX].iter().map(|unit| (1 << (piece / unit % RADIX)) / 2).sum();
    let half_sums: Vec<usize> = (0..PIECES).map(half_sum).collect();
    let (mut places, mut by_sum) = (Vec::new(), vec![Vec::new(); half_sum(PIECES - 1) + 1]);
    for (piece, &sum) in (0..).zip(&half_sums) {
        places.push(by_sum[sum].len() as u8);
        by_sum[sum].push(piece);
    }
    Pieces { half_sums, places, by_sum }
});

fn heads(squares: usize) -> usize {
    RADIX.pow(squares as u32 - 3) as usize
}

/// The boards that one thread has found.
pub(super) struct Found {
    bits: Vec<u16>,
    places: &'static [u8],
}

impl Found {
    pub(super) fn new(squares: usize) -> Self {
        Self { bits: vec![0; heads(squares)], places: &ALL_PIECES.places }
    }

    #[inline]
    pub(super) fn add(&mut self, key: Key) {
        self.bits[(key / PIECES) as usize] |= 1 << self.places[(key % PIECES) as usize];
    }

    /// Empties the sets, and gives all that they held in rising order. The boards' sum must be twice `layer`.
    pub(super) fn drain_all(sets: &mut [Self], layer: usize) -> Vec<Key> {
        let mut keys = sets.par_iter_mut().map(|set| set.drain(layer)).collect::<Vec<_>>().concat();
        // The stable sort notices sorted runs and only merges them.
        keys.sort();
        keys.dedup();
        // A copy of the right size: shrinking in place would leave holes in the heap.
        keys.as_slice().into()
    }

    fn drain(&mut self, layer: usize) -> Vec<Key> {
        let (Pieces { half_sums, by_sum, .. }, mut keys) = (&*ALL_PIECES, Vec::new());
        for (first, stretch) in (0..).step_by(STRETCH).zip(self.bits.chunks_mut(STRETCH)) {
            if stretch.iter().fold(0, |any, bits| any | bits) == 0 {
                continue;
            }
            let used = (0..).zip(&*stretch).fold(0, |used, (place, &bits)| used | u64::from(bits != 0) << place);
            for place in set_bits(used) {
                let (head, bits) = (first + place, std::mem::take(&mut stretch[place as usize]));
                let sum = half_sums[(head / PIECES) as usize] + half_sums[(head % PIECES) as usize];
                let tails = &by_sum[layer - sum];
                keys.extend(set_bits(bits.into()).map(|bit| head * PIECES + tails[bit as usize]));
            }
        }
        keys
    }
}

/// Finds a board's number in a sorted list of one layer's keys.
pub(super) struct Numbers {
    /// For each head, the low bits say which of its boards are in the list, and the high bits number the first of them.
    heads: Vec<u32>,
    places: &'static [u8],
}

impl Numbers {
    pub(super) fn new(squares: usize) -> Self {
        Self { heads: vec![0; heads(squares)], places: &ALL_PIECES.places }
    }

    /// Indexes a new list. Entries that earlier layers left at other heads stay, since nobody asks for those.
    pub(super) fn set(&mut self, keys: &[Key]) {
        let (mut last_head, mut entry) = (Key::MAX, 0);
        for (number, key) in (0..).zip(keys) {
            let head = key / PIECES;
            entry = std::hint::select_unpredictable(head == last_head, entry, number << CHOICES);
            entry |= 1 << self.places[(key % PIECES) as usize];
            (self.heads[head as usize], last_head) = (entry, head);
        }
    }

    /// The key must be in the list, as every successor of a reachable board is.
    #[inline]
    pub(super) fn of(&self, key: Key) -> usize {
        let entry = self.heads[(key / PIECES) as usize];
        ((entry >> CHOICES) + (entry & ((1 << self.places[(key % PIECES) as usize]) - 1)).count_ones()) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twelve_bits_hold_every_tail_of_one_sum() {
        assert_eq!(ALL_PIECES.by_sum.iter().map(Vec::len).max(), Some(CHOICES as usize));
    }
}
