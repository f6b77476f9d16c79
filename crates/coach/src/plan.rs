//! The method's plan on one board: the home row, the chain, and the next tile to build.

use engine::method::{BIG, Home};
use rules::{Board, Direction, Square, Tile};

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
    /// The tile to build next, and its square: a twin for the chain's last tile, or else the double of the tile that
    /// holds the chain up.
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
        let last = chain.last().copied().filter(|_| pair.is_none());
        let twin = last.and_then(|(_, tile)| {
            let free = home.path().get(chain.len()).filter(|&&square| board.tile(square) < Some(tile))?;
            Some((*free, tile))
        });
        let blocker = board.tile(home.corner()).filter(|_| !is_held && board.biggest_tile() >= Some(BIG));
        let held_up = pair.or(last).or(blocker.map(|tile| (home.corner(), tile)));
        let next = twin.or(held_up.map(|(square, tile)| (square, Tile::from_exponent(tile.exponent() + 1))));
        Self { home, is_held, is_locked: is_locked(board, home.row()), chain, next }
    }
}

/// Whether a slide leads away from the held corner, but can't move its tile.
pub fn is_safe(board: &Board, home: Home, way: Direction) -> bool {
    home.holds(board) && home.slides()[2..].contains(&way) && is_pinned(board, home.corner(), way)
}

/// Whether the line along which a slide would move a square's tile is locked.
pub fn is_pinned(board: &Board, square: Square, way: Direction) -> bool {
    board.shape().lines(way).map(Vec::from_iter).any(|line| line.contains(&square) && is_locked(board, &line))
}

/// Whether a line of squares is full and has no two equal neighbours.
fn is_locked(board: &Board, line: &[Square]) -> bool {
    line.iter().all(|&square| board.tile(square).is_some())
        && line.windows(2).all(|pair| board.tile(pair[0]) != board.tile(pair[1]))
}
