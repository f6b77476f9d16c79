//! The method's plan on one board: the home row, the chain, and the next tile to build.

use engine::method::Home;
use rules::{Board, Square, Tile};

use crate::tuning::SMALLEST_THAT_MATTERS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub home: Home,
    /// Whether the biggest tile is in the home corner.
    pub is_held: bool,
    /// Whether the home row is full and has no pair, so that no slide along it can move it.
    pub is_locked: bool,
    /// The tiles from the corner on, for as long as they fall. It is empty unless the corner is held.
    pub chain: Vec<(Square, Tile)>,
    /// The tile to build next, and its square: the double of a tile that holds the chain up, or a twin for its last.
    pub next: Option<(Square, Tile)>,
}

impl Plan {
    pub fn of(board: &Board, home: Home) -> Self {
        let is_held = home.holds(board);
        let mut previous = board.biggest_tile().filter(|_| is_held);
        let link = |&square: &Square| {
            previous = board.tile(square).filter(|&tile| tile >= SMALLEST_THAT_MATTERS && Some(tile) <= previous);
            Some((square, previous?))
        };
        let chain: Vec<_> = home.path().iter().map_while(link).collect();
        let pair = chain.windows(2).find(|pair| pair[0].1 == pair[1].1).map(|pair| pair[0]);
        let next = pair.map(|(square, tile)| (square, doubled(tile))).or_else(|| {
            let &(last, tile) = chain.last()?;
            let free = home.path().get(chain.len()).filter(|&&square| board.tile(square) < Some(tile));
            Some(free.map_or((last, doubled(tile)), |&square| (square, board.tile(square).map_or(tile, doubled))))
        });
        Self { home, is_held, is_locked: is_locked(board, home.row()), chain, next }
    }
}

/// Whether a line of squares is full and has no two equal neighbours.
pub(crate) fn is_locked(board: &Board, line: &[Square]) -> bool {
    line.iter().all(|&square| board.tile(square).is_some())
        && line.windows(2).all(|pair| board.tile(pair[0]) != board.tile(pair[1]))
}

fn doubled(tile: Tile) -> Tile {
    Tile::from_exponent(tile.exponent() + 1)
}
