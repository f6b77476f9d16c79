//! The analysis board: any position, with live values, and moves whose new tile the player places.

use super::Event;
use super::advice::Advice;
use super::job::Waker;
use super::tablebase::Brain;
use crate::ai::Appraisal;
use crate::rules::{Board, Direction, Shape, Square, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
struct Setup {
    board: Board,
    /// The tiles have slid, and the player has yet to say where the new one appeared.
    awaits_spawn: bool,
}

pub struct Analysis {
    setup: Setup,
    earlier: Vec<Setup>,
    advice: Option<Advice>,
    brain: Brain,
    waker: Waker,
    pub events: Vec<Event>,
}

impl Analysis {
    pub fn new(size: Shape, brain: &Brain, waker: &Waker) -> Self {
        let setup = Setup { board: Board::empty(size), awaits_spawn: false };
        Self {
            setup,
            earlier: Vec::new(),
            advice: None,
            brain: brain.clone(),
            waker: waker.clone(),
            events: Vec::new(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.setup.board
    }

    pub fn awaits_spawn(&self) -> bool {
        self.setup.awaits_spawn
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn appraisal(&self) -> Option<&Appraisal> {
        self.advice.as_ref()?.latest()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn set_board(&mut self, board: Board) {
        self.change(Setup { board, awaits_spawn: false });
    }

    /// After a slide only an empty square takes a tile, which completes the move.
    pub fn set_tile(&mut self, square: Square, tile: Option<Tile>) {
        let board = self.board().with_tile(square, tile);
        let is_spawn = tile.is_some() && self.board().tile(square).is_none();
        if (is_spawn || !self.awaits_spawn()) && Board::from_exponents(board.shape(), board.exponents()).is_ok() {
            self.set_board(board);
        }
    }

    pub fn slide(&mut self, direction: Direction) {
        match self.board().slide(direction).filter(|_| !self.awaits_spawn()) {
            Some(slide) => self.change(Setup { board: slide.board, awaits_spawn: true }),
            None => self.events.push(Event::Blocked(direction)),
        }
    }

    pub fn undo(&mut self) {
        if let Some(setup) = self.earlier.pop() {
            self.show(setup);
        }
    }

    fn change(&mut self, setup: Setup) {
        if setup != self.setup {
            self.earlier.push(self.setup);
            self.show(setup);
        }
    }

    fn show(&mut self, setup: Setup) {
        self.setup = setup;
        self.advice =
            (!setup.awaits_spawn && !setup.board.is_over()).then(|| Advice::ask(setup.board, &self.brain, &self.waker));
        self.events.push(Event::Jumped);
    }

    pub fn poll(&mut self) {
        self.advice.iter_mut().for_each(Advice::poll);
    }
}
