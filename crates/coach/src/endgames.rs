//! What is trained: the standard endgames with their varied starts, and the aim of a try from any position.

use engine::dice::Dice;
use engine::solver::Stage;
use engine::{Judge, milestone};
use rules::{Board, Dealer, Direction, Tile, Turn};

use crate::lessons::written_board;

/// A start is at most this many random moves from the bare formation.
const MOST_WANDERING: usize = 14;

/// Those moves leave at least this many empty squares.
const LEAST_ROOM: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formation {
    /// Large tiles that stay where they are, under the name that players use in every language.
    Named(&'static str),
    /// The whole last stage before 32768.
    FiveLarge,
}

/// Two rows of three large tiles.
const L3: Formation = Formation::Named("L3");
/// A full row, and two more round the bend.
const SNAKE: Formation = Formation::Named("442");
/// A square of four in the corner.
const LL: Formation = Formation::Named("LL");
/// That square, and two more at the far ends of its rows.
const T: Formation = Formation::Named("t");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endgame {
    key: &'static str,
    pub formation: Formation,
    bare: &'static str,
    /// The smallest of the large tiles, so that making another sets off the whole chain.
    pub target: Tile,
}

impl Endgame {
    pub const ALL: [Self; 12] = [
        Self::new("block-256", L3, "1000 0000 189a 2bcd", 8),
        Self::new("snake-256", SNAKE, "0001 0000 9821 abcd", 8),
        Self::new("t-256", T, "1000 0000 81ab 92cd", 8),
        Self::new("ll-1024", LL, "1000 0000 01ab 02cd", 10),
        Self::new("block-512", L3, "1000 0000 19ab 2cde", 9),
        Self::new("snake-512", SNAKE, "0001 0000 a921 bcde", 9),
        Self::new("t-512", T, "1000 0000 91bc a2de", 9),
        Self::new("ll-2048", LL, "1000 0000 01bc 02de", 11),
        Self::new("five-large", Formation::FiveLarge, "0001 0000 a321 bcde", 10),
        Self::new("block-1024", L3, "1000 0000 1abc 2def", 10),
        Self::new("snake-1024", SNAKE, "0001 0000 ba21 cdef", 10),
        Self::new("t-1024", T, "1000 0000 a1cd b2ef", 10),
    ];

    const fn new(key: &'static str, formation: Formation, bare: &'static str, exponent: u8) -> Self {
        Self { key, formation, bare, target: Tile::from_exponent(exponent) }
    }

    /// The name in files.
    pub const fn key(self) -> &'static str {
        self.key
    }

    pub fn bare(self) -> Board {
        written_board(self.bare)
    }

    pub fn aim(self) -> Aim {
        Aim::Tile(Tile::from_exponent(self.bare().top_exponent() + 1))
    }

    /// The formation after a few random moves, each of which leaves it standing and with room.
    pub fn start(self, seed: u64) -> Board {
        let large = |board: &Board| board.tiles().filter(|&(_, tile)| tile >= self.target).collect::<Vec<_>>();
        let keeps =
            |board: &Board, direction| board.slide(direction).is_some_and(|slide| large(&slide.board) == large(board));
        let is_sound = |board: &Board| {
            board.empty_count() >= LEAST_ROOM && Direction::ALL.into_iter().any(|way| keeps(board, way))
        };
        let (mut dice, dealer) = (Dice::new(seed), Dealer::new(seed));
        (0..MOST_WANDERING).fold(self.bare(), |board, number| {
            let direction = Direction::ALL[dice.below(4)];
            let turn = Turn::play(board, direction, |slid| dealer.spawn(number, slid.empty_mask()));
            turn.ok()
                .map(|turn| turn.after)
                .filter(|after| keeps(&board, direction) && is_sound(after))
                .unwrap_or(board)
        })
    }
}

/// What makes a try a success.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Tile(Tile),
    /// Where the next tile is several stages away, the aim is to get to the end of this one.
    Stage(Stage),
}

impl Aim {
    /// The tile that the judge's chances are for.
    pub fn of(start: &Board, judge: Judge) -> Self {
        match (judge, Stage::of(start)) {
            (Judge::Peer(peer), _) => Self::Tile(peer.tile()),
            (_, Some(stage)) if !stage.makes_milestone() => Self::Stage(stage),
            _ => Self::Tile(milestone(start).unwrap_or(Tile::from_exponent(start.top_exponent() + 1))),
        }
    }

    pub fn is_met(self, board: &Board) -> bool {
        match self {
            Self::Tile(tile) => board.biggest_tile() >= Some(tile),
            Self::Stage(stage) => stage.is_survived_on(board),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn starts_vary_around_a_formation_that_stands_and_aims_at_the_next_tile() {
        for endgame in Endgame::ALL {
            let (bare, starts): (_, HashSet<_>) = (endgame.bare(), (0..100).map(|seed| endgame.start(seed)).collect());
            assert!(starts.len() > 80, "{}: {}", endgame.key, starts.len());
            for start in starts {
                assert!(bare.tiles().all(|(square, tile)| tile < endgame.target || start.tile(square) == Some(tile)));
                assert!(start.empty_count() >= LEAST_ROOM);
            }
            let large = bare.tiles().map(|(_, tile)| tile).filter(|&tile| tile >= endgame.target);
            let made = large.chain([endgame.target]).map(Tile::value).sum::<u64>();
            assert!(matches!(endgame.aim(), Aim::Tile(tile) if tile.value() == made), "{}", endgame.key);
        }
    }

    #[test]
    fn far_from_the_next_tile_a_try_ends_once_its_stage_has_merged() {
        let aim = Aim::of(&written_board("0001 0000 0000 1ade"), Judge::Engine);
        let is_met = |text| aim.is_met(&written_board(text));
        assert_eq!(
            ["0001 0000 0099 1ade", "0001 0000 000a 1ade", "0001 0000 0000 1bde"].map(is_met),
            [false, false, true]
        );
    }
}
