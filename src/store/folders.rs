//! Where everything is kept.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Folders {
    pub data: PathBuf,
    /// For what can be computed again.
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

    pub fn exact_table(&self) -> PathBuf {
        self.cache.join("exact-3x3.table")
    }
}
