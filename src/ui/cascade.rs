//! Counts a cascade: a run of slides of which each doubles the tile that the slide before made.

use rules::Tile;

use crate::session::BoardEvent;

/// A longer cascade looks and sounds no grander than this.
const MOST_STEPS: u8 = 5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Cascade {
    /// The biggest tile that the last slide made.
    made: Option<Tile>,
    /// It is 0 for a merge that stands alone.
    pub steps: u8,
}

impl Cascade {
    pub fn note(&mut self, event: &BoardEvent) {
        match event {
            BoardEvent::Moved(turn) => {
                let made = turn.merges().into_iter().map(|(_, tile)| tile).max();
                let goes_on = self.made.zip(made).is_some_and(|(last, made)| made.exponent() == last.exponent() + 1);
                *self = Self { made, steps: if goes_on { (self.steps + 1).min(MOST_STEPS) } else { 0 } };
            }
            BoardEvent::Jumped => *self = Self::default(),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use rules::testing::board;
    use rules::{Direction, Spawn, Square, Turn};

    use super::*;

    #[test]
    fn a_cascade_builds_while_each_merge_feeds_the_next() {
        let mut cascade = Cascade::default();
        let steps = ["433 000 000", "044 000 000", "055 000 000", "001 000 000", "066 000 000"].map(|position| {
            let turn = Turn::play(board(position), Direction::Left, |_| Spawn::new(Square::new(8), false));
            cascade.note(&BoardEvent::Moved(turn.unwrap()));
            cascade.steps
        });
        assert_eq!(steps, [0, 1, 2, 0, 0]);
    }
}
