//! The table file: every afterstate's score and next milestone's chance, in checksummed blocks.
//!
//! Only the index is held in memory. An answer reads a few blocks of a kibibyte each.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use rules::{Board, PerDirection, Shape, Tile};

use super::Solvable;
use super::key::{Key, Keys, MAX_EXPONENT, top_exponent};
use super::solver::{Summary, Worth};
use crate::appraisal::{Appraisal, Judge, Measure, Source, chances_of, milestone};

const VERSION: u32 = 1;
const HEADER_BYTES: u64 = 12;
/// The solver's summary, the number of blocks, and a checksum of the index and these.
const FOOTER_BYTES: u64 = 32;

const BLOCK_ENTRIES: usize = 128;
const BLOCK_BYTES: usize = 8 * BLOCK_ENTRIES;
const INDEX_ENTRY_BYTES: usize = 12;

/// An entry is a key, then 18 bits of score and 14 of chance.
const CHANCE_BITS: u32 = 14;
const CHANCE_STEPS: u32 = (1 << CHANCE_BITS) - 1;
const STEPS_PER_POINT: f32 = 32.0;

#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error("it is damaged or cut short")]
    Damaged,
    #[error("it has format version {0}, and this program reads version {VERSION}")]
    Version(u32),
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Clone, Copy)]
struct Block {
    layer: u32,
    first_key: Key,
    checksum: u32,
}

fn words<const N: usize>(bytes: &[u8]) -> [u32; N] {
    std::array::from_fn(|word| u32::from_le_bytes(bytes.as_chunks().0[word]))
}

pub(super) struct TableWriter<'a> {
    solvable: Solvable,
    out: BufWriter<&'a mut File>,
    index: Vec<u8>,
}

impl<'a> TableWriter<'a> {
    pub(super) fn new(solvable: Solvable, file: &'a mut File) -> io::Result<Self> {
        let mut out = BufWriter::with_capacity(1 << 20, file);
        out.write_all(solvable.magic())?;
        out.write_all(&VERSION.to_le_bytes())?;
        Ok(Self { solvable, out, index: Vec::new() })
    }

    /// Layers must come from the last to the first.
    pub(super) fn add_layer(&mut self, layer: usize, keys: &[Key], worths: &[Worth]) -> io::Result<()> {
        for (keys, worths) in keys.chunks(BLOCK_ENTRIES).zip(worths.chunks(BLOCK_ENTRIES)) {
            // The padding of a layer's last block sorts after every key.
            let mut block = [[0xFF; 8]; BLOCK_ENTRIES];
            for (entry, (&key, worth)) in block.iter_mut().zip(keys.iter().zip(worths)) {
                let top = top_exponent(Keys::of(self.solvable).nibbles(key));
                let chance = self.solvable.next_milestone(top).map_or(0.0, |index| worth.chances[index]);
                let value = ((worth.score as f32 * STEPS_PER_POINT + 0.5) as u32) << CHANCE_BITS
                    | (chance * CHANCE_STEPS as f32 + 0.5) as u32;
                *entry = (u64::from(value) << 32 | u64::from(key)).to_le_bytes();
            }
            self.out.write_all(block.as_flattened())?;
            self.index.extend(
                [layer as u32, keys[0], crc32fast::hash(block.as_flattened())].map(u32::to_le_bytes).as_flattened(),
            );
        }
        Ok(())
    }

    pub(super) fn finish(mut self, Summary { positions, afterstates, new_game }: Summary) -> io::Result<()> {
        let count = (self.index.len() / INDEX_ENTRY_BYTES) as u32;
        let [p256, p512, p1024] = new_game.chances.map(f32::to_bits);
        let footer =
            [positions as u32, afterstates as u32, (new_game.score as f32).to_bits(), p256, p512, p1024, count];
        self.index.extend(footer.map(u32::to_le_bytes).as_flattened());
        self.out.write_all(&self.index)?;
        self.out.write_all(&crc32fast::hash(&self.index).to_le_bytes())?;
        self.out.flush()
    }
}

pub struct Table {
    solvable: Solvable,
    file: File,
    summary: Summary,
    blocks: Vec<Block>,
    /// Set when a block goes bad after opening. The table then answers nothing more.
    failed: AtomicBool,
}

/// What the table holds of an afterstate.
#[derive(Clone, Copy)]
struct Entry {
    score: f32,
    chance: f32,
}

impl Table {
    /// Opens the table and checks all of it. `None` if there is no file.
    pub fn open(path: &Path) -> Result<Option<Self>, TableError> {
        let file = match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            other => other?,
        };
        let length = file.metadata()?.len();
        let mut header = [0; HEADER_BYTES as usize];
        if length < HEADER_BYTES + FOOTER_BYTES {
            return Err(TableError::Damaged);
        }
        read_at(&file, &mut header, 0)?;
        let solvable = Solvable::ALL
            .into_iter()
            .find(|solvable| header.starts_with(solvable.magic()))
            .ok_or(TableError::Damaged)?;
        let [_, _, version] = words(&header);
        if version != VERSION {
            return Err(TableError::Version(version));
        }

        let mut footer = [0; FOOTER_BYTES as usize];
        read_at(&file, &mut footer, length - FOOTER_BYTES)?;
        let [positions, afterstates, score, chances @ .., count, index_checksum] = words::<8>(&footer);
        let new_game = Worth { score: f32::from_bits(score).into(), chances: chances.map(f32::from_bits) };
        let summary = Summary { positions: positions.into(), afterstates: afterstates.into(), new_game };
        if count == 0
            || length != HEADER_BYTES + u64::from(count) * (BLOCK_BYTES + INDEX_ENTRY_BYTES) as u64 + FOOTER_BYTES
        {
            return Err(TableError::Damaged);
        }
        let mut index = vec![0; count as usize * INDEX_ENTRY_BYTES + FOOTER_BYTES as usize - 4];
        read_at(&file, &mut index, block_offset(count as usize))?;
        if crc32fast::hash(&index) != index_checksum {
            return Err(TableError::Damaged);
        }
        let blocks = index
            .chunks(INDEX_ENTRY_BYTES)
            .take(count as usize)
            .map(words)
            .map(|[layer, first_key, checksum]| Block { layer, first_key, checksum });
        let table = Self { solvable, file, summary, blocks: blocks.collect(), failed: AtomicBool::new(false) };

        let mut buffer = vec![0; 256 * BLOCK_BYTES];
        for first in (0..table.blocks.len()).step_by(256) {
            table.read_blocks(first, &mut buffer[..(table.blocks.len() - first).min(256) * BLOCK_BYTES])?;
        }
        Ok(Some(table))
    }

    pub fn shape(&self) -> Shape {
        self.solvable.shape()
    }

    pub fn summary(&self) -> Summary {
        self.summary
    }

    pub fn has_failed(&self) -> bool {
        self.failed.load(Relaxed)
    }

    /// Returns `None` on other shapes, on a position that no game can reach, and after a failed read.
    pub fn appraise(&self, board: &Board) -> Option<Appraisal> {
        if board.shape() != self.shape() || !self.is_reachable(board) {
            return None;
        }
        let (mut values, mut stored_chances) = (PerDirection::default(), PerDirection::default());
        for (direction, slide) in board.slides().present() {
            let entry = self.find(&slide.board)?;
            (values[direction], stored_chances[direction]) =
                (Some(slide.points as f32 + entry.score), Some(entry.chance));
        }
        let milestone = milestone(board);
        let chances = chances_of(milestone, board, |direction| stored_chances[direction]);
        Some(Appraisal {
            judge: Judge::Engine,
            values,
            measure: Measure::Points,
            milestone,
            chances,
            sources: Source::Table.of_all(&values),
            solve: None,
            is_rough: false,
        })
    }

    /// A position is reachable if it is an opening, or a known afterstate plus a new tile.
    fn is_reachable(&self, board: &Board) -> bool {
        let mut new_tiles = board.tiles().filter(|&(_, tile)| tile <= Tile::FOUR);
        let is_opening = board.tiles().count() == 2 && board.biggest_tile() <= Some(Tile::FOUR);
        is_opening || new_tiles.any(|(square, _)| self.find(&board.with_tile(square, None)).is_some())
    }

    fn find(&self, afterstate: &Board) -> Option<Entry> {
        if afterstate.top_exponent() > MAX_EXPONENT || self.has_failed() {
            return None;
        }
        let (layer, key) = ((afterstate.tile_sum() / 2) as u32, Keys::of(self.solvable).key_of(afterstate));
        let number = self
            .blocks
            .partition_point(|block| block.layer > layer || (block.layer == layer && block.first_key <= key))
            .checked_sub(1)?;
        let mut block = [[0; 8]; BLOCK_ENTRIES];
        if self.read_blocks(number, block.as_flattened_mut()).is_err() {
            self.failed.store(true, Relaxed);
            return None;
        }
        let place = block.binary_search_by_key(&key, |entry| words::<1>(entry)[0]).ok()?;
        let [_, value] = words(&block[place]);
        Some(Entry {
            score: (value >> CHANCE_BITS) as f32 / STEPS_PER_POINT,
            chance: (value & CHANCE_STEPS) as f32 / CHANCE_STEPS as f32,
        })
    }

    fn read_blocks(&self, first: usize, buffer: &mut [u8]) -> Result<(), TableError> {
        read_at(&self.file, buffer, block_offset(first))?;
        let mut blocks = buffer.chunks(BLOCK_BYTES).zip(&self.blocks[first..]);
        if blocks.all(|(bytes, block)| crc32fast::hash(bytes) == block.checksum) {
            Ok(())
        } else {
            Err(TableError::Damaged)
        }
    }
}

fn block_offset(number: usize) -> u64 {
    HEADER_BYTES + number as u64 * BLOCK_BYTES as u64
}

/// Reads without a shared cursor, so that threads can share the file.
#[cfg(unix)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, buffer, offset)
}

#[cfg(windows)]
fn read_at(file: &File, mut buffer: &mut [u8], mut offset: u64) -> io::Result<()> {
    while !buffer.is_empty() {
        let read = std::os::windows::fs::FileExt::seek_read(file, buffer, offset)?;
        if read == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        buffer = &mut buffer[read..];
        offset += read as u64;
    }
    Ok(())
}
