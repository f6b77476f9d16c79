//! An agent playing a game, one turn at a time.

use std::process::ExitStatus;
use std::time::Duration;

use rules::{Board, Dealer, Game, Tile, Turn, TurnError};

use crate::{Agent, Situation};

/// Why an agent gave up a game that could have gone on. Any text of the agent's is already fit to be shown.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Forfeit {
    #[error("it gave no move")]
    NoMove,
    #[error("its move is illegal: {0}")]
    Illegal(#[from] TurnError),
    #[error(
        "it answered {0}; an answer is a direction's name, such as turn[\"legal\"][i], and anything else must be \
         printed to standard error"
    )]
    Unknown(String),
    #[error("nothing came within {0:?}; it must flush its output after each answer, or have more --move-time")]
    Silent(Duration),
    #[error("within {0:?} only {1} came, without the end of a line")]
    Unfinished(Duration, String),
    #[error("it wrote a line without end: {0}; anything but an answer must be printed to standard error")]
    Endless(String),
    #[error("it {} instead of answering", .0.map_or("closed its output".to_owned(), |status| format!("ended ({status})")))]
    Ended(Option<ExitStatus>),
    #[error("it can't be started: {0}")]
    Unstartable(String),
}

/// Yields turns until the game ends or the agent forfeits it. It keeps the dealer, so the agent can't see what is
/// coming.
pub struct Playout {
    agent: Box<dyn Agent>,
    dealer: Dealer,
    situation: Situation,
    until: Option<Tile>,
    forfeit: Option<Forfeit>,
}

impl Playout {
    /// Goes on from the end of `game`.
    pub fn new(agent: Box<dyn Agent>, game: &Game, dealer: Dealer) -> Self {
        let situation = Situation { board: *game.board(), score: game.score(), moves_made: game.moves() };
        Self { agent, dealer, situation, until: None, forfeit: None }
    }

    /// Also ends once the board has this tile.
    #[must_use]
    pub fn until(self, tile: Option<Tile>) -> Self {
        Self { until: tile, ..self }
    }

    pub fn board(&self) -> &Board {
        &self.situation.board
    }

    pub fn moves_made(&self) -> usize {
        self.situation.moves_made
    }

    pub fn score(&self) -> u64 {
        self.situation.score
    }

    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }
}

impl Iterator for Playout {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        let Situation { board, score, moves_made } = self.situation;
        if self.forfeit.is_some() || self.until.is_some() && board.biggest_tile() >= self.until {
            return None;
        }
        let spawn = |slid: &Board| self.dealer.spawn(moves_made, slid.empty_mask());
        let turn = self.agent.answer(&self.situation).and_then(|direction| Ok(Turn::play(board, direction, spawn)?));
        let turn = turn.map_err(|forfeit| self.forfeit = Some(forfeit).filter(|_| !board.is_over())).ok()?;
        self.situation = Situation { board: turn.after, score: score + turn.points, moves_made: moves_made + 1 };
        Some(turn)
    }
}
