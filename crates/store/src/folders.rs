//! Where everything is kept.

use std::path::{Path, PathBuf};

use rules::Shape;
use support::atomic;

use crate::file::Fault;
use crate::model::Slot;

pub(crate) const LOCK_NAME: &str = "lock";

#[derive(Clone, Debug)]
pub struct Folders {
    pub data: PathBuf,
    /// The folder for what can be computed again.
    pub cache: PathBuf,
}

impl Folders {
    /// `None` if the system names no home folder.
    pub fn of_system() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "twenty48")?;
        Some(Self { data: folders.data_dir().to_owned(), cache: folders.cache_dir().to_owned() })
    }

    pub fn within(folder: &Path) -> Self {
        Self { data: folder.to_owned(), cache: folder.join("cache") }
    }

    pub fn history(&self) -> PathBuf {
        self.data.join("history")
    }

    /// Refuses a path, however it is written or linked, at which an export would replace a save or a past game.
    pub fn check_not_own(&self, path: &Path) -> Result<(), Fault> {
        let is_own = |path: &Path| {
            let is_in = |folder: &Path| same_file::is_same_file(atomic::folder_of(path), folder).unwrap_or(false);
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let is_of = |slot: Slot| name.starts_with(&slot.file_name()) || name.starts_with(&slot.journal_name());
            (is_in(&self.data) && (name == LOCK_NAME || Slot::all().any(is_of)))
                || (is_in(&self.history()) && path.exists())
        };
        if is_own(path) || is_own(&atomic::follow_links(path)?) { Err(Fault::OwnFile) } else { Ok(()) }
    }

    pub fn exact_table(&self, shape: Shape) -> PathBuf {
        self.cache.join(format!("exact-{}.table", shape.key()))
    }
}
