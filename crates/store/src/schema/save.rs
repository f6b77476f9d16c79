//! A save and a backup as files hold them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::game::StoredGame;
use crate::file::Fault;
use crate::file::document::is_default;
use crate::model::{Learning, Records, Save, SavedGame, Settings, Slot};

/// Tells one writing of a file from every other: its text's CRC-32, or the `edition` that version 2 drew.
pub(crate) type FileId = u64;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct StoredSave {
    /// Only version 2 has an `edition`, and `follows`, which names the one file that it replaced.
    #[serde(default, skip_serializing)]
    pub edition: Option<FileId>,
    #[serde(default, skip_serializing)]
    pub follows: Option<FileId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub replaces: Vec<FileId>,
    pub records: Records,
    pub game: Option<StoredGame>,
}

impl StoredSave {
    pub(crate) fn of(save: &Save) -> Self {
        let game = save.game.as_ref().map(StoredGame::of);
        Self { records: save.records.clone(), game, ..Self::default() }
    }

    pub(crate) fn check(self, slot: Slot) -> Result<Save, Fault> {
        let game = self.game.map(StoredGame::check).transpose()?;
        let belongs = |saved: &SavedGame| match slot {
            Slot::Game(shape, mode) => (saved.game.shape(), saved.mode()) == (shape, mode),
            _ => Slot::of(saved) == Some(slot),
        };
        if game.iter().all(belongs) { Ok(Save { records: self.records, game }) } else { Err(Fault::Misplaced) }
    }
}

#[derive(Deserialize)]
pub(crate) struct StoredBackup {
    pub date: i64,
    pub settings: Settings,
    /// The saves go by the names of their slots.
    pub saves: BTreeMap<String, StoredSave>,
    pub learning: Learning,
    /// The past games that don't stand on lines of their own, and so were not read one at a time.
    pub history: Vec<StoredGame>,
}
