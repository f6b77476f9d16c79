//! Chance for training and play-outs. It draws from its own stream, so it never deals the game of any seed.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rules::{Board, Direction, Shape, below, draws_four};

use crate::position::{Position, legal_mask, set_bits};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        below(&mut self.0, bound)
    }

    /// Draws a number from 0 up to 1.
    #[inline]
    pub fn share(&mut self) -> f32 {
        self.0.random()
    }

    pub fn toss(&mut self) -> bool {
        self.0.random()
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Picks one of the set bits, and returns its index.
    #[inline]
    pub fn pick_bit(&mut self, mask: u64) -> u32 {
        set_bits(mask).nth(self.below(mask.count_ones() as usize)).unwrap_or(0)
    }

    #[inline]
    pub fn spawn<P: Position>(&mut self, afterstate: P) -> P {
        let slot = self.pick_bit(afterstate.empty_slots());
        afterstate.with_exponent(slot, 1 + u8::from(draws_four(&mut self.0)))
    }

    pub fn opening<P: Position>(&mut self, shape: Shape) -> P {
        let one_tile = self.spawn(P::from_board(&Board::empty(shape)));
        self.spawn(one_tile)
    }

    /// Picks a legal slide, or returns `None` if the game is over.
    #[inline]
    pub fn random_slide<P: Position>(&mut self, position: P) -> Option<(Direction, P)> {
        let slides = position.slides();
        let legal = Some(legal_mask(position, &slides)).filter(|&legal| legal != 0)?;
        let chosen = self.pick_bit(legal) as usize;
        Some((Direction::ALL[chosen], slides.0[chosen].position))
    }

    /// Makes a random slide, and adds its new tile.
    pub fn random_move<P: Position>(&mut self, position: P) -> Option<P> {
        self.random_slide(position).map(|(_, afterstate)| self.spawn(afterstate))
    }

    /// Swaps two random squares, and does so `swaps` times.
    pub fn shuffle<P: Position>(&mut self, position: P, shape: Shape, swaps: usize) -> P {
        (0..swaps).fold(position, |position, _| {
            let [a, b] = [(); 2].map(|()| self.below(shape.square_count()) as u32 * P::SLOT_STRIDE);
            position.with_exponent(a, position.exponent(b)).with_exponent(b, position.exponent(a))
        })
    }
}
