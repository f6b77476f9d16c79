//! The slots' files, and what a launch makes of them.

mod copies;
mod files;
pub(crate) mod journal;
mod reading;

pub(crate) use self::files::SlotFiles;
pub use self::journal::JournalFault;
pub use self::reading::Trouble;
use crate::archive::History;
use crate::folders::Folders;
use crate::model::{Contents, SavedGame, Settings, Slot, State};

#[derive(Debug)]
pub struct Loaded {
    pub state: State,
    pub troubles: Vec<(Slot, Trouble)>,
    /// The [`Writer`](crate::Writer) adopts these files.
    pub files: Files,
}

/// Each slot's files as they were found.
#[derive(Debug)]
pub struct Files(pub(crate) Vec<Found>);

impl Files {
    pub fn only(mut self, is_wanted: impl Fn(Slot) -> bool) -> Self {
        self.0.retain(|found| is_wanted(found.files.slot()));
        self
    }
}

#[derive(Debug)]
pub(crate) struct Found {
    pub files: SlotFiles,
    /// What the files hold, brought up to date with the history.
    pub contents: Option<Contents>,
    /// The games that lost their place, and that the history lacks.
    pub displaced: Vec<SavedGame>,
    /// The games that lost their place, and that the history has already.
    pub in_history: Vec<SavedGame>,
    /// The game in play, if it ended just before a kill.
    pub ended: Option<SavedGame>,
    pub troubles: Vec<Trouble>,
}

impl Found {
    pub(crate) fn in_folder(folders: &Folders, slot: Slot, history: &History) -> Self {
        let (files, displaced, troubles) = SlotFiles::open(&folders.data, slot);
        let (in_history, displaced) =
            displaced.into_iter().filter(SavedGame::is_worth_keeping).partition(|game| history.has(game));
        let (mut contents, mut ended) = (files.held().cloned(), None);
        if let Some(Contents::Save(save)) = &mut contents {
            history.catch_up(save);
            if let Some(game) = save.game.as_mut().filter(|game| game.is_at_longest_ending() && !game.archived) {
                ended = Some(game.clone());
                game.archived = true;
            }
        }
        Self { files, contents, displaced, in_history, ended, troubles }
    }
}

impl State {
    /// Only reads, so it is safe beside an open window.
    pub fn load(folders: &Folders) -> Loaded {
        let history = History::new(folders);
        let (mut state, mut troubles, mut files) = (Self::default(), Vec::new(), Vec::new());
        for slot in Slot::all() {
            let mut found = Found::in_folder(folders, slot, &history);
            if let Some(contents) = &found.contents {
                state.set(slot, contents.clone());
            }
            found.troubles.extend((!found.displaced.is_empty()).then_some(Trouble::Replaced));
            troubles.extend(found.troubles.drain(..).map(|trouble| (slot, trouble)));
            files.push(found);
        }
        Loaded { state, troubles, files: Files(files) }
    }

    /// Reads only the settings, which must be known before the window opens.
    pub fn peek_settings(folders: &Folders) -> Settings {
        match SlotFiles::open(&folders.data, Slot::Settings).0.held() {
            Some(Contents::Settings(settings)) => settings.clone(),
            _ => Settings::default(),
        }
    }
}
