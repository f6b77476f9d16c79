//! An agent playing a game, one turn at a time.

use super::Agent;
use crate::rules::{Board, Dealer, Turn};

/// Keeps the dealer, so the agent can't see what is coming. Ends when the game does.
pub struct Playout<'a> {
    pub agent: &'a mut dyn Agent,
    pub dealer: Dealer,
    pub board: Board,
    pub moves_made: usize,
}

impl Iterator for Playout<'_> {
    type Item = Turn;

    #[inline]
    fn next(&mut self) -> Option<Turn> {
        let direction = self.agent.choose(&self.board)?;
        let turn = Turn::play(self.board, direction, |slid| self.dealer.spawn(self.moves_made, slid.empty_mask()))
            .expect("agents are tested to choose only legal moves");
        self.board = turn.after;
        self.moves_made += 1;
        Some(turn)
    }
}
