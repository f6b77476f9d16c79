//! The network's opinion of every reply to every new tile, with each distinct afterstate evaluated once.

use crate::position::{Afterstate, Position, set_bits, slot_of};

/// The cache is small enough to stay in the processor's second-level cache, unlike the network's weights.
const CACHE_BITS: u32 = 13;

const MOST_VALUES: usize = 1 << 14;

/// Each slide's value after a 2, and after a 4, on each empty square. It has room for `SPAWNS` new tiles.
pub(crate) struct Replies<const SPAWNS: usize> {
    values: [[f32; 4]; SPAWNS],
    length: usize,
}

impl<const SPAWNS: usize> Replies<SPAWNS> {
    pub(crate) fn by_square(&self) -> &[[[f32; 4]; 2]] {
        self.values[..self.length].as_chunks().0
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    afterstate: u64,
    /// Counts the evaluations before this one.
    number: u64,
}

/// A cache of one network's evaluations. It only saves time: no value depends on what it holds.
pub(crate) struct Leaves {
    cache: Box<[Entry; 1 << CACHE_BITS]>,
    /// The latest values, by their number. An entry whose value has been overwritten counts as missing.
    values: Box<[f32; MOST_VALUES]>,
    evaluations: u64,
    /// The stage that the values are about, if they depend on one.
    stage_end: Option<u8>,
}

pub(crate) fn filled<T: Clone, const N: usize>(item: T) -> Box<[T; N]> {
    vec![item; N].try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}

impl Default for Leaves {
    fn default() -> Self {
        Self { cache: filled(Entry::default()), values: filled(0.0), evaluations: 0, stage_end: None }
    }
}

impl Leaves {
    pub(crate) fn evaluations(&self) -> u64 {
        self.evaluations
    }

    /// Forgets the values if they are about another stage.
    pub(crate) fn keep_to(&mut self, stage_end: Option<u8>) {
        if std::mem::replace(&mut self.stage_end, stage_end) != stage_end {
            self.cache.fill(Entry::default());
        }
    }

    /// Values every slide after every new tile. A value is what `evaluate` gives the slide's `leaf`, plus what `own`
    /// adds. `own` is told whether the slide is legal. `QUEUE` must be a power of two above four times `SPAWNS`.
    ///
    /// No branch here depends on the board, since the processor could not predict it.
    #[inline(always)]
    pub(crate) fn replies<const SPAWNS: usize, const QUEUE: usize, P: Position, Leaf: Position>(
        &mut self,
        afterstate: P,
        leaf: impl Fn(P) -> Leaf,
        own: impl Fn(Afterstate<P>, bool) -> f32,
        evaluate: impl FnOnce(&[Leaf], &mut Self),
    ) -> Replies<SPAWNS> {
        let (mut queue, mut queued) = ([leaf(afterstate); QUEUE], 0);
        let (mut numbers, mut replies) = ([[0u16; 4]; SPAWNS], Replies { values: [[0.0; 4]; SPAWNS], length: 0 });
        let oldest = self.evaluations.saturating_sub((MOST_VALUES - QUEUE) as u64);
        for slot in set_bits(afterstate.empty_slots()) {
            for exponent in [1, 2] {
                let position = afterstate.with_exponent(slot, exponent);
                let places = numbers[replies.length].iter_mut().zip(&mut replies.values[replies.length]);
                for (slide, (number, value)) in position.slides().0.into_iter().zip(places) {
                    let (leaf, is_legal) = (leaf(slide.position), slide.position != position);
                    let key = leaf.key();
                    let entry = &mut self.cache[slot_of(key, CACHE_BITS)];
                    let is_new = is_legal & ((entry.afterstate != key) | (entry.number < oldest));
                    let fresh = Entry { afterstate: key, number: self.evaluations + queued as u64 };
                    *entry = std::hint::select_unpredictable(is_new, fresh, *entry);
                    (*number, *value) = (entry.number as u16, own(slide, is_legal));
                    queue[queued % QUEUE] = leaf;
                    queued += usize::from(is_new);
                }
                replies.length += 1;
            }
        }
        evaluate(&queue[..queued], self);
        for (values, numbers) in replies.values.iter_mut().zip(&numbers[..replies.length]) {
            *values =
                std::array::from_fn(|slide| self.values[usize::from(numbers[slide]) % MOST_VALUES] + values[slide]);
        }
        replies
    }

    /// Takes the value of the next leaf that was asked for.
    #[inline]
    pub(crate) fn push(&mut self, value: f32) {
        self.values[self.evaluations as usize % MOST_VALUES] = value;
        self.evaluations += 1;
    }
}
