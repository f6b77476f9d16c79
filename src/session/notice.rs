//! What the player must be told, as values. The window finds the words.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use engine::Forfeit;
use engine::exact::TableError;
use rules::Shape;
use store::game_file::GameFileError;
use store::{AgentName, Fault, SaveFailure, Slot, Trouble};

#[derive(Clone, Debug)]
pub enum Notice {
    Failed(Failure),
    Exported(PathBuf),
    /// This many of the files that were imported together gave no game.
    NotImported(usize),
    /// What was to be imported had no files in it.
    NoGames,
    /// A position has been kept under this name.
    Kept(String),
    Imported {
        games: usize,
    },
    /// `files` and `past_games` couldn't be read, and are not in the backup.
    BackedUp {
        path: PathBuf,
        files: Vec<Slot>,
        past_games: usize,
    },
    /// A backup has been restored. What was there before is now backed up at this path.
    Restored(PathBuf),
    SaveTrouble(Slot, Trouble),
    /// A save that couldn't be opened can be now, and has been merged with what was played meanwhile.
    SaveReadable(Slot),
    SavingFails(SaveFailure),
    /// Some work in the background ended in a panic.
    WorkerFailed,
    /// Help that needed no question has taken a game out of the records.
    NowAssisted,
    /// Help was asked for in practice or an exercise, on the position of a game that allows none.
    NoHelp,
    /// The game that is opened met a share of 4s that our chances don't assume.
    OtherRules {
        four_share: f64,
    },
    /// Autoplay has stopped, and the game can go on.
    Forfeited(AgentName, Forfeit),
}

impl Notice {
    pub fn is_warning(&self) -> bool {
        match self {
            Self::Failed(_) | Self::NotImported(_) | Self::WorkerFailed => true,
            Self::SaveTrouble(..) | Self::SavingFails(_) | Self::Forfeited(..) | Self::OtherRules { .. } => true,
            Self::BackedUp { files, past_games, .. } => !files.is_empty() || *past_games > 0,
            Self::Exported(_) | Self::NoGames | Self::Kept(_) | Self::Imported { .. } => false,
            Self::Restored(_) | Self::SaveReadable(_) | Self::NowAssisted | Self::NoHelp => false,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub attempt: Attempt,
    pub cause: Arc<Cause>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    ListHistory,
    OpenGame,
    OpenKept,
    DeleteGame,
    Claim,
    ImportFile(PathBuf),
    Paste,
    Export(PathBuf),
    BackUp(PathBuf),
    ReadBackup(PathBuf),
    RestoreHistory,
    Solve(Shape),
}

impl Attempt {
    pub fn failed(self, cause: impl Into<Cause>) -> Failure {
        Failure { attempt: self, cause: Arc::new(cause.into()) }
    }
}

#[derive(Debug)]
pub enum Cause {
    Io(io::Error),
    File(Fault),
    GameFile(GameFileError),
    Table(TableError),
}

formats::wraps!(Cause: Io(io::Error), File(Fault), GameFile(GameFileError), Table(TableError));
