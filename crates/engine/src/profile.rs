//! All that the engine and its judges do differently from one board to another.

use rules::{MAX_SQUARES, Shape, Tile};

use crate::Effort;
use crate::calibration::{BuiltInCalibration, Calibration};
use crate::exact::Solvable;
use crate::network::{AnyNetwork, BuiltInNetwork, Network};
use crate::points::{self, unevenness};
use crate::risk;
use crate::steady::roughness;

pub struct Profile {
    pub network: BuiltInNetwork<AnyNetwork>,
    /// 4×4 has none, since its network predicts a chance. Nor have the roomy boards, which search for traps instead.
    pub calibration: Option<BuiltInCalibration>,
    pub kind: Kind,
    /// The search over a network of points, compiled for this board.
    pub(crate) search_points: points::Search,
    /// How many slides a search over a network of points looks ahead, given the number of empty squares.
    pub(crate) usual_depth: fn(u32) -> u8,
    /// The largest tile for which the engine gives a chance.
    pub last_milestone: Tile,
    pub solvable: Option<Solvable>,
    pub steady: Option<SteadyProfile>,
    pub scale: Scale,
}

/// What the engine's network predicts, and so how its values become chances.
#[derive(Clone, Copy)]
pub enum Kind {
    /// It predicts the points that its own play will score.
    Small,
    /// It predicts the risk of losing the present stage. The board has a [`Staging`].
    Staged,
    /// It predicts the points of random play, since good play on these boards all but never ends. The engine marks a
    /// board down for its `unevenness`, and the steady player avoids `roughness`.
    Roomy { unevenness: fn(&[u8; MAX_SQUARES]) -> i32, roughness: fn(&[u8; MAX_SQUARES]) -> u32 },
}

/// How the games on a [staged](Kind::Staged) board fall into stages. It stands beside the [`Profile`], because the
/// search needs these numbers at compile time.
pub struct Staging {
    /// Tiles with at least this exponent are *large*, and each stage makes one more of the smallest of them.
    pub first_large: u8,
    /// The number of large tiles in the hardest stage that good play mostly survives.
    pub hardest_stage: usize,
    /// Play searches this many nodes for each unit of danger.
    pub(crate) nodes_for_danger: f32,
    pub(crate) search: risk::Search,
    /// How often the deep engine survives a stage, by its number of large tiles. `docs/solver.md` says how this was
    /// measured. It is empty on a board whose calibration has these shares.
    pub(crate) measured_survival: &'static [f32],
}

impl Staging {
    /// Panics unless the board is staged. A network of risk for any other board is refused when it is read.
    pub const fn of(shape: Shape) -> &'static Self {
        match shape {
            Shape::ThreeByFour => &THREE_BY_FOUR_STAGING,
            Shape::Four => &FOUR_STAGING,
            _ => panic!("only a board with a network of risk has stages"),
        }
    }
}

pub struct SteadyProfile {
    pub network: BuiltInNetwork,
    /// The slides that the judge follows before it asks its network.
    pub(crate) depth: u8,
    /// The share of the player's slides that are made at random.
    pub(crate) carelessness: f32,
    /// The part of a loss that may be the judge's own error. It matters where most moves are alike.
    pub doubt: f32,
}

/// How the engine reviews a game. `docs/coach.md` has the evidence.
pub struct Scale {
    /// Every move gets this effort, which takes about a millisecond.
    pub first_look: Effort,
    /// The moves that then look like errors get this effort too.
    pub second_look: Option<Effort>,
    /// Whether a move's cost is measured in points, and not in the chance of the milestone.
    pub is_for_score: bool,
    /// A game with at most this many points to come counts as lost, and no move in it is blamed.
    pub hopeless: f32,
}

macro_rules! network {
    ($build:ty, $name:literal) => {
        BuiltInNetwork::new(
            include_bytes!(concat!("../../../assets/networks/", $name, ".weights")),
            <$build>::from_file,
        )
    };
}

macro_rules! calibration {
    ($name:literal) => {
        Some(BuiltInCalibration::new(include_str!(concat!("../../../assets/networks/", $name, ".calibration.ron"))))
    };
}

impl Profile {
    pub fn of(shape: Shape) -> &'static Self {
        match shape {
            Shape::TwoByFour => &TWO_BY_FOUR,
            Shape::Three => &THREE,
            Shape::ThreeByFour => &THREE_BY_FOUR,
            Shape::Four => &FOUR,
            Shape::Five => &FIVE,
            Shape::Six => &SIX,
        }
    }

    pub fn calibration(&self) -> Option<&Calibration> {
        self.calibration.as_ref().map(BuiltInCalibration::get)
    }

    pub fn is_roomy(&self) -> bool {
        matches!(self.kind, Kind::Roomy { .. })
    }
}

const SMALL_SCALE: Scale = Scale {
    first_look: Effort::Depth(5),
    second_look: Some(Effort::Nodes(100_000)),
    is_for_score: true,
    hopeless: 100.0,
};

const ROOMY_SCALE: Scale = Scale { first_look: Effort::Usual, second_look: None, is_for_score: false, hopeless: 0.0 };

/// The roomy boards have many spawns to try, so they are searched deeply only when crowded.
fn roomy_depth(empty_squares: u32) -> u8 {
    2 + u8::from(empty_squares <= 5) + u8::from(empty_squares <= 2)
}

static TWO_BY_FOUR: Profile = Profile {
    network: network!(AnyNetwork, "2x4"),
    calibration: calibration!("2x4"),
    kind: Kind::Small,
    search_points: points::packed::<2, 4>(),
    usual_depth: |_| 5,
    last_milestone: Tile::from_exponent(9),
    solvable: Some(Solvable::TwoByFour),
    steady: None,
    scale: SMALL_SCALE,
};

static THREE: Profile = Profile {
    network: network!(AnyNetwork, "3x3"),
    calibration: calibration!("3x3"),
    kind: Kind::Small,
    search_points: points::packed::<3, 3>(),
    usual_depth: |_| 5,
    last_milestone: Tile::from_exponent(10),
    solvable: Some(Solvable::Three),
    steady: None,
    scale: SMALL_SCALE,
};

static THREE_BY_FOUR: Profile = Profile {
    network: network!(AnyNetwork, "3x4"),
    calibration: calibration!("3x4"),
    kind: Kind::Staged,
    search_points: points::GENERAL,
    usual_depth: |_| 3,
    last_milestone: Tile::from_exponent(13),
    solvable: None,
    steady: None,
    scale: Scale { first_look: Effort::Nodes(1000), second_look: Some(Effort::Nodes(20_000)), ..SMALL_SCALE },
};

const THREE_BY_FOUR_STAGING: Staging = Staging {
    first_large: 9,
    hardest_stage: 3,
    // On this board most moves are in some danger.
    nodes_for_danger: 20_000.0,
    search: risk::THREE_ROWS,
    measured_survival: &[],
};

static FOUR: Profile = Profile {
    network: network!(AnyNetwork, "4x4"),
    calibration: None,
    kind: Kind::Staged,
    search_points: points::packed::<4, 4>(),
    usual_depth: |_| 3,
    last_milestone: Tile::from_exponent(17),
    solvable: None,
    steady: Some(SteadyProfile { network: network!(Network, "4x4-steady"), depth: 3, carelessness: 0.0, doubt: 0.0 }),
    scale: Scale {
        first_look: Effort::Nodes(300),
        second_look: Some(Effort::Nodes(8000)),
        is_for_score: false,
        hopeless: 2000.0,
    },
};

const FOUR_STAGING: Staging = Staging {
    first_large: 10,
    hardest_stage: 5,
    nodes_for_danger: 15_000.0,
    search: risk::FOUR_ROWS,
    measured_survival: &[0.9997, 0.9997, 0.9997, 0.9997, 0.994, 0.80, 0.07],
};

static FIVE: Profile = Profile {
    network: network!(AnyNetwork, "5x5"),
    calibration: None,
    kind: Kind::Roomy { unevenness: unevenness::<5>, roughness: roughness::<5> },
    search_points: points::GENERAL,
    usual_depth: roomy_depth,
    // On the way to 65536 the engine can lose on an open board, which the search for traps doesn't foresee.
    last_milestone: Tile::from_exponent(15),
    solvable: None,
    steady: Some(SteadyProfile { network: network!(Network, "5x5-steady"), depth: 2, carelessness: 0.0, doubt: 0.02 }),
    scale: ROOMY_SCALE,
};

static SIX: Profile = Profile {
    network: network!(AnyNetwork, "6x6"),
    calibration: None,
    kind: Kind::Roomy { unevenness: unevenness::<6>, roughness: roughness::<6> },
    search_points: points::GENERAL,
    usual_depth: roomy_depth,
    last_milestone: Tile::from_exponent(16),
    solvable: None,
    // With care, hardly a game would be lost before the goal, and no move would matter.
    steady: Some(SteadyProfile { network: network!(Network, "6x6-steady"), depth: 2, carelessness: 0.8, doubt: 0.02 }),
    scale: ROOMY_SCALE,
};
