//! Importing a game or a position, and exporting a game as our own RON or as a 2048Verse replay.

use std::io;
use std::path::Path;

use super::disk::{MIB, read_limited};
use super::document;
use super::{Fault, GameId, GameKind, SavedGame};
use crate::atomic;
use crate::formats::input::{self, InputError};
use crate::formats::verse::{self, StartsFromPosition};
use crate::rules::Board;

/// Room for about ten million moves.
pub const MAX_BYTES: u64 = 64 * MIB;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Ron,
    Verse,
}

/// What someone pasted, dropped or named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Position(Board),
    Game(Box<SavedGame>),
}

impl Input {
    fn into_game(self) -> Result<SavedGame, GameFileError> {
        match self {
            Self::Game(saved) => Ok(*saved),
            Self::Position(_) => Err(GameFileError::Position),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum GameFileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is a position, not a game; `twenty48 analyse` reads those")]
    Position,
    #[error("it is larger than the limit of {} MiB", MAX_BYTES / MIB)]
    TooLarge,
    #[error(transparent)]
    File(#[from] Fault),
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Unwritable(#[from] StartsFromPosition),
    #[error("its name must end in .ron or .vrs, to say which format to write")]
    Extension,
}

impl Format {
    pub fn of_path(path: &Path) -> Result<Self, GameFileError> {
        match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
            Some("ron") => Ok(Self::Ron),
            Some("vrs" | "txt") => Ok(Self::Verse),
            _ => Err(GameFileError::Extension),
        }
    }

    pub const fn extension(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Verse => "vrs",
        }
    }

    pub fn write(self, saved: &SavedGame) -> Result<String, GameFileError> {
        Ok(match self {
            Self::Ron => document::to_text(saved),
            Self::Verse => verse::write(&saved.game)?,
        })
    }
}

pub fn read(path: &Path) -> Result<SavedGame, GameFileError> {
    open_any(path)?.into_game()
}

pub fn open_any(path: &Path) -> Result<Input, GameFileError> {
    read_any(&read_limited(path, MAX_BYTES)?)
}

pub fn write(path: &Path, saved: &SavedGame) -> Result<(), GameFileError> {
    let text = Format::of_path(path)?.write(saved)?;
    let is_vrs = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(Format::Verse.extension()));
    Ok(atomic::write(path, &if is_vrs { verse::to_latin1(&text) } else { text.into_bytes() })?)
}

#[cfg(any(test, fuzzing))]
pub fn parse(bytes: &[u8]) -> Result<SavedGame, GameFileError> {
    read_any(bytes)?.into_game()
}

pub fn read_any(bytes: &[u8]) -> Result<Input, GameFileError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(GameFileError::TooLarge);
    }
    let saved = match input::read(bytes)? {
        input::Input::Position(board) => return Ok(Input::Position(board)),
        input::Input::Game(game) => SavedGame::new(game, 0, GameKind::Imported),
        input::Input::Ron(text) => document::from_text(&text)?,
    };
    let id = GameId::of_moves(&saved.game);
    Ok(Input::Game(Box::new(SavedGame {
        id,
        date: saved.date,
        ..SavedGame::new(saved.game, saved.seed, GameKind::Imported)
    })))
}
