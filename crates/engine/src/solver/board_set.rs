//! Boards numbered in the order in which they were added.

use crate::position::{Position, slot_of};

#[derive(Clone)]
pub(super) struct BoardSet<P> {
    boards: Vec<P>,
    /// A hash table of each board's number plus one. It is at most half full.
    slots: Vec<u32>,
}

impl<P: Position> BoardSet<P> {
    pub(super) fn new() -> Self {
        Self { boards: Vec::new(), slots: vec![0; 2] }
    }

    pub(super) fn boards(&self) -> &[P] {
        &self.boards
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<P>() * self.boards.capacity() + size_of_val(&self.slots[..])
    }

    /// Reserves room for `more` boards. No more than that may be added until the next call.
    pub(super) fn make_room(&mut self, more: usize) {
        self.boards.reserve_exact(more);
        let slots = (2 * (self.boards.len() + more)).next_power_of_two();
        if slots > self.slots.len() {
            self.slots = vec![0; slots];
            for (number, &board) in (1..).zip(&self.boards) {
                let slot = self.slot_for(board);
                self.slots[slot] = number;
            }
        }
    }

    #[inline]
    fn slot_for(&self, board: P) -> usize {
        let mut slot = slot_of(board.key(), self.slots.len().ilog2());
        while self.slots[slot].checked_sub(1).is_some_and(|number| self.boards[number as usize] != board) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[inline]
    pub(super) fn find(&self, board: P) -> Option<usize> {
        (self.slots[self.slot_for(board)] as usize).checked_sub(1)
    }

    /// Adds the board unless it is there already, and returns its number.
    #[inline]
    pub(super) fn add(&mut self, board: P) -> usize {
        let slot = self.slot_for(board);
        if self.slots[slot] == 0 {
            self.boards.push(board);
            self.slots[slot] = self.boards.len() as u32;
        }
        self.slots[slot] as usize - 1
    }
}
