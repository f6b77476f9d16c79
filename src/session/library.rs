//! The history, and all other files that are read or written on request, off the UI thread.

use std::collections::HashSet;
use std::path::PathBuf;

use jiff::Timestamp;
use rules::GameTree;
use store::game_file::{self, GameFileError, Input};
use store::{Backup, Barrier, Folders, GameId, History, Kept, LeftAnalysis, Listing, SavedGame, Slot, State, Watch};

use super::job::{Job, Waker};
use super::work::{Running, Task, Work};
use super::{AnalysisCommand, Attempt, Failure, Notice};

pub enum Done {
    Told(Notice),
    Opened(Vec<SavedGame>, Request),
    /// A position, or an analysis.
    Position(AnalysisCommand, Request),
    Kept(Kept),
    LeftAnalysis(Option<LeftAnalysis>),
    /// The analysis that was left at the last close.
    Reopened {
        tree: Box<GameTree>,
        shows_values: bool,
    },
    Claimed(Vec<GameId>, bool),
    Several(Vec<Self>),
    /// Its worker panicked.
    Lost,
    BackupChecked(PathBuf, Box<Backup>),
    /// The backup's history is in place; its games and records are still to be taken.
    Restored(Box<Backup>, Notice),
}

impl Done {
    pub fn parts(self) -> Vec<Self> {
        if let Self::Several(parts) = self { parts } else { vec![self] }
    }
}

/// Numbers the requests to open a game, since a long game may arrive after one that was asked for later.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Request(u64);

type Outcome = Result<Option<Done>, Failure>;

/// The share of a restore that is spent on backing up what is here.
const SAFEGUARD_SHARE: f32 = 0.3;

pub struct Library {
    history: History,
    folders: Folders,
    waker: Waker,
    listing: Option<Listing>,
    /// Counts listings, so that views know when to sort again.
    revision: u64,
    listing_job: Option<Job<Result<Listing, Failure>>>,
    jobs: Vec<Running<Outcome>>,
    latest: Request,
}

impl Library {
    pub fn new(folders: &Folders, history: &History, waker: &Waker) -> Self {
        Self {
            history: history.clone(),
            folders: folders.clone(),
            waker: waker.clone(),
            listing: None,
            revision: 0,
            listing_job: None,
            jobs: Vec::new(),
            latest: Request::default(),
        }
    }

    /// `None` until the first listing arrives. A launch doesn't ask for one.
    pub fn listing(&self) -> Option<&Listing> {
        self.listing.as_ref()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn refresh(&mut self, saved: Barrier) {
        let history = self.history.clone();
        self.listing_job = Some(Job::once(&self.waker, move || {
            saved.wait();
            history.list(&mut |_| Ok(())).map_err(|cause| Attempt::ListHistory.failed(cause))
        }));
    }

    pub fn work(&self) -> impl Iterator<Item = Work> {
        self.jobs.iter().map(|job| job.work)
    }

    /// Whether there is work whose loss would be noticed after the window has closed.
    pub fn is_writing(&self) -> bool {
        self.work().any(|work| !matches!(work.task, Task::CheckBackup | Task::Open))
    }

    pub fn stop_work(&mut self) {
        // The others can't be interrupted, and may be waiting on a dead disk.
        let can_stop = |job: &Running<Outcome>| job.work.share.is_some();
        self.jobs.drain(..).filter(can_stop).for_each(Running::stop);
    }

    pub(super) fn start(&mut self, task: Task, run: impl FnOnce(&History, &mut Watch) -> Outcome + Send + 'static) {
        let history = self.history.clone();
        self.jobs.push(Running::start(task, &self.waker, move |watch| run(&history, watch)));
    }

    fn next_request(&mut self) -> Request {
        self.latest.0 += 1;
        self.latest
    }

    pub fn is_latest(&self, request: Request) -> bool {
        request == self.latest
    }

    pub fn open(&mut self, id: GameId) {
        let request = self.next_request();
        self.start(Task::Open, move |history, _| {
            let game = history.read(id).map_err(|cause| Attempt::OpenGame.failed(cause))?;
            Ok(Some(Done::Opened(vec![game], request)))
        });
    }

    pub fn delete(&mut self, id: GameId) {
        self.listing.iter_mut().for_each(|listing| listing.games.retain(|summary| summary.id != id));
        self.revision += 1;
        self.start(Task::Delete, move |history, _| {
            history.delete(id).map(|()| None).map_err(|cause| Attempt::DeleteGame.failed(cause))
        });
    }

    /// A game that was imported before keeps its date.
    fn import(&mut self, attempt: Attempt, read: impl FnOnce() -> Result<Input, GameFileError> + Send + 'static) {
        let request = self.next_request();
        self.start(Task::Open, move |history, _| {
            Ok(Some(match read().map_err(|cause| attempt.failed(cause))? {
                Input::Games(games) => {
                    Done::Opened(games.into_iter().map(|game| history.read(game.id).unwrap_or(game)).collect(), request)
                }
                Input::Position(board) => Done::Position(AnalysisCommand::SetBoard(board), request),
                Input::Analysis(tree) => Done::Position(AnalysisCommand::Open(tree), request),
            }))
        });
    }

    /// One file may also be a position. Of many, those that give no game are counted, and the first fault is named.
    pub fn import_files(&mut self, paths: Vec<PathBuf>) {
        if let [path] = &paths[..]
            && !path.is_dir()
        {
            let path = path.clone();
            return self.import(Attempt::ImportFile(path.clone()), move || game_file::open_any(&path));
        }
        let request = self.next_request();
        self.start(Task::Open, move |history, watch| {
            let mut files = Vec::new();
            for path in paths {
                let inside = path.is_dir().then(|| game_file::files_in(&path)).transpose();
                files.extend(
                    inside.map_err(|cause| Attempt::ImportFile(path.clone()).failed(cause))?.unwrap_or(vec![path]),
                );
            }
            let (mut games, mut failures) = (Vec::new(), Vec::new());
            for (done, file) in files.iter().enumerate() {
                if watch(done as f32 / files.len() as f32).is_err() {
                    return Ok(None);
                }
                match game_file::open_any(file).and_then(Input::into_games) {
                    Ok(found) => games.extend(found.into_iter().map(|game| history.read(game.id).unwrap_or(game))),
                    Err(cause) => failures.push((cause.is_no_game(), Attempt::ImportFile(file.clone()).failed(cause))),
                }
            }
            let mut seen = HashSet::new();
            games.retain(|game| seen.insert(game.id));
            let count = (failures.len() > 1).then_some(Notice::NotImported(failures.len()));
            let first = failures
                .into_iter()
                .min_by_key(|&(is_no_game, _)| is_no_game)
                .map(|(_, failure)| Notice::Failed(failure));
            let told = first.or(games.is_empty().then_some(Notice::NoGames)).into_iter().chain(count).map(Done::Told);
            let opened = (!games.is_empty()).then_some(Done::Opened(games, request));
            Ok(Some(Done::Several(opened.into_iter().chain(told).collect())))
        });
    }

    pub fn import_text(&mut self, attempt: Attempt, text: String) {
        self.import(attempt, move || game_file::read_any(text.as_bytes()));
    }

    pub fn export(&mut self, game: SavedGame, path: PathBuf) {
        let folders = self.folders.clone();
        self.start(Task::Export, move |_, _| {
            let attempt = || Attempt::Export(path.clone());
            folders.check_not_own(&path).map_err(|cause| attempt().failed(cause))?;
            game_file::write(&path, &game).map_err(|cause| attempt().failed(cause))?;
            Ok(Some(Done::Told(Notice::Exported(path))))
        });
    }

    /// `unopened` names the files of which `state` knows nothing.
    pub fn back_up(&mut self, state: State, unopened: Vec<Slot>, saved: Barrier, path: PathBuf, now: Timestamp) {
        let folders = self.folders.clone();
        self.start(Task::BackUp, move |history, watch| {
            let unarchived = saved.wait();
            let past_games = folders
                .check_not_own(&path)
                .and_then(|()| Backup::write(&path, now.as_second(), &state, history, &unarchived, watch))
                .map_err(|cause| Attempt::BackUp(path.clone()).failed(cause))?;
            Ok(Some(Done::Told(Notice::BackedUp { path, files: unopened, past_games })))
        });
    }

    pub fn check_backup(&mut self, path: PathBuf) {
        self.start(Task::CheckBackup, move |_, watch| {
            let backup = Backup::read(&path, watch, |_| Ok(()))
                .map_err(|cause| Attempt::ReadBackup(path.clone()).failed(cause))?;
            Ok(Some(Done::BackupChecked(path, Box::new(backup))))
        });
    }

    /// First backs up what is here now, so that a restore can be taken back.
    pub fn restore(&mut self, path: PathBuf, present: State, saved: Barrier, now: Timestamp) {
        let folder = self.folders.data.clone();
        self.start(Task::Restore, move |history, watch| {
            let unarchived = saved.wait();
            let mut names = (now.as_second()..).map(|time| folder.join(format!("before-restore-{time}.ron")));
            let before = names.find(|path| !path.exists()).unwrap_or_default();
            Backup::write(&before, now.as_second(), &present, history, &unarchived, &mut |share| {
                watch(share * SAFEGUARD_SHARE)
            })
            .map_err(|cause| Attempt::BackUp(before.clone()).failed(cause))?;
            let watch = &mut |share| watch(SAFEGUARD_SHARE + share * (1.0 - SAFEGUARD_SHARE));
            let mut backup = Backup::read(&path, watch, |game| history.merge(&game))
                .map_err(|cause| Attempt::RestoreHistory.failed(cause))?;
            // A game that was played on after the backup keeps its place in the history.
            for game in backup.state.games_mut().filter(|game| history.has_other_state_of(game)) {
                game.id = GameId::random();
            }
            Ok(Some(Done::Restored(Box::new(backup), Notice::Restored(before))))
        });
    }

    pub fn poll(&mut self) -> Vec<Done> {
        let mut answers = Vec::new();
        self.jobs.retain_mut(|job| {
            let outcome = job.poll().or_else(|| job.has_failed().then_some(Ok(Some(Done::Lost))));
            outcome.map(|outcome| answers.push(outcome)).is_none()
        });
        if let Some(listing) = self.listing_job.as_mut().and_then(Job::next_answer) {
            answers.extend(listing.as_ref().err().cloned().map(Err));
            self.listing = Some(listing.unwrap_or_default());
            self.revision += 1;
        }
        answers
            .into_iter()
            .filter_map(|answer| answer.unwrap_or_else(|failure| Some(Done::Told(Notice::Failed(failure)))))
            .collect()
    }
}
