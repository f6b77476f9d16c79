//! Builds and removes the table file. Nothing has the table's name until it is whole.

use std::fs::{self, File, TryLockError};
use std::io;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use super::solver::{Report, Summary, solve};
use super::table::TableWriter;
use crate::cancel::Cancel;

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    #[error("the solve was cancelled")]
    Cancelled,
    #[error("the table can't be written: {0}")]
    Io(#[from] io::Error),
}

/// Solves 3×3 into `path`. If another process is doing the same, this one waits for its turn.
pub fn build(path: &Path, cancel: &Cancel, mut progress: impl FnMut(f32)) -> Result<Summary, BuildError> {
    build_watched(path, cancel, |report| {
        if let Report::Progress(share) = *report {
            progress(share);
        }
    })
}

pub(super) fn build_watched(path: &Path, cancel: &Cancel, watch: impl FnMut(&Report)) -> Result<Summary, BuildError> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let _lock = wait_for_lock(path, cancel)?;
    let partial = path.with_extension("partial");
    let built =
        write_table(&partial, cancel, watch).and_then(|summary| Ok(fs::rename(&partial, path).map(|()| summary)?));
    if built.is_err() {
        // The first error is the one to report, and the next solve overwrites a leftover anyway.
        let _ = fs::remove_file(&partial);
    }
    built
}

fn wait_for_lock(path: &Path, cancel: &Cancel) -> Result<File, BuildError> {
    let lock = File::options().create(true).truncate(false).write(true).open(path.with_extension("lock"))?;
    loop {
        match lock.try_lock() {
            Ok(()) => return Ok(lock),
            Err(TryLockError::Error(error)) => return Err(error.into()),
            Err(TryLockError::WouldBlock) if cancel.is_cancelled() => return Err(BuildError::Cancelled),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(100)),
        }
    }
}

fn write_table(path: &Path, cancel: &Cancel, mut watch: impl FnMut(&Report)) -> Result<Summary, BuildError> {
    let mut writer = TableWriter::create(path)?;
    let solved = solve(|report| {
        watch(&report);
        if let Report::Layer { number, afterstates, worths } = report
            && let Err(error) = writer.add_layer(number, afterstates, worths)
        {
            return ControlFlow::Break(error.into());
        }
        if cancel.is_cancelled() { ControlFlow::Break(BuildError::Cancelled) } else { ControlFlow::Continue(()) }
    });
    match solved {
        ControlFlow::Break(error) => Err(error),
        ControlFlow::Continue(summary) => Ok(writer.finish(summary).map(|()| summary)?),
    }
}

/// Deletes the table, and what a killed solve may have left of one.
pub fn remove(path: &Path) -> io::Result<()> {
    [path.to_owned(), path.with_extension("partial")].iter().try_for_each(|path| match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other,
    })
}
