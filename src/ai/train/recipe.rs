//! Everything that decides what the embedded networks learn, for each size.

use crate::ai::network::Layout;
use crate::rules::{Shape, Tile};

/// Drills and the promise begin after this many games, once there is good play to build on.
pub const WARM_UP_GAMES: u64 = 180_000;

/// What a board counts as just after the hard tile is made. The network is poor at the play that
/// follows, so left to itself it finds the tile not worth striving for. The engine plays that part
/// with halved tiles instead, and scores something like this.
pub const PROMISE: f32 = 300_000.0;

pub struct Recipe {
    radix: u8,
    patterns: &'static [&'static [u8]],
    /// What every board is thought to be worth at first. High hopes make the learner explore.
    pub initial_value: f32,
    /// The largest share of an error that one update corrects.
    pub learning_rate: f32,
    /// How often the player whose points are predicted slides at random instead of choosing well.
    pub carelessness: f32,
    /// A game on a large board would otherwise never end.
    pub game_moves: usize,
    /// The tile that gets drills and the promise, if play alone is too slow to reach one.
    pub hard_tile: Option<Tile>,
    /// The first game that is followed by detours through untidy boards.
    pub first_detour: u64,
    /// If set, detours spare the weights whose errors add up to more than this. Their huge
    /// errors would otherwise drown the fine differences that good play depends on.
    pub settled_usage: Option<f32>,
    /// One detour through untidy boards is made for this many moves of good play.
    pub detour_every: usize,
    pub detour_moves: usize,
    /// The finest step of a stored weight, in points.
    pub unit: f32,
    /// The most bytes that the weights file may take.
    pub budget: usize,
    /// How many games `train` plays unless told otherwise.
    pub games: u64,
}

const KIB: usize = 1024;

impl Recipe {
    pub const fn of(size: Shape) -> &'static Self {
        match size {
            Shape::Three => &THREE,
            Shape::Four => &FOUR,
            Shape::Five => &FIVE,
            Shape::Six => &SIX,
            Shape::TwoByFour | Shape::ThreeByFour => panic!("only playable shapes are trained"),
        }
    }

    pub fn layout(size: Shape) -> Layout {
        let recipe = Self::of(size);
        Layout::new(size, recipe.radix, recipe.patterns.iter().map(|pattern| pattern.to_vec()).collect())
            .expect("the recipes' patterns fit their boards")
    }
}

const THREE: Recipe = Recipe {
    radix: 12,
    patterns: &[&[0, 1, 2, 3, 4, 5], &[0, 1, 2, 3, 4, 6], &[0, 1, 2, 3, 5, 6], &[0, 1, 3, 4, 5, 7]],
    initial_value: 8000.0,
    learning_rate: 1.0,
    carelessness: 0.0,
    game_moves: 2000,
    hard_tile: None,
    first_detour: 0,
    settled_usage: None,
    detour_every: 80,
    detour_moves: 40,
    unit: 0.5,
    budget: 2048 * KIB,
    games: 500_000,
};

/// The four tuples of Yeh et al. More would be stronger in the end, but slower to train and to search.
const FOUR: Recipe = Recipe {
    radix: 16,
    patterns: &[&[0, 1, 2, 3, 4, 5], &[4, 5, 6, 7, 8, 9], &[0, 1, 2, 4, 5, 6], &[4, 5, 6, 8, 9, 10]],
    initial_value: 0.0,
    learning_rate: 1.0,
    carelessness: 0.0,
    game_moves: 40_000,
    hard_tile: Some(Tile::from_exponent(14)),
    first_detour: 610_000,
    settled_usage: Some(1e6),
    detour_every: 300,
    detour_moves: 120,
    unit: 16.0,
    budget: 28_672 * KIB,
    games: 618_000,
};

/// Good play on the large boards lasts for millions of moves and hardly depends on any one of them.
/// What a careless player would still score is quick to learn, and shows how safe a board is.
const FIVE: Recipe = Recipe {
    radix: 16,
    patterns: &[&[0, 1, 2, 3], &[5, 6, 7, 8], &[10, 11, 12, 13], &[0, 1, 5, 6], &[1, 2, 6, 7], &[6, 7, 11, 12]],
    initial_value: 0.0,
    learning_rate: 0.1,
    carelessness: 1.0,
    game_moves: 50_000,
    hard_tile: None,
    first_detour: 0,
    settled_usage: None,
    detour_every: 200,
    detour_moves: 600,
    unit: 0.5,
    budget: 512 * KIB,
    games: 1200,
};

const SIX: Recipe = Recipe {
    patterns: &[
        &[0, 1, 2, 3],
        &[1, 2, 3, 4],
        &[6, 7, 8, 9],
        &[7, 8, 9, 10],
        &[12, 13, 14, 15],
        &[13, 14, 15, 16],
        &[0, 1, 6, 7],
        &[1, 2, 7, 8],
        &[2, 3, 8, 9],
        &[7, 8, 13, 14],
        &[8, 9, 14, 15],
        &[14, 15, 20, 21],
    ],
    detour_every: 2000,
    detour_moves: 8000,
    unit: 2.0,
    budget: 768 * KIB,
    games: 300,
    ..FIVE
};
