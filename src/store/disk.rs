//! Reading with a size limit, and writing so that a crash leaves either the old file or the new.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub const MIB: u64 = 1 << 20;

/// The limit for our own saves and backups: some 150 million moves.
pub const MAX_SAVE_BYTES: u64 = 1024 * MIB;

/// Reads a whole file, but refuses one above `limit` bytes unread.
pub fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let too_large =
        || io::Error::new(io::ErrorKind::FileTooLarge, format!("it is larger than the limit of {} MiB", limit / MIB));
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder"));
    }
    if metadata.len() > limit {
        return Err(too_large());
    }
    // A pipe has no length to check beforehand.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(path);
    name.push(suffix);
    name.into()
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_atomically_with(path, |file| file.write_all(bytes))
}

/// Lets `fill` write a temporary file, which takes `path`'s place only once it is whole and on disk.
pub fn write_atomically_with(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let temporary = with_suffix(path, ".tmp");
    let written = File::create(&temporary)
        .and_then(|mut file| fill(&mut file).and_then(|()| file.sync_all()))
        .and_then(|()| fs::rename(&temporary, path));
    if written.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(&temporary);
    }
    written
}

pub fn good_copy_of(path: &Path) -> PathBuf {
    with_suffix(path, ".good")
}

/// Replaces a file, and keeps what it held as its last good copy.
pub fn replace_keeping_copy(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let good = good_copy_of(path);
    if !path.exists() {
        write_atomically(path, bytes)?;
        return write_atomically(&good, bytes);
    }
    write_atomically_with(path, |file| {
        file.write_all(bytes)?;
        file.sync_all()?;
        // A link costs no space, and the file never goes missing for a reader such as `status`.
        ignore_missing(fs::remove_file(&good))?;
        fs::hard_link(path, &good).or_else(|_| fs::copy(path, &good).map(drop))
    })
}

pub fn ignore_missing(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
