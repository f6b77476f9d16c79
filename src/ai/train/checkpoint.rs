//! Checkpoints: the whole state of training, so that it can go on as if it had never stopped.

use std::io::{self, BufReader, BufWriter, Read, Write};

use super::{Tally, Trainer};
use crate::rules::Shape;

pub const MAGIC: &[u8; 8] = b"T48CHECK";
const VERSION: u32 = 1;

/// Weights are written in blocks: a mask of those that were ever updated, then those.
const BLOCK: usize = 64;
const ENTRY_BYTES: usize = 12;

/// Passes bytes through and keeps their checksum.
struct Summed<T> {
    inner: T,
    checksum: crc32fast::Hasher,
}

impl<T> Summed<T> {
    fn new(inner: T) -> Self {
        Self { inner, checksum: crc32fast::Hasher::new() }
    }
}

impl<W: Write> Summed<W> {
    fn put(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.checksum.update(bytes);
        self.inner.write_all(bytes)
    }
}

impl<R: Read> Summed<R> {
    fn fill(&mut self, bytes: &mut [u8]) -> io::Result<()> {
        self.inner.read_exact(bytes).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => invalid("the checkpoint is cut short"),
            _ => error,
        })?;
        self.checksum.update(bytes);
        Ok(())
    }

    fn take<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        let mut bytes = [0; N];
        self.fill(&mut bytes).map(|()| bytes)
    }
}

fn invalid(cause: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.into())
}

impl Trainer {
    pub fn write_checkpoint(&self, out: impl Write) -> io::Result<()> {
        let mut out = Summed::new(BufWriter::with_capacity(1 << 20, out));
        out.put(MAGIC)?;
        out.put(&VERSION.to_le_bytes())?;
        out.put(&[self.shape().columns() as u8])?;
        out.put(&self.tally.games.to_le_bytes())?;
        out.put(&self.tally.moves.to_le_bytes())?;
        let mut entries = Vec::new();
        for (values, coherence) in self.learner.values.chunks(BLOCK).zip(self.learner.coherence.chunks(BLOCK)) {
            let mut mask = 0u64;
            entries.clear();
            for (place, (value, coherence)) in values.iter().zip(coherence).enumerate() {
                if *coherence != 0 {
                    mask |= 1 << place;
                    entries.extend(value.to_le_bytes());
                    entries.extend(coherence.to_le_bytes());
                }
            }
            out.put(&mask.to_le_bytes())?;
            out.put(&entries)?;
        }
        out.inner.write_all(&out.checksum.finalize().to_le_bytes())?;
        out.inner.flush()
    }

    pub fn read_checkpoint(input: impl Read) -> io::Result<Self> {
        let mut input = Summed::new(BufReader::with_capacity(1 << 20, input));
        if input.take()? != *MAGIC {
            return Err(invalid("it is not a twenty48 checkpoint"));
        }
        let version = u32::from_le_bytes(input.take()?);
        if version != VERSION {
            return Err(invalid(format!("it has format version {version}, and this program reads version {VERSION}")));
        }
        let [side] = input.take()?;
        let mut trainer = Self::new(
            Shape::from_side(side.into())
                .ok_or_else(|| invalid(format!("{side}×{side} boards aren't supported; sizes are 3 to 6")))?,
        )?;
        trainer.tally = Tally { games: u64::from_le_bytes(input.take()?), moves: u64::from_le_bytes(input.take()?) };
        let learner = &mut trainer.learner;
        let mut buffer = [[0; ENTRY_BYTES]; BLOCK];
        for (values, coherence) in learner.values.chunks_mut(BLOCK).zip(learner.coherence.chunks_mut(BLOCK)) {
            let mask = u64::from_le_bytes(input.take()?);
            let entries = &mut buffer[..mask.count_ones() as usize];
            input.fill(entries.as_flattened_mut())?;
            let slots = values.iter_mut().zip(coherence).enumerate().filter(|(place, _)| mask >> place & 1 == 1);
            for ((_, (value, coherence)), &mut [a, b, c, d, ref rest @ ..]) in slots.zip(entries) {
                (*value, *coherence) = (u32::from_le_bytes([a, b, c, d]), u64::from_le_bytes(*rest));
            }
        }
        let expected = input.checksum.clone().finalize();
        if u32::from_le_bytes(input.take()?) != expected {
            return Err(invalid("the checkpoint is damaged: its checksum is wrong"));
        }
        Ok(trainer)
    }
}
