//! Where the risk network's practice starts: mostly in the hard stages, which whole games seldom reach.

use std::collections::VecDeque;

use engine::dice::Dice;
use engine::position::{Position, set_bits};
use engine::risk::{first_large, hardest_stage, large_tiles, most_large_tiles};
use rules::{Board, Shape};

const MOST_LARGE_TILES: usize = most_large_tiles(Shape::Four);

const BOARDS_KEPT: usize = 4096;

/// How often a start has each number of large tiles on 4×4. On 3×4 it has two fewer.
const HARD_STAGES: [usize; 24] = [0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 6, 6];
const CASUAL_STAGES: [usize; 12] = [0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5];

/// The squares along which people let their large tiles fall: blocks, then snakes.
const FORMATIONS: [[u32; 7]; 7] = [
    [0, 1, 2, 4, 5, 6, 3],
    [0, 1, 2, 4, 5, 6, 8],
    [0, 1, 2, 6, 5, 4, 8],
    [0, 1, 4, 5, 2, 6, 8],
    [0, 4, 1, 5, 2, 6, 3],
    [0, 1, 2, 3, 7, 6, 5],
    [0, 1, 2, 3, 4, 5, 6],
];

/// An untidy board is tidy again, or lost, within about this many moves.
const RECOVERY_MOVES: usize = 50;

#[derive(Clone, Copy)]
pub(crate) struct Start {
    pub board: Board,
    pub kind: StartKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StartKind {
    /// From the network's own play.
    Own,
    Formation,
    Untidy,
}

impl StartKind {
    pub(crate) fn move_limit(self) -> usize {
        if self == Self::Untidy { RECOVERY_MOVES } else { 2000 }
    }
}

/// The latest boards that practice met, by their number of large tiles.
#[derive(Default)]
pub(crate) struct Starts([VecDeque<Board>; MOST_LARGE_TILES + 1]);

impl Starts {
    pub(crate) fn keep(&mut self, board: Board) {
        let Some(boards) = self.0.get_mut(large_tiles(&board).count_ones() as usize) else { return };
        if boards.len() == BOARDS_KEPT {
            boards.pop_front();
        }
        boards.push_back(board);
    }

    /// Keeping these in turn gives the same starts again.
    pub(crate) fn boards(&self) -> impl Iterator<Item = &Board> {
        self.0.iter().flatten()
    }

    pub(crate) fn draw(&self, shape: Shape, dice: &mut Dice) -> Start {
        let fewer = hardest_stage(Shape::Four) - hardest_stage(shape);
        let own = |stages: &[usize], dice: &mut Dice| self.own(shape, dice.pick(stages).saturating_sub(fewer), dice);
        let (board, kind) = match dice.below(100) {
            0..52 => (own(&HARD_STAGES, dice), StartKind::Own),
            52 => (own(&[MOST_LARGE_TILES], dice), StartKind::Own),
            53..70 => (formation(shape, dice), StartKind::Formation),
            70..76 => (untidy(own(&HARD_STAGES, dice), dice), StartKind::Untidy),
            _ => (untidy(own(&CASUAL_STAGES, dice), dice), StartKind::Untidy),
        };
        Start { board, kind }
    }

    /// A board with so many large tiles, or the nearest number below that has been reached.
    pub(crate) fn own(&self, shape: Shape, stage: usize, dice: &mut Dice) -> Board {
        match self.0[..=stage].iter().rfind(|boards| !boards.is_empty()).filter(|_| stage > 0 || dice.toss()) {
            Some(boards) => relabelled(boards[dice.below(boards.len())], dice),
            None => dice.opening(shape),
        }
    }
}

/// Gives the large tiles other values in the same order, so that every stage with as many is practised.
pub(crate) fn relabelled(board: Board, dice: &mut Dice) -> Board {
    let (old, shape) = (large_tiles(&board), board.shape());
    // Most games end by the hardest stage, so one value more than needed is the exception.
    let span = (hardest_stage(shape).max(old.count_ones() as usize) + usize::from(dice.below(4) == 0))
        .min(most_large_tiles(shape))
        .max(old.count_ones() as usize);
    let mut new = 0;
    for _ in 0..old.count_ones() {
        new |= 1 << dice.pick_bit(!new & ((1 << span) - 1));
    }
    with_large_tiles(board, new)
}

/// Gives the large tiles these values, as [`large_tiles`] has them, in the same order.
fn with_large_tiles(board: Board, new: u64) -> Board {
    let (old, shape) = (large_tiles(&board), board.shape());
    let first = first_large(shape);
    let changes = || set_bits(old).zip(set_bits(new)).map(|(old, new)| (first + old as u8, first + new as u8));
    (0..shape.square_count() as u32).fold(board, |board, slot| {
        changes().find(|&(old, _)| old == board.exponent(slot)).map_or(board, |(_, new)| board.with_exponent(slot, new))
    })
}

/// One of the experts' formations: on 4×4 five to seven tiles from 256 up, and on 3×4 three to five from 128 up.
pub(crate) fn formation(shape: Shape, dice: &mut Dice) -> Board {
    let (least, usual) = if shape == Shape::Four { (8, 6) } else { (7, 4) };
    let (top, count) = match dice.below(20) {
        0 => (least + usual + 1, usual + 1),
        1..5 => (least + usual, usual - 1),
        _ => (least + usual, usual),
    };
    let missing = if dice.toss() { least } else { least + dice.below(top + 1 - least) };
    let exponents = (least..=top).rev().filter(|&exponent| exponent != missing).take(count);
    let board = exponents
        .zip(dice.pick(&FORMATIONS))
        .fold(Board::empty(shape), |board, (exponent, slot)| board.with_exponent(slot, exponent as u8));
    let one_tile = dice.spawn(board);
    dice.spawn(one_tile)
}

/// The board after a slip, a run of careless moves or a shuffle, since people's boards must be valued too.
pub(crate) fn untidy(board: Board, dice: &mut Dice) -> Board {
    let swaps = dice.pick(&[0, 0, 0, 0, 1, 2, 16]);
    let mut board = dice.shuffle(board, board.shape(), swaps);
    for _ in 0..dice.pick(&[1, 2, 4, 8, 20, 50]) {
        board = dice.random_move(board).filter(|next| !next.is_over()).unwrap_or(board);
    }
    board
}

#[cfg(test)]
mod tests {
    use engine::risk::Rankable;
    use rules::testing::board;

    use super::*;

    #[test]
    fn relabelling_keeps_the_ranks_and_reaches_other_stages() {
        let (start, mut dice) = (board("1200 3000 09a0 0cde"), Dice::new(1));
        let boards: Vec<_> = (0..100).map(|_| relabelled(start, &mut dice)).collect();
        assert!(boards.iter().all(|board| board.ranked() == start.ranked()));
        assert!([13, 14, 15].iter().all(|&top| boards.iter().any(|board| board.top_exponent() == top)));
    }
}
