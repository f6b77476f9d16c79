//! What the stage solver taught the 4×4 network: a weight for each of the crowded boards that it most often misjudges.
//!
//! Tuples of six squares can't tell such boards apart, so these weights belong to whole boards. They are read straight
//! from the file, which is a hash table.

use super::ranks::{Rankable, Ranked};
use crate::position::Packed;

const MAGIC: &[u8; 8] = b"T48CORRS";
const VERSION: u32 = 1;

/// With the version and the network's checksum.
const HEADER_BYTES: usize = MAGIC.len() + 8;

/// A bucket has so many 16-bit fingerprints, and then their weights. So one board in 8,000 is taken for another.
const SLOTS: usize = 8;
type Bucket = [u8; 3 * SLOTS];

/// A weight's step, in log-odds of losing.
const UNIT: f32 = 1.0 / 32.0;

/// A board is *crowded* with four large tiles or more, and so many from 256 up. With fewer, choices matter less, and
/// there are too many boards to learn one by one.
const CROWD: u32 = 6;
const FIRST_IN_CROWD: u8 = 8;

#[inline]
pub(super) fn has_four_large_tiles<const ROWS: usize>(ranked: Ranked<ROWS>) -> bool {
    ranked.tiles_from(Ranked::<ROWS>::FIRST_LARGE + 3) > 0
}

/// The plan for a stage's end depends on how far its new 1024 must merge, which ranks don't show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Merges(u32);

impl Merges {
    /// Longer rows of merges call for the same plan.
    const MOST: u32 = 3;

    #[inline]
    pub(super) fn of<const ROWS: usize>(position: &impl Rankable<ROWS>) -> Self {
        Self(position.large_tiles().trailing_ones().min(Self::MOST))
    }
}

/// A board's key, which all its images share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(u64);

impl Key {
    /// Returns `None` unless the board is crowded.
    #[inline]
    pub fn of<const ROWS: usize>(afterstate: &impl Rankable<ROWS>) -> Option<Self> {
        Self::of_ranked(afterstate.ranked(), Merges::of(afterstate))
    }

    #[inline]
    pub(super) fn of_ranked<const ROWS: usize>(ranked: Ranked<ROWS>, merges: Merges) -> Option<Self> {
        (ROWS == 4 && has_four_large_tiles(ranked) && ranked.tiles_from(FIRST_IN_CROWD) >= CROWD).then(|| {
            let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            Self(mix(mix(mix(Packed::<4>(ranked.0).least_image().0) ^ u64::from(merges.0))))
        })
    }

    #[inline]
    fn bucket(self, buckets: usize) -> usize {
        (((self.0 >> 32) * buckets as u64) >> 32) as usize
    }

    /// Never the 0 of an empty slot.
    #[inline]
    fn fingerprint(self) -> [u8; 2] {
        ((self.0 >> 16) as u16).max(1).to_le_bytes()
    }
}

#[derive(Clone, Copy)]
pub struct Corrections<'a> {
    file: &'a [u8],
}

impl<'a> Corrections<'a> {
    /// The file must come from a [`Draft`]. None is read but the built-in one, which a test checks.
    pub const fn new(file: &'a [u8]) -> Self {
        Self { file }
    }

    /// What to add to the network's log-odds of losing, if the board was taught.
    #[inline]
    pub fn of<const ROWS: usize>(self, afterstate: &impl Rankable<ROWS>) -> Option<f32> {
        self.get(Key::of(afterstate)?)
    }

    #[inline]
    pub(super) fn get(self, key: Key) -> Option<f32> {
        let buckets: &[Bucket] = self.file[HEADER_BYTES..].as_chunks().0;
        let (fingerprints, weights) = buckets.get(key.bucket(buckets.len()))?.split_at(2 * SLOTS);
        let slot = fingerprints.as_chunks().0.iter().position(|&found| found == key.fingerprint())?;
        Some(f32::from(weights[slot] as i8) * UNIT)
    }

    /// The file's own, which tells these corrections from any others.
    pub fn checksum(self) -> u32 {
        self.file.last_chunk().copied().map_or(0, u32::from_le_bytes)
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    fingerprint: [u8; 2],
    weight: i8,
    importance: f32,
}

/// Corrections in the making. Each bucket keeps the most important that it was offered.
pub struct Draft(Vec<[Slot; SLOTS]>);

impl Draft {
    /// With room for so many boards, at three bytes each.
    pub fn new(boards: usize) -> Self {
        Self(vec![Default::default(); boards.div_ceil(SLOTS)])
    }

    pub fn offer(&mut self, key: Key, correction: f32, importance: f32) {
        let (index, fingerprint) = (key.bucket(self.0.len()), key.fingerprint());
        // A bucket is in order, so its last is the first to go.
        let bucket = &mut self.0[index];
        let rival = bucket.iter().position(|slot| slot.fingerprint == fingerprint).unwrap_or(SLOTS - 1);
        if importance > bucket[rival].importance {
            bucket[rival] = Slot { fingerprint, weight: (correction / UNIT).round() as i8, importance };
            bucket.sort_by(|one, other| other.importance.total_cmp(&one.importance));
        }
    }

    /// For the network with this checksum.
    pub fn to_file(&self, network: u32) -> Vec<u8> {
        let mut file = header(network);
        for bucket in &self.0 {
            file.extend(bucket.iter().flat_map(|slot| slot.fingerprint));
            file.extend(bucket.iter().map(|slot| slot.weight as u8));
        }
        file.extend(crc32fast::hash(&file).to_le_bytes());
        file
    }
}

fn header(network: u32) -> Vec<u8> {
    [&MAGIC[..], &VERSION.to_le_bytes(), &network.to_le_bytes()].concat()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rules::Shape;
    use rules::testing::{board, board_of, seeded};

    use super::*;
    use crate::Profile;

    #[test]
    fn the_built_in_file_is_whole_and_was_taught_to_the_built_in_network() {
        let Profile { network, corrections, .. } = Profile::of(Shape::Four);
        let corrections = corrections.unwrap();
        let contents = corrections.file.split_last_chunk::<4>().unwrap().0;
        assert_eq!(crc32fast::hash(contents), corrections.checksum());
        assert!(contents.starts_with(&header(network.checksum())), "run `twenty48 teach`");
        assert_eq!((contents.len() - HEADER_BYTES) % size_of::<Bucket>(), 0);
    }

    #[test]
    fn stages_share_a_key_if_their_ends_call_for_the_same_merges() {
        let keys = ["abcd", "abce", "abcg", "abde", "acde", "bcde", "bcdf"]
            .map(|row| Key::of(&board(&format!("0000 0012 9876 {row}"))));
        let changes: Vec<_> = keys.windows(2).map(|pair| pair[0] != pair[1]).collect();
        assert_eq!(changes, [false, false, true, true, true, false]);
        assert_eq!(Key::of(&board("0000 0012 9776 abcd")), None);
    }

    #[test]
    fn a_full_bucket_keeps_the_most_important_and_each_board_once() {
        let (mut draft, key) = (Draft::new(SLOTS), |number: u64| Key(number << 16));
        for number in [3, 12, 1, 7, 5, 9, 2, 11, 4, 8, 10, 6] {
            draft.offer(key(number), number as f32 / 4.0, number as f32);
        }
        draft.offer(key(12), -1.0, 6.5);
        draft.offer(key(6), -9.0, 6.5);
        let file = draft.to_file(0);
        let found = [4, 5, 6, 12].map(|number| Corrections::new(&file).get(key(number)));
        assert_eq!(found, [None, Some(1.25), Some(-4.0), Some(3.0)]);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_correction_is_found_from_every_image(board in board_of(Shape::Four, 17), steps: i8) {
            let (mut draft, correction) = (Draft::new(100), f32::from(steps) * UNIT);
            if let Some(key) = Key::of(&board) {
                draft.offer(key, correction, 1.0);
            }
            let file = draft.to_file(0);
            for &symmetry in Shape::Four.symmetries() {
                let found = Key::of(&board.image(symmetry)).map(|key| Corrections::new(&file).get(key));
                prop_assert_eq!(found, Key::of(&board).map(|_| Some(correction)));
            }
        }
    }
}
