//! The weights file: a version, the contents and a checksum. A network of tuples has a header and each pattern's streams.

use std::io;

use rayon::prelude::*;
use support::memory;

use super::coding::{self, Streams, Trained};
use super::header::{Header, read_array};
use super::{Lineage, Network, Pages};
use crate::hidden;

const MAGIC: &[u8; 8] = b"T48WGHTS";

/// Networks of tuples are written in this version, and the next is for those with a hidden layer.
const VERSION: u32 = 2;

#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    #[error("it is not a twenty48 weights file")]
    NotWeights,
    #[error("it has format version {0}, and this program reads up to version {latest}", latest = hidden::VERSION)]
    Version(u32),
    #[error("it is damaged or cut short: its checksum is wrong")]
    Checksum,
    #[error("it is damaged: its contents don't match its header")]
    Malformed,
    #[error("there is not enough memory for it: {0}")]
    Memory(#[from] io::Error),
}

#[derive(Debug, thiserror::Error)]
#[error("even at its coarsest the network takes {bytes} bytes, and its budget is {budget}")]
pub struct OverBudget {
    bytes: usize,
    budget: usize,
}

/// The file for these weights, with as much precision as fits in `budget` bytes.
pub fn write_weights(
    header: &Header,
    weight: impl Fn(usize) -> Trained + Sync,
    unit: f32,
    budget: usize,
) -> Result<Vec<u8>, OverBudget> {
    let tables: Vec<_> = header.layout.tables().map(|(pattern, indices)| (Lineage::new(pattern), indices)).collect();
    let encode = |fine_usage: f32| {
        let streams: Vec<_> = tables
            .par_iter()
            .map(|(lineage, indices)| {
                coding::encode(lineage, indices.len(), |index| weight(indices.start + index), unit, fine_usage)
            })
            .collect();
        let mut contents = [&unit.to_le_bytes()[..], &header.to_bytes()].concat();
        for stream in streams.iter().flatten() {
            contents.extend((stream.len() as u32).to_le_bytes());
            contents.extend(stream);
        }
        let file = sealed(VERSION, &contents);
        if file.len() <= budget { Ok(file) } else { Err(OverBudget { bytes: file.len(), budget }) }
    };
    encode(0.0).or_else(|_| {
        // The size falls as the threshold rises; bisect on its logarithm.
        let (mut too_fine, mut coarse_enough, mut fitting) = (0.0f32, 40.0f32, None);
        for _ in 0..8 {
            let middle = (too_fine + coarse_enough) / 2.0;
            match encode(unit * middle.exp2()) {
                Ok(file) => (coarse_enough, fitting) = (middle, Some(file)),
                Err(_) => too_fine = middle,
            }
        }
        fitting.map_or_else(|| encode(unit * coarse_enough.exp2()), Ok)
    })
}

pub(crate) fn sealed(version: u32, contents: &[u8]) -> Vec<u8> {
    let mut file = [&MAGIC[..], &version.to_le_bytes(), contents].concat();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

/// The version and the contents of a file that is whole.
pub(super) fn unsealed(file: &[u8]) -> Result<(u32, &[u8]), WeightsError> {
    let mut rest = file.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)?;
    let version = read_array(&mut rest).map(u32::from_le_bytes).ok_or(WeightsError::Checksum)?;
    if !(1..=hidden::VERSION).contains(&version) {
        return Err(WeightsError::Version(version));
    }
    let (contents, checksum) = rest.split_last_chunk().ok_or(WeightsError::Checksum)?;
    let is_whole = crc32fast::hash(&file[..file.len() - checksum.len()]) == u32::from_le_bytes(*checksum);
    is_whole.then_some((version, contents)).ok_or(WeightsError::Checksum)
}

impl Network {
    pub fn from_file(file: &[u8]) -> Result<Self, WeightsError> {
        unsealed(file).and_then(|(version, contents)| Self::from_contents(version, contents))
    }

    pub(super) fn from_contents(version: u32, mut contents: &[u8]) -> Result<Self, WeightsError> {
        let read_header = if version == 1 { Header::read_version_1 } else { Header::read };
        let unit = read_array(&mut contents).map(f32::from_le_bytes).filter(|unit| (1e-6..1e6).contains(unit));
        let (unit, header) = unit.zip(read_header(&mut contents)).ok_or(WeightsError::Malformed)?;

        memory::ensure_room(size_of::<i16>() * header.layout.weight_count())?;
        let mut weights = Pages::zeroed(header.layout.weight_count())?;
        let mut unfilled = &mut weights[..];
        let tables = header.layout.patterns().iter().map(|pattern| {
            Some((pattern, take_streams(&mut contents)?, unfilled.split_off_mut(..pattern.table_length())?))
        });
        tables
            .collect::<Option<Vec<_>>>()
            .and_then(|tables| {
                let tables = tables.into_par_iter();
                tables.try_for_each(|(pattern, streams, table)| coding::decode(&Lineage::new(pattern), streams, table))
            })
            .ok_or(WeightsError::Malformed)?;
        Ok(Self { header, unit, weights })
    }
}

fn take_streams<'a>(rest: &mut &'a [u8]) -> Option<Streams<&'a [u8]>> {
    let mut stream = || {
        let length = u32::from_le_bytes(read_array(rest)?);
        rest.split_off(..length as usize)
    };
    Some([stream()?, stream()?, stream()?, stream()?])
}
