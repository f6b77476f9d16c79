//! Cuts out what is written on a tile, so that its size, its place and its colours no longer matter.

use std::ops::Range;

use image::imageops::{self, FilterType};
use image::{ImageBuffer, Luma, RgbImage};

use crate::picture::contrast;

pub(crate) const WIDTH: usize = 48;
pub(crate) const HEIGHT: usize = 20;

/// A smaller contrast than this is taken for noise, such as a JPEG's.
const FAINTEST: u8 = 10;

pub struct Ink {
    /// `WIDTH` by `HEIGHT` values, row by row: 0 for the tile's colour and 1 for the writing's. It is empty if the tile
    /// is blank.
    pub values: Vec<f32>,
    pub(crate) background: [u8; 3],
    /// Whether the writing is in the middle of the tile, as a tile's number is.
    pub(crate) is_centred: bool,
}

pub(crate) fn cut_out(tile: &RgbImage) -> Ink {
    let background = [0, 1, 2].map(|part| median(tile.pixels().map(|pixel| pixel[part])));
    let Some((columns, rows)) = writing(tile) else { return Ink { values: Vec::new(), background, is_centred: true } };

    // The writing's colour is the one in its middle rows that stands out most, but for a few stray pixels.
    let middle = rows.start + rows.len() as u32 / 4..rows.end - rows.len() as u32 / 4;
    let mut colours: Vec<_> = middle.flat_map(|y| columns.clone().map(move |x| (x, y))).map(|at| tile[at].0).collect();
    let rank = colours.len() * 19 / 20;
    let ink = *colours.select_nth_unstable_by_key(rank, |&colour| contrast(colour, background)).1;
    let along_ink = |colour: [u8; 3]| -> f32 {
        let from_background = |colour: [u8; 3], part: usize| f32::from(colour[part]) - f32::from(background[part]);
        (0..3).map(|part| from_background(colour, part) * from_background(ink, part)).sum()
    };
    let full = along_ink(ink).max(f32::from(FAINTEST).powi(2) * 3.0);

    // A dot must stay small, and a single digit must not be stretched over the whole width.
    let height = (rows.len() as f32).max(tile.height() as f32 / 8.0) * 1.25;
    let width = (columns.len() as f32 + 0.2 * height).max(1.3 * height);
    let corner = |range: &Range<u32>, length: f32| (((range.start + range.end) as f32 - length) / 2.0).round() as i32;
    let (left, top) = (corner(&columns, width), corner(&rows, height));
    // The scaling keeps its values between 0 and 1, so they are squeezed for it.
    let cut = ImageBuffer::from_fn(width.round() as u32, height.round() as u32, |x, y| {
        let pixel = tile.get_pixel_checked(x.wrapping_add_signed(left), y.wrapping_add_signed(top));
        Luma([pixel.map_or(0.0, |pixel| along_ink(pixel.0) / full).clamp(-2.0, 2.0) / 4.0 + 0.5])
    });
    let scaled = imageops::resize(&cut, WIDTH as u32, HEIGHT as u32, FilterType::Triangle);
    let is_central = |range: &Range<u32>, length: u32| (range.start + range.end).abs_diff(length) < length / 3;
    Ink {
        values: scaled.iter().map(|value| (value - 0.5) * 4.0).collect(),
        background,
        is_centred: is_central(&columns, tile.width()) && is_central(&rows, tile.height()),
    }
}

fn median(values: impl Iterator<Item = u8>) -> u8 {
    let mut values: Vec<u8> = values.collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0 } else { *values.select_nth_unstable(middle).1 }
}

/// The columns and rows of the line of writing that is nearest the tile's middle.
///
/// Writing is told by its upright strokes, since a tile's shading, gloss and lip mostly change from row to row.
fn writing(tile: &RgbImage) -> Option<(Range<u32>, Range<u32>)> {
    let (width, height) = tile.dimensions();
    if width.min(height) < 8 {
        return None;
    }
    let stroke = |x: u32, y: u32| contrast(tile[(x - 1, y)].0, tile[(x + 1, y)].0);

    // A stroke near the side that runs most of the way down is the tile's own border.
    let is_border = |&x: &u32| {
        let strokes = || (height / 8..height - height / 8).map(|y| stroke(x, y));
        let strongest = strokes().max().unwrap_or(0);
        strokes().filter(|&stroke| stroke >= (strongest / 4).max(FAINTEST / 2)).count() as u32 > height * 5 / 8
    };
    let left = (1..width / 6).rfind(is_border).unwrap_or(0) + 1;
    let right = (width - width / 6..width - 1).find(is_border).unwrap_or(width - 1);

    // The corners are left out, since a rounded tile's outline runs through them.
    let from_middle = |at: u32, length: u32| ((at as f32 + 0.5) / length as f32 - 0.5).powi(2);
    let stroke = |x, y| if from_middle(x, width) + from_middle(y, height) < 0.2 { stroke(x, y) } else { 0 };
    let strongest: Vec<u8> = (0..height).map(|y| (left..right).map(|x| stroke(x, y)).max().unwrap_or(0)).collect();
    let near_middle = |reach: u32| (0..=reach).flat_map(move |step| [height / 2 - step, height / 2 + step]);
    let start = near_middle(height / 14)
        .max_by_key(|&y| strongest[y as usize])
        .filter(|&y| strongest[y as usize] >= FAINTEST)
        .or_else(|| near_middle(height / 3).find(|&y| strongest[y as usize] >= 2 * FAINTEST))?;
    let least = (strongest[start as usize] / 3).max(FAINTEST * 2 / 3);
    let is_blank = |&y: &u32| strongest[y as usize] < least;
    let rows = (0..start).rfind(is_blank).map_or(0, |y| y + 1)..(start..height).find(is_blank).unwrap_or(height);

    let is_written = |&x: &u32| rows.clone().any(|y| stroke(x, y) >= least);
    Some(((left..right).find(is_written)?..(left..right).rfind(is_written)? + 1, rows))
}
