//! Writing one slot's files. It remembers how it left them.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use crc32fast::Hasher;
use support::atomic;

use super::copies::{self, Label};
use super::journal;
use super::reading::{Aside, Paths, Reading, Trouble};
use crate::file::Fault;
use crate::file::disk::{Stamp, ignore_missing, with_suffix};
use crate::model::{Contents, Save, SavedGame, Slot};
use crate::schema::{self, FileId};

/// Early in 1981, which every file system can hold.
const LONG_AGO: Duration = Duration::from_secs(350_000_000);

#[derive(Debug)]
pub(crate) struct SlotFiles {
    slot: Slot,
    paths: Paths,
    /// What the files hold together, if there are any.
    held: Option<Contents>,
    stamps: [Option<Stamp>; 3],
    /// The files that may be a sync program's copies. `merged` names those that proved to be.
    copies: Vec<(PathBuf, Stamp)>,
    merged: Vec<PathBuf>,
    /// The ids of the files that were found, or of the save that we wrote.
    ids: Vec<FileId>,
    /// The length and checksum of our journal so far. `None` while the next write must be a whole one.
    journal: Option<(u64, Hasher)>,
    damaged: Vec<Aside>,
    version_2: Option<Aside>,
    /// Why the files must not be written, if they mustn't.
    untouchable: Option<Fault>,
}

impl SlotFiles {
    /// Reads a slot's files and writes nothing. It also returns the games that lost their place, and what was wrong.
    pub(crate) fn open(folder: &Path, slot: Slot) -> (Self, Vec<SavedGame>, Vec<Trouble>) {
        let paths = Paths::of(folder, slot);
        let (stamps, copies) = (paths.stamps(), copies::find(folder, slot));
        let reading = Reading::of(&paths, &copies, slot);
        let untouchable = reading.as_ref().err().cloned();
        let Reading { contents: held, displaced, troubles, ids, copies: merged, is_tidy, damaged, version_2 } = reading
            .unwrap_or_else(|fault| Reading { troubles: vec![Trouble::Untouchable(fault)], ..Reading::default() });
        let journal = is_tidy.then(Default::default);
        let files = Self { slot, paths, held, stamps, copies, merged, ids, journal, damaged, version_2, untouchable };
        (files, displaced, troubles)
    }

    pub(crate) fn slot(&self) -> Slot {
        self.slot
    }

    pub(crate) fn path(&self) -> &Path {
        &self.paths.save
    }

    pub(crate) fn held(&self) -> Option<&Contents> {
        self.held.as_ref()
    }

    pub(crate) fn untouchable(&self) -> Option<&Fault> {
        self.untouchable.as_ref()
    }

    /// A file that the system refused may open at the next try, with the same size and time.
    pub(crate) fn may_open_later(&self) -> bool {
        matches!(self.untouchable, Some(Fault::System(..)))
    }

    /// Whether the files hold only [`Self::held`] and the journal that led to it.
    pub(crate) fn is_tidy(&self) -> bool {
        self.journal.is_some()
    }

    pub(crate) fn must_be_read_again(&self) -> bool {
        self.may_open_later()
            || self.paths.stamps() != self.stamps
            || copies::find(atomic::folder_of(self.path()), self.slot) != self.copies
    }

    /// Copies what is damaged, and leaves it where it is until the next write.
    pub(crate) fn keep_damaged(&mut self) -> io::Result<()> {
        self.damaged.iter().try_for_each(keep).map(|()| self.damaged.clear())
    }

    pub(crate) fn write(&mut self, contents: &Contents) -> io::Result<()> {
        let is_empty = matches!(contents, Contents::Save(save) if **save == Save::default());
        if self.held.as_ref().map_or(is_empty, |held| held == contents) {
            return Ok(());
        }
        if let (Some(Contents::Save(before)), Contents::Save(after)) = (&self.held, contents)
            && let Some((length, mut checksum)) = self.journal.clone()
            && let Some(entry) = journal::entry(before, after)
        {
            let lines = if length == 0 { journal::start(before, self.ids[0]) + &entry } else { entry };
            self.append(length, &lines)?;
            checksum.update(lines.as_bytes());
            (self.journal, self.held) = (Some((length + lines.len() as u64, checksum)), Some(contents.clone()));
            return Ok(());
        }
        self.rewrite(contents)
    }

    /// Makes the next write a whole save, for when another line replaces ours. A journal would record that as an undo.
    pub(crate) fn write_whole_next(&mut self) {
        self.journal = None;
    }

    /// Leaves the save whole without a journal.
    pub(crate) fn fold_journal(&mut self) -> io::Result<()> {
        let [.., journal] = self.stamps;
        self.held.clone().filter(|_| journal.is_some()).map_or(Ok(()), |contents| self.rewrite(&contents))
    }

    fn append(&mut self, length: u64, lines: &str) -> io::Result<()> {
        let path = &self.paths.journal;
        let mut file = atomic::patiently(|| File::options().create(true).truncate(false).write(true).open(path))?;
        let mut append = || {
            // What lies beyond is half a line from a full disk.
            file.set_len(length)?;
            file.seek(SeekFrom::End(0))?;
            file.write_all(lines.as_bytes())?;
            atomic::flush_to_disk(&file)
        };
        let appended = append();
        drop(file);
        self.stamps[2] = Stamp::at(path);
        if length == 0 {
            atomic::flush_folder_of(path);
        }
        appended
    }

    /// The new save names the files that it replaces, so a kill between any two steps leaves the old or the new.
    fn rewrite(&mut self, contents: &Contents) -> io::Result<()> {
        self.keep_damaged()?;
        self.version_2.iter().try_for_each(keep)?;
        self.version_2 = None;
        self.ids
            .extend(self.journal.take().filter(|&(length, _)| length > 0).map(|(_, sum)| FileId::from(sum.finalize())));
        let text = schema::slot_text(self.slot, contents, self.ids.clone());
        // A new computer's first board must not look newer than the games that a sync program has yet to bring.
        let is_only_dealt = self.held.is_none() && matches!(contents, Contents::Save(save) if save.is_blank());
        let id = schema::id_of(&text);
        for (path, stamp) in [&self.paths.save, &self.paths.good].into_iter().zip(&mut self.stamps) {
            atomic::write_with(path, |file| {
                file.write_all(text.as_bytes())?;
                // Not every file system lets its times be set.
                let _ = is_only_dealt.then(|| file.set_modified(UNIX_EPOCH + LONG_AGO));
                io::Result::Ok(())
            })?;
            *stamp = Stamp::at(path);
            // Should a later step fail, the next save replaces this one too.
            self.ids.push(id);
        }
        ignore_missing(atomic::patiently(|| fs::remove_file(&self.paths.journal)))?;
        self.stamps[2] = None;
        while let Some(index) = self.copies.iter().position(|(copy, _)| self.merged.contains(copy)) {
            let (copy, stamp) = &self.copies[index];
            ignore_missing(atomic::patiently(|| fs::rename(copy, with_suffix(copy, &Label::Merged.suffix(*stamp)))))?;
            self.copies.remove(index);
        }
        (self.held, self.ids, self.journal) = (Some(contents.clone()), vec![id], Some(Default::default()));
        Ok(())
    }
}

fn keep(Aside { file, copy }: &Aside) -> io::Result<()> {
    ignore_missing(
        File::open(file).and_then(|mut file| atomic::write_with(copy, |to| io::copy(&mut file, to).map(drop))),
    )
}
