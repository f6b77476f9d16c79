//! A board that was read from a picture, on its way to the analysis board.

use picture::Reading;
use rules::{Board, Square, Tile, Turn};

use super::{Analysis, with_tile};

impl Analysis {
    pub fn reading(&self) -> Option<&Reading> {
        self.reading.as_ref()
    }

    /// A board that is sure, and is one move on from the one shown, has been checked by the rules.
    pub(super) fn check(&mut self, reading: Reading) {
        if !(reading.unsure.is_empty() && self.go_on_to(&reading.board)) {
            self.reading = Some(reading);
        }
    }

    pub(super) fn correct(&mut self, mut reading: Reading, square: Square, tile: Option<Tile>) {
        if let Some(board) = with_tile(&reading.board, square, tile) {
            reading.board = board;
            reading.unsure.retain(|&unsure| unsure != square);
        }
        self.reading = Some(reading);
    }

    pub(super) fn take(&mut self, board: Board) {
        if !self.go_on_to(&board) {
            self.set_board(board);
        }
    }

    /// Plays the move that leads to the board, if one does.
    fn go_on_to(&mut self, board: &Board) -> bool {
        let Some(turn) = Turn::between(&self.slid_from(), board) else { return false };
        if let Some(before) = self.tree.before().filter(|_| self.awaits_spawn()) {
            self.tree.go_to(before);
        }
        self.tree.slide(turn.direction);
        self.shows_values = true;
        let arrival = self.tree.place_tile(turn.spawn);
        self.show(arrival);
        true
    }
}
