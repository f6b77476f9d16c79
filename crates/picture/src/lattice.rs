//! Finds the lattices on which a picture's patches lie: rows and columns at even distances, with no end as yet.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::area::{AXES, Area, Axis};
use crate::patches::Patch;

/// A desktop has other grids than the board, such as its icons. Reading them all would take too long.
const MOST_LATTICES: usize = 6;
/// How many squares from its first patch a lattice is followed. It is enough to name a shape that is not ours.
const REACH: i32 = 9;
/// The distance between neighbouring tiles, as a multiple of their size.
const SPACINGS: Range<f32> = 0.97..1.5;

/// A square's column and row, counted from the lattice's first patch.
pub(crate) type Place = [i32; 2];

/// A rectangle of squares: its columns and its rows.
pub(crate) type Block = [Range<i32>; 2];

pub(crate) struct Lattice {
    /// The middle of the square at `[0, 0]`.
    origin: [f32; 2],
    pitch: [f32; 2],
    /// The usual size of its tiles.
    tile: [f32; 2],
    /// The squares that have a patch of their own, with the indices of those patches.
    patched: BTreeMap<Place, Vec<usize>>,
    /// The blocks that one patch spans exactly, as a frame does, or a run of empty squares with no gaps between them.
    pub(crate) spanned: Vec<Block>,
}

/// The lattices with the most to show come first.
pub(crate) fn find(patches: &[Patch], picture: &Area) -> Vec<Lattice> {
    let mut is_used = vec![false; patches.len()];
    let mut lattices = Vec::new();
    for (index, seed) in patches.iter().enumerate() {
        let is_squarish = (0.5..2.2).contains(&(seed.area.length(Axis::Across) / seed.area.length(Axis::Down)));
        if is_used[index] || !seed.is_solid || !is_squarish {
            continue;
        }
        let Some(mut lattice) = Lattice::around(&seed.area, patches) else { continue };
        // A pitch from one pair of tiles is too rough to reach across a large board, so it is refined on the way.
        for reach in [2, 4, REACH] {
            lattice.gather(patches, picture, reach);
        }
        lattice.patched.values().flatten().for_each(|&index| is_used[index] = true);
        lattice.spanned = patches.iter().filter_map(|patch| lattice.block_spanned_by(&patch.area)).collect();
        lattices.push(lattice);
    }
    let covered =
        |lattice: &Lattice| lattice.patched.len().min(16).pow(2) as f32 * lattice.pitch[0].min(lattice.pitch[1]);
    lattices.sort_by(|one, other| covered(other).total_cmp(&covered(one)));
    lattices.truncate(MOST_LATTICES);
    lattices
}

impl Lattice {
    /// Guesses the pitch from the nearest patches of the seed's size, in its row and in its column.
    fn around(seed: &Area, patches: &[Patch]) -> Option<Self> {
        let tile = AXES.map(|axis| seed.length(axis));
        let is_alike = |patch: &&Patch| {
            patch.is_solid && AXES.iter().all(|&axis| (patch.area.length(axis) / seed.length(axis) - 1.0).abs() < 0.2)
        };
        let [across, down] = [(Axis::Across, Axis::Down), (Axis::Down, Axis::Across)].map(|(along, other)| {
            let distance =
                |patch: &Patch, axis| (patch.area.middle(axis) - seed.middle(axis)).abs() / seed.length(axis);
            let in_line = patches.iter().filter(is_alike).filter(|patch| distance(patch, other) < 0.06);
            let nearest = in_line.map(|patch| distance(patch, along)).filter(|&far| far > 0.5).reduce(f32::min)?;
            let spacing = nearest / (nearest / SPACINGS.start).floor();
            (SPACINGS.contains(&spacing) && nearest < 4.0).then(|| (spacing - 1.0) * seed.length(along))
        });
        let gaps = [across.or(down)?, down.or(across)?];
        // Where the two disagree, the wider gap leads to something beside the board.
        let narrower = gaps[0].min(gaps[1]);
        let pitch = [0, 1].map(|at| tile[at] + if gaps[at] > narrower + 0.15 * tile[at] { narrower } else { gaps[at] });
        let origin = AXES.map(|axis| seed.middle(axis));
        Some(Self { origin, pitch, tile, patched: BTreeMap::new(), spanned: Vec::new() })
    }

    /// Collects the patches that sit in its squares, and fits itself to them.
    fn gather(&mut self, patches: &[Patch], picture: &Area, reach: i32) {
        self.patched.clear();
        let mut whole: Vec<(Place, &Area)> = Vec::new();
        for (index, Patch { area, .. }) in patches.iter().enumerate().filter(|(_, patch)| patch.is_solid) {
            let place = AXES.map(|axis| self.coordinate(axis, area.middle(axis)).round() as i32);
            let tile = self.tile_at(place);
            let seen = tile.within(picture);
            let [across, down] = AXES.map(|axis| area.length(axis) / seen.length(axis));
            let is_centred =
                AXES.iter().all(|&axis| (area.middle(axis) - seen.middle(axis)).abs() < 0.08 * tile.length(axis));
            let fits = [across, down].iter().all(|share| (0.7..1.35).contains(share)) && (across - down).abs() < 0.15;
            if is_centred && fits && place.iter().all(|at| at.abs() <= reach) {
                self.patched.entry(place).or_default().push(index);
                whole.extend((seen.size() > 0.95 * tile.size()).then_some((place, area)));
            }
        }
        for axis in AXES {
            let at = axis as usize;
            // Medians let no stray patch pull the lattice aside.
            let slopes =
                whole.iter().zip(whole.iter().rev()).chain(whole.iter().zip(whole.iter().skip(whole.len() / 3)));
            let slopes = slopes
                .filter(|(one, other)| one.0[at] != other.0[at])
                .map(|(one, other)| (one.1.middle(axis) - other.1.middle(axis)) / (one.0[at] - other.0[at]) as f32);
            self.pitch[at] = quantile(slopes, 0.5).unwrap_or(self.pitch[at]);
            let origins = whole.iter().map(|(place, area)| area.middle(axis) - place[at] as f32 * self.pitch[at]);
            self.origin[at] = quantile(origins, 0.5).unwrap_or(self.origin[at]);
            // Empty squares may be drawn smaller than tiles, so the larger patches give the size.
            let lengths = whole.iter().map(|(_, area)| area.length(axis).min(self.pitch[at]));
            self.tile[at] = quantile(lengths, 0.9).unwrap_or(self.tile[at]);
        }
    }

    /// Where a point is, in squares from the middle of the first.
    fn coordinate(&self, axis: Axis, point: f32) -> f32 {
        (point - self.origin[axis as usize]) / self.pitch[axis as usize]
    }

    fn block_spanned_by(&self, area: &Area) -> Option<Block> {
        let [columns, rows] = AXES.map(|axis| {
            let (start, end) = area.ends(axis);
            let (start, end) = (self.coordinate(axis, start) + 0.5, self.coordinate(axis, end) + 0.5);
            let margins = (start.round() - start, end - end.round());
            let fits = (-0.1..0.3).contains(&margins.0) && (margins.0 - margins.1).abs() < 0.08;
            (fits && start.abs().max(end.abs()) < REACH as f32).then_some(start.round() as i32..end.round() as i32)
        });
        Some([columns?, rows?]).filter(|[columns, rows]| columns.len() * rows.len() > 1)
    }

    pub(crate) fn patched_places(&self) -> impl Iterator<Item = Place> {
        self.patched.keys().copied()
    }

    pub(crate) fn is_patched(&self, place: Place) -> bool {
        self.patched.contains_key(&place)
    }

    pub(crate) fn tile_at(&self, place: Place) -> Area {
        self.area_of(&place.map(|at| at..at + 1))
    }

    pub(crate) fn area_of(&self, block: &Block) -> Area {
        Area::between([0, 1].map(|at| {
            let middle = |square: i32| self.origin[at] + square as f32 * self.pitch[at];
            (middle(block[at].start) - self.tile[at] / 2.0, middle(block[at].end - 1) + self.tile[at] / 2.0)
        }))
    }
}

fn quantile(values: impl Iterator<Item = f32>, share: f32) -> Option<f32> {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get((values.len() as f32 * share) as usize).copied()
}
