//! How far the player usually gets, which decides whose chances a hint and the live coach give.

use std::sync::{Arc, OnceLock};

use engine::{Judge, Peer};
use rules::{Board, Tile};
use store::{GameId, History};

use crate::path;
use crate::session::play::Play;

/// The history is read once for each game, when a worker first needs it, and so never at a launch. Clones share it.
#[derive(Clone)]
pub(super) struct Level {
    game: GameId,
    history: History,
    next_tile: Arc<OnceLock<Option<Tile>>>,
}

impl Level {
    pub(super) fn new(play: &Play) -> Self {
        Self { game: play.current().id, history: play.writer().history().clone(), next_tile: Arc::default() }
    }

    /// A clone for a worker. What was read for an earlier game is forgotten, since the history has grown.
    pub(super) fn for_game(&mut self, play: &Play) -> Self {
        if self.game != play.current().id {
            *self = Self::new(play);
        }
        self.clone()
    }

    /// Call this on a worker. Without a history that can be read, the board alone decides.
    pub(super) fn judge(&self, board: &Board) -> Judge {
        let read = || Some(path::ladder(&self.history.list(&mut |_| Ok(())).ok()?.games).next_tile());
        Judge::like_player(board, (board.shape() == Peer::SHAPE).then(|| *self.next_tile.get_or_init(read)).flatten())
    }
}
