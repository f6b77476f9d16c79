//! What version 3 of the weights file holds between its version and its checksum.
//!
//! Each row is stored with a step of its own, in as few bits as its largest weight then needs.

use super::{Head, HiddenNetwork, Row, WIDTH};
use crate::network::{Experience, WeightsError, read_array, sealed};

pub(crate) const VERSION: u32 = 3;

/// The most bits that a stored weight has. A row's first byte has their number, and then its step's exponent.
const MOST_BITS: u32 = 15;

impl HiddenNetwork {
    /// `tolerance` says how far apart a row's stored values may lie.
    pub fn to_file(&self, tolerance: impl Fn(usize) -> f32) -> Vec<u8> {
        let mut contents = self.experience.to_bytes().to_vec();
        contents.extend(self.good_starts.map(f32::to_le_bytes).as_flattened());
        contents.extend(bytemuck::cast_slice(&self.heads[..]));
        for (index, row) in self.rows.iter().enumerate() {
            write_row(row, (tolerance(index) as u32).clamp(1, 1 << 12).ilog2(), &mut contents);
        }
        sealed(VERSION, &contents)
    }

    pub(crate) fn from_contents(mut contents: &[u8]) -> Result<Self, WeightsError> {
        let mut network = Self::blank()?;
        network.fill(&mut contents).filter(|()| contents.is_empty()).ok_or(WeightsError::Malformed)?;
        Ok(network)
    }

    fn fill(&mut self, rest: &mut &[u8]) -> Option<()> {
        self.experience = Experience::read(rest)?;
        for good_start in &mut self.good_starts {
            *good_start = read_array(rest).map(f32::from_le_bytes).filter(|log_odds| log_odds.abs() < 50.0)?;
        }
        for head in self.heads.iter_mut() {
            *head = bytemuck::pod_read_unaligned(rest.split_off(..size_of::<Head>())?);
        }
        self.rows.iter_mut().try_for_each(|row| read_row(rest, row))
    }
}

fn write_row(row: &Row, shift: u32, contents: &mut Vec<u8>) {
    // A step of 2 leaves any weight room.
    let shift = shift.max(row.as_flattened().iter().any(|weight| weight.unsigned_abs() >= 1 << (MOST_BITS - 1)).into());
    let steps = |&weight: &i16| i32::from(weight.saturating_add(1 << shift >> 1)) >> shift;
    let size = |steps: i32| if steps == 0 { 0 } else { 33 - (steps ^ steps >> 31).leading_zeros() };
    let bits = row.as_flattened().iter().map(steps).map(size).max().unwrap_or(0).min(MOST_BITS);
    contents.push((bits << 4 | shift) as u8);
    for eight in row.as_flattened().chunks(8) {
        let packed = eight.iter().rfold(0, |all, weight| all << bits | steps(weight) as u128 & ((1 << bits) - 1));
        contents.extend(&packed.to_le_bytes()[..bits as usize]);
    }
}

fn read_row(rest: &mut &[u8], row: &mut Row) -> Option<()> {
    let [first] = read_array(rest)?;
    let (bits, shift) = (usize::from(first >> 4), first & 15);
    // The spare bytes let each weight be read as part of a whole word.
    let mut bytes = [0; WIDTH * 2 + 4];
    bytes[..WIDTH / 8 * bits].copy_from_slice(rest.split_off(..WIDTH / 8 * bits)?);
    for (place, weight) in row.as_flattened_mut().iter_mut().enumerate().filter(|_| bits > 0) {
        let word = i32::from_le_bytes(*bytes[place * bits / 8..].first_chunk()?);
        *weight = (word << (32 - bits - place * bits % 8) >> (32 - bits) << shift) as i16;
    }
    Some(())
}
