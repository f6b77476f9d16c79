//! Importing and exporting single games, as our own RON or as a 2048Verse replay.

use std::io;
use std::path::Path;

use super::disk::{MIB, read_limited, write_atomically};
use super::document::{self, DocumentError};
use super::{GameId, GameKind, SavedGame};
use crate::formats::decode_text;
use crate::formats::verse::{self, StartsFromPosition, VerseError};

/// Room for about ten million moves.
pub const MAX_BYTES: u64 = 64 * MIB;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Ron,
    Verse,
}

#[derive(Debug, thiserror::Error)]
pub enum GameFileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is empty")]
    Empty,
    #[error("it is larger than the limit of {} MiB", MAX_BYTES / MIB)]
    TooLarge,
    #[error(transparent)]
    Ron(#[from] DocumentError),
    #[error(transparent)]
    Verse(#[from] VerseError),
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
    parse(&read_limited(path, MAX_BYTES)?)
}

pub fn write(path: &Path, saved: &SavedGame) -> Result<(), GameFileError> {
    Ok(write_atomically(path, Format::of_path(path)?.write(saved)?.as_bytes())?)
}

/// Tells the format from the contents, since names and the clipboard can't be trusted to.
pub fn parse(bytes: &[u8]) -> Result<SavedGame, GameFileError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(GameFileError::TooLarge);
    }
    let (text, encoding) = decode_text(bytes);
    let saved = match text.trim_start().chars().next() {
        None => return Err(GameFileError::Empty),
        Some('(' | '/') => document::from_text(&text)?,
        Some(_) => SavedGame::new(verse::read(&text, encoding)?, 0, GameKind::Imported),
    };
    let id = GameId::of_moves(&saved.game);
    Ok(SavedGame { id, date: saved.date, ..SavedGame::new(saved.game, saved.seed, GameKind::Imported) })
}
