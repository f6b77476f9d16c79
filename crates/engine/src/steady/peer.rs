//! The peers: model players on 4×4, each of which makes its own tile in about half of its games.

use rules::{Board, Shape, Tile};
use serde::{Deserialize, Serialize};

use super::player::{Manner, Player};
use crate::network::{BuiltInNetwork, Network};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Peer {
    Of512,
    Of1024,
    Of2048,
    Of4096,
    Of8192,
}

struct Facts {
    name: &'static str,
    tile: Tile,
    manner: Manner,
    /// The share of its slides that are lapses. `docs/coach.md` has the rates that these give.
    lapses: f32,
    judge: BuiltInNetwork,
}

macro_rules! facts {
    ($tile:literal, $manner:ident, $lapses:literal) => {{
        static FACTS: Facts = Facts {
            name: concat!("peer-", $tile),
            tile: Tile::from_exponent(u32::ilog2($tile) as u8),
            manner: Manner::$manner,
            lapses: $lapses,
            judge: BuiltInNetwork::new(
                include_bytes!(concat!("../../../../assets/networks/4x4-peer-", $tile, ".weights")),
                Network::from_file,
            ),
        };
        &FACTS
    }};
}

impl Peer {
    /// The peers, from the weakest to the strongest.
    pub const ALL: [Self; 5] = [Self::Of512, Self::Of1024, Self::Of2048, Self::Of4096, Self::Of8192];

    pub const SHAPE: Shape = Shape::Four;

    fn facts(self) -> &'static Facts {
        match self {
            Self::Of512 => facts!(512, Hasty, 0.40),
            Self::Of1024 => facts!(1024, Hasty, 0.175),
            Self::Of2048 => facts!(2048, Hasty, 0.03),
            Self::Of4096 => facts!(4096, Skilled, 0.36),
            Self::Of8192 => facts!(8192, Skilled, 0.07),
        }
    }

    /// Finds the weakest peer whose tile is at least `least` and is still to be made on this board.
    pub fn reaching_from(board: &Board, least: Option<Tile>) -> Option<Self> {
        let fits = |peer: &Self| Some(peer.tile()) > board.biggest_tile() && Some(peer.tile()) >= least;
        Self::ALL.into_iter().find(fits).filter(|_| board.shape() == Self::SHAPE)
    }

    pub fn name(self) -> &'static str {
        self.facts().name
    }

    pub fn tile(self) -> Tile {
        self.facts().tile
    }

    pub fn player(self) -> Player {
        Player { manner: self.facts().manner, ..Player::careless(Self::SHAPE, self.facts().lapses) }
    }

    /// Whether it plays by the engine's network, which is slow to load.
    pub fn needs_engine(self) -> bool {
        self.facts().manner == Manner::Skilled
    }

    pub(crate) fn judge(self) -> &'static BuiltInNetwork {
        &self.facts().judge
    }
}
