//! A network that is part of the program.

use std::sync::OnceLock;

use super::{Network, WeightsError};

pub struct BuiltInNetwork<N = Network> {
    file: &'static [u8],
    read: fn(&[u8]) -> Result<N, WeightsError>,
    loaded: OnceLock<Result<N, WeightsError>>,
}

impl<N> BuiltInNetwork<N> {
    pub(crate) const fn new(file: &'static [u8], read: fn(&[u8]) -> Result<N, WeightsError>) -> Self {
        Self { file, read, loaded: OnceLock::new() }
    }

    /// Unpacks it at its first use, which takes a tenth of a second: keep that off the UI thread.
    pub fn load(&self) -> Result<&N, &WeightsError> {
        self.loaded.get_or_init(|| (self.read)(self.file)).as_ref()
    }

    pub fn get(&self) -> &N {
        self.load().expect("the built-in networks are tested to load, and `prepare` reports a lack of memory")
    }

    /// The file's own, which tells these weights from any others.
    pub fn checksum(&self) -> u32 {
        self.file.last_chunk().copied().map_or(0, u32::from_le_bytes)
    }
}
