//! The history, and all other files that are read or written on request, off the UI thread.

use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::job::{Job, Waker};
use super::{Attempt, Failure, Notice};
use crate::store::{Backup, Barrier, Folders, GameId, History, Listing, SavedGame, Slot, State, game_file};

pub enum Done {
    Told(Notice),
    Opened(Box<SavedGame>, Request),
    BackupChecked(Box<Backup>),
    /// The backup's history is in place; its games and records are still to be taken.
    Restored(Box<State>, Notice),
}

/// Numbers the requests to open a game, since a long game may arrive after one that was asked for later.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Request(u64);

pub struct Library {
    history: History,
    data_folder: PathBuf,
    waker: Waker,
    listing: Option<Listing>,
    /// Counts listings, so that views know when to sort again.
    edition: u64,
    listing_job: Option<Job<Result<Listing, Failure>>>,
    jobs: Vec<Job<Result<Option<Done>, Failure>>>,
    latest: Request,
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
            latest: Request::default(),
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
            history.list().map_err(|cause| Attempt::ListHistory.failed(cause))
        }));
    }

    fn start(&mut self, work: impl FnOnce(&History) -> Result<Option<Done>, Failure> + Send + 'static) {
        let history = self.history.clone();
        self.jobs.push(Job::once(&self.waker, move || work(&history)));
    }

    fn start_opening(&mut self, read: impl FnOnce(&History) -> Result<SavedGame, Failure> + Send + 'static) {
        self.latest.0 += 1;
        let request = self.latest;
        self.start(move |history| Ok(Some(Done::Opened(Box::new(read(history)?), request))));
    }

    pub fn is_latest(&self, request: Request) -> bool {
        request == self.latest
    }

    pub fn open(&mut self, id: GameId) {
        self.start_opening(move |history| history.read(id).map_err(|cause| Attempt::OpenGame.failed(cause)));
    }

    pub fn delete(&mut self, id: GameId) {
        self.listing.iter_mut().for_each(|listing| listing.games.retain(|summary| summary.id != id));
        self.edition += 1;
        self.start(move |history| history.delete(id).map(|()| None).map_err(|cause| Attempt::DeleteGame.failed(cause)));
    }

    /// A game that was imported before keeps its date.
    fn import(&mut self, read: impl FnOnce() -> Result<SavedGame, Failure> + Send + 'static) {
        self.start_opening(move |history| read().map(|game| history.read(game.id).unwrap_or(game)));
    }

    pub fn import_file(&mut self, path: PathBuf) {
        self.import(move || game_file::read(&path).map_err(|cause| Attempt::ImportFile(path).failed(cause)));
    }

    pub fn import_text(&mut self, text: String) {
        self.import(move || game_file::parse(text.as_bytes()).map_err(|cause| Attempt::ImportText.failed(cause)));
    }

    pub fn export(&mut self, game: SavedGame, path: PathBuf) {
        self.start(move |_| {
            game_file::write(&path, &game).map_err(|cause| Attempt::Export(path.clone()).failed(cause))?;
            Ok(Some(Done::Told(Notice::Exported(path))))
        });
    }

    /// `unopened` names the files of which `state` knows nothing.
    pub fn back_up(&mut self, state: State, unopened: Vec<Slot>, saved: Barrier, path: PathBuf) {
        self.start(move |history| {
            saved.wait();
            let past_games = back_up(state, history, &path)?;
            Ok(Some(Done::Told(Notice::BackedUp { path, files: unopened, past_games })))
        });
    }

    pub fn check_backup(&mut self, path: PathBuf) {
        self.start(move |_| {
            Ok(Some(Done::BackupChecked(Box::new(
                Backup::read(&path).map_err(|cause| Attempt::ReadBackup(path).failed(cause))?,
            ))))
        });
    }

    /// First backs up what is here now, so that a restore can be taken back.
    pub fn restore(&mut self, mut backup: Backup, present: State, saved: Barrier, now: Timestamp) {
        let before = self.data_folder.join(format!("before-restore-{}.ron", now.as_second()));
        self.start(move |history| {
            saved.wait();
            back_up(present, history, &before)?;
            for game in &backup.history {
                history.merge(game).map_err(|cause| Attempt::RestoreHistory.failed(cause))?;
            }
            // A game that was played on after the backup keeps its place in the history.
            for game in backup.state.games_mut().filter(|game| history.has_other_state_of(game)) {
                game.id = GameId::random();
            }
            Ok(Some(Done::Restored(Box::new(backup.state), Notice::Restored(before))))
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
            .filter_map(|answer| answer.unwrap_or_else(|failure| Some(Done::Told(Notice::Failed(failure)))))
            .collect()
    }
}

fn back_up(state: State, history: &History, path: &Path) -> Result<usize, Failure> {
    let write = |(backup, left_out): (Backup, usize)| backup.write(path).map(|()| left_out);
    Backup::gather(state, history).and_then(write).map_err(|cause| Attempt::BackUp(path.to_owned()).failed(cause))
}
