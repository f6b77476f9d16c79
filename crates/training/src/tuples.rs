//! Trains a network of tuples by its recipe.

use std::io::{self, Write};
use std::ops::Range;

use engine::dice::Dice;
use engine::network::{Experience, Header, Network, OverBudget, Trained, write_weights};
use engine::position::{Packed, Position};
use rayon::prelude::*;
use rules::{Board, Shape};

use crate::learner::{Learner, Shared};
use crate::recipe::{Games, Method, Recipe, Trials};
use crate::selfplay::{SelfPlay, Stretch};
use crate::starts::Starts;
use crate::steady::{Judged, Observer};
use crate::{Round, Skill, Training, pieces, stages};

/// Rounds grow to about this many moves: half a minute between two reports.
const ROUND_MOVES: u64 = 50_000_000;

/// A thread takes the first number of stages at a time. After the second, the boards that they met become starts.
const STAGES_AT_A_TIME: u64 = 64;
const STAGES_BETWEEN_STARTS: u64 = 4096;

pub(crate) struct Trainer {
    pub recipe: &'static Recipe,
    pub learner: Learner,
    pub starts: Starts,
    experience: Experience,
}

impl Trainer {
    pub(crate) fn new(recipe: &'static Recipe) -> io::Result<Self> {
        Self::untrained(Header {
            layout: recipe.layout(),
            predicts: recipe.predicts(),
            experience: Experience::default(),
        })
    }

    /// Keeps the header's tuples, whatever the recipe's have become.
    pub(crate) fn untrained(Header { layout, predicts, experience }: Header) -> io::Result<Self> {
        let recipe = Recipe::find(layout.shape(), predicts)
            .ok_or_else(|| io::Error::other(format!("no such network is trained on {}", layout.shape())))?;
        Ok(Self { recipe, learner: Learner::new(layout, recipe.initial_value)?, starts: Starts::default(), experience })
    }

    pub(crate) fn from_network(network: &Network) -> io::Result<Self> {
        let mut trainer = Self::untrained(network.header().clone())?;
        if trainer.experience == Experience::default() {
            // Version 1 doesn't say how far it got, and a network is written when its training is over.
            trainer.experience.games = trainer.recipe.games;
        }
        // Each weight counts as having seen a few hundred errors, so that the first games don't undo it.
        let usage = trainer.recipe.unit * 20_000.0;
        for (index, value) in network.weights().enumerate() {
            trainer.learner.adopt(index, Trained { value, usage });
        }
        Ok(trainer)
    }

    pub(crate) fn header(&self) -> Header {
        Header { layout: self.learner.layout.clone(), predicts: self.recipe.predicts(), experience: self.experience }
    }

    fn play_games(&mut self, method: &Games, numbers: Range<u64>) -> Round {
        let play = match self.recipe.shape {
            Shape::TwoByFour => play_game::<Packed<2, 4>>,
            Shape::Three => play_game::<Packed<3>>,
            Shape::Four => play_game::<Packed<4>>,
            _ => play_game::<Board>,
        };
        let (recipe, games) = (self.recipe, numbers.end - numbers.start);
        let learner = self.learner.share(recipe.learning_rate);
        let total = (0..games as usize)
            .into_par_iter()
            .with_max_len(16)
            .map(|game| numbers.start + game as u64)
            .map(|number| play(learner.with_least_rate(recipe.least_rate(number)), method, number))
            .reduce(Stretch::default, |a, b| Stretch { moves: a.moves + b.moves, score: a.score + b.score });
        Round {
            played: Experience { games, moves: total.moves },
            skill: Skill::MeanScore(total.score / games.max(1) as f64),
        }
    }

    fn play_trials(&mut self, method: &Trials, numbers: Range<u64>) -> Round {
        let observe = if self.recipe.shape == Shape::Four { observe_game::<Packed<4>> } else { observe_game::<Board> };
        let (recipe, games) = (self.recipe, numbers.end - numbers.start);
        let learner = self.learner.share(recipe.learning_rate);
        let all: Vec<_> = numbers
            .into_par_iter()
            .map(|number| observe(learner.with_least_rate(recipe.least_rate(number)), method, number))
            .collect();
        let goals = all.iter().filter(|judged| judged.made_goal).count() as f64 / games.max(1) as f64;
        Round {
            played: Experience { games, moves: all.iter().map(|judged| judged.moves).sum() },
            skill: Skill::Goals(goals),
        }
    }

    fn play_stages(&mut self, numbers: Range<u64>) -> Round {
        let (mut moves, mut own_stages, mut survived) = (0, 0, 0);
        for batch in pieces(numbers.clone(), STAGES_BETWEEN_STARTS) {
            let learner =
                self.learner.share(self.recipe.learning_rate).with_least_rate(self.recipe.least_rate(batch.start));
            let practices: Vec<_> = pieces(batch, STAGES_AT_A_TIME)
                .into_par_iter()
                .map(|piece| stages::practise(learner, &self.starts, Dice::new(piece.start), piece.end - piece.start))
                .collect();
            for practice in practices {
                moves += practice.moves;
                own_stages += practice.own_stages;
                survived += practice.survived;
                for board in practice.met {
                    self.starts.keep(board);
                }
            }
        }
        let skill = Skill::Survival(survived as f64 / own_stages.max(1) as f64);
        Round { played: Experience { games: numbers.end - numbers.start, moves }, skill }
    }
}

impl Training for Trainer {
    fn shape(&self) -> Shape {
        self.recipe.shape
    }

    fn planned_games(&self) -> u64 {
        self.recipe.games
    }

    fn experience(&self) -> Experience {
        self.experience
    }

    fn play_round(&mut self, game_limit: u64) -> Round {
        let Experience { games: done, moves } = self.experience;
        let by_moves = ROUND_MOVES / (moves / done.max(1)).max(100);
        let games = (done / 4).min(by_moves).max((self.recipe.games / 200).min(STAGES_BETWEEN_STARTS)).min(game_limit);
        let round = match &self.recipe.method {
            Method::Games(method) => self.play_games(method, done..done + games),
            Method::Trials(method) => self.play_trials(method, done..done + games),
            Method::Stages => self.play_stages(done..done + games),
        };
        self.experience = Experience { games: done + games, moves: moves + round.played.moves };
        round
    }

    fn write_checkpoint(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_state(out)
    }

    fn weights_file(&self) -> Result<Vec<u8>, OverBudget> {
        write_weights(&self.header(), |index| self.learner.weight(index), self.recipe.unit, self.recipe.budget)
    }
}

fn play_game<P: Position>(learner: Shared, method: &Games, game_number: u64) -> Stretch {
    SelfPlay::<P>::new(learner, method, Dice::new(game_number)).play_game()
}

fn observe_game<P: Position>(learner: Shared, method: &Trials, game_number: u64) -> Judged {
    Observer::<P>::new(learner, method, Dice::new(game_number)).observe_game()
}
