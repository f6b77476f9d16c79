//! What a hint and the live coach know of the player: how far they usually get, and which corner they keep.

use std::sync::{Arc, OnceLock};

use coach::{Corner, Home};
use engine::{Judge, Peer};
use rules::{Board, Game, Tile};
use store::{GameId, History};

use crate::path;
use crate::session::play::Play;

/// The history is read once for each game, when a worker first needs it, and so never at a launch. Clones share it.
#[derive(Clone)]
pub(super) struct Level {
    game: GameId,
    history: History,
    corner: Option<Corner>,
    next_tile: Arc<OnceLock<Option<Tile>>>,
}

impl Level {
    pub(super) fn new(play: &Play) -> Self {
        let corner = play.learning().corner.as_deref().and_then(Corner::named);
        Self { game: play.current().id, history: play.writer().history().clone(), corner, next_tile: Arc::default() }
    }

    /// A clone for a worker. What was read for an earlier game is forgotten, since the history has grown.
    pub(super) fn for_game(&mut self, play: &Play) -> Self {
        if self.game != play.current().id {
            *self = Self::new(play);
        }
        self.clone()
    }

    /// The player's home as the game came to the board after so many moves. Call this on a worker.
    pub(super) fn home(&self, game: &Game, moves: usize) -> Home {
        let at = |corner: Corner| Home::at(game.shape(), corner.square(game.board()));
        self.corner.map_or(Home::usual(game.shape()), at).until(game, moves)
    }

    /// Call this on a worker. Without a history that can be read, the board alone decides.
    pub(super) fn judge(&self, board: &Board) -> Judge {
        let read = || Some(path::ladder(&self.history.list(&mut |_| Ok(())).ok()?.games).next_tile());
        Judge::like_player(board, (board.shape() == Peer::SHAPE).then(|| *self.next_tile.get_or_init(read)).flatten())
    }
}
