//! When a game's biggest tile stood in a corner. It is read from the boards, with no judge.

use std::iter::once;
use std::ops::Range;

use rules::{Board, Game};

use crate::review::holds_corner;
use crate::tuning::SMALLEST_CORNER_TILE;
use crate::{Home, Rule, is_expelled};

/// Boards are counted by the moves that led to them, so the opening is board 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Course {
    /// The runs of boards that had their biggest tile in a corner, in order.
    pub spells: Vec<Range<usize>>,
    pub fate: Fate,
}

/// What became of the corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fate {
    /// The last board has its biggest tile in a corner, or has no tile that needs one.
    #[default]
    Held,
    /// After the move with this index, the biggest tile never stood in a corner again.
    Lost(usize),
    /// No biggest tile that needed a corner ever stood in one.
    NeverHeld,
}

impl Fate {
    /// Whether a slip against `rule` at this move is why the game ended without a corner.
    pub(super) fn is_caused_by(self, game: &Game, index: usize, rule: Rule) -> bool {
        match (self, rule) {
            (Self::NeverHeld, Rule::KeepCorner) => true,
            (Self::Lost(last), Rule::KeepCorner) => index == last,
            (Self::Lost(last), Rule::StayFree) => index + 1 == last && is_cornered(&game.standing_after(last).board),
            _ => false,
        }
    }
}

/// Whether every slide moves the biggest tile out of its corner.
pub(super) fn is_cornered(board: &Board) -> bool {
    is_expelled(board, Home::of(board))
}

impl Course {
    pub fn of(game: &Game) -> Self {
        let boards = once(game.standing_after(0).board).chain(game.turns_from(0).map(|turn| turn.after));
        let mut spells = Vec::<Range<usize>>::new();
        for (number, _) in boards.enumerate().filter(|(_, board)| holds_corner(board)) {
            match spells.last_mut() {
                Some(last) if last.end == number => last.end += 1,
                _ => spells.push(number..number + 1),
            }
        }
        let needs_corner =
            |&number: &usize| game.standing_after(number).board.biggest_tile() >= Some(SMALLEST_CORNER_TILE);
        let fate = match spells.last().map(|last| last.end - 1).filter(needs_corner) {
            _ if holds_corner(game.board()) || !needs_corner(&game.moves()) => Fate::Held,
            Some(last) => Fate::Lost(last),
            None => Fate::NeverHeld,
        };
        Self { spells, fate }
    }

    /// How many moves left the biggest tile in a corner.
    pub fn moves_held(&self) -> usize {
        self.spells.iter().map(|spell| spell.end - spell.start.max(1)).sum()
    }
}
