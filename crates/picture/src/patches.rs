//! Finds the patches of a picture: the areas within which the colour changes only gently.
//!
//! No one tolerance suits both a faint empty square and a shaded tile in a JPEG, and no one scale suits both a thin rule
//! and a blurred edge. So all are tried, and a tile usually comes out several times.

use std::ops::Range;

use image::RgbImage;

use crate::area::Area;
use crate::picture::contrast;

const TOLERANCES: [u8; 4] = [1, 4, 10, 28];
/// In pixels of the copy that is searched.
const SHORTEST_SIDE: u32 = 14;
/// Keeping only the largest bounds the time that a pattern of small squares can take.
const MOST_PATCHES: usize = 4000;

pub(crate) struct Patch {
    /// The smallest rectangle around it.
    pub(crate) area: Area,
    /// Whether it fills most of that rectangle, as a tile does and a board's frame doesn't.
    pub(crate) is_solid: bool,
}

/// Takes copies of a picture, each with the factor by which it was reduced. The largest patches come first.
pub(crate) fn find<'a>(copies: impl Iterator<Item = (&'a RgbImage, f32)>) -> Vec<Patch> {
    let mut patches = Vec::new();
    for (image, scale) in copies {
        let edges = edges(image);
        for tolerance in TOLERANCES {
            for Blob { columns, rows, pixels, .. } in blobs(&edges, image.width() as usize, tolerance) {
                // The edge around a patch takes a pixel from each of its sides.
                let ends = |range: &Range<u32>| ((range.start as f32 - 1.0) * scale, (range.end as f32 + 1.0) * scale);
                let is_solid = 2 * pixels as usize > columns.len() * rows.len();
                patches.push(Patch { area: Area::between([ends(&columns), ends(&rows)]), is_solid });
            }
        }
    }
    patches.sort_by(|one, other| other.area.size().total_cmp(&one.area.size()));
    patches.truncate(MOST_PATCHES);
    patches
}

/// For each pixel, its greatest contrast with its four neighbours.
fn edges(image: &RgbImage) -> Vec<u8> {
    let pixels: &[[u8; 3]] = image.as_chunks().0;
    let width = image.width() as usize;
    let mut edges = vec![0; pixels.len()];
    for step in [1, width] {
        let mut contrasts: Vec<u8> = pixels.iter().zip(&pixels[step..]).map(|(&a, &b)| contrast(a, b)).collect();
        if step == 1 {
            // The end of a row is no neighbour of the start of the next.
            contrasts.iter_mut().skip(width - 1).step_by(width).for_each(|contrast| *contrast = 0);
        }
        for start in [0, step] {
            edges[start..].iter_mut().zip(&contrasts).for_each(|(edge, &contrast)| *edge = contrast.max(*edge));
        }
    }
    edges
}

/// Pixels that hang together. It starts as a run of one row, and is joined to those that touch it.
#[derive(Clone)]
struct Blob {
    /// The index of the blob that it was joined to, or else its own.
    parent: usize,
    columns: Range<u32>,
    rows: Range<u32>,
    pixels: u32,
}

/// The connected areas whose edges are within the tolerance, found by union-find over runs.
fn blobs(edges: &[u8], width: usize, tolerance: u8) -> impl Iterator<Item = Blob> {
    let mut blobs: Vec<Blob> = Vec::new();
    let mut above: Vec<(Range<u32>, usize)> = Vec::new();
    for (row, y) in edges.chunks(width).zip(0..) {
        let (mut runs, mut x, mut first_above) = (Vec::new(), 0, 0);
        for run in row.split(|&edge| edge > tolerance) {
            let columns = x..x + run.len() as u32;
            x = columns.end + 1;
            if run.is_empty() {
                continue;
            }
            let index = blobs.len();
            blobs.push(Blob { parent: index, columns: columns.clone(), rows: y..y + 1, pixels: run.len() as u32 });
            first_above += above[first_above..].iter().take_while(|(other, _)| other.end <= columns.start).count();
            for &(_, other) in above[first_above..].iter().take_while(|(other, _)| other.start < columns.end) {
                join(&mut blobs, index, other);
            }
            runs.push((columns, index));
        }
        above = runs;
    }
    let is_large = |blob: &Blob| blob.columns.len().min(blob.rows.len()) >= SHORTEST_SIDE as usize;
    blobs.into_iter().enumerate().filter(move |(at, blob)| blob.parent == *at && is_large(blob)).map(|(_, blob)| blob)
}

fn join(blobs: &mut [Blob], one: usize, other: usize) {
    let [one, other] = [one, other].map(|mut index| {
        while blobs[index].parent != index {
            blobs[index].parent = blobs[blobs[index].parent].parent;
            index = blobs[index].parent;
        }
        index
    });
    if let Ok([kept, joined]) = blobs.get_disjoint_mut([one.min(other), one.max(other)]) {
        joined.parent = kept.parent;
        kept.columns = kept.columns.start.min(joined.columns.start)..kept.columns.end.max(joined.columns.end);
        kept.rows.end = kept.rows.end.max(joined.rows.end);
        kept.pixels += joined.pixels;
    }
}
