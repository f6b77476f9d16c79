//! Closing the window: it waits for work in flight, and asks before anything unsaved is dropped.

use std::time::{Duration, Instant};

use store::{Barrier, SaveFailure};

use super::command::CloseCommand;
use super::library::Library;
use super::play::Play;

/// A close that takes no longer than this needs no explanation.
const PATIENCE: Duration = Duration::from_millis(400);

/// How far closing has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Closing {
    /// The window waits for work on files or for the last save. That is worth showing once it `is_slow`.
    Waiting {
        is_slow: bool,
    },
    Unsaved(SaveFailure),
    /// The window may go.
    Ready,
}

pub struct Close {
    pub state: Closing,
    asked: Instant,
    saved: Option<Barrier>,
    manner: Manner,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    Asking,
    SavingElsewhere,
    Unasked,
}

impl Close {
    /// The close that is under way after `command`, given the one that was under way before.
    pub fn after(
        earlier: Option<Self>,
        command: CloseCommand,
        library: &mut Library,
        play: &Play,
        now: Instant,
    ) -> Option<Self> {
        let (state, manner) = match command {
            CloseCommand::Stay => return None,
            CloseCommand::Request if earlier.is_some() => return earlier,
            CloseCommand::Request => (Closing::Waiting { is_slow: false }, Manner::Asking),
            CloseCommand::SaveElsewhere(path) => {
                library.back_up(path, play);
                (Closing::Waiting { is_slow: true }, Manner::SavingElsewhere)
            }
            CloseCommand::Anyway => (Closing::Ready, Manner::Unasked),
            CloseCommand::Unasked => (Closing::Waiting { is_slow: false }, Manner::Unasked),
        };
        Some(Self { state, asked: now, saved: None, manner })
    }

    /// Whether work that fails should keep the window open, so that the player learns of it.
    pub fn yields_to_failure(&self) -> bool {
        self.state != Closing::Ready && self.manner != Manner::Unasked
    }

    pub fn advance(&mut self, library: &Library, play: &mut Play, now: Instant) {
        if self.state == Closing::Ready {
            return;
        }
        let is_idle = !library.is_writing();
        let saved = self.saved.take().filter(|_| is_idle);
        // The barrier is looked at first, so that every report from before it is in.
        let is_written = saved.as_ref().is_some_and(Barrier::is_passed);
        let has_merged = play.take_reports();
        self.saved = saved.filter(|_| !has_merged).or_else(|| is_idle.then(|| play.writer().barrier()));
        let is_slow = now >= self.asked + PATIENCE || self.state == Closing::Waiting { is_slow: true };
        self.state = match play.save_failure() {
            _ if !is_written || has_merged => Closing::Waiting { is_slow },
            Some(failure) if self.manner == Manner::Asking => Closing::Unsaved(failure.clone()),
            _ => Closing::Ready,
        };
    }

    /// When the wait becomes slow enough to be shown.
    pub fn due(&self) -> Option<Instant> {
        (self.state == Closing::Waiting { is_slow: false }).then_some(self.asked + PATIENCE)
    }
}
