//! The program that `--program` gave the window, as one more agent of autoplay. It is no setting, and so never stored.

use std::sync::{Arc, Mutex, PoisonError};

use engine::Agent;
use store::{AgentName, GameId};
use support::Cancel;

use crate::program::Program;

#[derive(Clone)]
pub struct OwnProgram {
    pub name: AgentName,
    pub is_chosen: bool,
    program: Arc<Mutex<Arc<Program>>>,
    /// The game that it last played in, and the number by which it knows that game.
    game: Option<(GameId, u64)>,
}

impl OwnProgram {
    pub fn new(name: AgentName, program: Arc<Program>) -> Self {
        Self { name, is_chosen: true, program: Arc::new(Mutex::new(program)), game: None }
    }

    /// A clone for a worker that is to play in this game.
    pub(super) fn for_game(&mut self, id: GameId) -> Self {
        self.game = Some((id, self.game.map_or(0, |(last, number)| number + u64::from(last != id))));
        self.clone()
    }

    /// Lends the program to a worker, once the worker before has had its last answer. So one process serves through
    /// every pause and step, and keeps what it has loaded or learnt.
    pub(super) fn lend(&self, cancel: &Cancel, play: impl FnOnce(Box<dyn Agent>)) {
        let program = self.program.lock().unwrap_or_else(PoisonError::into_inner);
        if !cancel.is_cancelled() {
            play(program.agent(self.game.map_or(0, |(_, number)| number), &Cancel::default()));
        }
    }
}
