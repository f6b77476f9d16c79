//! The history, and all other files that are read or written on request, off the UI thread.

mod backup;
mod import;
mod work;

use std::path::PathBuf;

use picture::Picture;
use store::game_file::{self, GameFileError, Input};
use store::{Backup, Fault, Folders, GameId, History, Listing, SavedGame, Watch};
use support::Cancel;

use self::work::Running;
pub use self::work::{Task, Work};
use super::job::Job;
use super::message::Message;
use super::notice::{Attempt, Failure, Notice};
use super::play::Play;
use super::services::Services;

/// Text this short is read within a frame.
const QUICK_TEXT_BYTES: usize = 16 << 10;

/// What a piece of work has to tell the session.
type Report = Result<Vec<Message>, Failure>;

pub struct Library {
    history: History,
    folders: Folders,
    listing: Option<Listing>,
    /// This counts the listings, so that views know when to sort again.
    revision: u64,
    listing_job: Option<Job<Result<Listing, Fault>>>,
    jobs: Vec<Running<Report>>,
    /// This counts the requests to open something, since a long game may arrive after one that was asked for later.
    latest_request: u64,
    pub(super) checked_backup: Option<(PathBuf, Box<Backup>)>,
    services: Services,
}

/// Lists the history for a worker, which stops if it is cancelled.
pub fn list(history: &History, cancel: &Cancel) -> Result<Listing, Fault> {
    history.list(&mut |_| if cancel.is_cancelled() { Err(Fault::Cancelled) } else { Ok(()) })
}

impl Library {
    pub fn new(folders: Folders, history: History, services: &Services) -> Self {
        Self {
            history,
            folders,
            listing: None,
            revision: 0,
            listing_job: None,
            jobs: Vec::new(),
            latest_request: 0,
            checked_backup: None,
            services: services.clone(),
        }
    }

    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    /// There is none until the first listing arrives, and a launch doesn't ask for one.
    pub fn listing(&self) -> Option<&Listing> {
        self.listing.as_ref()
    }

    pub(super) fn set_listing(&mut self, listing: Listing) {
        (self.listing, self.revision) = (Some(listing), self.revision + 1);
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Lists the history again, once the games that are on their way there have been written.
    pub fn refresh(&mut self, play: &Play) {
        let (history, archived) = (self.history.clone(), play.writer().barrier());
        self.listing_job = Some(Job::once(&self.services.waker, move |cancel| {
            archived.wait();
            list(&history, cancel)
        }));
    }

    /// The work on files that is in flight, oldest first.
    pub fn work(&self) -> impl Iterator<Item = Work> {
        self.jobs.iter().map(|job| job.work)
    }

    /// Whether there is work whose loss would be noticed after the window has closed.
    pub fn is_writing(&self) -> bool {
        self.work().any(|work| !matches!(work.task, Task::CheckBackup | Task::Open))
    }

    pub fn stop_work(&mut self) {
        // Work that reports no progress can't be interrupted, and may be waiting on a dead disk.
        self.jobs.drain(..).filter(|job| job.work.share.is_some()).for_each(Running::stop);
    }

    pub fn start(&mut self, task: Task, run: impl FnOnce(&History, &mut Watch) -> Report + Send + 'static) {
        let history = self.history.clone();
        self.jobs.push(Running::start(task, &self.services.waker, move |watch| run(&history, watch)));
    }

    fn next_request(&mut self) -> u64 {
        self.latest_request += 1;
        self.latest_request
    }

    pub fn is_latest(&self, request: u64) -> bool {
        request == self.latest_request
    }

    pub fn open(&mut self, id: GameId) {
        let request = self.next_request();
        self.start(Task::Open, move |history, _| {
            let game = history.read(id).map_err(|cause| Attempt::OpenGame.failed(cause))?;
            Ok(vec![Message::Opened { input: Input::Games(vec![game]), request }])
        });
    }

    pub fn delete(&mut self, id: GameId) {
        if let Some(listing) = &mut self.listing {
            listing.games.retain(|summary| summary.id != id);
        }
        self.revision += 1;
        self.start(Task::Delete, move |history, _| {
            history.delete(id).map(|()| Vec::new()).map_err(|cause| Attempt::DeleteGame.failed(cause))
        });
    }

    fn import(&mut self, attempt: Attempt, read: impl FnOnce() -> Result<Input, GameFileError> + Send + 'static) {
        let request = self.next_request();
        self.start(Task::Open, move |history, _| {
            let input = match read().map_err(|cause| attempt.failed(cause))? {
                Input::Games(games) => import::as_known(games, history),
                other => other,
            };
            Ok(vec![Message::Opened { input, request }])
        });
    }

    /// A single file may also hold a position or an analysis. Several are taken only as games.
    pub fn import_files(&mut self, paths: Vec<PathBuf>) {
        if let [path] = &paths[..]
            && !path.is_dir()
        {
            let path = path.clone();
            return self.import(Attempt::ImportFile(path.clone()), move || game_file::open_any(&path));
        }
        let request = self.next_request();
        self.start(Task::Open, move |history, watch| import::many(paths, request, history, watch));
    }

    /// A position shows at once, so that the next key is for it. A game may be long, and is read by a worker.
    pub fn import_text(&mut self, attempt: Attempt, text: String) {
        match (text.len() <= QUICK_TEXT_BYTES).then(|| game_file::read_any(text.as_bytes())) {
            Some(Ok(input @ (Input::Position(_) | Input::Analysis(_)))) => {
                let request = self.next_request();
                self.services.post(Message::Opened { input, request });
            }
            _ => self.import(attempt, move || game_file::read_any(text.as_bytes())),
        }
    }

    pub fn import_pixels(&mut self, [width, height]: [u32; 2], pixels: Vec<u8>) {
        self.import(Attempt::Paste, move || Ok(Input::Picture(Picture::from_rgba(width, height, &pixels)?.read()?)));
    }

    pub fn export(&mut self, game: SavedGame, path: PathBuf) {
        let folders = self.folders.clone();
        self.start(Task::Export, move |_, _| {
            let attempt = || Attempt::Export(path.clone());
            folders.check_not_own(&path).map_err(|cause| attempt().failed(cause))?;
            game_file::write(&path, &game).map_err(|cause| attempt().failed(cause))?;
            Ok(vec![Message::Notice(Notice::Exported(path))])
        });
    }

    pub fn poll(&mut self) {
        let mut reports = Vec::new();
        self.jobs.retain_mut(|job| {
            let report = job.poll().or_else(|| job.has_failed().then(|| Ok(vec![Message::FileWorkFailed])));
            report.map(|report| reports.push(report)).is_none()
        });
        if let Some(listing) = self.listing_job.as_mut().and_then(Job::next_answer) {
            let listing = listing.map_err(|cause| reports.push(Err(Attempt::ListHistory.failed(cause))));
            self.set_listing(listing.unwrap_or_default());
            self.services.post(Message::HistoryListed);
        }
        let failed = |failure| vec![Message::FileWorkFailed, Message::Notice(Notice::Failed(failure))];
        for message in reports.into_iter().flat_map(|report| report.unwrap_or_else(failed)) {
            self.services.post(message);
        }
    }
}
