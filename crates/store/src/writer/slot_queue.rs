//! What is still to be written for one slot, in an order that a kill can interrupt anywhere.
//!
//! Two rules hold. A game is in the history before a write takes it out of its slot. And the slot's files stay as
//! they are until the player changes it, since a sync program would take them for the latest.

use std::path::PathBuf;

use crate::archive::History;
use crate::file::Fault;
use crate::folders::Folders;
use crate::model::{Change, Contents, Save, SavedGame, Slot};
use crate::slots::{Found, SlotFiles, Trouble};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveFailure {
    pub path: PathBuf,
    pub fault: Fault,
}

#[derive(Debug)]
pub enum Report {
    /// Why something is unsaved, or `None` now that nothing is.
    Health(Option<SaveFailure>),
    /// A slot's files were not as we left them, and this is what is wrong with them now.
    Reread(Slot, Vec<Trouble>),
    /// Another program changed a slot. The receiver must call [`State::merge`](crate::State::merge), and then
    /// [`Writer::resolve`](crate::Writer::resolve).
    Changed(Box<Change>),
}

/// One of the history's ways of taking a game.
pub(crate) type Put = fn(&History, &SavedGame) -> Result<(), Fault>;

enum Step {
    Write(Contents),
    /// A game goes to the history, and no later write is made until it is there.
    Archive(Put, Box<SavedGame>),
}

pub(crate) struct SlotQueue {
    files: SlotFiles,
    steps: Vec<Step>,
    /// What the window has in the slot.
    latest: Option<Contents>,
    is_changed_by_player: bool,
    /// Another program's save is on the disk, and the session has yet to merge it.
    awaits_merge: bool,
    /// What the files last held, while they are gone or unreadable.
    last_held: Option<Contents>,
    /// The files' other games, which the history has. A sync program may yet replace them there with other lines.
    in_history: Vec<SavedGame>,
}

impl SlotQueue {
    pub(crate) fn new(Found { files, contents: latest, displaced, in_history, ended, .. }: Found) -> Self {
        let mut queue = Self {
            files,
            steps: Vec::new(),
            latest,
            is_changed_by_player: false,
            awaits_merge: false,
            last_held: None,
            in_history,
        };
        queue.displace(displaced);
        queue.archive(History::add, ended);
        queue
    }

    /// Queues a change that the player made.
    pub(crate) fn save(&mut self, contents: Contents) {
        self.is_changed_by_player = true;
        let before = self.latest.replace(contents.clone());
        let (old, new) = (before.as_ref().and_then(Contents::game), contents.game());
        self.archive(History::add, leaving(old, new));
        let had_ended = old.zip(new).is_some_and(|(old, new)| old.archived && old.game == new.game);
        if had_ended { self.write(contents) } else { self.write_and_archive(contents) }
    }

    /// Queues a game that was dealt unasked. It is saved at once only where that replaces nothing.
    pub(crate) fn deal(&mut self, contents: Contents) {
        if self.is_changed_by_player {
            return self.save(contents);
        }
        let before = self.latest.replace(contents.clone());
        self.archive(History::add_beside, leaving(before.as_ref().and_then(Contents::game), contents.game()));
        if self.files.held().is_none() {
            self.write(contents);
        }
    }

    pub(crate) fn resolve(&mut self, merged: Contents, displaced: Option<SavedGame>) {
        self.awaits_merge = false;
        self.steps.retain(|step| !matches!(step, Step::Write(_)));
        if displaced.is_some() {
            self.files.write_whole_next();
        }
        self.displace(displaced.filter(SavedGame::is_worth_keeping));
        self.latest = Some(merged.clone());
        self.write_if_needed(merged);
    }

    fn displace(&mut self, games: impl IntoIterator<Item = SavedGame>) {
        self.archive(History::add_beside, games.into_iter().map(|game| SavedGame { archived: false, ..game }));
    }

    fn archive(&mut self, put: Put, games: impl IntoIterator<Item = SavedGame>) {
        self.steps.extend(games.into_iter().map(|game| Step::Archive(put, Box::new(game))));
    }

    /// Only the newest state matters, so a burst of moves is one write.
    fn write(&mut self, contents: Contents) {
        self.steps.pop_if(|step| matches!(step, Step::Write(_)));
        self.steps.push(Step::Write(contents));
    }

    /// A game that has ended is first saved as unarchived, then added to the history, and then saved as archived.
    fn write_and_archive(&mut self, contents: Contents) {
        if let Contents::Save(save) = &contents
            && let Some(ended) = save.game.as_ref().filter(|game| game.archived && game.is_at_longest_ending())
        {
            let game = Some(SavedGame { archived: false, ..ended.clone() });
            self.write(Contents::Save(Box::new(Save { records: save.records.clone(), game: game.clone() })));
            self.archive(History::add, game);
        }
        self.write(contents);
    }

    /// After another program has changed the files, writes them if the player has played or if they lack something of
    /// ours.
    fn write_if_needed(&mut self, ours: Contents) {
        let is_held = match (&ours, self.files.held()) {
            (Contents::Save(ours), Some(Contents::Save(held))) => {
                let is_held = |game: &SavedGame| held.game.as_ref().is_some_and(|held| held.has_moves_of(game));
                ours.records == held.records && ours.game.iter().all(|game| game.game.moves() == 0 || is_held(game))
            }
            _ => false,
        };
        if self.is_changed_by_player || !is_held {
            self.write(ours);
        }
    }

    pub(crate) fn has_work(&self) -> bool {
        !self.steps.is_empty() || self.awaits_files()
    }

    pub(crate) fn awaits_files(&self) -> bool {
        self.files.may_open_later()
    }

    pub(crate) fn unarchived(&self) -> impl Iterator<Item = &SavedGame> {
        self.steps.iter().filter_map(|step| match step {
            Step::Archive(_, game) => Some(&**game).filter(|game| !game.archived),
            Step::Write(_) => None,
        })
    }

    /// Reads the slot again if the disk isn't as we left it.
    pub(crate) fn look(&mut self, folders: &Folders, history: &History, report: &impl Fn(Report)) {
        if self.awaits_merge || !self.files.must_be_read_again() {
            return;
        }
        let slot = self.files.slot();
        let Found { files, contents, displaced, in_history, ended, troubles } =
            Found::in_folder(folders, slot, history);
        // Another try that fails in the same way is no news.
        if self.awaits_files() && files.untouchable() == self.files.untouchable() {
            return;
        }
        self.in_history = in_history;
        let base = std::mem::replace(&mut self.files, files).held().cloned().or(self.last_held.take());
        self.last_held = base.clone().filter(|_| contents.is_none());
        // What is on the disk now must be in the history before any write that was waiting.
        let (waiting, has_displaced) = (std::mem::take(&mut self.steps), !displaced.is_empty());
        self.displace(displaced);
        self.archive(History::add, ended);
        self.steps.extend(waiting);
        report(Report::Reread(slot, troubles));
        match (contents, self.latest.clone()) {
            (Some(theirs), _) if has_displaced || self.files.held() != base.as_ref() => {
                self.awaits_merge = true;
                report(Report::Changed(Box::new(Change { slot, theirs, base })));
            }
            // The history has probably gone with the save.
            (None, Some(ours)) => self.write_and_archive(ours),
            (Some(_), Some(ours)) => self.write_if_needed(ours),
            (_, None) => {}
        }
    }

    /// Tries each step. `lock` says whether the slot's own files may be written.
    pub(crate) fn work(&mut self, lock: &Result<(), Fault>, history: &History) -> Option<SaveFailure> {
        if self.files.is_tidy() {
            self.in_history.clear();
        }
        let overwritten = self.in_history.extract_if(.., |game| history.has_other_state_of(game) && !history.has(game));
        let rescue = |game| Step::Archive(History::add_beside, Box::new(SavedGame { archived: false, ..game }));
        self.steps.splice(..0, overwritten.map(rescue));
        let files = &mut self.files;
        let mut failure =
            files.keep_damaged().err().map(|error| SaveFailure { path: files.path().to_owned(), fault: error.into() });
        let (mut is_held_back, mut left) = (self.awaits_merge, self.steps.len());
        self.steps.retain(|step| {
            left -= 1;
            let (done, path) = match step {
                Step::Write(_) if is_held_back => return left == 0,
                Step::Write(_) if let Some(fault) = files.untouchable() => match self.is_changed_by_player {
                    true => (Err(fault.clone()), files.path()),
                    // A board that was only dealt is no loss.
                    false => return left == 0,
                },
                Step::Write(contents) => (lock.clone().and_then(|()| Ok(files.write(contents)?)), files.path()),
                // The history has had it. If it is gone from there, the player deleted it.
                Step::Archive(_, game) if game.archived && !history.has_other_state_of(game) => return false,
                Step::Archive(put, game) => (put(history, game), history.folder()),
            };
            let Err(fault) = done else { return false };
            failure.get_or_insert(SaveFailure { path: path.to_owned(), fault });
            // The old save may be the only place that has the game.
            is_held_back |= !matches!(step, Step::Write(_));
            is_held_back || left == 0
        });
        failure
    }

    /// A game that its slot couldn't take goes to the history, where the next launch finds it.
    pub(crate) fn close(&mut self, has_lock: bool, history: &History) {
        let latest = self.latest.as_ref().and_then(Contents::game);
        // Nobody is left to tell of a failure: the player was asked before the window closed.
        if self.steps.is_empty() {
            let _ = (has_lock && self.is_changed_by_player && !self.awaits_merge).then(|| self.files.fold_journal());
        } else if let Some(game) = latest.filter(|game| game.is_worth_keeping() && !game.archived) {
            let _ = history.add(game);
        }
    }
}

/// The game that `new` takes the place of, if the history should have it.
fn leaving(old: Option<&SavedGame>, new: Option<&SavedGame>) -> Option<SavedGame> {
    let goes_on = |old: &SavedGame| new.is_some_and(|new| new.id == old.id || new.game == old.game);
    old.filter(|old| !goes_on(old) && old.is_worth_keeping()).cloned()
}
