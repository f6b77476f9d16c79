//! Where lines of practice start: on boards that earlier lines met, tidy and untidy, and mostly in the hard stages.

use engine::dice::Dice;
use engine::hidden::View;
use engine::position::{Packed, Position};
use rules::Shape;

use crate::starts::relabelled;

const KEPT: usize = 128;

/// Each number of large tiles has a pool for each eighth of a tidy stage and of an untidy one, and one for crises.
const POOLS_A_STAGE: usize = 17;
const POOLS: usize = 7 * POOLS_A_STAGE;

/// How often a tidy start, and an untidy one, has each number of large tiles.
const TIDY_STAGES: [usize; 7] = [1, 2, 5, 8, 12, 16, 1];
const UNTIDY_STAGES: [usize; 7] = [3, 3, 4, 8, 14, 7, 1];

/// How often a start is in each eighth of its stage. Room is shortest at the end.
const EIGHTHS: [usize; 8] = [1, 1, 1, 2, 1, 2, 2, 4];

/// The squares along which people let their tiles fall: snakes and blocks.
pub(super) const PATHS: [[u32; 16]; 6] = [
    [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12],
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
    [0, 1, 2, 4, 5, 6, 3, 7, 8, 9, 10, 11, 15, 14, 13, 12],
    [0, 1, 2, 6, 5, 4, 8, 9, 3, 7, 10, 11, 12, 13, 14, 15],
    [0, 1, 4, 5, 2, 6, 8, 9, 3, 7, 10, 11, 12, 13, 14, 15],
    [0, 4, 1, 5, 2, 6, 3, 7, 8, 9, 10, 11, 12, 13, 14, 15],
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pool(usize);

impl Pool {
    fn new(is_tidy: bool, large_tiles: usize, eighth: usize) -> Self {
        Self(POOLS_A_STAGE * large_tiles + if is_tidy { eighth } else { 8 + eighth })
    }

    pub(super) fn of(view: &View, is_tidy: bool) -> Self {
        Self::new(is_tidy, view.kind.large_tiles(), (7 - (view.layers_left - 1) / 64).clamp(0, 7) as usize)
    }

    /// A *crisis* is a board of a tidy line on which the risk has doubled.
    pub(super) fn of_crises(large_tiles: usize) -> Self {
        Self(POOLS_A_STAGE * large_tiles + 16)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Start {
    pub afterstate: Packed<4>,
    /// Whether no slip or shuffle lies behind it.
    pub is_tidy: bool,
    /// The share of the line's slides that are made at random.
    pub carelessness: f32,
}

pub(super) struct Pools(pub Vec<[Packed<4>; KEPT]>);

impl Pools {
    pub(super) fn made_up() -> Self {
        let mut dice = Dice::new(0);
        let mut board = |pool| made_up(pool / POOLS_A_STAGE, pool % POOLS_A_STAGE % 8, dice.pick(&PATHS), &mut dice);
        Self((0..POOLS).map(|pool| std::array::from_fn(|_| board(pool))).collect())
    }

    pub(super) fn keep(&mut self, pool: Pool, afterstate: Packed<4>, dice: &mut Dice) {
        self.0[pool.0][dice.below(KEPT)] = afterstate;
    }

    fn any_of(&self, pool: Pool, dice: &mut Dice) -> Packed<4> {
        dice.pick(&self.0[pool.0])
    }

    /// Left to itself, a young network settles on the first formation that it finds. So while its `pace` is high, many
    /// tidy starts are snakes.
    pub(super) fn draw(&self, pace: f32, dice: &mut Dice) -> Start {
        let mut is_tidy = dice.share() < 0.55;
        let large_tiles = weighted(if is_tidy { &TIDY_STAGES } else { &UNTIDY_STAGES }, dice);
        let (eighth, is_spoilt) = (weighted(&EIGHTHS, dice), !is_tidy && dice.share() < 0.4);
        let mut afterstate = if large_tiles == 0 && eighth == 0 && dice.toss() {
            dice.spawn(Packed(0))
        } else if is_tidy && dice.share() < 0.1 {
            self.any_of(Pool::of_crises(large_tiles), dice)
        } else if is_tidy && dice.share() < 0.25 * pace {
            made_up(large_tiles, eighth, PATHS[0], dice)
        } else if dice.share() < 0.08 {
            // Most formations are kept out of the tidy pools, which should hold what the network's own play meets.
            is_tidy &= dice.below(4) == 0;
            made_up(large_tiles, eighth, dice.pick(&PATHS), dice)
        } else {
            let met = self.any_of(Pool::new(is_tidy || is_spoilt && dice.toss(), large_tiles, eighth), dice);
            if eighth < 4 { with_other_values(met, dice) } else { met }
        };
        let carelessness = if is_spoilt { dice.pick(&[0.0, 0.0, 0.03, 0.15]) } else { 0.0 };
        if is_spoilt && carelessness == 0.0 {
            afterstate = spoilt(afterstate, dice);
        }
        Start { afterstate, is_tidy, carelessness }
    }
}

fn weighted(weights: &[usize], dice: &mut Dice) -> usize {
    let mut left = dice.below(weights.iter().sum());
    weights.iter().take_while(|&&weight| left.checked_sub(weight).map(|rest| left = rest).is_some()).count()
}

/// The fewest tiles with this sum, from the largest down along a path.
pub(super) fn laid_out(sum: usize, path: [u32; 16]) -> Packed<4> {
    let exponents = (1..16).rev().filter(|exponent| sum >> exponent & 1 == 1);
    exponents.zip(path).fold(Packed(0), |board, (exponent, square)| board.with_exponent(4 * square, exponent))
}

fn made_up(large_tiles: usize, eighth: usize, path: [u32; 16], dice: &mut Dice) -> Packed<4> {
    let sum = 1024 * ((1 << large_tiles) - 1) + 128 * eighth + 2 * (1 + dice.below(63));
    with_other_values(laid_out(sum, path), dice)
}

fn with_other_values(afterstate: Packed<4>, dice: &mut Dice) -> Packed<4> {
    let board = relabelled(afterstate.to_board(Shape::Four), dice);
    if board.tile_sum() < 1 << 16 { Packed::from_board(&board) } else { afterstate }
}

/// The afterstate after some random slides. A shuffle may come first, or a tile may be split, as people leave twins.
fn spoilt(mut afterstate: Packed<4>, dice: &mut Dice) -> Packed<4> {
    let (swaps, slot, empty) = (dice.pick(&[1, 1, 2, 16]), 4 * dice.below(16) as u32, afterstate.empty_slots());
    match (dice.below(10), afterstate.exponent(slot)) {
        (0..2, _) => afterstate = dice.shuffle(afterstate, Shape::Four, swaps),
        (2, exponent @ 4..) if empty.count_ones() > 1 => {
            afterstate = afterstate.with_exponent(slot, exponent - 1).with_exponent(dice.pick_bit(empty), exponent - 1);
        }
        _ => {}
    }
    for _ in 0..dice.pick(&[1, 1, 2, 3, 4, 8, 20]) {
        let position = dice.spawn(afterstate);
        afterstate = dice.random_slide(position).map_or(afterstate, |(_, slid)| slid);
    }
    afterstate
}
