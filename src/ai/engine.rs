//! The engine's front: a board goes in, and a value for each legal move comes out.

use std::sync::{Arc, OnceLock};

use super::exact::Table;
use super::network::Network;
use super::position::{Packed, Position};
use super::reflex::Reflex;
use super::search::{Memory, move_values};
use crate::cancel::Cancel;
use crate::rules::{Board, PerDirection, PerShape, Shape, Tile};

pub const MAX_DEPTH: u8 = 12;

fn embedded_weights(shape: Shape) -> &'static [u8] {
    match shape {
        Shape::Three => include_bytes!("../../assets/networks/3x3.weights"),
        Shape::Four => include_bytes!("../../assets/networks/4x4.weights"),
        Shape::Five => include_bytes!("../../assets/networks/5x5.weights"),
        Shape::Six => include_bytes!("../../assets/networks/6x6.weights"),
        Shape::TwoByFour | Shape::ThreeByFour => unreachable!("only playable shapes reach the engine"),
    }
}

/// Unpacks a built-in network at its first use, which takes up to a second: keep it off the UI thread.
pub(super) fn embedded_network(size: Shape) -> &'static Network {
    static LOADED: PerShape<OnceLock<Network>> = PerShape::new([const { OnceLock::new() }; _]);
    LOADED[size]
        .get_or_init(|| Network::from_file(embedded_weights(size)).expect("the built-in networks are tested to load"))
}

/// What engines know beyond their built-in networks. Clones share it.
#[derive(Clone, Default)]
pub struct Knowledge {
    /// Replaces the built-in network of its size.
    pub network: Option<Arc<Network>>,
    pub table: Option<Arc<Table>>,
}

impl Knowledge {
    fn network(&self, size: Shape) -> &Network {
        self.network
            .as_deref()
            .filter(|network| network.layout().shape() == size)
            .unwrap_or_else(|| embedded_network(size))
    }

    /// Loads what this size needs now, instead of during its first move.
    pub fn prepare(&self, size: Shape) {
        if size != Shape::Three || self.table.is_none() {
            self.network(size);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraisal {
    /// Expected further points, the move's own included. On 5×5 and 6×6 these are the points of a
    /// player who slides at random beyond the searched moves, marked down for disorder.
    pub values: PerDirection<Option<f32>>,
    pub basis: Basis,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    Estimate {
        depth: u8,
    },
    /// From the solved table, with each move's chance of reaching the next milestone, if one is left.
    Exact {
        milestone: Option<Tile>,
        chances: PerDirection<Option<f32>>,
    },
}

impl Appraisal {
    pub fn is_exact(&self) -> bool {
        matches!(self.basis, Basis::Exact { .. })
    }
}

/// One thread's engine.
pub struct Engine {
    knowledge: Knowledge,
    memory: Memory,
    cancel: Cancel,
}

impl Engine {
    /// Once `cancel` is set, searches end early and their values must be thrown away.
    pub fn new(knowledge: Knowledge, cancel: Cancel) -> Self {
        Self { knowledge, memory: Memory::default(), cancel }
    }

    /// The large boards have many spawns to try, so they are searched deeply only when crowded.
    pub fn default_depth(board: &Board) -> u8 {
        match (board.shape(), board.empty_count()) {
            (Shape::TwoByFour | Shape::Three | Shape::ThreeByFour, _) => 5,
            (Shape::Five | Shape::Six, 0..=2) => 4,
            (Shape::Four, _) | (Shape::Five | Shape::Six, 3..=5) => 3,
            (Shape::Five | Shape::Six, _) => 2,
        }
    }

    /// Exact if the table knows the position, and otherwise from a search of `depth` slides.
    #[inline]
    pub fn appraise(&mut self, board: &Board, depth: u8) -> Appraisal {
        let exact = self.knowledge.table.as_ref().and_then(|table| table.appraise(board));
        exact.unwrap_or_else(|| Appraisal { values: self.estimate(board, depth), basis: Basis::Estimate { depth } })
    }

    pub(super) fn reflex(&self) -> Reflex<'_> {
        Reflex(self.knowledge.network(Shape::Four))
    }

    /// Iterative deepening: reports ever deeper appraisals for as long as `go_on` asks for more.
    pub fn deepen(&mut self, board: &Board, mut go_on: impl FnMut(Appraisal) -> bool) {
        for depth in 1..=MAX_DEPTH {
            let appraisal = self.appraise(board, depth);
            if self.cancel.is_cancelled() || !go_on(appraisal) || appraisal.is_exact() {
                return;
            }
        }
    }

    #[inline]
    fn estimate(&mut self, board: &Board, depth: u8) -> PerDirection<Option<f32>> {
        if board.top_exponent() <= familiar_exponent(board.shape()) {
            return self.search(board, depth);
        }
        let smaller = downgraded(board);
        let mut values = self.search(&smaller, depth);
        // Merges of halved tiles scored too little. One factor for all moves mends that without
        // changing their order.
        if let Some((direction, best)) = values.best() {
            let points = |board: &Board| board.slide(direction).map_or(0.0, |slide| slide.points as f32);
            let factor = 1.0 + (points(board) - points(&smaller)) / best.max(1.0);
            values.0.iter_mut().flatten().for_each(|value| *value *= factor);
        }
        values
    }

    #[inline]
    fn search(&mut self, board: &Board, depth: u8) -> PerDirection<Option<f32>> {
        let Self { knowledge, memory, cancel } = self;
        let network = knowledge.network(board.shape());
        // Each slide can double the biggest tile at most once, and the tiles' sum grows by at most 4.
        let packable = || board.top_exponent() + depth < 16 || board.tile_sum() + 4 * u64::from(depth) < 1 << 16;
        match board.shape() {
            Shape::Three if packable() => move_values(network, memory, Packed::<3>::from_board(board), depth, cancel),
            Shape::Four if packable() => move_values(network, memory, Packed::<4>::from_board(board), depth, cancel),
            _ => move_values(network, memory, *board, depth, cancel),
        }
    }
}

/// The largest exponent that a size's network has had much practice with.
const fn familiar_exponent(size: Shape) -> u8 {
    match size {
        Shape::TwoByFour | Shape::Three | Shape::ThreeByFour => 10,
        Shape::Four => 13,
        Shape::Five | Shape::Six => 14,
    }
}

/// Tile downgrading: a board with unfamiliar tiles plays like the one in which all tiles above a
/// missing value are halved. Equal tiles stay equal, so the same moves are legal.
fn downgraded(board: &Board) -> Board {
    let mut board = *board;
    while board.top_exponent() > familiar_exponent(board.shape()) {
        // A tile that became a 2 or a 4 would wrongly merge with new ones.
        let Some(gap) = (3..board.top_exponent()).rev().find(|exponent| !board.exponents().contains(exponent)) else {
            break;
        };
        board = board.halved_above(Tile::from_exponent(gap));
    }
    board
}
