//! The weights file: a versioned header, each pattern's streams, and a checksum.

use std::io;

use rayon::prelude::*;

use super::coding::{self, Streams, Trained};
use super::{Layout, Lineage, Network, Pages};
use crate::rules::Shape;

const MAGIC: &[u8; 8] = b"T48WGHTS";
const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    #[error("it is not a twenty48 weights file")]
    NotWeights,
    #[error("it has format version {0}, and this program reads version {VERSION}")]
    Version(u32),
    #[error("it is damaged or cut short: its checksum is wrong")]
    Checksum,
    #[error("it is damaged: its contents don't match its header")]
    Malformed,
    #[error("there is not enough memory for it: {0}")]
    Memory(#[from] io::Error),
}

/// The file for these weights, with as much precision as fits in about `budget` bytes.
pub fn write_weights(layout: &Layout, weight: impl Fn(usize) -> Trained + Sync, unit: f32, budget: usize) -> Vec<u8> {
    let lineage = Lineage::new(layout);
    let length = layout.table_length();
    let encode = |fine_usage: f32| -> Vec<Streams<Vec<u8>>> {
        (0..layout.patterns().len())
            .into_par_iter()
            .map(|pattern| coding::encode(&lineage, length, |index| weight(pattern * length + index), unit, fine_usage))
            .collect()
    };
    let fits = |tables: &[Streams<Vec<u8>>]| tables.iter().flatten().map(Vec::len).sum::<usize>() <= budget;

    let mut tables = encode(0.0);
    if !fits(&tables) {
        // The size falls as the threshold rises; bisect on its logarithm.
        let (mut too_fine, mut coarse_enough) = (8.0f32, 40.0f32);
        for _ in 0..7 {
            let middle = (too_fine + coarse_enough) / 2.0;
            let attempt = encode(middle.exp2());
            if fits(&attempt) {
                (coarse_enough, tables) = (middle, attempt);
            } else {
                too_fine = middle;
            }
        }
    }

    let mut file = MAGIC.to_vec();
    file.extend(VERSION.to_le_bytes());
    file.extend(unit.to_le_bytes());
    file.extend([
        layout.shape().columns() as u8,
        layout.radix(),
        layout.patterns().len() as u8,
        layout.tuple_length() as u8,
    ]);
    file.extend(layout.patterns().concat());
    for stream in tables.iter().flatten() {
        file.extend((stream.len() as u32).to_le_bytes());
        file.extend(stream);
    }
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

impl Network {
    pub const MAX_FILE_BYTES: u64 = 256 << 20;

    pub fn from_file(file: &[u8]) -> Result<Self, WeightsError> {
        let mut rest = file.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)?;
        let version = take_array(&mut rest).map(u32::from_le_bytes).ok_or(WeightsError::Checksum)?;
        if version != VERSION {
            return Err(WeightsError::Version(version));
        }
        let (contents, checksum) = rest.split_last_chunk().ok_or(WeightsError::Checksum)?;
        if crc32fast::hash(&file[..file.len() - checksum.len()]) != u32::from_le_bytes(*checksum) {
            return Err(WeightsError::Checksum);
        }
        let Contents { unit, layout, tables } = split(contents).ok_or(WeightsError::Malformed)?;

        let lineage = Lineage::new(&layout);
        let mut weights = Pages::zeroed(layout.weight_count() + 1)?;
        weights
            .par_chunks_exact_mut(layout.table_length())
            .zip(tables)
            .try_for_each(|(table, streams)| coding::decode(&lineage, streams, table))
            .ok_or(WeightsError::Malformed)?;
        Ok(Self { layout, unit, weights })
    }
}

struct Contents<'a> {
    unit: f32,
    layout: Layout,
    tables: Vec<Streams<&'a [u8]>>,
}

fn split(mut rest: &[u8]) -> Option<Contents<'_>> {
    let unit = take_array(&mut rest).map(f32::from_le_bytes).filter(|unit| (1e-3..1e6).contains(unit))?;
    let [side, radix, pattern_count, tuple_length] = take_array(&mut rest)?;
    let patterns = (0..pattern_count)
        .map(|_| Some(rest.split_off(..usize::from(tuple_length))?.to_vec()))
        .collect::<Option<_>>()?;
    let layout = Layout::new(Shape::from_side(side.into())?, radix, patterns)?;
    let mut stream = || {
        let length = u32::from_le_bytes(take_array(&mut rest)?);
        rest.split_off(..length as usize)
    };
    let tables =
        (0..pattern_count).map(|_| Some([stream()?, stream()?, stream()?, stream()?])).collect::<Option<_>>()?;
    Some(Contents { unit, layout, tables })
}

fn take_array<const N: usize>(rest: &mut &[u8]) -> Option<[u8; N]> {
    rest.split_off(..N)?.try_into().ok()
}
