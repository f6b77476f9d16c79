//! A model player: keeps its corner, builds a snake from it, looks one move ahead, and has lapses.

use rules::{Board, Direction, MAX_SQUARES, PerDirection, Shape};

use super::Peer;
use crate::dice::Dice;
use crate::position::{Cells, Packed, Position, legal_mask, losing_chance, set_bits};
use crate::risk::Rankable;
use crate::snake::Snake;
use crate::{Agent, Kind, Profile};

/// A model of a person. It has no memory, so its chances depend on the board alone.
#[derive(Clone, Copy)]
pub struct Player {
    pub shape: Shape,
    pub(super) manner: Manner,
    /// The share of its slides that are lapses.
    pub(super) lapses: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    /// It usually plays carefully. In a lapse it takes any legal slide.
    Steady,
    /// It usually plays carefully. In a lapse it takes any sound slide.
    Hasty,
    /// It usually takes the sound slide that the engine's network likes best. In a lapse it only plays carefully.
    Skilled,
}

/// A board's slides. A *sound* one keeps the corner, with less than an even chance of losing at once.
struct Options<P> {
    snake: &'static Snake,
    afterstates: [P; 4],
    legal: u64,
    sound: u64,
}

impl Player {
    /// The steady player.
    pub fn on(shape: Shape) -> Self {
        Self::careless(shape, Profile::of(shape).steady.as_ref().map_or(0.0, |steady| steady.carelessness))
    }

    /// Like the steady player, but this share of its slides are made at random.
    pub fn careless(shape: Shape, lapses: f32) -> Self {
        Self { shape, manner: Manner::Steady, lapses }
    }

    /// The slide that it makes when it takes care. `None` if the game is over.
    #[inline]
    pub fn careful_choice<P: Position>(self, position: P) -> Option<(Direction, P)> {
        self.options(position).map(|options| options.take(self.careful(&options)))
    }

    /// Chooses a slide, with a lapse now and then. Returns `None` if the game is over.
    #[inline]
    pub fn choice<P: Position>(self, position: P, dice: &mut Dice) -> Option<(Direction, P)> {
        let options = self.options(position)?;
        let is_lapse = self.lapses > 0.0 && dice.share() < self.lapses;
        Some(options.take(if is_lapse { dice.pick_bit(self.lapse(&options)) } else { self.usual(&options) }))
    }

    /// Each slide's afterstate, with the chance that the player takes it.
    #[inline]
    pub(super) fn odds<P: Position>(self, position: P) -> [(P, f32); 4] {
        let Some(options) = self.options(position) else { return [(position, 0.0); 4] };
        let mut odds = options.afterstates.map(|afterstate| (afterstate, 0.0));
        odds[self.usual(&options) as usize].1 = 1.0 - self.lapses;
        if self.lapses > 0.0 {
            let lapses = self.lapse(&options);
            set_bits(lapses).for_each(|index| odds[index as usize].1 += self.lapses / lapses.count_ones() as f32);
        }
        odds
    }

    /// The chance that it takes each legal slide.
    pub fn odds_on(self, board: &Board) -> PerDirection<Option<f32>> {
        PerDirection(self.odds(*board).map(|(afterstate, odds)| (afterstate != *board).then_some(odds)))
    }

    #[inline]
    fn options<P: Position>(self, position: P) -> Option<Options<P>> {
        let (snake, slides) = (Snake::fitting(self.shape, &position), position.slides());
        let (legal, afterstates) = (legal_mask(position, &slides), slides.0.map(|slide| slide.position));
        let is_sound = |after: P| snake.keeps_corner(&position, &after) && losing_chance(after) < 0.5;
        let sound =
            set_bits(legal).fold(0, |mask, index| mask | u64::from(is_sound(afterstates[index as usize])) << index);
        (legal != 0).then_some(Options { snake, afterstates, legal, sound })
    }

    #[inline]
    fn usual<P: Position>(self, options: &Options<P>) -> u32 {
        if self.manner != Manner::Skilled {
            return self.careful(options);
        }
        options.best_by(|afterstate| {
            let ranked = match afterstate.cells() {
                Cells::Nibbles(bits) => Packed::<4>(bits).ranked(),
                Cells::Bytes(_) => afterstate.to_board(Peer::SHAPE).ranked(),
            };
            -f64::from(Profile::of(Peer::SHAPE).network.get().evaluate_some([ranked; 4], 1)[0])
        })
    }

    /// A bit for each slide that a lapse may be.
    #[inline]
    fn lapse<P: Position>(self, options: &Options<P>) -> u64 {
        match self.manner {
            Manner::Steady => options.legal,
            Manner::Hasty if options.sound != 0 => options.sound,
            Manner::Hasty | Manner::Skilled => 1 << self.careful(options),
        }
    }

    /// The careful slide. A roomy board has too many new tiles to look past, so there it just keeps like beside like.
    #[inline]
    fn careful<P: Position>(self, options: &Options<P>) -> u32 {
        options.best_by(|afterstate| match (afterstate.cells(), Profile::of(self.shape).kind) {
            (Cells::Bytes(exponents), Kind::Roomy { roughness, .. }) => -f64::from(roughness(exponents)),
            _ => options.snake.expected_sum(afterstate, 1, &|| false),
        })
    }
}

impl<P: Position> Options<P> {
    #[inline]
    fn take(&self, index: u32) -> (Direction, P) {
        (Direction::ALL[index as usize], self.afterstates[index as usize])
    }

    /// Picks the most appealing slide, among the sound ones if there are any. A tie goes to the first.
    #[inline]
    fn best_by(&self, appeal: impl Fn(P) -> f64) -> u32 {
        let candidates = if self.sound == 0 { self.legal } else { self.sound };
        if candidates.is_power_of_two() {
            return candidates.trailing_zeros();
        }
        let appeals = set_bits(candidates).map(|index| (index, appeal(self.afterstates[index as usize])));
        appeals.reduce(|best, next| if next.1 > best.1 { next } else { best }).map_or(0, |(index, _)| index)
    }
}

/// The sum of the differences in exponent between neighbouring squares.
pub(crate) fn roughness<const SIDE: usize>(exponents: &[u8; MAX_SQUARES]) -> u32 {
    let step = |line: usize, place: usize| {
        let (across, down) = (line * SIDE + place, place * SIDE + line);
        u32::from(exponents[across].abs_diff(exponents[across + 1]) + exponents[down].abs_diff(exponents[down + SIDE]))
    };
    (0..SIDE).flat_map(|line| (0..SIDE - 1).map(move |place| step(line, place))).sum()
}

/// A peer as an agent, or else the steady player, which also stands in for a peer on the other boards.
pub(crate) struct Model {
    peer: Option<Peer>,
    dice: Dice,
}

impl Model {
    pub(crate) fn new(peer: Option<Peer>) -> Self {
        Self { peer, dice: Dice::new(0) }
    }

    fn player(&self, shape: Shape) -> Player {
        self.peer.filter(|_| shape == Peer::SHAPE).map_or_else(|| Player::on(shape), Peer::player)
    }
}

impl Agent for Model {
    /// The chance that each move is chosen.
    fn values(&mut self, board: &Board) -> PerDirection<Option<f64>> {
        PerDirection(self.player(board.shape()).odds_on(board).0.map(|odds| odds.map(f64::from)))
    }

    fn choose(&mut self, board: &Board) -> Option<Direction> {
        let player = self.player(board.shape());
        if packs(board) {
            player.choice(Packed::<4>::from_board(board), &mut self.dice).map(|(direction, _)| direction)
        } else {
            player.choice(*board, &mut self.dice).map(|(direction, _)| direction)
        }
    }

    fn reseed(&mut self, seed: u64) {
        self.dice = Dice::new(seed);
    }
}

/// Whether a board is 4×4, and far from any tile that is too large for four bits.
pub(super) fn packs(board: &Board) -> bool {
    board.shape() == Shape::Four && board.tile_sum() < 1 << 15
}
