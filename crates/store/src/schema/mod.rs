//! How each file is laid out in each version, and the way from its text to the model and back.

mod game;
mod save;
pub(crate) mod v1;

use std::sync::Arc;

pub(crate) use self::game::StoredGame;
pub(crate) use self::save::{FileId, StoredBackup, StoredSave};
use crate::file::Fault;
use crate::file::document::{self, Format};
use crate::model::{Contents, SavedGame, Slot};

const GAME_FORMAT: Format = "twenty48 game";

/// What one of a slot's files holds.
pub(crate) struct Parsed {
    pub contents: Contents,
    pub version: u32,
    pub id: FileId,
    /// The files that it has taken in.
    pub replaces: Vec<FileId>,
}

pub(crate) fn game_text(saved: &SavedGame) -> String {
    document::wrap(GAME_FORMAT, StoredGame::of(saved))
}

pub(crate) fn parse_game(text: &str) -> Result<SavedGame, Fault> {
    match document::version_of(text, GAME_FORMAT)? {
        1 => document::contents::<v1::Game>(text)?.migrate().check(),
        _ => document::contents::<StoredGame>(text)?.check(),
    }
}

pub(crate) fn format_of(slot: Slot) -> Format {
    match slot {
        Slot::Game(..) => "twenty48 save",
        Slot::Practice => "twenty48 practice",
        Slot::Settings => "twenty48 settings",
        Slot::Learning => "twenty48 learning",
    }
}

pub(crate) fn id_of(text: &str) -> FileId {
    crc32fast::hash(text.as_bytes()).into()
}

pub(crate) fn slot_text(slot: Slot, contents: &Contents, replaces: Vec<FileId>) -> String {
    match contents {
        Contents::Save(save) => document::wrap(format_of(slot), StoredSave { replaces, ..StoredSave::of(save) }),
        Contents::Settings(settings) => document::wrap(format_of(slot), settings),
        Contents::Learning(learning) => document::wrap(format_of(slot), &**learning),
    }
}

pub(crate) fn parse_slot(slot: Slot, text: &str) -> Result<Parsed, Fault> {
    let version = document::version_of(text, format_of(slot))?;
    let plain = |contents| Ok(Parsed { contents, version, id: id_of(text), replaces: Vec::new() });
    let stored: StoredSave = match (slot, version) {
        (Slot::Settings, 1) => return plain(Contents::Settings(document::contents::<v1::Settings>(text)?.migrate())),
        (Slot::Settings, _) => return plain(Contents::Settings(document::contents(text)?)),
        (Slot::Learning, _) => return plain(Contents::Learning(Arc::new(document::contents(text)?))),
        (Slot::Practice, 1) => v1::Save::of_practice(document::contents(text)?).migrate(),
        (Slot::Game(..), 1) => document::contents::<v1::Save>(text)?.migrate(),
        (Slot::Practice | Slot::Game(..), _) => document::contents(text)?,
    };
    let id = stored.edition.unwrap_or_else(|| id_of(text));
    let replaces = stored.replaces.iter().copied().chain(stored.follows).collect();
    Ok(Parsed { contents: Contents::Save(Box::new(stored.check(slot)?)), version, id, replaces })
}
