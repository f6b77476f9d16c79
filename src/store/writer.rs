//! The one thread that writes saves. The caller hands over a snapshot and never waits for the disk.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{fs, io};

use super::disk::{good_copy_of, ignore_missing, replace_keeping_copy, with_suffix};
use super::{Folders, History, Lock, SavedGame, Slot, State, Trouble};

/// The least time between two writes, so that autoplay at full speed doesn't hammer the disk.
const REST: Duration = Duration::from_millis(40);
const RETRY_AFTER: Duration = Duration::from_secs(1);

enum Request {
    Save(Slot, Box<State>),
    Archive(Box<SavedGame>),
    /// Dropped once everything before it has been tried.
    Barrier(Sender<()>),
}

/// How saving is going.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Health {
    #[default]
    Saving,
    /// With the file and the cause.
    Failing(String),
    /// A save that was missing at the launch is there now, as when a drive is mounted late. It isn't written.
    SavesAppeared,
}

/// Lets another thread wait until the writes asked for so far have been tried.
pub struct Barrier(Receiver<()>);

impl Barrier {
    pub fn wait(self) {
        // Nothing is ever sent: the writer's hanging up is the signal.
        let _ = self.0.recv();
    }
}

/// Dropping it finishes the writes that are still waiting.
pub struct Writer {
    requests: Option<Sender<Request>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// `report` hears of every change of health.
    pub fn start(
        folders: &Folders,
        lock: Lock,
        troubles: Vec<(Slot, Trouble)>,
        report: impl Fn(Health) + Send + 'static,
    ) -> Self {
        let (requests, receiver) = mpsc::channel();
        let queue = Queue {
            folders: folders.clone(),
            lock,
            troubles,
            state: Box::default(),
            stale: BTreeSet::new(),
            missing: Slot::all().filter(|slot| !folders.data.join(slot.file_name()).exists()).collect(),
            to_archive: Vec::new(),
        };
        Self { requests: Some(requests), thread: Some(thread::spawn(move || queue.run(&receiver, report))) }
    }

    pub fn save(&self, slot: Slot, state: &State) {
        self.send(Request::Save(slot, Box::new(state.clone())));
    }

    /// Adds a game to the history. That is done before any later save that drops the game.
    pub fn archive(&self, game: &SavedGame) {
        self.send(Request::Archive(Box::new(game.clone())));
    }

    pub fn barrier(&self) -> Barrier {
        let (sender, receiver) = mpsc::channel();
        self.send(Request::Barrier(sender));
        Barrier(receiver)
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

/// What is still to be written. Only the newest state matters, so a burst of moves is one write.
struct Queue {
    folders: Folders,
    lock: Lock,
    troubles: Vec<(Slot, Trouble)>,
    state: Box<State>,
    stale: BTreeSet<Slot>,
    /// Files that we have neither read nor written.
    missing: BTreeSet<Slot>,
    to_archive: Vec<SavedGame>,
}

impl Queue {
    fn run(mut self, requests: &Receiver<Request>, report: impl Fn(Health)) {
        let mut health = Health::Saving;
        let mut rested = Instant::now();
        let mut open = true;
        while open {
            let mut barriers = Vec::new();
            let mut next = if health != Health::Saving {
                requests.recv_timeout(RETRY_AFTER)
            } else {
                requests.recv().map_err(Into::into)
            };
            thread::sleep(rested.saturating_duration_since(Instant::now()));
            loop {
                match next {
                    Ok(Request::Save(slot, state)) => {
                        self.state = state;
                        self.stale.insert(slot);
                    }
                    Ok(Request::Archive(game)) => {
                        self.to_archive.retain(|earlier| earlier.id != game.id);
                        self.to_archive.push(*game);
                    }
                    Ok(Request::Barrier(barrier)) => barriers.push(barrier),
                    Err(error) => {
                        open = error != RecvTimeoutError::Disconnected;
                        break;
                    }
                }
                next = requests.recv_timeout(Duration::ZERO);
            }
            rested = Instant::now() + REST;
            let outcome = self.write_all();
            if outcome != health {
                health = outcome;
                report(health.clone());
            }
        }
    }

    /// Tries every file, so that one that fails holds back no other.
    fn write_all(&mut self) -> Health {
        let mut failure = None;
        let mut failed = |path: &Path, written: io::Result<()>| {
            written.map_err(|cause| _ = failure.get_or_insert(format!("{}: {cause}", path.display()))).is_err()
        };
        let history = History::new(&self.folders);
        self.to_archive.retain(|game| failed(history.folder(), history.add(game)));

        let mut appeared = false;
        for slot in self.stale.clone() {
            let path = self.folders.data.join(slot.file_name());
            if self.missing.contains(&slot) && path.exists() {
                appeared = true;
                continue;
            }
            // The old file may be the only place that has a game which the history has yet to take.
            if self.to_archive.iter().any(|game| Slot::of(game) == Some(slot)) {
                continue;
            }
            if !failed(&path, self.write(slot, &path)) {
                self.stale.remove(&slot);
            }
            if path.exists() {
                self.missing.remove(&slot);
            }
        }
        if appeared { Health::SavesAppeared } else { failure.map_or(Health::Saving, Health::Failing) }
    }

    fn write(&mut self, slot: Slot, path: &Path) -> io::Result<()> {
        if !self.lock.try_acquire()? {
            return Err(io::Error::other("another window is using the saved games"));
        }
        fs::create_dir_all(&self.folders.data)?;
        if let Some(index) = self.troubles.iter().position(|(troubled, _)| *troubled == slot) {
            let Trouble::Damaged { aside, recovered } = &self.troubles[index].1 else { return Ok(()) };
            ignore_missing(fs::rename(path, aside))?;
            if !recovered {
                ignore_missing(fs::rename(good_copy_of(path), with_suffix(aside, ".copy")))?;
            }
            self.troubles.remove(index);
        }
        replace_keeping_copy(path, self.state.text_of(slot).as_bytes())
    }
}
