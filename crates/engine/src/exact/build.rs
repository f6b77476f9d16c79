//! Builds the table file. Nothing has the table's name until it is whole.

use std::fs::{self, File, TryLockError};
use std::io;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use support::{Cancel, atomic, memory};

use super::Solvable;
use super::solver::{Report, Summary, solve};
use super::table::{Table, TableError, TableWriter};

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    #[error("the solve was cancelled")]
    Cancelled,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Solves a board into `path`. If another process is doing the same, this one waits for its turn.
pub fn build(
    solvable: Solvable,
    path: &Path,
    cancel: &Cancel,
    mut progress: impl FnMut(f32),
) -> Result<Summary, BuildError> {
    build_watched(solvable, path, cancel, &mut |report| {
        if let Report::Progress(share) = *report {
            progress(share);
        }
    })
}

/// It isn't generic, or the whole solver would be compiled in its caller's crate, which is optimised for size.
pub(super) fn build_watched(
    solvable: Solvable,
    path: &Path,
    cancel: &Cancel,
    watch: &mut dyn FnMut(&Report),
) -> Result<Summary, BuildError> {
    memory::ensure_room(solvable.peak_bytes())?;
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let _lock = wait_for_lock(path, cancel)?;
    if let Some(folder) = path.parent() {
        atomic::remove_leftovers(folder);
    }
    let built = atomic::write_with(path, |file| write_table(solvable, file, cancel, watch));
    memory::give_back();
    built
}

/// The table at `path`, which is solved first unless a sound one is there. `None` if that is cancelled.
pub fn open_or_solve(
    solvable: Solvable,
    path: &Path,
    cancel: &Cancel,
    progress: impl FnMut(f32),
) -> Result<Option<Table>, TableError> {
    let opened = Table::open(path);
    // A later release's table is not ours to replace.
    if matches!(opened, Ok(Some(_)) | Err(TableError::Version(_))) {
        return opened;
    }
    match build(solvable, path, cancel, progress) {
        Ok(_) => Table::open(path),
        Err(BuildError::Cancelled) => Ok(None),
        Err(BuildError::Io(cause)) => Err(cause.into()),
    }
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

fn write_table(
    solvable: Solvable,
    file: &mut File,
    cancel: &Cancel,
    mut watch: impl FnMut(&Report),
) -> Result<Summary, BuildError> {
    let mut writer = TableWriter::new(solvable, file)?;
    let solved = solve(solvable, |report| {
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
