//! Connects the games to the disk: the lock, loading, and what the player must be told about saving.

use std::sync::{Arc, Mutex, PoisonError};

use super::event::Events;
use super::job::{Job, Waker};
use super::{Notice, Play, SharedClock};
use crate::store::{Folders, Health, Loaded, Lock, Slot, State, Trouble, Writer};

pub struct Saves {
    health: Arc<Mutex<Health>>,
    /// Files that are never written, with the reason.
    untouchable: Vec<(Slot, Trouble)>,
    /// Answers when the other window has closed.
    takeover: Option<Job<bool>>,
    pub lock: Lock,
}

impl Saves {
    pub fn open(folders: &Folders, lock: Lock, waker: &Waker, clock: &SharedClock, events: &Events) -> (Self, Play) {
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
        let play = Play::new(state, writer, guest, clock.clone(), events.clone());

        let mut untouchable = Vec::new();
        for (slot, trouble) in troubles.into_iter().filter(|_| !guest) {
            match trouble {
                Trouble::Untouchable(_) => untouchable.push((slot, trouble)),
                Trouble::Damaged { .. } => {
                    events.notice(Notice::SaveTrouble(slot, trouble));
                    play.save(slot);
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

    pub fn warnings(&self) -> Vec<Notice> {
        let failure = match self.health() {
            Health::Failing(cause) => Some(Notice::SavingFails(cause)),
            Health::Saving | Health::SavesAppeared => None,
        };
        failure
            .into_iter()
            .chain(self.untouchable.iter().map(|(slot, trouble)| Notice::SaveTrouble(*slot, trouble.clone())))
            .collect()
    }
}
