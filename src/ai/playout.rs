//! An agent playing a game, one turn at a time.

use super::Agent;
use super::position::{Packed, Position};
use crate::rules::{Board, Dealer, Game, Shape, Turn};

/// Keeps the dealer, so the agent can't see what is coming. Ends when the game does.
pub struct Playout {
    agent: Box<dyn Agent>,
    dealer: Dealer,
    board: Board,
    moves_made: usize,
}

impl Playout {
    /// Goes on from the end of `game`.
    pub fn new(agent: Box<dyn Agent>, game: &Game, dealer: Dealer) -> Self {
        Self { agent, dealer, board: *game.board(), moves_made: game.moves() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves_made(&self) -> usize {
        self.moves_made
    }

    /// Plays until the game is over or has `move_limit` moves, and returns the points scored meanwhile.
    pub fn play_to(&mut self, move_limit: usize) -> u64 {
        let points = self.play_by_reflex(move_limit);
        let moves_left = move_limit.saturating_sub(self.moves_made);
        points + self.take(moves_left).map(|turn| turn.points).sum::<u64>()
    }

    fn play_by_reflex(&mut self, move_limit: usize) -> u64 {
        let is_packable = self.board.shape() == Shape::Four && self.board.top_exponent() < 16;
        let Some(reflex) = is_packable.then(|| self.agent.reflex()).flatten() else { return 0 };
        let (mut board, mut points) = (Packed::from_board(&self.board), 0);
        while self.moves_made < move_limit
            && let Some(slide) = reflex.choose(board)
        {
            // The dealer picks among the set bits, so slots serve as well as squares.
            let spawn = self.dealer.spawn(self.moves_made, slide.position.empty_slots());
            board = slide.position.with_exponent(spawn.square().index() as u32, spawn.tile().exponent());
            points += slide.points as u64;
            self.moves_made += 1;
        }
        let exponents: [u8; 16] = std::array::from_fn(|square| board.exponent(4 * square as u32));
        self.board = Board::from_exponents(Shape::Four, &exponents).expect("sixteen small tiles make a board");
        points
    }
}

impl Iterator for Playout {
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
