//! Importing a game or a position, and exporting a game as our own RON or as a 2048Verse replay.

use std::path::{Path, PathBuf};
use std::{fs, io};

use formats::input::{self, InputError};
use formats::verse::{self, StartsFromPosition};
use picture::{Picture, PictureError, Reading};
use rules::{Board, Game, GameTree};
use support::atomic;

use crate::file::Fault;
use crate::file::disk::{MIB, read_limited};
use crate::model::{GameId, GameKind, SavedGame};
use crate::schema;

/// This leaves room for about ten million moves.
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
    Picture(Reading),
    Analysis(Box<GameTree>),
    /// There is at least one game, and only a log has more.
    Games(Vec<SavedGame>),
}

impl Input {
    pub fn into_games(self) -> Result<Vec<SavedGame>, GameFileError> {
        match self {
            Self::Games(games) => Ok(games),
            Self::Position(_) | Self::Picture(_) | Self::Analysis(_) => Err(GameFileError::Position),
        }
    }

    fn into_game(self) -> Result<SavedGame, GameFileError> {
        let [saved] = self.into_games()?.try_into().map_err(|games: Vec<_>| GameFileError::Several(games.len()))?;
        Ok(saved)
    }
}

#[derive(Debug)]
pub enum GameFileError {
    Io(io::Error),
    Position,
    Several(usize),
    File(Fault),
    Input(InputError),
    Picture(PictureError),
    Unwritable(StartsFromPosition),
    Extension,
}

formats::wraps!(GameFileError: Io(io::Error), File(Fault), Input(InputError), Picture(PictureError), Unwritable(StartsFromPosition));

impl GameFileError {
    /// Whether the file is something else altogether, and not a game that is damaged or unsupported.
    pub fn is_no_game(&self) -> bool {
        matches!(self, Self::Position | Self::Input(InputError::Empty | InputError::Position(_)))
    }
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
            Self::Ron => schema::game_text(saved),
            Self::Verse => verse::write(&saved.game)?,
        })
    }
}

pub fn read(path: &Path) -> Result<SavedGame, GameFileError> {
    parse(&read_limited(path, MAX_BYTES)?)
}

/// No picture is decoded, so that a folder of games may have any number of them.
pub fn read_games(path: &Path) -> Result<Vec<SavedGame>, GameFileError> {
    read_imported(&read_limited(path, MAX_BYTES)?)?.into_games()
}

/// The files in a folder itself that aren't hidden, in the order of their names, with `9.ron` before `10.ron`.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.is_file() && !file.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b"."));
    files.sort_by_cached_key(|file| {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let words = stem.trim_end_matches(|last: char| last.is_ascii_digit());
        (words.to_owned(), stem.len(), file.clone())
    });
    Ok(files)
}

pub fn open_any(path: &Path) -> Result<Input, GameFileError> {
    read_any(&read_limited(path, MAX_BYTES)?)
}

pub fn write(path: &Path, saved: &SavedGame) -> Result<(), GameFileError> {
    let text = Format::of_path(path)?.write(saved)?;
    let is_vrs = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(Format::Verse.extension()));
    Ok(atomic::write(path, &if is_vrs { verse::to_latin1(&text) } else { text.into_bytes() })?)
}

pub fn parse(bytes: &[u8]) -> Result<SavedGame, GameFileError> {
    read_imported(bytes)?.into_game()
}

pub fn read_any(bytes: &[u8]) -> Result<Input, GameFileError> {
    if picture::is_picture(bytes) { Ok(Input::Picture(Picture::decode(bytes)?.read()?)) } else { read_imported(bytes) }
}

/// A game counts as imported, and gets an id that follows from its moves.
fn read_imported(bytes: &[u8]) -> Result<Input, GameFileError> {
    let imported = |SavedGame { game, seed, date, agent, handovers, .. }| SavedGame {
        seed,
        date,
        agent,
        handovers,
        ..as_import(game)
    };
    Ok(match read_as_it_is(bytes)? {
        Input::Games(games) => Input::Games(games.into_iter().map(imported).collect()),
        position => position,
    })
}

fn as_import(game: Game) -> SavedGame {
    SavedGame { id: GameId::of_moves(&game), ..SavedGame::new(game, 0, GameKind::Imported) }
}

/// Reads a game for copying, so one of our own files keeps its id, its kind and all else that it says.
pub fn read_unchanged(path: &Path) -> Result<SavedGame, GameFileError> {
    read_as_it_is(&read_limited(path, MAX_BYTES)?)?.into_game()
}

fn read_as_it_is(bytes: &[u8]) -> Result<Input, GameFileError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Fault::TooLarge { mib: MAX_BYTES / MIB }.into());
    } else if picture::is_picture(bytes) {
        return Err(GameFileError::Position);
    }
    Ok(match input::read(bytes)? {
        input::Input::Position(board) => Input::Position(board),
        input::Input::Analysis(tree) => Input::Analysis(tree),
        input::Input::Game(game) => Input::Games(vec![as_import(game)]),
        input::Input::Log(games) => Input::Games(games.into_iter().map(as_import).collect()),
        input::Input::Ron(text) => Input::Games(vec![schema::parse_game(&text)?]),
    })
}
