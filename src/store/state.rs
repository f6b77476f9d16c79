//! All that a launch needs, file by file, and how it is loaded even when files are damaged.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::{MAX_SAVE_BYTES, good_copy_of, read_limited, with_suffix};
use super::document::{self, Document, DocumentError};
use super::{Folders, GameKind, Records, SavedGame, Settings, now};
use crate::formats::decode_text;
use crate::rules::{PerShape, Shape};

/// One of the files that are rewritten during play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Size(Shape),
    Practice,
    Settings,
}

impl Slot {
    pub fn all() -> impl Iterator<Item = Self> {
        Shape::PLAYABLE.map(Self::Size).into_iter().chain([Self::Practice, Self::Settings])
    }

    /// Where a game is kept while it is played. Imported games never are.
    pub fn of(saved: &SavedGame) -> Option<Self> {
        match saved.kind {
            GameKind::Ordinary | GameKind::Assisted => Some(Self::Size(saved.game.shape())),
            GameKind::Practice => Some(Self::Practice),
            GameKind::Imported => None,
        }
    }

    pub fn file_name(self) -> String {
        match self {
            Self::Size(size) => format!("{}.ron", size.key()),
            Self::Practice => "practice.ron".to_owned(),
            Self::Settings => "settings.ron".to_owned(),
        }
    }
}

/// A size's game and records share a file, so that a crash can't count a game twice or not at all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SizeSave {
    pub records: Records,
    pub game: Option<SavedGame>,
}

impl SizeSave {
    fn check_size(&self, size: Shape) -> Result<(), String> {
        match &self.game {
            Some(saved) if saved.game.shape() != size => {
                Err(format!("it has a {} game in the place of the {size} one", saved.game.shape()))
            }
            _ => Ok(()),
        }
    }
}

impl Document for SizeSave {
    const FORMAT: &'static str = "twenty48 save";
}

impl Document for Option<SavedGame> {
    const FORMAT: &'static str = "twenty48 practice";
}

/// Cheap to clone, however long the games are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub settings: Settings,
    #[serde(with = "super::side::each")]
    pub sizes: PerShape<SizeSave>,
    pub practice: Option<SavedGame>,
}

/// What is wrong with a file, and so what the writer must do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// It must be moved to `aside` before it is written again.
    Damaged { aside: PathBuf, recovered: bool },
    /// It may hold more than we can see, so it must not be written.
    Untouchable(String),
}

#[derive(Debug, Default)]
pub struct Loaded {
    pub state: State,
    pub troubles: Vec<(Slot, Trouble)>,
}

impl Trouble {
    pub fn describe(&self, slot: Slot) -> String {
        let name = slot.file_name();
        match self {
            Self::Untouchable(cause) => format!("{name} can't be opened: {cause}. It is left as it is."),
            Self::Damaged { recovered: true, .. } => format!("{name} is damaged, so its last good copy was opened."),
            Self::Damaged { recovered: false, .. } => format!("{name} is damaged and has no good copy."),
        }
    }
}

impl State {
    /// Only reads, so it is safe beside an open window.
    pub fn load(folders: &Folders) -> Loaded {
        let mut troubles = Vec::new();
        let mut loader = Loader { folder: &folders.data, troubles: &mut troubles };
        let state = Self {
            settings: loader.load(Slot::Settings, |_| Ok(())),
            sizes: PerShape::from_fn(|size| loader.load(Slot::Size(size), |save: &SizeSave| save.check_size(size))),
            practice: loader.load(Slot::Practice, |_| Ok(())),
        };
        Loaded { state, troubles }
    }

    /// Only the settings, for what must be known before the window opens.
    pub fn peek_settings(folders: &Folders) -> Settings {
        Loader { folder: &folders.data, troubles: &mut Vec::new() }.load(Slot::Settings, |_| Ok(()))
    }

    pub(super) fn check_sizes(&self) -> Result<(), String> {
        Shape::PLAYABLE.into_iter().try_for_each(|size| self.sizes[size].check_size(size))
    }

    pub(super) fn text_of(&self, slot: Slot) -> String {
        match slot {
            Slot::Size(size) => document::to_text(&self.sizes[size]),
            Slot::Practice => document::to_text(&self.practice),
            Slot::Settings => document::to_text(&self.settings),
        }
    }

    pub fn games(&self) -> impl Iterator<Item = &SavedGame> {
        self.sizes.values().map(|save| &save.game).chain([&self.practice]).flatten()
    }

    pub fn games_mut(&mut self) -> impl Iterator<Item = &mut SavedGame> {
        self.sizes.values_mut().map(|save| &mut save.game).chain([&mut self.practice]).flatten()
    }
}

enum Failure {
    Missing,
    Damaged,
    Untouchable(String),
}

struct Loader<'a> {
    folder: &'a Path,
    troubles: &'a mut Vec<(Slot, Trouble)>,
}

impl Loader<'_> {
    fn load<T: Document + Default>(&mut self, slot: Slot, check: impl Fn(&T) -> Result<(), String>) -> T {
        let read = |path: &Path| {
            let bytes = read_limited(path, MAX_SAVE_BYTES).map_err(|error| match error.kind() {
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Failure::Missing,
                _ => Failure::Untouchable(error.to_string()),
            })?;
            match document::from_text(&decode_text(&bytes).0) {
                Ok(contents) if check(&contents).is_ok() => Ok(contents),
                Err(error @ DocumentError::Newer(_)) => Err(Failure::Untouchable(error.to_string())),
                _ => Err(Failure::Damaged),
            }
        };
        let path = self.folder.join(slot.file_name());
        let (contents, trouble) = match read(&path) {
            Ok(contents) => (Some(contents), None),
            Err(Failure::Untouchable(cause)) => (None, Some(Trouble::Untouchable(cause))),
            Err(failure) => match (failure, read(&good_copy_of(&path))) {
                (_, Err(Failure::Untouchable(cause))) => (None, Some(Trouble::Untouchable(cause))),
                (Failure::Missing, copy @ (Ok(_) | Err(Failure::Missing))) => (copy.ok(), None),
                (_, copy) => {
                    let trouble = Trouble::Damaged { aside: unused_aside_path(&path), recovered: copy.is_ok() };
                    (copy.ok(), Some(trouble))
                }
            },
        };
        self.troubles.extend(trouble.map(|trouble| (slot, trouble)));
        contents.unwrap_or_default()
    }
}

fn unused_aside_path(path: &Path) -> PathBuf {
    let mut stamp = now();
    loop {
        let aside = with_suffix(path, &format!(".damaged-{stamp}"));
        if !aside.exists() {
            return aside;
        }
        stamp += 1;
    }
}
