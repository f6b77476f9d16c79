//! Connects the games to the disk: the lock, loading, and what the player must be told about saving.

use std::sync::{Arc, Mutex, PoisonError};

use super::job::{Job, Waker};
use super::{Notice, Play};
use crate::store::{Folders, Health, Loaded, Lock, Slot, State, Trouble, Writer};

pub struct Saves {
    health: Arc<Mutex<Health>>,
    /// Files that are never written, with the reason.
    untouchable: Vec<(Slot, String)>,
    /// Answers when the other window has closed.
    takeover: Option<Job<bool>>,
    pub lock: Lock,
}

impl Saves {
    pub fn open(folders: &Folders, lock: Lock, waker: &Waker, notices: &mut Vec<Notice>) -> (Self, Play) {
        // If the lock can't even be made, play on: the writer reports it and keeps trying.
        let guest = matches!(lock.try_acquire(), Ok(false));
        let Loaded { mut state, troubles } = State::load(folders);
        let takeover = guest.then(|| {
            // The saved practice game is the other window's too.
            state.practice = None;
            let lock = lock.clone();
            Job::once(waker, move || lock.wait().is_ok())
        });
        let saves = Self { health: Arc::default(), untouchable: Vec::new(), takeover, lock: lock.clone() };
        let (health, waker) = (saves.health.clone(), waker.clone());
        let writer = Writer::start(folders, lock, troubles.clone(), move |latest| {
            *health.lock().unwrap_or_else(PoisonError::into_inner) = latest;
            waker();
        });
        let play = Play::new(state, writer, guest);

        let mut untouchable = Vec::new();
        for (slot, trouble) in troubles.iter().filter(|_| !guest) {
            let text = trouble.describe(*slot);
            match trouble {
                Trouble::Untouchable(_) => {
                    untouchable.push((*slot, format!("{text} What belongs in it is not being saved.")))
                }
                Trouble::Damaged { aside, .. } => {
                    notices.push(Notice::warning(format!(
                        "{text} The damaged file is kept as {}.",
                        aside.file_name().unwrap_or_default().display()
                    )));
                    play.save(*slot);
                }
            }
        }
        (Self { untouchable, ..saves }, play)
    }

    fn health(&self) -> Health {
        self.health.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Whether the other window has just closed, or saves have turned up that the launch didn't find.
    pub fn need_reopening(&mut self) -> bool {
        self.takeover.as_mut().and_then(Job::next_answer) == Some(true) || self.health() == Health::SavesAppeared
    }

    /// The files that couldn't be opened, so that no backup has them.
    pub fn unopened(&self) -> Vec<Slot> {
        self.untouchable.iter().map(|&(slot, _)| slot).collect()
    }

    /// What stands between the player and a saved game, for as long as it does.
    pub fn warnings(&self) -> Vec<String> {
        let failure = match self.health() {
            Health::Failing(cause) => Some(format!("Can't save {cause}. Play on; saving resumes when it can.")),
            Health::Saving | Health::SavesAppeared => None,
        };
        failure.into_iter().chain(self.untouchable.iter().map(|(_, warning)| warning.clone())).collect()
    }
}
