//! Opening a slot. Its save, its good copy and its journal each stand alone, and may have come from different
//! computers, so all three are read and merged. So are a sync program's copies of them.

use std::io;
use std::path::{Path, PathBuf};

use super::copies::Label;
use super::journal::{self, Journal, JournalFault};
use crate::file::disk::{MAX_SAVE_BYTES, Stamp, with_suffix};
use crate::file::{Fault, document};
use crate::model::{Contents, Save, SavedGame, Slot};
use crate::schema::{self, FileId, Parsed};

/// What was wrong with a slot's files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The save is damaged, and is kept as `aside`.
    Damaged { aside: PathBuf, recovered: bool },
    /// Moves are missing. The journal is kept as `aside`.
    Journal { aside: PathBuf, fault: JournalFault },
    /// It may hold more than we can see, so it must not be written.
    Untouchable(Fault),
    /// Another program put its own files there, and they were merged.
    Replaced,
}

#[derive(Debug)]
pub(super) struct Paths {
    pub save: PathBuf,
    pub good: PathBuf,
    pub journal: PathBuf,
}

/// A file of which a copy must be kept.
#[derive(Debug)]
pub(super) struct Aside {
    pub file: PathBuf,
    pub copy: PathBuf,
}

#[derive(Default)]
pub(super) struct Reading {
    /// `None` if there is no sound file.
    pub contents: Option<Contents>,
    /// The games that the files hold besides the one in play.
    pub displaced: Vec<SavedGame>,
    pub troubles: Vec<Trouble>,
    pub ids: Vec<FileId>,
    /// The copies that were merged.
    pub copies: Vec<PathBuf>,
    /// Whether there is only a save of the current version and an identical good copy.
    pub is_tidy: bool,
    pub damaged: Vec<Aside>,
    /// A save of version 2, whose journal may yet arrive from another computer and can't be read without it.
    pub version_2: Option<Aside>,
}

impl Paths {
    pub(super) fn of(folder: &Path, slot: Slot) -> Self {
        let save = folder.join(slot.file_name());
        Self { good: with_suffix(&save, ".good"), save, journal: folder.join(slot.journal_name()) }
    }

    pub(super) fn stamps(&self) -> [Option<Stamp>; 3] {
        [&self.save, &self.good, &self.journal].map(|path| Stamp::at(path))
    }

    fn version_2(&self) -> PathBuf {
        with_suffix(&self.save, ".v2")
    }
}

impl Reading {
    /// Fails if one of the slot's own files may be sound although we can't read it.
    pub(super) fn of(paths: &Paths, copies: &[(PathBuf, Stamp)], slot: Slot) -> Result<Self, Fault> {
        // The files are read in the opposite order to their writing, so that an open window's write loses nothing.
        let journal = read_journal(&paths.journal)?;
        let (good, save) = (document::read_text(&paths.good), document::read_text(&paths.save));
        let is_twin = good == save;
        let (mut reading, mut files, mut damaged) = (Self::default(), Vec::new(), Vec::new());
        for (path, text) in [(&paths.save, save), (&paths.good, good)].into_iter().take(if is_twin { 1 } else { 2 }) {
            match text.and_then(|text| schema::parse_slot(slot, &text)) {
                Ok(parsed) => {
                    if parsed.version == journal::VERSION_WITHOUT_SAVE && slot.holds_game() && files.is_empty() {
                        reading.version_2 = Some(Aside { file: path.clone(), copy: paths.version_2() });
                    }
                    files.push(parsed);
                }
                Err(fault) if fault.is_missing() => {}
                Err(fault) if fault.may_hide_data() => return Err(fault),
                // A good copy that is damaged beside a sound save is only written again.
                Err(_) => damaged.extend(files.is_empty().then_some(path)),
            }
        }
        let is_current = matches!(&files[..], [only] if only.version == document::VERSION);
        reading.is_tidy = is_twin && is_current && journal.is_none();
        let mut starts = Vec::new();
        // The good copy of version 1 is the save as it stood one write earlier.
        if let [save @ Parsed { version: 1, .. }, good @ Parsed { version: 1, .. }] = &mut files[..] {
            save.replaces.push(good.id);
            starts.push(good.id);
        }

        // A copy that can't be read stays where it is.
        let copies = copies.iter().filter_map(|(path, _)| Some((path, document::read_text(path).ok()?)));
        let (journals, saves): (Vec<_>, Vec<_>) = copies.partition(|(_, text)| journal::is_journal(text));
        for (path, text) in saves {
            let parsed = schema::parse_slot(slot, &text).ok();
            if let Some(parsed) = parsed.filter(|parsed| !slot.holds_game() || parsed.contents.game().is_some()) {
                reading.copies.push(path.clone());
                files.push(parsed);
            }
        }
        if let Some(text) = journal {
            let journal = journal::read(&text, slot, |id| start_of_journal(id, &files, paths, slot))?;
            starts.extend(journal.replaces);
            files.extend(Some(reading.take_journal(&paths.journal, &text, journal)).filter(|_| slot.holds_game()));
        }
        for (path, text) in journals {
            let journal = journal::read(&text, slot, |id| start_of_journal(id, &files, paths, slot)).ok();
            if let Some(journal) = journal.filter(|journal| journal.save.game.is_some()) {
                reading.copies.push(path.clone());
                starts.extend(journal.replaces);
                files.push(reading.take_journal(path, &text, journal));
            }
        }
        reading.is_tidy &= reading.copies.is_empty();
        reading.merge(files, &starts);
        let recovered = reading.contents.as_ref().is_some_and(|sound| !slot.holds_game() || sound.game().is_some());
        let asides: Vec<_> = damaged.into_iter().filter_map(|path| reading.set_aside(path, Label::Damaged)).collect();
        reading.troubles.extend(asides.into_iter().take(1).map(|aside| Trouble::Damaged { aside, recovered }));
        Ok(reading)
    }

    fn take_journal(&mut self, path: &Path, text: &str, Journal { save, replaces, fault }: Journal) -> Parsed {
        if let Some(fault) = fault {
            let label = if fault == JournalFault::Damaged { Label::Damaged } else { Label::Orphaned };
            let aside = self.set_aside(path, label);
            self.troubles.extend(aside.map(|aside| Trouble::Journal { aside, fault }));
        }
        let (contents, replaces) = (Contents::Save(Box::new(save)), replaces.into_iter().collect());
        Parsed { contents, version: 0, id: schema::id_of(text), replaces }
    }

    /// Merges the files that no other file replaces. A replaced one would bring back what was undone or reset since.
    fn merge(&mut self, files: Vec<Parsed>, starts: &[FileId]) {
        self.ids = files.iter().map(|file| file.id).collect();
        let replaced: Vec<_> = files.iter().flat_map(|file| file.replaces.clone()).collect();
        let (stale, live): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| replaced.contains(&file.id));
        let live_games: Vec<_> = live.iter().filter_map(|file| file.contents.game()).collect();
        // A line that only a replaced file has may have been displaced at another computer, and not undone, so it is
        // kept. The `starts` are exempt: the file that went on from one records all that happened to it.
        let left = stale.iter().filter(|file| !starts.contains(&file.id)).filter_map(|file| file.contents.game());
        let goes_on = |left: &SavedGame| {
            live_games
                .iter()
                .any(|live| live.id == left.id && live.line().shared_moves(&left.game) == Some(left.game.moves()))
        };
        self.displaced.extend(left.filter(|game| !goes_on(game)).cloned());
        self.contents = live.into_iter().map(|file| file.contents).reduce(|mut merged, other| {
            self.displaced.extend(merged.merge(other));
            merged
        });
    }

    /// Notes that a copy of the file must be kept, and returns its path. Returns `None` if that copy exists already.
    fn set_aside(&mut self, file: &Path, label: Label) -> Option<PathBuf> {
        let copy = with_suffix(file, &label.suffix(Stamp::at(file)?));
        self.damaged.push(Aside { file: file.to_owned(), copy: Some(copy).filter(|copy| !copy.exists())? });
        self.damaged.last().map(|aside| aside.copy.clone())
    }
}

fn start_of_journal(id: FileId, files: &[Parsed], paths: &Paths, slot: Slot) -> Option<Save> {
    let migrated = || schema::parse_slot(slot, &document::read_text(&paths.version_2()).ok()?).ok();
    let found = files.iter().find(|file| file.id == id).map(|file| file.contents.clone());
    match found.or_else(|| migrated().filter(|file| file.id == id).map(|file| file.contents))? {
        Contents::Save(save) => Some(*save),
        _ => None,
    }
}

fn read_journal(path: &Path) -> Result<Option<String>, Fault> {
    match document::open_text(path, MAX_SAVE_BYTES) {
        Err(fault) if fault.is_missing() => Ok(None),
        text => Ok(Some(io::read_to_string(text?)?)),
    }
}
