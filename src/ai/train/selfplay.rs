//! One thread's share of training: it plays games against chance and learns from every move.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::learner::Shared;
use super::recipe::{PROMISE, Recipe, WARM_UP_GAMES};
use crate::ai::network::Features;
use crate::ai::position::{Position, set_bits};
use crate::rules::{Board, PerDirection, below};

/// The share of an error that is passed back to the afterstate before, as in TD(λ).
const LAMBDA: f32 = 0.5;

/// An afterstate is updated this many moves later. Later errors would add little, and its
/// weights are still in the cache.
const HORIZON: usize = 4;

/// Every so many moves, the position is kept as a place to start from again.
const LANDMARK_EVERY: usize = 16;

/// After each game that made half of the hard tile.
const DRILLS: usize = 3;
/// How many landmarks before that a drill may start, the nearer the likelier.
const DRILL_REACH: f32 = 60.0;
const DRILL_SLACK: usize = 150;
const LONGEST_DRILL: usize = 1200;

/// How a stretch of play went.
#[derive(Clone, Copy, Default)]
pub struct Stretch {
    pub moves: u64,
    pub score: f64,
}

/// The last few afterstates, each with the error that it has collected.
#[derive(Default)]
struct Trace {
    features: [Features; HORIZON],
    errors: [f32; HORIZON],
    oldest: usize,
    length: usize,
    /// Set during detours that must spare the well-trained weights.
    settled_usage: Option<f32>,
}

impl Trace {
    #[inline]
    fn push(&mut self, features: &Features) {
        let slot = (self.oldest + self.length) % HORIZON;
        (self.features[slot], self.errors[slot]) = (*features, 0.0);
        self.length += 1;
    }

    #[inline]
    fn blame(&mut self, mut error: f32) {
        for age in (0..self.length).rev() {
            self.errors[(self.oldest + age) % HORIZON] += error;
            error *= LAMBDA;
        }
    }

    /// Updates the oldest afterstates until only `keep` wait.
    #[inline]
    fn settle(&mut self, learner: &Shared, keep: usize) {
        while self.length > keep {
            let (features, error) = (&self.features[self.oldest], self.errors[self.oldest]);
            match self.settled_usage {
                None => learner.update(features, error, Recipe::of(learner.layout.shape()).learning_rate),
                Some(settled) => learner.update_unsettled(features, error, settled),
            }
            self.oldest = (self.oldest + 1) % HORIZON;
            self.length -= 1;
        }
    }
}

pub struct SelfPlay<'a, P> {
    learner: Shared<'a>,
    recipe: &'a Recipe,
    rng: Xoshiro256PlusPlus,
    trace: Trace,
    candidates: PerDirection<Features>,
    landmarks: Vec<P>,
    game_number: u64,
}

impl<'a, P: Position> SelfPlay<'a, P> {
    /// Training draws from its own stream of numbers, so it never meets the game of any seed.
    pub fn new(learner: Shared<'a>, game_number: u64) -> Self {
        let recipe = Recipe::of(learner.layout.shape());
        Self {
            learner,
            recipe,
            game_number,
            rng: Xoshiro256PlusPlus::seed_from_u64(game_number),
            trace: Trace::default(),
            candidates: PerDirection::default(),
            landmarks: Vec::new(),
        }
    }

    /// Plays a game from the start, then drills and detours from its positions. Returns the game's
    /// score, and the moves of all three.
    pub fn play_game(mut self) -> Stretch {
        let empty = P::from_board(&Board::empty(self.learner.layout.shape()));
        let one_tile = self.spawn(empty);
        let start = self.spawn(one_tile);
        let mut game = self.play(start, 0.0, self.recipe.game_moves, true);
        if let Some(tile) = self.recipe.hard_tile.filter(|_| self.game_number >= WARM_UP_GAMES) {
            game.moves += (0..DRILLS).map(|_| self.drill(tile.exponent()).moves).sum::<u64>();
        }
        if self.game_number >= self.recipe.first_detour {
            self.trace.settled_usage = self.recipe.settled_usage;
            for _ in 0..=game.moves as usize / self.recipe.detour_every {
                game.moves += self.take_detour().moves;
            }
        }
        game
    }

    /// Practises the last steps to a hard tile, which play alone would hardly ever reach: takes a
    /// position from shortly before this game made half of that tile, and doubles its larger tiles.
    fn drill(&mut self, exponent: u8) -> Stretch {
        let slots = (0..self.learner.layout.shape().square_count() as u32).map(|square| square * P::SLOT_STRIDE);
        let has_half = |position: &P| slots.clone().any(|slot| position.exponent(slot) == exponent - 1);
        let Some(made) = self.landmarks.iter().position(has_half) else { return Stretch::default() };
        let landmark = self.landmarks[made.saturating_sub(DRILL_REACH.powf(self.rng.random()) as usize)];
        let smallest_doubled = 4 + below(&mut self.rng, usize::from(exponent) - 5) as u8;
        let doubled = slots.clone().filter(|&slot| landmark.exponent(slot) >= smallest_doubled);
        let position =
            doubled.fold(landmark, |position, slot| position.with_exponent(slot, landmark.exponent(slot) + 1));

        let sum: usize = slots.map(|slot| 1 << position.exponent(slot) & !1).sum();
        let moves_needed = (1usize << exponent).saturating_sub(sum) / 2;
        self.play(position, 0.0, (moves_needed + DRILL_SLACK).min(LONGEST_DRILL), false)
    }

    /// Plays badly from a disturbed position, because people's boards must be valued sanely too.
    fn take_detour(&mut self) -> Stretch {
        // People's games are short, so half of the detours favour early positions.
        let count = self.landmarks.len();
        let landmark = if self.rng.random() {
            ((count as f32).powf(self.rng.random()) as usize).clamp(1, count) - 1
        } else {
            below(&mut self.rng, count)
        };
        let mut position = self.landmarks[landmark];
        let squares = self.learner.layout.shape().square_count();
        for _ in 0..[0, 0, 1, 2, squares][below(&mut self.rng, 5)] {
            let [a, b] = [(); 2].map(|()| below(&mut self.rng, squares) as u32 * P::SLOT_STRIDE);
            position = position.with_exponent(a, position.exponent(b)).with_exponent(b, position.exponent(a));
        }
        let slip_chance = [0.0, 0.1, 0.4, 1.0][below(&mut self.rng, 4)];
        self.play(position, self.recipe.carelessness.max(slip_chance), self.recipe.detour_moves, false)
    }

    /// Plays the best moves, but a random one with `slip_chance`, and learns as it goes.
    fn play(&mut self, mut position: P, slip_chance: f32, move_limit: usize, keep_landmarks: bool) -> Stretch {
        let learner = self.learner;
        let carelessness = self.recipe.carelessness;
        let hard_points = self.recipe.hard_tile.map_or(f32::MAX, |tile| tile.value() as f32);
        let mut stretch = Stretch::default();
        let mut predicted = 0.0;
        for moves_made in 0..move_limit {
            if keep_landmarks && moves_made % LANDMARK_EVERY == 0 {
                self.landmarks.push(position);
            }
            let slides = position.slides().0;
            let legal = (0..4).fold(0, |mask, index| mask | u64::from(slides[index].position != position) << index);
            for index in set_bits(legal).map(|index| index as usize) {
                learner.layout.find_features(slides[index].position.cells(), &mut self.candidates.0[index]);
                learner.prefetch_values(&self.candidates.0[index]);
            }
            // Work that needs nothing from memory, while the prefetches are under way.
            self.trace.settle(&learner, HORIZON - 1);

            let mut values = [0.0; 4];
            let (mut best, mut best_worth, mut total_worth) = (0, f32::MIN, 0.0);
            for index in set_bits(legal).map(|index| index as usize) {
                values[index] = learner.value(&self.candidates.0[index]);
                let is_promised = slides[index].points >= hard_points && self.game_number >= WARM_UP_GAMES;
                let worth = slides[index].points + if is_promised { values[index].max(PROMISE) } else { values[index] };
                total_worth += worth;
                if worth > best_worth {
                    (best, best_worth) = (index, worth);
                }
            }
            if legal == 0 {
                self.trace.blame(-predicted);
                break;
            }
            let mean_worth = total_worth / legal.count_ones() as f32;
            self.trace.blame(best_worth + carelessness * (mean_worth - best_worth) - predicted);

            let slips = slip_chance > 0.0 && self.rng.random::<f32>() < slip_chance;
            let chosen = if slips { self.pick_bit(legal) as usize } else { best };
            // What follows a move that the predicted player wouldn't make says nothing of earlier boards.
            let is_typical = slip_chance == carelessness || (chosen == best && carelessness == 0.0);
            if !is_typical {
                self.trace.settle(&learner, 0);
            }
            self.trace.push(&self.candidates.0[chosen]);
            learner.prefetch_coherence(&self.candidates.0[chosen]);
            predicted = values[chosen];
            stretch.moves += 1;
            stretch.score += f64::from(slides[chosen].points);
            position = self.spawn(slides[chosen].position);
        }
        self.trace.settle(&learner, 0);
        stretch
    }

    #[inline]
    fn spawn(&mut self, position: P) -> P {
        let slot = self.pick_bit(position.empty_slots());
        position.with_exponent(slot, 1 + u8::from(below(&mut self.rng, 10) == 0))
    }

    #[inline]
    fn pick_bit(&mut self, mask: u64) -> u32 {
        set_bits(mask).nth(below(&mut self.rng, mask.count_ones() as usize)).unwrap_or(0)
    }
}
