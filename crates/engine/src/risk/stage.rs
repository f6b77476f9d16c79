//! A game as a row of stages, each of which makes one more of the smallest large tile and merges it as far as it goes.

use rules::{Board, Shape};

use crate::Staging;

/// The exponent of the smallest large tile, which is 1024 on 4×4.
pub const fn first_large(shape: Shape) -> u8 {
    Staging::of(shape).first_large
}

/// What one stage adds to the tiles' sum.
pub const fn stage_sum(shape: Shape) -> u64 {
    1 << first_large(shape)
}

/// A bit for each value among the large tiles. Once they have merged, it is also the number of stages that made them.
pub fn large_tiles(board: &Board) -> u64 {
    board.exponents().iter().fold(0, |values, &exponent| values | 1 << exponent) >> first_large(board.shape())
}

/// The least [`large_tiles`] that end the present stage. A stage whose sum is reached lasts until its tiles have merged.
pub fn stage_end(board: &Board) -> u64 {
    (large_tiles(board) + 1).max(board.tile_sum() / stage_sum(board.shape()))
}

/// How many large tiles a board has in the last stage that a game can survive, which makes the largest tile possible.
pub const fn most_large_tiles(shape: Shape) -> usize {
    shape.square_count() + 1 - first_large(shape) as usize
}

/// How many large tiles a board has in the hardest stage that good play mostly survives.
pub const fn hardest_stage(shape: Shape) -> usize {
    Staging::of(shape).hardest_stage
}

#[cfg(test)]
mod tests {
    use rules::testing::board;

    use super::*;

    #[test]
    fn a_stage_lasts_until_its_tiles_have_merged() {
        let ends = ["0001 0000 0000 0001", "0000 0000 0000 99bc", "0000 0000 0000 0abc", "0000 0000 0000 aabc"];
        assert_eq!(ends.map(|text| stage_end(&board(text))), [1, 7, 8, 8]);
    }
}
