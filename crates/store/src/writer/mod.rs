//! The one thread that writes saves. The caller hands over a snapshot and never waits for the disk.

mod lock;
pub(crate) mod slot_queue;

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use support::atomic;

pub use self::lock::{Hold, Lock};
use self::slot_queue::{Put, SlotQueue};
pub use self::slot_queue::{Report, SaveFailure};
use crate::archive::History;
use crate::file::Fault;
use crate::folders::Folders;
use crate::model::{Contents, SavedGame, Slot, State};
use crate::slots::Files;

/// The least time between two writes, so that autoplay at full speed doesn't hammer the disk.
const REST: Duration = Duration::from_millis(40);
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// A draft is written whole, so the next waits this long for each of its moves. That is some 8 MiB a minute at most.
const DRAFT_REST: Duration = Duration::from_micros(50);

enum Request {
    Adopt(Files),
    Save(Slot, Contents),
    Deal(Slot, Contents),
    Resolve(Slot, Contents, Option<Box<SavedGame>>),
    Archive(Box<SavedGame>),
    Draft(Box<SavedGame>),
    /// Answered once everything before it has been tried.
    Barrier(Sender<Vec<SavedGame>>),
}

/// A barrier is passed once the writes asked for so far have been tried, and every slot's files have been checked.
pub struct Barrier(Receiver<Vec<SavedGame>>);

impl Barrier {
    /// Returns the games that the history has yet to take, as on a full disk.
    pub fn wait(self) -> Vec<SavedGame> {
        self.0.recv().unwrap_or_default()
    }

    pub fn is_passed(&self) -> bool {
        self.0.try_recv() != Err(TryRecvError::Empty)
    }
}

/// Dropping it finishes the writes that are still waiting.
pub struct Writer {
    requests: Option<Sender<Request>>,
    reports: Receiver<Report>,
    history: History,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// It writes only the history and the slots that it has [adopted](Self::adopt). `wake` is called when
    /// there is a report, or a barrier has been passed.
    pub fn start(folders: &Folders, lock: Lock, wake: impl Fn() + Send + 'static) -> Self {
        let ((requests, receiver), (reporter, reports)) = (mpsc::channel(), mpsc::channel());
        let history = History::new(folders);
        let queue = Queue {
            folders: folders.clone(),
            history: history.clone(),
            lock,
            slots: HashMap::new(),
            to_archive: Vec::new(),
            draft: None,
            draft_due: Instant::now(),
            must_look: false,
        };
        let thread = thread::spawn(move || queue.run(&receiver, &reporter, wake));
        Self { requests: Some(requests), reports, history, thread: Some(thread) }
    }

    /// Takes over those slots. The ones that hold a game are written only with the lock.
    pub fn adopt(&self, files: Files) {
        self.send(Request::Adopt(files));
    }

    /// A game that has ended, or that another has taken the place of, goes to the history too.
    pub fn save(&self, slot: Slot, state: &State) {
        self.send(Request::Save(slot, state.contents(slot)));
    }

    /// Saves a game that was dealt unasked. The slot's files stay as they are until the player changes the game.
    pub fn deal(&self, slot: Slot, state: &State) {
        self.send(Request::Deal(slot, state.contents(slot)));
    }

    pub fn resolve(&self, slot: Slot, merged: &State, displaced: Option<SavedGame>) {
        self.send(Request::Resolve(slot, merged.contents(slot), displaced.map(Box::new)));
    }

    /// Adds a game that has no slot to the history.
    pub fn archive(&self, game: &SavedGame) {
        self.send(Request::Archive(Box::new(game.clone())));
    }

    /// Keeps a game that is still being played in the history, for a window that has no slots.
    pub fn draft(&self, game: &SavedGame) {
        self.send(Request::Draft(Box::new(game.clone())));
    }

    pub fn barrier(&self) -> Barrier {
        let (sender, receiver) = mpsc::channel();
        self.send(Request::Barrier(sender));
        Barrier(receiver)
    }

    pub fn next_report(&self) -> Option<Report> {
        self.reports.try_recv().ok()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    fn send(&self, request: Request) {
        if let Some(requests) = &self.requests {
            // The thread outlives the sender.
            let _ = requests.send(request);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.requests = None;
        self.thread.take().map(JoinHandle::join);
    }
}

struct Queue {
    folders: Folders,
    history: History,
    lock: Lock,
    slots: HashMap<Slot, SlotQueue>,
    to_archive: Vec<(Put, SavedGame)>,
    draft: Option<SavedGame>,
    draft_due: Instant,
    /// Whether to look at every slot's files, not only at those that are about to be written.
    must_look: bool,
}

impl Queue {
    fn run(mut self, requests: &Receiver<Request>, reports: &Sender<Report>, wake: impl Fn()) {
        let report = |report| {
            // A window that is closing has stopped listening.
            let _ = reports.send(report);
            wake();
        };
        let (mut health, mut rested, mut open) = (None, Instant::now(), true);
        while open {
            let must_retry = health.is_some() || self.slots.values().any(SlotQueue::awaits_files);
            let mut next = match (must_retry, &self.draft) {
                (true, _) => requests.recv_timeout(RETRY_AFTER),
                (false, Some(_)) => requests.recv_timeout(self.draft_due.saturating_duration_since(Instant::now())),
                (false, None) => requests.recv().map_err(Into::into),
            };
            thread::sleep(rested.saturating_duration_since(Instant::now()));
            let mut barriers = Vec::new();
            while let Ok(request) = next {
                barriers.extend(self.accept(request));
                next = requests.recv_timeout(Duration::ZERO);
            }
            open = matches!(next, Err(RecvTimeoutError::Timeout));
            rested = Instant::now() + REST;
            let is_thorough = !open || !barriers.is_empty();
            let outcome = catch_unwind(AssertUnwindSafe(|| self.write_all(is_thorough, &report)))
                .unwrap_or_else(|_| Some(SaveFailure { path: self.folders.data.clone(), fault: Fault::Crashed }));
            if outcome != health {
                health = outcome;
                report(Report::Health(health.clone()));
            }
            for barrier in barriers {
                let waiting = self
                    .slots
                    .values()
                    .flat_map(SlotQueue::unarchived)
                    .chain(self.to_archive.iter().map(|(_, game)| game));
                // The caller may have dropped the barrier.
                let _ = barrier.send(waiting.cloned().collect());
                wake();
            }
        }
        let has_lock = self.lock.is_held();
        self.slots.values_mut().for_each(|queue| queue.close(has_lock, &self.history));
    }

    /// Returns the request's barrier, if it is one.
    fn accept(&mut self, request: Request) -> Option<Sender<Vec<SavedGame>>> {
        match request {
            Request::Barrier(barrier) => return Some(barrier),
            Request::Adopt(Files(files)) => {
                self.slots.extend(files.into_iter().map(|found| (found.files.slot(), SlotQueue::new(found))));
                self.hand_in_draft();
                self.must_look = true;
                atomic::remove_leftovers(&self.folders.data);
            }
            Request::Save(slot, contents) => self.slots.get_mut(&slot)?.save(contents),
            Request::Deal(slot, contents) => self.slots.get_mut(&slot)?.deal(contents),
            Request::Resolve(slot, contents, game) => {
                self.slots.get_mut(&slot)?.resolve(contents, game.map(|game| *game))
            }
            Request::Archive(game) => self.to_archive.push((History::add, *game)),
            Request::Draft(game) => {
                let id = game.id;
                if self.draft.as_ref().is_some_and(|earlier| earlier.id != id) {
                    self.hand_in_draft();
                }
                self.draft = Some(*game);
            }
        }
        None
    }

    fn hand_in_draft(&mut self) {
        if let Some(draft) = self.draft.take() {
            self.draft_due = Instant::now() + DRAFT_REST * draft.game.moves() as u32;
            self.to_archive.retain(|(_, earlier)| earlier.id != draft.id);
            self.to_archive.push((History::redraft, draft));
        }
    }

    /// Tries every file, so that one that fails holds back no other. Returns the first failure.
    fn write_all(&mut self, is_thorough: bool, report: &impl Fn(Report)) -> Option<SaveFailure> {
        if is_thorough || self.draft_due <= Instant::now() {
            self.hand_in_draft();
        }
        let mut failure = None;
        self.to_archive.retain(|(put, game)| {
            let Err(fault) = put(&self.history, game) else { return false };
            failure.get_or_insert(SaveFailure { path: self.history.folder().to_owned(), fault });
            true
        });
        // Settings and learning merge, so a second window may write them too.
        let needs_lock = self.slots.keys().any(|slot| slot.holds_game());
        let hold = if needs_lock { self.lock.try_acquire() } else { Ok(Hold::Kept) };
        // Whoever had the folder while we hadn't may have changed anything in it.
        self.must_look |= is_thorough || !matches!(hold, Ok(Hold::Kept));
        let lock =
            hold.map_err(Fault::from).and_then(|hold| if hold == Hold::Refused { Err(Fault::InUse) } else { Ok(()) });
        for queue in self.slots.values_mut() {
            if lock.is_ok() && (self.must_look || queue.has_work()) {
                queue.look(&self.folders, &self.history, report);
            }
            let failed = queue.work(&lock, &self.history);
            failure = failure.or(failed);
        }
        self.must_look &= lock.is_err();
        failure
    }
}
