//! The game itself: boards, slides, spawns and records. No I/O, no clock, no global randomness.

mod board;
mod direction;
mod game;
mod line;

mod shape;
mod spawn;
mod tile;
mod turn;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use board::{Board, BoardError, MAX_SQUARES, Slide};
pub use direction::{Direction, PerDirection};
pub use game::{Game, Milestone, Opening, OpeningTile, ReplayError, Standing, Step};
pub use line::slide_line;
pub use shape::{PerShape, Shape};
pub use spawn::{Dealer, FOUR_CHANCE, Spawn, below};
pub use tile::Tile;
pub use turn::{Turn, TurnError};
