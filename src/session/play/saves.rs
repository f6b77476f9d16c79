//! Connects the games to the disk: the lock, loading, what others do to the files, and what the player must be told.

use std::collections::HashMap;

use store::{Folders, Hold, Loaded, Lock, Report, SaveFailure, Slot, State, Trouble, Writer};

use super::Play;
use crate::session::job::Job;
use crate::session::message::Message;
use crate::session::notice::Notice;
use crate::session::services::Services;

#[derive(Default)]
pub(super) struct Saves {
    failure: Option<SaveFailure>,
    /// These files are not written for as long as they can't be opened.
    untouchable: Vec<(Slot, Trouble)>,
    /// Whether the file that the writer last read again had been one of those.
    was_untouchable: bool,
    /// This job answers when the other window has closed.
    takeover: Option<Job<Option<Loaded>>>,
}

impl Play {
    /// Loads the saves. No game is in play until one is resumed or started.
    pub fn open(folders: &Folders, services: &Services) -> Self {
        let (lock, waker) = (Lock::new(folders), services.waker.clone());
        // If the lock can't even be made, play on: the writer reports it and keeps trying.
        let guest = matches!(lock.try_acquire(), Ok(Hold::Refused));
        let Loaded { state, troubles, files } = State::load(folders);
        let mut play = Self {
            state,
            writer: Writer::start(folders, lock.clone(), move || waker.wake()),
            saves: Saves::default(),
            guest,
            thinking_since: services.clock.monotonic(),
            races: HashMap::new(),
            wanted_game: None,
            day_changed: None,
            seen_review: None,
            services: services.clone(),
        };
        if guest {
            // The saved practice game is the other window's too.
            play.state[Slot::Practice].game = None;
            play.writer.adopt(files.only(|slot| !slot.holds_game()));
            let folders = folders.clone();
            let take_over = Job::once(&services.waker, move |_| lock.wait().ok().map(|()| State::load(&folders)));
            play.saves.takeover = Some(take_over);
        } else {
            play.writer.adopt(files);
            play.note_troubles(troubles);
        }
        // A program that was killed may have left races under way.
        play.abandon_races();
        play
    }

    fn note_troubles(&mut self, troubles: impl IntoIterator<Item = (Slot, Trouble)>) {
        for (slot, trouble) in troubles {
            if let Trouble::Untouchable(_) = trouble {
                self.saves.untouchable.retain(|&(known, _)| known != slot);
                self.saves.untouchable.push((slot, trouble));
            } else {
                self.services.notice(Notice::SaveTrouble(slot, trouble));
            }
        }
    }

    /// Why something is unsaved.
    pub fn save_failure(&self) -> Option<&SaveFailure> {
        self.saves.failure.as_ref()
    }

    /// The files that couldn't be opened, so that no backup has them.
    pub fn unopened(&self) -> Vec<Slot> {
        self.saves.untouchable.iter().map(|&(slot, _)| slot).collect()
    }

    /// What stands between the player and a saved game, for as long as it does.
    pub fn save_warnings(&self) -> Vec<Notice> {
        let untouchable = self.saves.untouchable.iter().map(|(slot, why)| Notice::SaveTrouble(*slot, why.clone()));
        let is_told =
            |failure: &SaveFailure| self.unopened().iter().any(|slot| failure.path.ends_with(slot.file_name()));
        let failure = self.saves.failure.clone().filter(|failure| !is_told(failure));
        failure.map(Notice::SavingFails).into_iter().chain(untouchable).collect()
    }

    /// Takes in what the writer has found on the disk. Returns whether there is now more to write.
    pub fn take_reports(&mut self) -> bool {
        if let Some(mut loaded) = self.saves.takeover.as_mut().and_then(Job::next_answer).flatten() {
            self.note_troubles(loaded.troubles.drain(..));
            self.take_over(loaded);
            self.services.post(Message::GameReplaced);
        }
        let mut has_merged = false;
        while let Some(report) = self.writer.next_report() {
            match report {
                Report::Health(failure) => self.saves.failure = failure,
                Report::Reread(slot, troubles) => {
                    self.saves.was_untouchable = self.unopened().contains(&slot);
                    self.saves.untouchable.retain(|&(known, _)| known != slot);
                    self.note_troubles(troubles.into_iter().map(|trouble| (slot, trouble)));
                }
                Report::Changed(change) => {
                    match change.slot {
                        slot if !slot.holds_game() => {}
                        slot if self.saves.was_untouchable => self.services.notice(Notice::SaveReadable(slot)),
                        slot => self.services.notice(Notice::SaveTrouble(slot, Trouble::Replaced)),
                    }
                    if self.merge(*change) {
                        self.services.post(Message::GameReplaced);
                    }
                    has_merged = true;
                }
            }
        }
        has_merged
    }

    /// Waits until everything is written.
    pub fn finish_saving(&mut self) {
        // Another program might never stop writing, and the end can't wait for ever.
        const MOST_MERGES: usize = 3;
        self.saves.takeover = None;
        self.abandon_races();
        for _ in 0..MOST_MERGES {
            self.writer.barrier().wait();
            if !self.take_reports() {
                break;
            }
        }
    }
}
