//! Everything that decides what the networks of tuples learn, for each board.

use engine::network::Radix::{Sixteen, Twelve};
use engine::network::{Layout, Pattern, Predicts, Radix};
use engine::{Judge, Peer};
use rules::Shape;

pub(crate) struct Recipe {
    pub shape: Shape,
    patterns: &'static [(Radix, &'static str)],
    pub method: Method,
    /// What every board is thought to be worth at first.
    pub initial_value: f32,
    /// The largest share of an error that one update corrects.
    pub learning_rate: f32,
    /// From each of these games on, no weight learns more slowly than this share of that rate.
    /// Left alone, the rates die away while play is still improving.
    least_rates: &'static [(u64, f32)],
    /// The finest step of a stored weight.
    pub unit: f32,
    /// The most bytes that the weights file may take.
    pub budget: usize,
    /// How many games `train` plays unless told otherwise.
    pub games: u64,
}

pub(crate) enum Method {
    /// Learns points from whole games.
    Games(Games),
    /// Learns the risk of losing from single stages, each of which counts as a game.
    Stages,
    /// Learns a model player's chances by watching it.
    Trials(Trials),
}

pub(crate) struct Trials {
    /// Who is watched, if not the steady player.
    pub peer: Option<Peer>,
    /// After each game, the player takes over on this many boards of that game and of a casual one.
    pub takeovers: usize,
    /// One takeover in this many is played to its end, and the rest only for a few moves.
    pub whole_every: usize,
    /// In one takeover in this many, the larger tiles are doubled first.
    pub doubled_every: usize,
    /// The share of a target that comes from later moves instead of the next afterstate, as in TD(λ).
    pub lambda: f32,
}

pub(crate) struct Games {
    /// How often the player whose points are predicted slides at random instead of choosing well.
    pub carelessness: f32,
    /// A game stops after this many moves, since on a roomy board it would never end.
    pub game_moves: usize,
    /// A game is played again from its middle, and that one too, up to this many times, to practise the late game.
    pub restarts: usize,
    /// One detour through untidy boards is made for this many moves of good play.
    pub detour_every: usize,
    pub detour_moves: usize,
}

const KIB: usize = 1024;

impl Recipe {
    pub(crate) fn of_engine(shape: Shape) -> &'static Self {
        match shape {
            Shape::TwoByFour => &TWO_BY_FOUR,
            Shape::Three => &THREE,
            Shape::ThreeByFour => &THREE_BY_FOUR,
            Shape::Four => &FOUR,
            Shape::Five => &FIVE,
            Shape::Six => &SIX,
        }
    }

    /// `None` on a board that the judge doesn't know.
    pub(crate) fn of_judge(judge: Judge, shape: Shape) -> Option<&'static Self> {
        match judge {
            Judge::Steady => Self::find(shape, Predicts::SteadyChance),
            Judge::Peer(peer) => Self::find(shape, Predicts::PeerChance(peer)),
            Judge::Engine => Some(Self::of_engine(shape)),
        }
    }

    pub(crate) fn find(shape: Shape, predicts: Predicts) -> Option<&'static Self> {
        OTHERS
            .iter()
            .chain(&PEERS)
            .chain([Self::of_engine(shape)])
            .find(|recipe| (recipe.shape, recipe.predicts()) == (shape, predicts))
    }

    pub(crate) fn predicts(&self) -> Predicts {
        match self.method {
            Method::Games(_) => Predicts::Points,
            Method::Stages => Predicts::Risk,
            Method::Trials(Trials { peer, .. }) => peer.map_or(Predicts::SteadyChance, Predicts::PeerChance),
        }
    }

    pub(crate) fn layout(&self) -> Layout {
        let patterns = self.patterns.iter().map(|&(radix, squares)| Pattern::of(radix, squares));
        Layout::new(self.shape, patterns.collect()).expect("the recipes' patterns fit their boards")
    }

    pub(crate) fn least_rate(&self, game: u64) -> f32 {
        self.least_rates.iter().rfind(|&&(from, _)| from <= game).map_or(0.0, |&(_, rate)| rate)
    }
}

/// Checkpoints of version 1 don't name their tuples: they are those of the recipes here that learn from games.
static OTHERS: [Recipe; 4] = [FOUR_BY_POINTS, STEADY_FOUR, STEADY_FIVE, STEADY_SIX];

const SMALL_GAMES: Games =
    Games { carelessness: 0.0, game_moves: 40_000, restarts: 0, detour_every: 80, detour_moves: 40 };

/// The high initial value makes the learner explore.
const THREE: Recipe = Recipe {
    shape: Shape::Three,
    patterns: &[(Twelve, "012345"), (Twelve, "012346"), (Twelve, "012356"), (Twelve, "013457")],
    method: Method::Games(SMALL_GAMES),
    initial_value: 8000.0,
    learning_rate: 1.0,
    least_rates: &[],
    unit: 0.5,
    budget: 2048 * KIB,
    games: 500_000,
};

/// This network serves only the boards that no game reaches, which the exact table lacks.
const TWO_BY_FOUR: Recipe = Recipe {
    shape: Shape::TwoByFour,
    patterns: &[(Twelve, "012345"), (Twelve, "012456")],
    initial_value: 4000.0,
    budget: 512 * KIB,
    games: 100_000,
    ..THREE
};

const THREE_BY_FOUR: Recipe = Recipe {
    shape: Shape::ThreeByFour,
    patterns: &[(Twelve, "012345"), (Twelve, "012456"), (Twelve, "014589"), (Twelve, "12569a")],
    least_rates: &[(0, 0.04), (600_000, 0.0)],
    budget: 3072 * KIB,
    games: 3_500_000,
    ..FOUR
};

/// On 4×4 this recipe serves only to go on training from the files of version 2.
const FOUR: Recipe = Recipe {
    shape: Shape::Four,
    patterns: &[
        (Twelve, "012345"),
        (Twelve, "456789"),
        (Twelve, "012456"),
        (Twelve, "45689a"),
        (Sixteen, "012345"),
        (Sixteen, "012456"),
    ],
    method: Method::Stages,
    initial_value: 1.0,
    learning_rate: 2.0,
    least_rates: &[(0, 0.1), (3_400_000, 0.04), (7_000_000, 0.015), (11_000_000, 0.0)],
    unit: 1.0 / 1024.0,
    budget: 24 * KIB * KIB,
    games: 12_500_000,
};

/// This recipe serves only to go on training from the files of version 1.
const FOUR_BY_POINTS: Recipe = Recipe {
    shape: Shape::Four,
    patterns: &[(Sixteen, "012345"), (Sixteen, "456789"), (Sixteen, "012456"), (Sixteen, "45689a")],
    method: Method::Games(Games { restarts: 3, detour_every: 3000, ..SMALL_GAMES }),
    initial_value: 0.0,
    unit: 16.0,
    budget: 28 * KIB * KIB,
    games: 618_000,
    ..THREE
};

const ROOMY_GAMES: Games =
    Games { carelessness: 1.0, game_moves: 50_000, restarts: 0, detour_every: 200, detour_moves: 600 };

/// Good play on the roomy boards lasts for millions of moves and hardly depends on any one of them.
/// What a careless player would still score is quick to learn, and shows how safe a board is.
const FIVE: Recipe = Recipe {
    shape: Shape::Five,
    patterns: &[
        (Sixteen, "0123"),
        (Sixteen, "5678"),
        (Sixteen, "abcd"),
        (Sixteen, "0156"),
        (Sixteen, "1267"),
        (Sixteen, "67bc"),
    ],
    method: Method::Games(ROOMY_GAMES),
    initial_value: 0.0,
    learning_rate: 0.1,
    least_rates: &[],
    unit: 0.5,
    budget: 512 * KIB,
    games: 1200,
};

const SIX: Recipe = Recipe {
    shape: Shape::Six,
    patterns: &[
        (Sixteen, "0123"),
        (Sixteen, "1234"),
        (Sixteen, "6789"),
        (Sixteen, "789a"),
        (Sixteen, "cdef"),
        (Sixteen, "defg"),
        (Sixteen, "0167"),
        (Sixteen, "1278"),
        (Sixteen, "2389"),
        (Sixteen, "78de"),
        (Sixteen, "89ef"),
        (Sixteen, "efkl"),
    ],
    method: Method::Games(Games { detour_every: 2000, detour_moves: 8000, ..ROOMY_GAMES }),
    unit: 2.0,
    budget: 768 * KIB,
    games: 300,
    ..FIVE
};

const STEADY_TRIALS: Trials = Trials { peer: None, takeovers: 128, whole_every: 64, doubled_every: 16, lambda: 0.8 };

/// The tuples are small, since people's boards are too varied for large ones to be learnt.
const STEADY_FOUR: Recipe = Recipe {
    shape: Shape::Four,
    patterns: &[
        (Sixteen, "0123"),
        (Sixteen, "4567"),
        (Sixteen, "0145"),
        (Sixteen, "1256"),
        (Sixteen, "569a"),
        (Sixteen, "0124"),
        (Sixteen, "0125"),
        (Sixteen, "0126"),
        (Sixteen, "0156"),
        (Sixteen, "0456"),
        (Sixteen, "4569"),
        (Sixteen, "03cf"),
    ],
    method: Method::Trials(STEADY_TRIALS),
    initial_value: 0.0,
    learning_rate: 2.0,
    least_rates: &[(0, 0.03), (6000, 0.0)],
    unit: 1.0 / 512.0,
    budget: 768 * KIB,
    games: 12_000,
};

const STEADY_FIVE: Recipe = Recipe {
    shape: Shape::Five,
    patterns: FIVE.patterns,
    method: Method::Trials(Trials { lambda: 0.9, ..STEADY_TRIALS }),
    least_rates: &[(0, 0.03), (3000, 0.0)],
    budget: 512 * KIB,
    games: 5000,
    ..STEADY_FOUR
};

const STEADY_SIX: Recipe = Recipe {
    shape: Shape::Six,
    patterns: &[
        (Sixteen, "0123"),
        (Sixteen, "6789"),
        (Sixteen, "cdef"),
        (Sixteen, "0167"),
        (Sixteen, "1278"),
        (Sixteen, "78de"),
        (Sixteen, "89ef"),
        (Sixteen, "efkl"),
    ],
    method: Method::Trials(Trials { whole_every: 128, lambda: 0.95, ..STEADY_TRIALS }),
    least_rates: &[(0, 0.03), (1200, 0.0)],
    games: 2000,
    ..STEADY_FIVE
};

/// Casual games seldom come near a strong peer's tile, so its boards are more often doubled.
static PEERS: [Recipe; 5] = [
    peer(Peer::Of512, 16, &[(0, 0.03), (6000, 0.0)], 12_000),
    peer(Peer::Of1024, 8, &[(0, 0.03), (6000, 0.0)], 12_000),
    peer(Peer::Of2048, 4, &[(0, 0.03), (6000, 0.0)], 12_000),
    peer(Peer::Of4096, 4, &[(0, 0.03), (5000, 0.0)], 9000),
    peer(Peer::Of8192, 4, &[(0, 0.03), (4000, 0.0)], 7000),
];

const fn peer(peer: Peer, doubled_every: usize, least_rates: &'static [(u64, f32)], games: u64) -> Recipe {
    let trials = Trials { peer: Some(peer), whole_every: 128, doubled_every, lambda: 0.85, ..STEADY_TRIALS };
    Recipe { method: Method::Trials(trials), least_rates, budget: 200 * KIB, games, ..STEADY_FOUR }
}
