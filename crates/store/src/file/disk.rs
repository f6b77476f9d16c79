//! Reading with a size limit, and telling whether a file is still as we left it.

use std::ffi::OsString;
use std::fs::{self, File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};
use support::atomic;

use super::Fault;

pub(crate) const MIB: u64 = 1 << 20;

/// The limit for our own saves: some 150 million moves.
pub(crate) const MAX_SAVE_BYTES: u64 = 1024 * MIB;

/// Refuses a file above `limit` bytes unread. A pipe has no length to check, and is cut off just past it.
pub(crate) fn open_limited(path: &Path, limit: u64) -> Result<impl Read + use<>, Fault> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder").into());
    }
    if metadata.len() > limit {
        return Err(Fault::TooLarge { mib: limit / MIB });
    }
    Ok(atomic::patiently(|| File::open(path))?.take(limit + 1))
}

pub fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    open_limited(path, limit)?.read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(Fault::TooLarge { mib: limit / MIB }) } else { Ok(bytes) }
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(path);
    name.push(suffix);
    name.into()
}

pub(crate) fn ignore_missing(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// A file's time and size, which change whenever the file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub modified_micros: u64,
    bytes: u64,
}

impl Stamp {
    /// `None` if there is no such file.
    pub(crate) fn at(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().map(|metadata| Self::of(&metadata))
    }

    pub(crate) fn of(metadata: &Metadata) -> Self {
        let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Self { modified_micros: modified.unwrap_or_default().as_micros() as u64, bytes: metadata.len() }
    }
}
