//! What weights files and checkpoints both say of their network.

use std::io::Read;

use rules::Shape;

use super::{Layout, Pattern, Radix};
use crate::{Kind, Peer, Profile};

/// What the sum of an afterstate's weights stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Predicts {
    /// Expected further points.
    Points,
    /// On 4×4 and 3×4, the log-odds of losing the present stage.
    Risk,
    /// The log-odds that the steady player makes the milestone.
    SteadyChance,
    /// The log-odds that a peer makes its tile.
    PeerChance(Peer),
}

impl Predicts {
    fn byte(self) -> u8 {
        match self {
            Self::Points => 0,
            Self::Risk => 1,
            Self::SteadyChance => 2,
            Self::PeerChance(peer) => peer.tile().exponent(),
        }
    }
}

/// An amount of training.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Experience {
    pub games: u64,
    pub moves: u64,
}

#[derive(Clone)]
pub struct Header {
    pub layout: Layout,
    pub predicts: Predicts,
    /// Zero in a network of version 1, which doesn't say.
    pub experience: Experience,
}

pub(crate) fn read_array<const N: usize>(input: &mut (impl Read + ?Sized)) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    input.read_exact(&mut bytes).ok().map(|()| bytes)
}

impl Experience {
    pub fn to_bytes(self) -> [u8; 16] {
        bytemuck::cast([self.games, self.moves].map(u64::to_le_bytes))
    }

    pub fn read(input: &mut dyn Read) -> Option<Self> {
        let mut number = || read_array(input).map(u64::from_le_bytes);
        Some(Self { games: number()?, moves: number()? })
    }
}

fn read_pattern(input: &mut dyn Read, radix: u8, length: u8) -> Option<Pattern> {
    let mut squares = vec![0; length.into()];
    input.read_exact(&mut squares).ok()?;
    Some(Pattern { radix: Radix::ALL.into_iter().find(|&known| known as u8 == radix)?, squares })
}

impl Header {
    pub fn to_bytes(&self) -> Vec<u8> {
        let (shape, patterns) = (self.layout.shape(), self.layout.patterns());
        let mut bytes = vec![self.predicts.byte(), shape.rows() as u8, shape.columns() as u8, patterns.len() as u8];
        for Pattern { radix, squares } in patterns {
            bytes.extend([*radix as u8, squares.len() as u8].iter().chain(squares));
        }
        bytes.extend(self.experience.to_bytes());
        bytes
    }

    pub fn read(input: &mut dyn Read) -> Option<Self> {
        let [predicts, rows, columns, count] = read_array(input)?;
        let shape = Shape::new(rows.into(), columns.into())?;
        let predicts = match predicts {
            0 => Predicts::Points,
            1 if matches!(Profile::of(shape).kind, Kind::Staged) => Predicts::Risk,
            2 => Predicts::SteadyChance,
            byte if shape == Peer::SHAPE => {
                Peer::ALL.map(Predicts::PeerChance).into_iter().find(|peer| peer.byte() == byte)?
            }
            _ => return None,
        };
        let patterns =
            (0..count).map(|_| read_array(input).and_then(|[radix, length]| read_pattern(input, radix, length)));
        let layout = Layout::new(shape, patterns.collect::<Option<_>>()?)?;
        Some(Self { layout, predicts, experience: Experience::read(input)? })
    }

    pub(super) fn read_version_1(input: &mut dyn Read) -> Option<Self> {
        let [side, radix, count, length] = read_array(input)?;
        let patterns = (0..count).map(|_| read_pattern(input, radix, length)).collect::<Option<_>>()?;
        let layout = Layout::new(Shape::from_side(side.into())?, patterns)?;
        Some(Self { layout, predicts: Predicts::Points, experience: Experience::default() })
    }
}
