//! What a view can have asked in a dialog.

use std::path::PathBuf;

use rules::{Mode, Shape};
use store::game_file::Format;
use store::{KeptId, SavedGame, Summary};

use super::keys::{Action, Press};

/// What a file is being chosen for.
#[derive(Clone)]
pub enum FileAction {
    Import,
    ImportFolder,
    Export(Box<SavedGame>, Format),
    BackUp,
    Restore,
    /// A backup, before a window that can't save closes.
    SaveElsewhere,
}

#[derive(Clone)]
pub enum Prompt {
    ResetRecords(Shape, Mode),
    DeleteGame(Summary),
    /// With the name that is being typed for the analysis.
    Keep(String),
    /// A kept position, with its name.
    Discard(KeptId, String),
    Export(Box<SavedGame>),
    Replace(Box<SavedGame>, PathBuf),
    /// With the key that has been pressed for it.
    Rebind(Action, Option<Press>),
    /// Stands in for the system's dialog where there is none.
    Path(FileAction, String),
}
