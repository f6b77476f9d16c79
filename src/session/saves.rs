//! Connects the games to the disk: the lock, loading, what others do to the files, and what the player must be told.

use store::{Folders, Hold, Loaded, Lock, Report, SaveFailure, Slot, State, Trouble, Writer};

use super::event::Events;
use super::job::{Job, Waker};
use super::{Notice, Play, Session, SharedClock};

pub struct Saves {
    failure: Option<SaveFailure>,
    /// Files that are not written for as long as they can't be opened, with the reason.
    untouchable: Vec<(Slot, Trouble)>,
    /// Answers when the other window has closed.
    takeover: Option<Job<Option<Loaded>>>,
}

impl Saves {
    pub fn open(folders: &Folders, waker: &Waker, clock: &SharedClock, events: &Events) -> (Self, Play) {
        let lock = Lock::new(folders);
        // If the lock can't even be made, play on: the writer reports it and keeps trying.
        let guest = matches!(lock.try_acquire(), Ok(Hold::Refused));
        let Loaded { mut state, troubles, files } = State::load(folders);
        let writer = Writer::start(folders, lock.clone(), {
            let waker = waker.clone();
            move || waker.wake()
        });
        let mut saves = Self { failure: None, untouchable: Vec::new(), takeover: None };
        if guest {
            // The saved practice game is the other window's too.
            state[Slot::Practice].game = None;
            writer.adopt(files.only(|slot| !slot.holds_game()));
            let folders = folders.clone();
            saves.takeover = Some(Job::once(waker, move || lock.wait().ok().map(|()| State::load(&folders))));
        } else {
            writer.adopt(files);
            troubles.into_iter().for_each(|(slot, trouble)| saves.note(slot, trouble, events));
        }
        (saves, Play::new(state, writer, guest, clock.clone(), events.clone()))
    }

    fn note(&mut self, slot: Slot, trouble: Trouble, events: &Events) {
        match trouble {
            Trouble::Untouchable(_) => {
                self.untouchable.retain(|&(known, _)| known != slot);
                self.untouchable.push((slot, trouble));
            }
            Trouble::Damaged { .. } | Trouble::Journal { .. } | Trouble::Replaced => {
                events.notice(Notice::SaveTrouble(slot, trouble))
            }
        }
    }

    /// Why something is unsaved.
    pub fn failure(&self) -> Option<&SaveFailure> {
        self.failure.as_ref()
    }

    pub fn stop_waiting(&mut self) {
        self.takeover = None;
    }

    /// The files that couldn't be opened, so that no backup has them.
    pub fn unopened(&self) -> Vec<Slot> {
        self.untouchable.iter().map(|&(slot, _)| slot).collect()
    }

    pub fn warnings(&self) -> Vec<Notice> {
        let untouchable = self.untouchable.iter().map(|(slot, trouble)| Notice::SaveTrouble(*slot, trouble.clone()));
        let is_told =
            |failure: &SaveFailure| self.unopened().iter().any(|slot| failure.path.ends_with(slot.file_name()));
        let failure = self.failure.clone().filter(|failure| !is_told(failure));
        failure.map(Notice::SavingFails).into_iter().chain(untouchable).collect()
    }
}

impl Session {
    /// Returns whether there is now more to write.
    pub(super) fn poll_saves(&mut self) -> bool {
        if let Some(mut loaded) = self.saves.takeover.as_mut().and_then(Job::next_answer).flatten() {
            self.interrupt();
            loaded.troubles.drain(..).for_each(|(slot, trouble)| self.saves.note(slot, trouble, &self.events));
            self.play.take_over(loaded);
        }
        let mut has_merged = false;
        while let Some(report) = self.play.writer().next_report() {
            match report {
                Report::Health(failure) => self.saves.failure = failure,
                Report::Reread(slot, troubles) => {
                    self.saves.untouchable.retain(|&(known, _)| known != slot);
                    troubles.into_iter().for_each(|trouble| self.saves.note(slot, trouble, &self.events));
                }
                Report::Changed(change) => {
                    if change.slot.holds_game() {
                        self.events.notice(Notice::SaveTrouble(change.slot, Trouble::Replaced));
                    }
                    if self.play.merge(*change) {
                        self.interrupt();
                    }
                    has_merged = true;
                }
            }
        }
        has_merged
    }
}
