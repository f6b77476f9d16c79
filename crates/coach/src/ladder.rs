//! How far a player usually gets, and the tile to aim at.

use engine::Peer;
use rules::Tile;

use crate::tuning::RECENT_GAMES;

/// The biggest tiles of a player's last games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ladder {
    /// The tiles are sorted from the smallest up.
    tiles: Vec<Tile>,
}

impl Ladder {
    pub fn of(newest_first: impl Iterator<Item = Tile>) -> Self {
        let mut tiles: Vec<_> = newest_first.take(RECENT_GAMES).collect();
        tiles.sort_unstable();
        Self { tiles }
    }

    pub fn games(&self) -> usize {
        self.tiles.len()
    }

    /// The largest tile that was made in at least half of the games.
    pub fn usual_tile(&self) -> Option<Tile> {
        self.tiles.get(self.games() / 2).copied()
    }

    pub fn best_tile(&self) -> Option<Tile> {
        self.tiles.last().copied()
    }

    /// Whether the player has lately got further than any model player, so that the rules have nothing to teach them.
    pub fn is_beyond_the_rules(&self) -> bool {
        self.best_tile() >= Some(Peer::Of8192.tile())
    }

    pub fn next_tile(&self) -> Tile {
        let after_usual = self.usual_tile().map(|tile| Tile::from_exponent(tile.exponent() + 1));
        after_usual.unwrap_or(Tile::TWO).max(Peer::Of512.tile())
    }

    pub fn games_with_next_tile(&self) -> usize {
        self.tiles.iter().filter(|&&tile| tile >= self.next_tile()).count()
    }

    /// Runs from 0 to 1, where the next tile would become the usual one.
    pub fn progress(&self) -> f32 {
        self.games_with_next_tile() as f32 / self.games().div_ceil(2).max(1) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ladder(oldest_first: &[u8]) -> Ladder {
        Ladder::of(oldest_first.iter().rev().copied().map(Tile::from_exponent))
    }

    #[test]
    fn the_usual_tile_is_the_largest_made_in_half_of_the_last_ten() {
        let usual = |exponents: &[u8]| ladder(exponents).usual_tile().map(Tile::value);
        assert_eq!(
            [usual(&[]), usual(&[9]), usual(&[8, 10]), usual(&[8, 11, 9])],
            [None, Some(512), Some(1024), Some(512)]
        );
        assert_eq!(usual(&[12, 12, 12, 12, 12, 8, 8, 8, 8, 8, 9, 10, 10, 10, 10]), Some(512));
    }

    #[test]
    fn the_next_tile_is_the_one_after_that_and_at_least_512() {
        assert_eq!([&[][..], &[6], &[9]].map(|games| ladder(games).next_tile().value()), [512, 512, 1024]);
        let on_the_way = ladder(&[9, 9, 9, 9, 9, 9, 9, 10, 11, 10]);
        assert_eq!((on_the_way.games_with_next_tile(), on_the_way.progress()), (3, 0.6));
    }
}
