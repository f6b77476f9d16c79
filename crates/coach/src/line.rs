//! A few moves that show what a slide leads to.

use rules::{Board, Direction, Square, Tile, Turn};

/// The tile that a line's last step makes, and that most other new tiles allow too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Promise {
    pub tile: Tile,
    /// Whether nearly any new tiles allow it. If not, the tile is said to be made "usually".
    pub is_sure: bool,
    /// Whether these very slides make it. If not, the later slides depend on the new tiles.
    pub is_fixed: bool,
}

/// A line has one to eight steps. Its new tiles are its own, so it never gives away a game's.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    turns: Vec<Turn>,
    /// The squares to ring at the start, and after each step.
    rings: Vec<Vec<Square>>,
    promise: Option<Promise>,
}

impl Line {
    /// A promise may be kept this many moves late.
    pub const GRACE: usize = 2;

    /// `marked` are squares of the board as the first slide leaves it. Their tiles are ringed all along the line.
    pub(crate) fn new(turns: &[Turn], marked: &[Square], promise: Option<Promise>) -> Self {
        let arrivals = turns[0].motions().into_iter().filter(|motion| marked.contains(&motion.to));
        let mut rings = vec![arrivals.map(|motion| motion.from).collect(), marked.to_vec()];
        let mut followed: Vec<_> = marked.iter().copied().filter(|&square| square != turns[0].spawn.square()).collect();
        for turn in &turns[1..] {
            let moved = turn.motions().into_iter().filter(|motion| followed.contains(&motion.from));
            followed = moved.map(|motion| motion.to).collect();
            rings.push(followed.clone());
        }
        let made = turns[turns.len() - 1].merges().into_iter();
        let promised = made.filter(|&(_, tile)| promise.is_some_and(|promise| promise.tile == tile));
        rings[turns.len()].extend(promised.map(|(square, _)| square));
        for squares in &mut rings {
            squares.sort_unstable();
            squares.dedup();
        }
        Self { turns: turns.to_vec(), rings, promise }
    }

    /// Where the first slide leaves the tiles that go into the one that the last step makes, but for the smallest.
    pub(crate) fn makings(turns: &[Turn], made: Tile) -> Vec<Square> {
        let merges = turns[turns.len() - 1].merges().into_iter();
        let mut squares: Vec<_> = merges.filter(|&(_, tile)| tile == made).map(|(square, _)| square).collect();
        for turn in turns[1..].iter().rev() {
            let arrivals = turn.motions().into_iter().filter(|motion| squares.contains(&motion.to));
            squares = arrivals.filter(|motion| motion.tile > Tile::TWO).map(|motion| motion.from).collect();
        }
        squares.retain(|&square| square != turns[0].spawn.square());
        squares
    }

    pub fn start(&self) -> Board {
        self.turns[0].before
    }

    pub fn direction(&self) -> Direction {
        self.turns[0].direction
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn end(&self) -> Board {
        self.turns[self.turns.len() - 1].after
    }

    /// The squares that matter on the board after this many steps.
    pub fn rings(&self, steps_played: usize) -> &[Square] {
        self.rings.get(steps_played).map_or(&[], Vec::as_slice)
    }

    pub fn promise(&self) -> Option<Promise> {
        self.promise
    }
}
