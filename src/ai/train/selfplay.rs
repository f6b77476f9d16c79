//! One thread's share of training: it plays games against chance and learns from every move.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::learner::Shared;
use super::recipe::Recipe;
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
            learner.update(
                &self.features[self.oldest],
                self.errors[self.oldest],
                Recipe::of(learner.layout.size()).learning_rate,
            );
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
}

impl<'a, P: Position> SelfPlay<'a, P> {
    /// Training draws from its own stream of numbers, so it never meets the game of any seed.
    pub fn new(learner: Shared<'a>, game_number: u64) -> Self {
        Self {
            learner,
            recipe: Recipe::of(learner.layout.size()),
            rng: Xoshiro256PlusPlus::seed_from_u64(game_number),
            trace: Trace::default(),
            candidates: PerDirection::default(),
            landmarks: Vec::new(),
        }
    }

    /// Plays a game from the start, with its restarts and detours. Returns that first game's score,
    /// and the moves of all of them.
    pub fn play_game(mut self) -> Stretch {
        let empty = P::from_board(&Board::empty(self.learner.layout.size()));
        let one_tile = self.spawn(empty);
        let start = self.spawn(one_tile);
        let mut game = self.play_on(start);

        // Late positions are the hardest and the rarest, so they get more practice.
        while below(&mut self.rng, 100) < self.recipe.restart_percent {
            let count = self.landmarks.len();
            let landmark = count / 2 + below(&mut self.rng, count - count / 2);
            let position =
                if self.rng.random() { self.upgraded(self.landmarks[landmark]) } else { self.landmarks[landmark] };
            self.landmarks.truncate(landmark);
            game.moves += self.play_on(position).moves;
        }
        for _ in 0..=game.moves as usize / self.recipe.detour_every {
            game.moves += self.take_detour().moves;
        }
        game
    }

    /// Doubles the position's larger tiles. That gives practice at stages that play doesn't reach yet,
    /// some of them a few merges from the next big tile, whose worth is then learned backwards.
    fn upgraded(&mut self, position: P) -> P {
        let slots = (0..self.learner.layout.size().squares() as u32).map(|square| square * P::SLOT_STRIDE);
        let top = slots.clone().map(|slot| position.exponent(slot)).fold(0, u8::max);
        if !self.recipe.upgraded_tops.contains(&top) {
            return position;
        }
        let smallest = 4 + below(&mut self.rng, usize::from(top) - 3) as u8;
        slots
            .filter(|&slot| position.exponent(slot) >= smallest)
            .fold(position, |upgraded, slot| upgraded.with_exponent(slot, position.exponent(slot) + 1))
    }

    fn play_on(&mut self, start: P) -> Stretch {
        let moves_left = self.recipe.game_moves.saturating_sub(self.landmarks.len() * LANDMARK_EVERY).max(1);
        self.play(start, 0.0, moves_left, true)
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
        let squares = self.learner.layout.size().squares();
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
                let worth = slides[index].points + values[index];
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
            if slip_chance != carelessness && (chosen != best || carelessness > 0.0) {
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
