//! Past games: one file each, so that one damaged game hides no other and none is ever rewritten
//! for another's sake. An index in the cache folder spares reading them all for each listing.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::disk::{MAX_SAVE_BYTES, ignore_missing, read_limited, write_atomically};
use super::document::{self, Document};
use super::{Folders, GameId, GameKind, SavedGame};
use crate::formats::decode_text;
use crate::rules::{Shape, Tile};

/// A row of the history table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub date: i64,
    #[serde(with = "super::side")]
    pub size: Shape,
    pub kind: GameKind,
    pub score: u64,
    pub biggest_tile: Option<Tile>,
    pub moves: usize,
    pub millis: u64,
}

impl Summary {
    pub fn of(saved: &SavedGame) -> Self {
        let game = &saved.game;
        Self {
            id: saved.id,
            date: saved.date,
            size: game.shape(),
            kind: saved.kind,
            score: game.score(),
            biggest_tile: game.board().biggest_tile(),
            moves: game.moves(),
            millis: game.millis(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// Oldest first.
    pub games: Vec<Summary>,
    /// A line for each file that can't be read, with the cause.
    pub unreadable: Vec<String>,
}

/// Changes whenever a file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Stamp {
    modified_micros: u64,
    bytes: u64,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct Index(Vec<(Stamp, Summary)>);

impl Document for Index {
    const FORMAT: &'static str = "twenty48 history index";
}

#[derive(Clone)]
pub struct History {
    folder: PathBuf,
    cache: PathBuf,
}

impl History {
    pub fn new(folders: &Folders) -> Self {
        Self { folder: folders.data.join("history"), cache: folders.cache.clone() }
    }

    fn path_of(&self, id: GameId) -> PathBuf {
        self.folder.join(format!("{:016x}.ron", id.0))
    }

    /// Adds a game, or replaces an earlier state of it.
    pub fn add(&self, game: &SavedGame) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        write_atomically(&self.path_of(game.id), document::to_text(game).as_bytes())
    }

    /// Adds a game from elsewhere, beside any other state of it that is here.
    pub fn merge(&self, game: &SavedGame) -> io::Result<()> {
        let id = if self.has_other_state_of(game) { GameId::of_moves(&game.game) } else { game.id };
        if self.path_of(id).exists() { Ok(()) } else { self.add(&SavedGame { id, ..game.clone() }) }
    }

    /// Whether adding `game` would replace other moves than its own, or a file that can't be read.
    pub fn has_other_state_of(&self, game: &SavedGame) -> bool {
        self.path_of(game.id).exists() && !self.read(game.id).is_ok_and(|here| here.game == game.game)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn read(&self, id: GameId) -> io::Result<SavedGame> {
        read_document(&self.path_of(id)).map(|game| SavedGame { id, ..game })
    }

    pub fn delete(&self, id: GameId) -> io::Result<()> {
        ignore_missing(fs::remove_file(self.path_of(id)))
    }

    pub fn list(&self) -> io::Result<Listing> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Listing::default()),
            entries => entries?,
        };
        let index_path = self.cache.join("history-index.ron");
        let old_index: Index = read_document(&index_path).unwrap_or_default();
        let known: HashMap<_, _> = old_index.0.iter().map(|&(stamp, summary)| (summary.id, (stamp, summary))).collect();

        let mut index = Index::default();
        let mut unreadable = Vec::new();
        for entry in entries {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let Some(id) = name.strip_suffix(".ron").and_then(|hex| u64::from_str_radix(hex, 16).ok()).map(GameId)
            else {
                continue;
            };
            let summarise = || {
                let metadata = entry.metadata()?;
                let modified = metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
                let stamp = Stamp { modified_micros: modified.as_micros() as u64, bytes: metadata.len() };
                match known.get(&id) {
                    Some(&known) if known.0 == stamp => Ok(known),
                    _ => self.read(id).map(|game| (stamp, Summary::of(&game))),
                }
            };
            match summarise() {
                Ok(row) => index.0.push(row),
                Err(cause) => unreadable.push(format!("{name}: {cause}")),
            }
        }
        index.0.sort_by_key(|&(stamp, summary)| (summary.date, stamp, summary.id.0));
        if index != old_index {
            // Without an index the next listing is slower, and no more.
            let _ = fs::create_dir_all(&self.cache)
                .and_then(|()| write_atomically(&index_path, document::to_text(&index).as_bytes()));
        }
        Ok(Listing { games: index.0.into_iter().map(|(_, summary)| summary).collect(), unreadable })
    }
}

pub(super) fn read_document<T: Document>(path: &Path) -> io::Result<T> {
    document::from_text(&decode_text(&read_limited(path, MAX_SAVE_BYTES)?).0).map_err(io::Error::other)
}
