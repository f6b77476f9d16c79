//! A network of either build, as the engine plays by it.

use rules::Shape;

use super::file::{WeightsError, unsealed};
use super::{Network, Predicts};
use crate::hidden::{self, HiddenNetwork, View};
use crate::position::{Packed, set_bits};
use crate::risk::Rankable;

pub enum AnyNetwork {
    Tuples(Network),
    Hidden(Box<HiddenNetwork>),
}

impl AnyNetwork {
    pub const MAX_FILE_BYTES: u64 = 256 << 20;

    pub fn from_file(file: &[u8]) -> Result<Self, WeightsError> {
        match unsealed(file)? {
            (hidden::VERSION, contents) => Ok(Self::Hidden(Box::new(HiddenNetwork::from_contents(contents)?))),
            (version, contents) => Network::from_contents(version, contents).map(Self::Tuples),
        }
    }

    pub fn shape(&self) -> Shape {
        self.tuples().map_or(Shape::Four, |network| network.layout().shape())
    }

    pub fn predicts(&self) -> Predicts {
        self.tuples().map_or(Predicts::Risk, |network| network.header().predicts)
    }

    pub fn tuples(&self) -> Option<&Network> {
        match self {
            Self::Tuples(network) => Some(network),
            Self::Hidden(_) => None,
        }
    }

    /// The board as a network of risk takes it.
    #[inline]
    pub(crate) fn leaf<const ROWS: usize>(&self, afterstate: impl Rankable<ROWS>) -> Packed<ROWS, 4> {
        match self {
            Self::Tuples(_) => afterstate.ranked(),
            Self::Hidden(_) => afterstate.squeezed(),
        }
    }

    /// What a position's slides must be valued for, so that one that ends the stage compares with one that doesn't.
    pub(crate) fn stage_end<const ROWS: usize>(&self, position: impl Rankable<ROWS>) -> Option<u8> {
        self.tuples().is_none().then(|| View::of(Packed(position.squeezed().0)).stage_end)
    }

    /// Tells `each` the log-odds of losing after each [leaf](Self::leaf). [`HiddenNetwork::evaluate`] explains
    /// `stage_end`.
    #[inline]
    pub(crate) fn risks<const ROWS: usize>(
        &self,
        leaves: &[Packed<ROWS, 4>],
        stage_end: Option<u8>,
        each: impl FnMut(f32),
    ) {
        match self {
            Self::Tuples(network) => network.evaluate(leaves, each),
            Self::Hidden(network) => network.evaluate(bytemuck::cast_slice(leaves), stage_end, each),
        }
    }

    /// The log-odds of losing after each afterstate whose bit is set in `wanted`.
    #[inline]
    pub(crate) fn some_risks<const ROWS: usize, const COUNT: usize>(
        &self,
        afterstates: [impl Rankable<ROWS>; COUNT],
        wanted: u64,
        stage_end: Option<u8>,
    ) -> [f32; COUNT] {
        let (mut leaves, mut risks, mut indices) = ([Packed(0); COUNT], [0.0; COUNT], set_bits(wanted));
        leaves
            .iter_mut()
            .zip(set_bits(wanted))
            .for_each(|(leaf, index)| *leaf = self.leaf(afterstates[index as usize]));
        self.risks(&leaves[..wanted.count_ones() as usize], stage_end, |log_odds| {
            risks[indices.next().unwrap_or(0) as usize] = log_odds;
        });
        risks
    }
}
