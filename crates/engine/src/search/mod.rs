//! What the searches over both kinds of network share: their tables, and what they report.

mod leaves;

use rules::{Board, PerDirection};

pub(crate) use self::leaves::{Leaves, Replies, filled};
use crate::position::slot_of;

pub(crate) const TABLE_BITS: u32 = 18;

/// No search looks so far ahead that the tiles' sum grows by more than this.
const GROWTH_IN_SEARCH: u64 = 512;

/// Whether every tile that a search of this board can meet fits in four bits.
#[inline]
pub(crate) fn can_pack(board: &Board) -> bool {
    board.tile_sum() + GROWTH_IN_SEARCH < 1 << 16
}

/// A search's raw result: points or risks, as the network predicts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Searched {
    pub values: PerDirection<Option<f32>>,
    pub depth: u8,
}

/// What an engine's searches have cost so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    /// The number of afterstates that were expanded, by trying every new tile on them.
    pub nodes: u64,
    /// Afterstates that the network valued.
    pub evaluations: u64,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Entry {
    key: u64,
    pub value: f32,
    /// Entries count only within their own search, so a result never depends on what came before.
    search: u16,
    pub depth: u8,
}

/// The tables of one thread's searches with one network, kept so that each search need not allocate them.
#[derive(Default)]
pub(crate) struct Memory {
    table: Vec<Entry>,
    search: u16,
    pub leaves: Leaves,
    pub nodes: u64,
}

impl Memory {
    pub(crate) fn work(&self) -> Work {
        Work { nodes: self.nodes, evaluations: self.leaves.evaluations() }
    }

    pub(crate) fn begin_search(&mut self) {
        self.search = self.search.wrapping_add(1);
        if self.search <= 1 {
            self.search = 1;
            self.table = vec![Entry::default(); 1 << TABLE_BITS];
        }
    }

    /// Looks in the first 2^`bits` entries.
    #[inline]
    pub(crate) fn recall(&self, key: u64, bits: u32) -> Option<Entry> {
        Some(self.table[slot_of(key, bits)]).filter(|entry| entry.key == key && entry.search == self.search)
    }

    #[inline]
    pub(crate) fn keep(&mut self, key: u64, bits: u32, depth: u8, value: f32) -> f32 {
        self.table[slot_of(key, bits)] = Entry { key, value, search: self.search, depth };
        value
    }
}
