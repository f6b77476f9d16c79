//! Only one window at a time may write the saved games. The system frees the lock of one that dies.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use super::Folders;

/// Clones share the lock, which is held until the last of them is dropped.
#[derive(Clone)]
pub struct Lock {
    folder: PathBuf,
    held: Arc<OnceLock<File>>,
}

impl Lock {
    pub fn new(folders: &Folders) -> Self {
        Self { folder: folders.data.clone(), held: Arc::default() }
    }

    /// Whether we hold the lock now; `false` if another window does.
    pub fn try_acquire(&self) -> io::Result<bool> {
        if self.held.get().is_none() {
            let file = self.open()?;
            // Where the file system has no locks, saving matters more than guarding.
            if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return Ok(false);
            }
            self.held.get_or_init(|| file);
        }
        Ok(true)
    }

    /// Sleeps until the other window has closed.
    pub fn wait(&self) -> io::Result<()> {
        let file = self.open()?;
        file.lock()?;
        self.held.get_or_init(|| file);
        Ok(())
    }

    fn open(&self) -> io::Result<File> {
        let path = self.folder.join("lock");
        fs::create_dir_all(&self.folder)?;
        File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(&path)
            .or_else(|error| File::open(&path).map_err(|_| error))
    }
}
