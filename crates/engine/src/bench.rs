//! A fixed amount of searching, to time the engine and to notice any change in how it plays.

use rules::{Board, Shape};
use support::Cancel;

use crate::dice::Dice;
use crate::search::Work;
use crate::{Effort, Engine, Resources};

/// The starts are an opening, an untidy board, a middle game, a block, a snake, and a board with 65536.
const STARTS: [[u8; 16]; 6] = [
    [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0],
    [1, 3, 0, 1, 2, 8, 4, 2, 5, 2, 9, 1, 1, 6, 3, 0],
    [1, 0, 0, 0, 2, 3, 1, 0, 8, 6, 4, 2, 13, 12, 10, 5],
    [1, 0, 0, 0, 0, 0, 0, 0, 1, 9, 10, 11, 2, 12, 13, 14],
    [1, 0, 0, 0, 2, 0, 0, 0, 10, 9, 3, 1, 11, 12, 13, 14],
    [0, 1, 0, 0, 0, 2, 3, 1, 7, 10, 4, 2, 16, 14, 12, 8],
];

const MOVES_FROM_EACH: usize = 500;

pub struct Bench {
    pub positions: u64,
    pub work: Work,
    /// A checksum of the moves that were chosen.
    pub signature: u32,
}

/// Plays on from each start with fixed new tiles.
pub fn bench(effort: Effort) -> Bench {
    let mut engine = Engine::new(Resources::default(), Cancel::default());
    let mut chosen = Vec::new();
    for (seed, exponents) in (0..).zip(STARTS) {
        let mut dice = Dice::new(seed);
        let next = |board: &Board| {
            let direction = engine.choose(board, effort)?;
            chosen.push(direction as u8);
            Some(dice.spawn(board.slide(direction)?.board))
        };
        std::iter::successors(Board::from_exponents(Shape::Four, &exponents).ok(), next)
            .take(MOVES_FROM_EACH)
            .for_each(drop);
    }
    Bench { positions: chosen.len() as u64, work: engine.work(), signature: crc32fast::hash(&chosen) }
}
