//! Only one window at a time may write the saved games. The system frees the lock of one that dies.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use same_file::Handle;

use crate::folders::{Folders, LOCK_NAME};

/// Clones share the lock, which is held until the last of them is dropped.
#[derive(Clone)]
pub struct Lock {
    folder: PathBuf,
    held: Arc<Mutex<Option<Held>>>,
}

struct Held(Handle);

impl Drop for Held {
    /// Closing the file is not enough, since a program that another thread is just starting shares it for a moment.
    fn drop(&mut self) {
        _ = self.0.as_file().unlock();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// We had the lock already.
    Kept,
    Taken,
    /// Another window has it.
    Refused,
}

impl Lock {
    pub fn new(folders: &Folders) -> Self {
        Self { folder: folders.data.clone(), held: Arc::default() }
    }

    /// A lock on a file that has since been removed guards nothing.
    pub fn is_held(&self) -> bool {
        self.held()
            .as_ref()
            .is_some_and(|held| Handle::from_path(self.folder.join(LOCK_NAME)).is_ok_and(|now| now == held.0))
    }

    pub fn try_acquire(&self) -> io::Result<Hold> {
        if self.is_held() {
            return Ok(Hold::Kept);
        }
        *self.held() = None;
        let file = self.open()?;
        // Where the file system has no locks, saving matters more than guarding.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Ok(Hold::Refused);
        }
        *self.held() = Some(Held(Handle::from_file(file)?));
        Ok(Hold::Taken)
    }

    /// Sleeps until the other window has closed.
    pub fn wait(&self) -> io::Result<()> {
        while !self.is_held() {
            let file = self.open()?;
            file.lock()?;
            *self.held() = Some(Held(Handle::from_file(file)?));
            // The folder may have been removed meanwhile, and another window have locked a new one.
            if self.try_acquire()? != Hold::Refused {
                break;
            }
        }
        Ok(())
    }

    fn held(&self) -> MutexGuard<'_, Option<Held>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn open(&self) -> io::Result<File> {
        let path = self.folder.join(LOCK_NAME);
        fs::create_dir_all(&self.folder)?;
        File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(&path)
            .or_else(|error| File::open(&path).map_err(|_| error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_lock_is_free_although_a_copy_of_its_file_is_still_open() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] = [(); 2].map(|()| Lock::new(&Folders::within(folder.path())));
        assert_eq!([&first, &second].map(|lock| lock.try_acquire().unwrap()), [Hold::Taken, Hold::Refused]);
        let _copy = first.held().as_ref().unwrap().0.as_file().try_clone().unwrap();
        drop(first);
        assert_eq!(second.try_acquire().unwrap(), Hold::Taken);
    }
}
