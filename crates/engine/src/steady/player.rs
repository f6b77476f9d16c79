//! A model player: follows the method, and has lapses.

use rules::{Board, Direction, MAX_SQUARES, PerDirection, Shape};

use super::Peer;
use crate::dice::Dice;
use crate::method::Home;
use crate::position::{Cells, Packed, Position, legal_mask, losing_chance, set_bits};
use crate::risk::Rankable;
use crate::{Agent, Kind, Profile};

/// A model of a person. All that it remembers is its home.
#[derive(Clone, Copy)]
pub struct Player {
    pub shape: Shape,
    pub(super) manner: Manner,
    /// The share of its slides that are lapses.
    pub(super) lapses: f32,
    pub(super) home: Home,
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
    home: Home,
    position: P,
    afterstates: [P; 4],
    legal: u64,
}

impl Player {
    /// The steady player.
    pub fn on(shape: Shape) -> Self {
        Self::careless(shape, Profile::of(shape).steady.as_ref().map_or(0.0, |steady| steady.carelessness))
    }

    /// Like the steady player, but this share of its slides are made at random.
    pub fn careless(shape: Shape, lapses: f32) -> Self {
        Self { shape, manner: Manner::Steady, lapses, home: Home::usual(shape) }
    }

    /// The player as it takes over on a board, with the home that this is built from.
    #[must_use]
    pub fn facing<P: Position>(self, position: &P) -> Self {
        Self { home: Home::fitting(self.shape, position), ..self }
    }

    /// The slide that it makes when it takes care. `None` if the game is over.
    #[inline]
    pub fn careful_choice<P: Position>(self, position: P) -> Option<(Direction, P)> {
        self.options(position).map(|options| options.take(self.careful(&options)))
    }

    /// Chooses a slide, with a lapse now and then. Returns `None` if the game is over.
    #[inline]
    pub fn choice<P: Position>(&mut self, position: P, dice: &mut Dice) -> Option<(Direction, P)> {
        let options = self.options(position)?;
        self.home = options.home;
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
        let slides = position.slides();
        let (legal, afterstates) = (legal_mask(position, &slides), slides.0.map(|slide| slide.position));
        (legal != 0).then(|| Options { home: self.home.after(&position), position, afterstates, legal })
    }

    #[inline]
    fn usual<P: Position>(self, options: &Options<P>) -> u32 {
        if self.manner != Manner::Skilled {
            return self.careful(options);
        }
        let packed = |position: P| match position.cells() {
            Cells::Nibbles(bits) => Packed::<4>(bits),
            Cells::Bytes(_) => position.to_board(Peer::SHAPE).squeezed(),
        };
        let network = Profile::of(Peer::SHAPE).network.get();
        let stage_end = network.stage_end(packed(options.position));
        options.best_by(|afterstate| -f64::from(network.some_risks([packed(afterstate)], 1, stage_end)[0]))
    }

    /// A bit for each slide that a lapse may be.
    #[inline]
    fn lapse<P: Position>(self, options: &Options<P>) -> u64 {
        match self.manner {
            Manner::Steady => options.legal,
            Manner::Hasty if let sound @ 1.. = options.sound() => sound,
            Manner::Hasty | Manner::Skilled => 1 << self.careful(options),
        }
    }

    /// The method's slide. On a roomy board that would hardly ever lose, and no move would matter to the judge, so
    /// there the player only keeps like beside like.
    #[inline]
    fn careful<P: Position>(self, options: &Options<P>) -> u32 {
        match Profile::of(self.shape).kind {
            Kind::Roomy { roughness, .. } => options.best_by(|afterstate| match afterstate.cells() {
                Cells::Bytes(exponents) => -f64::from(roughness(exponents)),
                Cells::Nibbles(_) => unreachable!("a roomy board is never packed"),
            }),
            _ => options.home.choose(&options.position).map_or(0, |choice| choice.direction as u32),
        }
    }
}

impl<P: Position> Options<P> {
    #[inline]
    fn take(&self, index: u32) -> (Direction, P) {
        (Direction::ALL[index as usize], self.afterstates[index as usize])
    }

    /// A bit for each sound slide.
    #[inline]
    fn sound(&self) -> u64 {
        let keeps = |after: &P| Home::corners(self.home.shape()).any(|home| home.is_kept(&self.position, after));
        let is_sound = |after: P| keeps(&after) && losing_chance(after) < 0.5;
        set_bits(self.legal)
            .fold(0, |mask, index| mask | u64::from(is_sound(self.afterstates[index as usize])) << index)
    }

    /// Picks the most appealing slide, among the sound ones if there are any. A tie goes to the first.
    #[inline]
    fn best_by(&self, appeal: impl Fn(P) -> f64) -> u32 {
        let candidates = Some(self.sound()).filter(|&sound| sound != 0).unwrap_or(self.legal);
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
    /// It is `None` until a game's first move.
    player: Option<Player>,
    dice: Dice,
}

impl Model {
    pub(crate) fn new(peer: Option<Peer>) -> Self {
        Self { peer, player: None, dice: Dice::new(0) }
    }

    fn player(&self, board: &Board) -> Player {
        let shape = board.shape();
        let new = || self.peer.filter(|_| shape == Peer::SHAPE).map_or_else(|| Player::on(shape), Peer::player);
        self.player.filter(|player| player.shape == shape).unwrap_or_else(|| new().facing(board))
    }
}

impl Agent for Model {
    /// The chance that each move is chosen.
    fn values(&mut self, board: &Board) -> PerDirection<Option<f64>> {
        PerDirection(self.player(board).odds_on(board).0.map(|odds| odds.map(f64::from)))
    }

    fn choose(&mut self, board: &Board) -> Option<Direction> {
        let player = self.player.insert(self.player(board));
        if packs(board) {
            player.choice(Packed::<4>::from_board(board), &mut self.dice).map(|(direction, _)| direction)
        } else {
            player.choice(*board, &mut self.dice).map(|(direction, _)| direction)
        }
    }

    fn reseed(&mut self, seed: u64) {
        (self.player, self.dice) = (None, Dice::new(seed));
    }
}

/// Whether a board is 4×4, and far from any tile that is too large for four bits.
pub(super) fn packs(board: &Board) -> bool {
    board.shape() == Shape::Four && board.tile_sum() < 1 << 15
}
