//! The copies that a sync program leaves where two computers have changed one file. Each program names them its own way.

use std::fs;
use std::path::{Path, PathBuf};

use crate::file::disk::Stamp;
use crate::model::Slot;

/// Why a file was set aside. Its name ends with this and a time.
#[derive(Clone, Copy)]
pub(super) enum Label {
    Damaged,
    Orphaned,
    Merged,
}

impl Label {
    const ALL: [Self; 3] = [Self::Damaged, Self::Orphaned, Self::Merged];

    const fn mark(self) -> &'static str {
        match self {
            Self::Damaged => ".damaged-",
            Self::Orphaned => ".orphaned-",
            Self::Merged => ".merged-",
        }
    }

    /// The suffix has the file's own time, so that each file is set aside only once.
    pub(super) fn suffix(self, stamp: Stamp) -> String {
        format!("{}{}", self.mark(), stamp.modified_micros)
    }
}

/// Finds the files whose names begin with the slot's, other than our own. Only their text can tell if they are copies.
pub(super) fn find(folder: &Path, slot: Slot) -> Vec<(PathBuf, Stamp)> {
    let name = slot.name();
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let candidates = entries.filter(|entry| {
        let file = entry.file_name().to_string_lossy().into_owned();
        file.starts_with(&name) && !is_ours(&file) && entry.path().is_file()
    });
    let mut copies: Vec<_> = candidates.filter_map(|entry| Some((entry.path(), Stamp::at(&entry.path())?))).collect();
    copies.sort();
    copies
}

fn is_ours(file: &str) -> bool {
    let is_version = |part: &str| part.strip_prefix('v').is_some_and(|number| number.parse::<u32>().is_ok());
    let save = file.strip_suffix(".good").unwrap_or(file);
    Slot::all().any(|slot| save == slot.file_name() || file == slot.journal_name())
        || Label::ALL.into_iter().any(|label| file.contains(label.mark()))
        || file.rsplit('.').next().is_some_and(|ending| is_version(ending) || ending == "tmp")
}
