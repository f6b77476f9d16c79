//! The history, and all other files that are read or written on request, off the UI thread.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::Notice;
use super::job::{Job, Waker};
use crate::formats::grouped;
use crate::store::{Backup, Barrier, Folders, GameId, History, Listing, SavedGame, State, game_file, now};

pub enum Done {
    Told(Notice),
    Opened(Box<SavedGame>),
    BackupChecked(Box<Backup>),
    /// The backup's history is in place; its games and records are still to be taken.
    Restored(Box<State>, Notice),
}

pub struct Library {
    history: History,
    data_folder: PathBuf,
    waker: Waker,
    listing: Option<Listing>,
    /// Counts listings, so that views know when to sort again.
    edition: u64,
    listing_job: Option<Job<Result<Listing, String>>>,
    jobs: Vec<Job<Result<Option<Done>, String>>>,
}

fn failure(attempt: &str, path: &Path, cause: impl Display) -> String {
    format!("Can't {attempt} {}: {cause}.", path.file_name().unwrap_or(path.as_os_str()).display())
}

impl Library {
    pub fn new(folders: &Folders, waker: &Waker) -> Self {
        let (history, data_folder) = (History::new(folders), folders.data.clone());
        Self {
            history,
            data_folder,
            waker: waker.clone(),
            listing: None,
            edition: 0,
            listing_job: None,
            jobs: Vec::new(),
        }
    }

    /// `None` until the first listing arrives. A launch doesn't ask for one.
    pub fn listing(&self) -> Option<&Listing> {
        self.listing.as_ref()
    }

    pub fn edition(&self) -> u64 {
        self.edition
    }

    pub fn refresh(&mut self, saved: Barrier) {
        let history = self.history.clone();
        self.listing_job = Some(Job::once(&self.waker, move || {
            saved.wait();
            history.list().map_err(|cause| format!("Can't list the history: {cause}."))
        }));
    }

    fn start(&mut self, work: impl FnOnce(&History) -> Result<Option<Done>, String> + Send + 'static) {
        let history = self.history.clone();
        self.jobs.push(Job::once(&self.waker, move || work(&history)));
    }

    pub fn open(&mut self, id: GameId) {
        self.start(move |history| {
            let game = history.read(id).map_err(|cause| format!("Can't open that game: {cause}."))?;
            Ok(Some(Done::Opened(Box::new(game))))
        });
    }

    pub fn delete(&mut self, id: GameId) {
        self.listing.iter_mut().for_each(|listing| listing.games.retain(|summary| summary.id != id));
        self.edition += 1;
        self.start(move |history| {
            history.delete(id).map(|()| None).map_err(|cause| format!("Can't delete that game: {cause}."))
        });
    }

    pub fn import_file(&mut self, path: PathBuf) {
        self.start(move |_| {
            Ok(Some(Done::Opened(Box::new(game_file::read(&path).map_err(|cause| failure("import", &path, cause))?))))
        });
    }

    pub fn import_text(&mut self, text: String) {
        self.start(move |_| {
            let game =
                game_file::parse(text.as_bytes()).map_err(|cause| format!("Can't import the pasted text: {cause}."))?;
            Ok(Some(Done::Opened(Box::new(game))))
        });
    }

    pub fn export(&mut self, game: SavedGame, path: PathBuf) {
        self.start(move |_| {
            game_file::write(&path, &game).map_err(|cause| failure("export to", &path, cause))?;
            Ok(Some(Done::Told(Notice::info(format!("Exported to {}.", path.display())))))
        });
    }

    pub fn back_up(&mut self, state: State, saved: Barrier, path: PathBuf) {
        self.start(move |history| {
            saved.wait();
            let left_out = back_up(state, history, &path)?;
            Ok(Some(Done::Told(match left_out {
                0 => Notice::info(format!("Backed up to {}.", path.display())),
                _ => Notice::warning(format!(
                    "Backed up to {}, without {} damaged games.",
                    path.display(),
                    grouped(left_out)
                )),
            })))
        });
    }

    pub fn check_backup(&mut self, path: PathBuf) {
        self.start(move |_| {
            Ok(Some(Done::BackupChecked(Box::new(
                Backup::read(&path).map_err(|cause| failure("restore from", &path, cause))?,
            ))))
        });
    }

    /// First backs up what is here now, so that a restore can be taken back.
    pub fn restore(&mut self, backup: Backup, present: State, saved: Barrier) {
        let (folder, name) = (self.data_folder.clone(), format!("before-restore-{}.ron", now()));
        self.start(move |history| {
            saved.wait();
            back_up(present, history, &folder.join(&name))?;
            for game in &backup.history {
                history.add(game).map_err(|cause| format!("Can't restore the history: {cause}."))?;
            }
            let notice = Notice::info(format!("Restored. What was here before is in {name}, in the data folder."));
            Ok(Some(Done::Restored(Box::new(backup.state), notice)))
        });
    }

    pub fn poll(&mut self) -> Vec<Done> {
        let mut answers: Vec<_> = self.jobs.iter_mut().filter_map(Job::next_answer).collect();
        self.jobs.retain(|job| !job.is_finished());
        if let Some(listing) = self.listing_job.as_mut().and_then(Job::next_answer) {
            answers.extend(listing.as_ref().err().cloned().map(Err));
            self.listing = Some(listing.unwrap_or_default());
            self.edition += 1;
        }
        answers
            .into_iter()
            .filter_map(|answer| answer.unwrap_or_else(|text| Some(Done::Told(Notice::warning(text)))))
            .collect()
    }
}

fn back_up(state: State, history: &History, path: &Path) -> Result<usize, String> {
    let write = |(backup, left_out): (Backup, usize)| backup.write(path).map(|()| left_out);
    Backup::gather(state, history).and_then(write).map_err(|cause| failure("back up to", path, cause))
}
