//! Reads a board from a screenshot of any 2048 program. docs/pictures.md describes the method.
//!
//! `patches` finds the areas of one colour, `lattice` the grids that they form, and `extent` where a grid's board ends.
//! In each square `ink` cuts out what is written, and `network` says which number that is.

mod area;
mod extent;
mod ink;
mod lattice;
mod network;
mod patches;
mod picture;

use std::sync::Arc;

use rules::{Board, Square};

pub use area::Area;
pub use image::RgbImage;
pub use picture::{MAX_PIXELS, Picture, is_picture};

/// The board that a picture shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub board: Board,
    /// The squares that were hard to read. They hold the likeliest tile.
    pub unsure: Vec<Square>,
    /// A small copy of the board and what is around it, for the player to compare.
    pub excerpt: Arc<RgbImage>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PictureError {
    TooLarge {
        width: u32,
        height: u32,
    },
    /// It holds the decoder's own words.
    Damaged(String),
    NoBoard,
    OtherShape {
        rows: usize,
        columns: usize,
    },
}

#[cfg(test)]
mod tests;
