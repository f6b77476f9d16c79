//! A decoded picture, at several scales.

use std::io::Cursor;
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage, RgbaImage, imageops};
use rules::{Board, Shape};

use crate::area::{AXES, Area, Axis};
use crate::extent::{self, Grid};
use crate::network::Network;
use crate::{PictureError, Reading, ink, lattice, patches};

pub const MAX_PIXELS: u64 = 50_000_000;

/// A board can't be made out in a copy with a shorter side than this.
const SMALLEST_SIDE: u32 = 64;
/// An excerpt is cut from the smallest copy in which its longer side has this many pixels.
const EXCERPT_SIDE: f32 = 400.0;
/// The margin around the board in an excerpt, as a share of the board.
const EXCERPT_MARGIN: f32 = 0.1;
/// Patches are sought in copies no larger than a 4K screen at half its scale.
const SEARCHED_PIXELS: usize = 4_000_000;
/// A square is read in the smallest copy in which it has this many pixels a side.
const READABLE_SIDE: f32 = 80.0;

/// Whether the bytes start as a PNG, a JPEG or a WebP picture does.
pub fn is_picture(bytes: &[u8]) -> bool {
    matches!(image::guess_format(bytes), Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP))
}

pub struct Picture {
    /// The picture itself, and then each half as wide and as high as the one before.
    copies: Vec<RgbImage>,
}

impl Picture {
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        let damaged = |error: ImageError| PictureError::Damaged(error.to_string());
        let format = image::guess_format(bytes).map_err(damaged)?;
        let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
        check_size(decoder.dimensions())?;
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        image.apply_orientation(orientation);
        if image.color().has_alpha() {
            Self::from_rgba(image.width(), image.height(), &RgbaImage::from(image))
        } else {
            Ok(Self::of(image.into_rgb8()))
        }
    }

    /// Takes four bytes a pixel, as a clipboard gives them. Transparent parts are seen against white.
    pub fn from_rgba(width: u32, height: u32, pixels: &[u8]) -> Result<Self, PictureError> {
        check_size((width, height))?;
        let on_white = |&[red, green, blue, alpha]: &[u8; 4]| {
            [red, green, blue].map(|part| 255 - (u16::from(255 - part) * u16::from(alpha) / 255) as u8)
        };
        let pixels: Vec<_> = pixels.as_chunks().0.iter().map(on_white).collect();
        let image = RgbImage::from_raw(width, height, pixels.into_flattened());
        image.map(Self::of).ok_or_else(|| PictureError::Damaged("some pixels are missing".to_owned()))
    }

    fn of(image: RgbImage) -> Self {
        let smaller =
            |image: &RgbImage| (image.width().min(image.height()) >= 2 * SMALLEST_SIDE).then(|| halved(image));
        Self { copies: std::iter::successors(Some(image), smaller).collect() }
    }

    /// Of several boards, this reads the largest.
    pub fn read(&self) -> Result<Reading, PictureError> {
        let searched = self.copies.iter().zip(0..).filter(|(copy, _)| copy.pixels().len() <= SEARCHED_PIXELS);
        let patches = patches::find(searched.map(|(copy, halvings)| (copy, 2f32.powi(halvings))));
        let network = Network::built_in();
        let grid = lattice::find(&patches, &self.area())
            .iter()
            .filter_map(|lattice| extent::board_on(lattice, |tile| network.read(self.ink_in(tile), tile, &self.area())))
            .max_by(|one, other| one.area.size().total_cmp(&other.area.size()));
        let Grid { rows, columns, squares, area } = grid.ok_or(PictureError::NoBoard)?;
        let shape = Shape::new(rows, columns).ok_or(PictureError::OtherShape { rows, columns })?;
        let exponents: Vec<u8> = squares.iter().map(|square| square.exponent).collect();
        Ok(Reading {
            board: Board::from_exponents(shape, &exponents).map_err(|_| PictureError::NoBoard)?,
            unsure: shape.squares().zip(&squares).filter(|(_, read)| !read.is_sure).map(|(at, _)| at).collect(),
            excerpt: Arc::new(self.excerpt(&area)),
        })
    }

    /// What is written on a tile, as the network sees it. Training takes its examples from here.
    pub fn ink_in(&self, tile: &Area) -> ink::Ink {
        let side = tile.length(Axis::Across).min(tile.length(Axis::Down));
        ink::cut_out(&self.part(tile, side / READABLE_SIDE))
    }

    fn excerpt(&self, board: &Area) -> RgbImage {
        let side = board.length(Axis::Across).max(board.length(Axis::Down));
        let ends = AXES.map(|axis| board.ends(axis));
        let area = Area::between(ends.map(|(start, end)| (start - EXCERPT_MARGIN * side, end + EXCERPT_MARGIN * side)));
        self.part(&area, side / EXCERPT_SIDE)
    }

    /// Cuts an area out of the smallest copy that is reduced by no more than this factor.
    fn part(&self, area: &Area, most_reduction: f32) -> RgbImage {
        let halvings = (most_reduction.log2() as usize).min(self.copies.len() - 1);
        let Area { left, top, right, bottom } = area.within(&self.area());
        let [left, top, right, bottom] =
            [left, top, right, bottom].map(|at| (at / (1 << halvings) as f32).round() as u32);
        imageops::crop_imm(&self.copies[halvings], left, top, right - left, bottom - top).to_image()
    }

    fn area(&self) -> Area {
        let (width, height) = self.copies[0].dimensions();
        Area::between([(0.0, width as f32), (0.0, height as f32)])
    }
}

fn check_size((width, height): (u32, u32)) -> Result<(), PictureError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureError::NoBoard),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(PictureError::TooLarge { width, height }),
    }
}

/// Each pixel is the mean of four. This is several times as fast as the `image` crate's general scaling.
fn halved(image: &RgbImage) -> RgbImage {
    let (width, height) = image.dimensions();
    RgbImage::from_fn(width.div_ceil(2), height.div_ceil(2), |x, y| {
        let (right, below) = ((2 * x + 1).min(width - 1), (2 * y + 1).min(height - 1));
        let four = [(2 * x, 2 * y), (right, 2 * y), (2 * x, below), (right, below)].map(|at| image[at].0);
        Rgb([0, 1, 2].map(|part| ((four.iter().map(|pixel| u16::from(pixel[part])).sum::<u16>() + 2) / 4) as u8))
    })
}

/// How far two colours are apart, in the part in which they differ most.
pub(crate) fn contrast(one: [u8; 3], other: [u8; 3]) -> u8 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])).max(one[2].abs_diff(other[2]))
}
