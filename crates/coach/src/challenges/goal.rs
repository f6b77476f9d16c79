//! What a challenge asks for, and how far a try has come. The player's corner is the bottom right.

use rules::{Board, Direction, Shape, Spawn, Square, Tile};

pub const SHAPE: Shape = Shape::Four;
pub const CORNER: Square = Square::new(SHAPE.square_count() - 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Merge two tiles to this one.
    Make(Tile),
    /// Bring the biggest tile into the corner.
    Corner,
    /// Merge the tile that stands on this square.
    DigOut(Square),
    /// Have this many empty squares, with the new tile on the board.
    Room(usize),
}

/// A board on the way to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub board: Board,
    /// A goal of digging out follows its tile from square to square.
    pub goal: Goal,
    pub is_solved: bool,
}

impl Attempt {
    pub fn new(board: Board, goal: Goal) -> Self {
        Self { board, goal, is_solved: false }
    }

    /// Makes the slide without its new tile, unless it is blocked.
    pub fn slide(&self, direction: Direction) -> Option<Self> {
        let (before, mut goal) = (&self.board, self.goal);
        let follow_buried = |from, to| goal = if self.goal == Goal::DigOut(from) { Goal::DigOut(to) } else { goal };
        let board = before.slide_watched(direction, follow_buried)?.board;
        let is_solved = match (self.goal, goal) {
            (Goal::DigOut(from), Goal::DigOut(to)) => board.tile(to) != before.tile(from),
            (Goal::Make(tile), _) => sum_from(tile, &board) > sum_from(tile, before),
            (Goal::Room(squares), _) => board.empty_count() > squares,
            _ => board.tile(CORNER) == board.biggest_tile(),
        };
        Some(Self { board, goal, is_solved })
    }

    #[must_use]
    pub fn with_spawn(self, spawn: Spawn) -> Self {
        Self { board: self.board.with_spawn(spawn), ..self }
    }
}

/// The sum of the tiles from `least` up, which grows only when two halves of `least` merge.
fn sum_from(least: Tile, board: &Board) -> u64 {
    board.exponents().iter().filter(|&&exponent| exponent >= least.exponent()).map(|&exponent| 1 << exponent).sum()
}
