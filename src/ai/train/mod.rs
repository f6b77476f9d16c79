//! Trains the networks by self-play.

mod checkpoint;
mod learner;
mod recipe;
mod selfplay;

use std::io;

use rayon::prelude::*;

pub use checkpoint::MAGIC as CHECKPOINT_MAGIC;
pub use recipe::{PROMISE, Recipe};

use self::learner::{Learner, Shared};
use self::selfplay::{SelfPlay, Stretch};
use super::network::{Network, Trained, write_weights};
use super::position::{Packed, Position};
use crate::rules::{Board, Shape};

/// Rounds grow to about this many moves: half a minute between two reports.
const ROUND_MOVES: u64 = 50_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub moves: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub played: Tally,
    /// Of the games from an empty board, without drills and detours.
    pub mean_score: f64,
}

pub struct Trainer {
    learner: Learner,
    tally: Tally,
}

impl Trainer {
    pub fn new(size: Shape) -> io::Result<Self> {
        Ok(Self {
            learner: Learner::new(Recipe::layout(size), Recipe::of(size).initial_value)?,
            tally: Tally::default(),
        })
    }

    /// Goes on from a finished network. It lacks the learning rates, so a checkpoint does better.
    pub fn from_network(network: &Network) -> io::Result<Self> {
        let size = network.layout().shape();
        let mut trainer = Self::new(size)?;
        let layout = &trainer.learner.layout;
        if (layout.patterns(), layout.radix()) != (network.layout().patterns(), network.layout().radix()) {
            return Err(io::Error::other("its tuples are not the ones that this program trains"));
        }
        // As if each weight had seen a few hundred errors, so that the first games don't undo it.
        let usage = Recipe::of(size).unit * 20_000.0;
        for (index, value) in network.weights().enumerate() {
            trainer.learner.adopt(index, Trained { value, usage });
        }
        Ok(trainer)
    }

    pub fn shape(&self) -> Shape {
        self.learner.layout.shape()
    }

    /// All training so far, earlier runs included.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Plays one round of at most `game_limit` games on the current thread pool.
    pub fn play_round(&mut self, game_limit: u64) -> Round {
        let Tally { games: done, moves } = self.tally;
        let by_moves = ROUND_MOVES / (moves / done.max(1)).max(1);
        let games = (done / 4).min(by_moves).max(Recipe::of(self.shape()).games / 200).min(game_limit);
        let play = match self.shape() {
            Shape::Three => play_game::<Packed<3>>,
            Shape::Four => play_game::<Packed<4>>,
            _ => play_game::<Board>,
        };
        let learner = self.learner.share();
        let total = (0..games as usize)
            .into_par_iter()
            .with_max_len(16)
            .map(|game| play(learner, done + game as u64))
            .reduce(Stretch::default, |a, b| Stretch { moves: a.moves + b.moves, score: a.score + b.score });
        self.tally = Tally { games: done + games, moves: moves + total.moves };
        Round { played: Tally { games, moves: total.moves }, mean_score: total.score / games.max(1) as f64 }
    }

    pub fn weights_file(&self) -> Vec<u8> {
        let recipe = Recipe::of(self.shape());
        write_weights(&self.learner.layout, |index| self.learner.weight(index), recipe.unit, recipe.budget)
    }
}

fn play_game<P: Position>(learner: Shared, game_number: u64) -> Stretch {
    SelfPlay::<P>::new(learner, game_number).play_game()
}

#[cfg(test)]
mod tests;
