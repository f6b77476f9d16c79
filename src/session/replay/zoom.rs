//! The part of a game that its graph shows.

use std::ops::Range;

const FEWEST_MOVES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zoom {
    shown: Range<usize>,
    moves: usize,
}

impl Zoom {
    pub fn whole(moves: usize) -> Self {
        Self { shown: 0..moves, moves }
    }

    /// The indices of the moves that are shown.
    pub fn shown(&self) -> Range<usize> {
        self.shown.clone()
    }

    /// Shows `count` moves from `first` on, as nearly as the game allows.
    pub fn show(&mut self, first: usize, count: usize) {
        let count = count.max(FEWEST_MOVES).min(self.moves);
        let first = first.min(self.moves - count);
        self.shown = first..first + count;
    }

    /// Shows `count` moves around the one with this index.
    pub fn centre(&mut self, index: usize, count: usize) {
        self.show(index.saturating_sub(count.max(FEWEST_MOVES) / 2), count);
    }

    /// Pans, if it must, so that the board after `cursor` moves is in sight.
    pub fn follow(&mut self, cursor: usize) {
        if !(self.shown.start..=self.shown.end).contains(&cursor) {
            self.centre(cursor, self.shown.len());
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rules::testing::seeded;

    use super::*;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn it_stays_within_the_game_and_keeps_the_cursor_in_sight(moves in 0..100usize, [first, count, cursor] in [0..150usize, 0..150, 0..150]) {
            let (mut zoom, cursor) = (Zoom::whole(moves), cursor.min(moves));
            zoom.show(first, count);
            zoom.follow(cursor);
            prop_assert!(zoom.shown.start <= cursor && cursor <= zoom.shown.end && zoom.shown.end <= moves);
            prop_assert_eq!(zoom.shown.len(), count.max(FEWEST_MOVES).min(moves));
        }
    }
}
