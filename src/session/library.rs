//! The history, and all other files that are read or written on request, off the UI thread.

use std::path::PathBuf;

use jiff::Timestamp;

use super::job::{Job, Waker};
use super::{Attempt, Failure, Notice};
use crate::store::{Backup, Barrier, Folders, GameId, History, Listing, SavedGame, Slot, State, game_file};

pub enum Done {
    Told(Notice),
    Opened(Box<SavedGame>, Request),
    BackupChecked(PathBuf, Box<Backup>),
    /// The backup's history is in place; its games and records are still to be taken.
    Restored(Box<State>, Notice),
}

/// Numbers the requests to open a game, since a long game may arrive after one that was asked for later.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Request(u64);

pub struct Library {
    history: History,
    folders: Folders,
    waker: Waker,
    listing: Option<Listing>,
    /// Counts listings, so that views know when to sort again.
    edition: u64,
    listing_job: Option<Job<Result<Listing, Failure>>>,
    jobs: Vec<Job<Result<Option<Done>, Failure>>>,
    latest: Request,
}

impl Library {
    pub fn new(folders: &Folders, history: &History, waker: &Waker) -> Self {
        Self {
            history: history.clone(),
            folders: folders.clone(),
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
            history.list(&mut |_| Ok(())).map_err(|cause| Attempt::ListHistory.failed(cause))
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
        let folders = self.folders.clone();
        self.start(move |_| {
            let attempt = || Attempt::Export(path.clone());
            folders.check_not_own(&path).map_err(|cause| attempt().failed(cause))?;
            game_file::write(&path, &game).map_err(|cause| attempt().failed(cause))?;
            Ok(Some(Done::Told(Notice::Exported(path))))
        });
    }

    /// `unopened` names the files of which `state` knows nothing.
    pub fn back_up(&mut self, state: State, unopened: Vec<Slot>, saved: Barrier, path: PathBuf, now: Timestamp) {
        let folders = self.folders.clone();
        self.start(move |history| {
            saved.wait();
            let past_games = folders
                .check_not_own(&path)
                .and_then(|()| Backup::write(&path, now.as_second(), &state, history, &mut |_| Ok(())))
                .map_err(|cause| Attempt::BackUp(path.clone()).failed(cause))?;
            Ok(Some(Done::Told(Notice::BackedUp { path, files: unopened, past_games })))
        });
    }

    pub fn check_backup(&mut self, path: PathBuf) {
        self.start(move |_| {
            let backup = Backup::read(&path, &mut |_| Ok(()), |_| Ok(()))
                .map_err(|cause| Attempt::ReadBackup(path.clone()).failed(cause))?;
            Ok(Some(Done::BackupChecked(path, Box::new(backup))))
        });
    }

    /// First backs up what is here now, so that a restore can be taken back.
    pub fn restore(&mut self, path: PathBuf, present: State, saved: Barrier, now: Timestamp) {
        let folder = self.folders.data.clone();
        self.start(move |history| {
            saved.wait();
            let mut names = (now.as_second()..).map(|time| folder.join(format!("before-restore-{time}.ron")));
            let before = names.find(|path| !path.exists()).unwrap_or_default();
            Backup::write(&before, now.as_second(), &present, history, &mut |_| Ok(()))
                .map_err(|cause| Attempt::BackUp(before.clone()).failed(cause))?;
            let mut backup = Backup::read(&path, &mut |_| Ok(()), |game| history.merge(&game))
                .map_err(|cause| Attempt::RestoreHistory.failed(cause))?;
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
