//! Checkpoints: the whole state of training, so that it can go on as if it had never stopped.

use std::io::{self, BufReader, BufWriter, Read, Write};

use engine::network::{Experience, Header, Predicts};
use engine::position::set_bits;
use rules::{Board, Shape};

use crate::hidden::{CHECKPOINT_VERSION as LATEST, HiddenTrainer};
use crate::{Recipe, Trainer, Training, boxed};

pub const MAGIC: &[u8; 8] = b"T48CHECK";

/// A network of tuples has this version, and the next is for one with a hidden layer.
const VERSION: u32 = 2;

/// Weights are written in blocks: a mask of those that were ever updated, then those.
const BLOCK: usize = 64;

/// Passes bytes through and keeps their checksum.
pub(crate) struct Summed<T> {
    inner: T,
    checksum: crc32fast::Hasher,
}

impl<T> Summed<T> {
    pub(crate) fn new(inner: T) -> Self {
        Self { inner, checksum: crc32fast::Hasher::new() }
    }
}

impl<W: Write> Summed<BufWriter<W>> {
    pub(crate) fn begin(out: W, version: u32) -> io::Result<Self> {
        let mut out = Self::new(BufWriter::with_capacity(1 << 20, out));
        out.put(&[&MAGIC[..], &version.to_le_bytes()].concat()).map(|()| out)
    }

    pub(crate) fn put(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.checksum.update(bytes);
        self.inner.write_all(bytes)
    }

    /// Lets `put` write each weight whose mark isn't zero, given its index.
    pub(crate) fn put_sparse<T: Copy + Default + PartialEq>(
        &mut self,
        marks: &[T],
        put: impl Fn(usize, T, &mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        for (first, marks) in (0..).step_by(BLOCK).zip(marks.chunks(BLOCK)) {
            let mask = marks.iter().rfold(0, |mask, &mark| mask << 1 | u64::from(mark != T::default()));
            self.put(&mask.to_le_bytes())?;
            set_bits(mask).try_for_each(|place| put(first + place as usize, marks[place as usize], self))?;
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.inner.write_all(&self.checksum.finalize().to_le_bytes())?;
        self.inner.flush()
    }
}

impl<R: Read> Read for Summed<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.inner.read(bytes).inspect(|&length| self.checksum.update(&bytes[..length]))
    }
}

impl<R: Read> Summed<R> {
    pub(crate) fn fill(&mut self, bytes: &mut [u8]) -> io::Result<()> {
        self.read_exact(bytes).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => invalid("the checkpoint is cut short"),
            _ => error,
        })
    }

    pub(crate) fn array<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        let mut bytes = [0; N];
        self.fill(&mut bytes).map(|()| bytes)
    }

    /// Reads what [`Summed::put_sparse`] wrote.
    pub(crate) fn fill_sparse<T>(
        &mut self,
        marks: &mut [T],
        mut fill: impl FnMut(usize, &mut T, &mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        for (first, marks) in (0..).step_by(BLOCK).zip(marks.chunks_mut(BLOCK)) {
            let mask = u64::from_le_bytes(self.array()?);
            let mut updated = marks.iter_mut().enumerate().filter(|(place, _)| mask >> place & 1 == 1);
            updated.try_for_each(|(place, mark)| fill(first + place, mark, self))?;
        }
        Ok(())
    }
}

pub(crate) fn invalid(cause: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.into())
}

pub fn read_checkpoint(input: impl Read) -> io::Result<Box<dyn Training>> {
    let mut input = Summed::new(BufReader::with_capacity(1 << 20, input));
    if input.array()? != *MAGIC {
        return Err(invalid("it is not a twenty48 checkpoint"));
    }
    let training = match u32::from_le_bytes(input.array()?) {
        version @ 1..=VERSION => boxed(Trainer::read_state(&mut input, version)?),
        LATEST => boxed(HiddenTrainer::read_checkpoint(&mut input)?),
        version => {
            return Err(invalid(format!(
                "it has format version {version}, and this program reads up to version {LATEST}"
            )));
        }
    };
    let expected = input.checksum.clone().finalize();
    if u32::from_le_bytes(input.array()?) != expected {
        return Err(invalid("the checkpoint is damaged: its checksum is wrong"));
    }
    Ok(training)
}

impl Trainer {
    pub(crate) fn write_state(&self, out: impl Write) -> io::Result<()> {
        let mut out = Summed::begin(out, VERSION)?;
        out.put(&self.header().to_bytes())?;
        out.put(&(self.starts.boards().count() as u32).to_le_bytes())?;
        self.starts.boards().try_for_each(|board| out.put(board.exponents()))?;
        let values = &self.learner.values[..];
        out.put_sparse(&self.learner.coherence, |index, coherence, out| {
            out.put(&(u128::from(coherence) << 32 | u128::from(values[index])).to_le_bytes()[..12])
        })?;
        out.finish()
    }

    pub(crate) fn read_state(input: &mut Summed<impl Read>, version: u32) -> io::Result<Self> {
        let damaged = || invalid("the checkpoint's header is damaged or cut short");
        let header = if version == 1 { read_version_1_header(input) } else { Header::read(input) };
        let mut trainer = Self::untrained(header.ok_or_else(damaged)?)?;
        let starts = if version == 1 { 0 } else { u32::from_le_bytes(input.array()?) };
        for _ in 0..starts {
            let mut exponents = vec![0; trainer.recipe.shape.square_count()];
            input.fill(&mut exponents)?;
            trainer.starts.keep(Board::from_exponents(trainer.recipe.shape, &exponents).map_err(|_| damaged())?);
        }
        let values = &mut trainer.learner.values[..];
        input.fill_sparse(&mut trainer.learner.coherence, |index, coherence, input| {
            let [a, b, c, d, rest @ ..] = input.array::<12>()?;
            (values[index], *coherence) = (u32::from_le_bytes([a, b, c, d]), u64::from_le_bytes(rest));
            Ok(())
        })?;
        Ok(trainer)
    }
}

fn read_version_1_header(input: &mut Summed<impl Read>) -> Option<Header> {
    let [side] = input.array().ok()?;
    let layout = Recipe::find(Shape::from_side(side.into())?, Predicts::Points)?.layout();
    Some(Header { layout, predicts: Predicts::Points, experience: Experience::read(input)? })
}
